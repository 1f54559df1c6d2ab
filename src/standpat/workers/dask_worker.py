"""The far end of a cluster: each thread of a Dask worker hands its jobs to a process of its own.

Jobs seed the ``random`` module, and Dask draws from it too, so the two cannot share a process.
"""

import hashlib
import pickle
import threading
import traceback
from collections.abc import Callable
from functools import cache
from pathlib import Path

from standpat.workers.process import WorkerError, WorkerProcess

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
            theirs = import_module("standpat.workers.dask_worker")
        except ImportError as error:
            return f"{worker} has another version of Standpat, or a broken one: {error}."
        other = f"{worker} has another version of Standpat. Install this one and restart it."
        return theirs.run_sealed(wanted, sealed) or other

    return open_job


def run_sealed(wanted: str, sealed: bytes) -> bytes | None:
    """None if this is not the edition wanted. Other editions call this, so it keeps its form."""
    if not hasattr(_threads, "process"):
        _threads.process = WorkerProcess()
    try:
        outcome: bytes | None = _threads.process.call(_outcome, (wanted, sealed))
    except WorkerError as error:
        raise ChildProcessError(str(error)) from None  # The scheduler may lack Standpat.
    return outcome


def _outcome(wanted: str, sealed: bytes) -> bytes | None:
    if wanted != edition():
        return None
    try:
        function, job = pickle.loads(sealed)
        return pickle.dumps((None, function(job)), protocol=5)
    except Exception as error:
        error.add_note(f"On the worker:\n{traceback.format_exc()}")
        return pickle.dumps((error, None))
