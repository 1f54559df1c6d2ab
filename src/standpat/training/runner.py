"""The far end of a cluster: each thread of a Dask worker hands its jobs to a process of its own.

Jobs seed the ``random`` module, and Dask draws from it too, so the two cannot share a process.
"""

import hashlib
import os
import pickle
import signal
import subprocess
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from pathlib import Path

from standpat.training.workers import ONE_THREAD

_PACKAGE = Path(__file__).parents[1]
_threads = threading.local()


@cache
def edition(package: Path = _PACKAGE) -> str:
    """A digest of the code and strategies. Two commits can share a version number."""
    digest = hashlib.sha256()
    for path in sorted([*package.rglob("*.py"), *package.rglob("*.strategy")], key=Path.as_posix):
        digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def opener() -> Callable[[str, bytes], bytes | str]:
    """What runs a sealed job. It gives the sealed outcome, or says what the worker lacks.

    Dask sends a nested function whole, so this one runs where Standpat is not installed.
    """

    def open_job(wanted: str, sealed: bytes) -> bytes | str:
        from importlib import import_module
        from importlib.util import find_spec

        from distributed import get_worker

        worker = f"The worker at {get_worker().address}"
        if not find_spec("standpat"):
            return f"{worker} does not have Standpat installed."
        try:
            theirs = import_module("standpat.training.runner")
        except ImportError as error:
            return f"{worker} has another version of Standpat, or a broken one: {error}."
        other = f"{worker} has another version of Standpat. Install this one and restart it."
        return theirs.run_sealed(wanted, sealed) or other

    return open_job


def run_sealed(wanted: str, sealed: bytes) -> bytes | None:
    """None if this is not the edition wanted. Other editions call this, so it keeps its form."""
    child = getattr(_threads, "child", None) or _start_child()
    assert child.stdin and child.stdout  # noqa: PT018
    _threads.child = child
    try:
        pickle.dump((wanted, sealed), child.stdin)
        child.stdin.flush()
        outcome: bytes | None = pickle.load(child.stdout)
    except (OSError, EOFError, pickle.UnpicklingError):
        _threads.child = None
        child.kill()
        child.communicate()
        raise ChildProcessError(f"A job's process ended with status {child.returncode}.") from None
    return outcome


def _start_child() -> "subprocess.Popen[bytes]":
    settings = os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)}
    command = [sys.executable, "-P", "-m", __name__]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, env=settings)


def _serve() -> None:
    """Until the worker closes the pipe, or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    mine = edition()
    with os.fdopen(os.dup(0), "rb") as jobs, os.fdopen(os.dup(1), "wb") as outcomes:
        # Whatever a job reads or prints stays out of the pipes.
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        while True:
            wanted, sealed = pickle.load(jobs)
            pickle.dump(_outcome(sealed) if wanted == mine else None, outcomes)
            outcomes.flush()
            sys.stdout.flush()


def _outcome(sealed: bytes) -> bytes:
    try:
        function, job = pickle.loads(sealed)
        return pickle.dumps((None, function(job)), protocol=5)
    except Exception as error:
        error.add_note(f"On the worker:\n{traceback.format_exc()}")
        return pickle.dumps((error, None))


if __name__ == "__main__":
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        _serve()
