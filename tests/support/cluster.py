"""A real Dask scheduler and worker processes on this machine, and jobs to give them."""

import os
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

from distributed import Client, LocalCluster

import standpat

SOURCES = [Path(standpat.__file__).parents[1], Path(__file__).parents[2]]
_WORKER = """
import asyncio, sys
from distributed import Worker

async def work():
    async with Worker(
        sys.argv[1], host="127.0.0.1", nthreads=1, dashboard_address="127.0.0.1:0",
        local_directory=".", memory_limit=0, death_timeout=60,
    ) as worker:
        await worker.finished()

asyncio.run(work())
"""


class Cluster:
    def __init__(self, local, folder):
        self.address = local.scheduler_address
        self.processes = []
        self.stop_scheduler = local.close
        self._folder = folder

    def add_workers(self, count=1, first=""):
        """Start workers in a folder of their own. Each runs the code ``first`` before it joins."""
        settings = {"PYTHONPATH": os.pathsep.join(map(str, SOURCES))}
        command = [sys.executable, "-c", first + _WORKER, self.address]
        self.processes += [
            subprocess.Popen(command, cwd=self._folder, env=os.environ | settings)
            for _ in range(count)
        ]
        with Client(self.address, set_as_default=False) as client:
            deadline = time.monotonic() + 120
            while len(client.nthreads()) != len(self.processes):
                assert time.monotonic() < deadline, "The workers did not arrive."
                time.sleep(0.05)

    def kill_worker(self):
        """The newest one, with no warning."""
        process = self.processes.pop()
        process.kill()
        process.wait()


@contextmanager
def running_cluster(workers=2):
    """Pass its ``address`` as the scheduler, and call ``kill_worker()`` midway."""
    with (
        tempfile.TemporaryDirectory() as folder,
        LocalCluster(
            n_workers=0,
            host="127.0.0.1",
            scheduler_port=0,
            dashboard_address=None,
            scheduler_kwargs={"dashboard": False, "dashboard_address": "127.0.0.1:0"},
        ) as local,
    ):
        cluster = Cluster(local, folder)
        try:
            cluster.add_workers(workers)
            yield cluster
        finally:
            while cluster.processes:
                cluster.kill_worker()


def die_once(job):
    """Gives the number back, but number 3 first kills its process, or the whole worker."""
    number, marker, whole_worker = job
    if number == 3 and not marker.exists():
        marker.touch()
        os.kill(os.getppid() if whole_worker else os.getpid(), signal.SIGKILL)
        os._exit(1)
    return number
