import itertools
import os
import shutil
import signal
import socket
import subprocess
import sys
import time

import numpy as np
import psutil
import pytest

from standpat.core.errors import FaultError, InputError
from standpat.workers import cluster as dask_side
from standpat.workers.batch import workers
from standpat.workers.dask_worker import edition
from tests.support.cluster import SOURCES, die_once, running_cluster

SLEEPER = """
import itertools, sys, time
from standpat.workers.batch import workers
try:
    with workers(2, *sys.argv[1:]) as crew:
        for _ in crew.map(time.sleep, itertools.repeat(0.05)):
            print(flush=True)
except KeyboardInterrupt:
    sys.exit(130)
"""


@pytest.fixture(scope="module")
def cluster():
    with running_cluster() as running:
        yield running


@pytest.fixture(params=["here", "pool", "cluster"])
def crew(request):
    address = request.getfixturevalue("cluster").address if request.param == "cluster" else None
    with workers(1 if request.param == "here" else 2, address) as ready:
        assert ready.count == (1 if request.param == "here" else 2)
        yield ready


def test_results_and_errors_come_in_order_again_and_again(crew):
    assert list(crew.map(str, range(20))) == [str(number) for number in range(20)]
    assert list(crew.map(str, [])) == []
    results = crew.map(int, ["1", "two", "3"])
    assert next(results) == 1
    with pytest.raises(ValueError, match="two"):
        next(results)
    assert list(itertools.islice(crew.map(abs, itertools.count()), 3)) == [0, 1, 2]
    arrays = [np.full(1_500_000, 1.0), np.full(3, 2.0)]
    for array, result in zip(arrays, crew.map(np.negative, arrays), strict=True):
        result += array  # A trainer goes on writing to what comes back.
        assert not result.any()


def test_a_pool_has_one_thread_each_and_reports_a_death(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "7")
    with workers(2) as crew:
        assert list(crew.map(os.getenv, ["OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS"])) == ["1", "1"]
    with pytest.raises(FaultError, match=r"worker process died.*--workers 1"), workers(2) as crew:
        list(crew.map(os._exit, [1]))


@pytest.mark.parametrize("how", ["pool", "cluster", "killed"])
def test_stopping_leaves_no_traceback_and_no_process(how, request):
    address = [request.getfixturevalue("cluster").address] if how == "cluster" else []
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(
        [sys.executable, "-c", SLEEPER, *address],
        # A job in a shell's background inherits a deafness to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        process_group=0,
        **pipes,
    ) as process:
        process.stdout.readline()
        if how == "killed":
            process.kill()
        else:
            os.killpg(process.pid, signal.SIGINT)  # As a terminal does.
        _, errors = process.communicate(timeout=60)  # The pipes close when the last child ends.
    assert b"Traceback" not in errors
    assert process.returncode == (-signal.SIGKILL if how == "killed" else 130)


def test_a_lost_scheduler_gets_one_line():
    line = "-m standpat match gbu caller random --hands 9999999 --scheduler"
    with running_cluster(1) as cluster:
        command = [sys.executable, *line.split(), cluster.address]
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
            while (
                process.poll() is None and not psutil.Process(cluster.processes[0].pid).children()
            ):
                time.sleep(0.05)
            cluster.stop_scheduler()
            _, errors = process.communicate(timeout=60)
    assert (process.returncode, errors.count("\n")) == (1, 1)
    assert "has gone" in errors


def test_a_cluster_outlives_a_worker_but_not_all_of_them_or_its_scheduler(tmp_path, monkeypatch):
    with running_cluster() as cluster, workers(1, cluster.address) as crew:
        for whole_worker in (False, True):
            marker = tmp_path / str(whole_worker)
            jobs = [(number, marker, whole_worker) for number in range(12)]
            assert list(crew.map(die_once, jobs)) == list(range(12))
            assert marker.exists()
        with pytest.raises(FaultError, match="one of the jobs died"):
            list(crew.map(os._exit, [1]))
        assert list(crew.map(os.getenv, ["MKL_NUM_THREADS"])) == ["1"]
        assert list(crew.map(print, ["Not in the pipe."])) == [None]
        monkeypatch.setattr(dask_side, "WORKER_SECONDS", 0.2)
        while cluster.processes:
            cluster.kill_worker()
        with pytest.raises(FaultError, match="no workers for"):
            list(crew.map(str, [1]))
        with pytest.raises(FaultError, match="dask worker tcp"), workers(1, cluster.address):
            pass
        cluster.stop_scheduler()
        with pytest.raises(FaultError, match="has gone"):
            list(crew.map(time.sleep, [0]))


@pytest.mark.parametrize(
    ("first", "cause"),
    [
        ("import sys; sys.modules['standpat'] = None", "does not have Standpat"),
        ("import sys; sys.path.insert(0, {edited!r})", "another version"),
    ],
)
def test_a_wrong_worker_is_named_whenever_it_joins(first, cause, tmp_path):
    others = shutil.ignore_patterns("web", "strategies", "__pycache__")
    shutil.copytree(SOURCES[0] / "standpat", tmp_path / "standpat", ignore=others)
    with running_cluster(1) as cluster, workers(1, cluster.address) as crew:
        cluster.kill_worker()
        cluster.add_workers(1, first.format(edited=str(tmp_path)))
        with pytest.raises(FaultError, match=f"worker at tcp://127.0.0.1:.*{cause}"):
            list(crew.map(str, [1]))
        with pytest.raises(FaultError, match=cause), workers(1, cluster.address):
            pass


def test_the_edition_follows_code_and_strategies_but_not_line_ends(tmp_path):
    def edition_with(name, data):
        (tmp_path / name).write_bytes(data)
        return edition.__wrapped__(tmp_path)

    first = edition_with("a.py", b"1\n")
    assert first == edition_with("a.py", b"1\r\n")
    assert len({first, edition_with("a.py", b"2\n"), edition_with("a.strategy", b"3")}) == 3


@pytest.mark.parametrize("address", ["", "127.0.0.1", "127.0.0.1:port", "http://127.0.0.1:1", ":1"])
def test_a_bad_address_is_refused(address):
    with pytest.raises(InputError, match="tcp://HOST:PORT"), workers(1, address):
        pass


def test_no_scheduler_and_no_dask_are_named(monkeypatch):
    monkeypatch.setattr(dask_side, "CONNECT_SECONDS", 0.2)
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{unanswered.getsockname()[1]}"
        with pytest.raises(InputError, match="No Dask scheduler answers"), workers(1, address):
            pass
        monkeypatch.setitem(sys.modules, "distributed", None)
        with pytest.raises(InputError, match=r"\[cluster\] extra"), workers(1, address):
            pass
