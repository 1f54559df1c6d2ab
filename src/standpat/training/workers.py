"""Running jobs in this process, in a pool of processes, or on a Dask cluster."""

import multiprocessing
import os
import pickle
import shutil
import signal
import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from importlib.util import find_spec
from pathlib import Path
from tempfile import NamedTemporaryFile, TemporaryDirectory
from typing import Any, Protocol, TypeVar

from standpat.core.errors import FaultError, InputError

Job = TypeVar("Job")
Result = TypeVar("Result")

# Each process has a core, so a pool of threads in each would only fight over them.
ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_MOST_PIPED = 2**18  # Bytes. Megabytes cross several times faster in a file than in a pipe.


class Workers(Protocol):
    @property
    def count(self) -> int:
        """How many jobs could run at once when the work began."""

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """The results in the jobs' order. What a job raises is raised here, in its turn.

        Jobs are taken only a little ahead of the results. The function and jobs must pickle. A
        job may be run twice and must not be changed, so it has to carry its own seed. Ctrl-C
        waits for those that have begun, so keep each to seconds.
        """


@contextmanager
def workers(count: int, scheduler: str | None = None) -> Iterator[Workers]:
    """``count`` processes, or with a Dask ``scheduler``, all the workers that it has."""
    if scheduler is not None:
        if not find_spec("distributed"):
            raise InputError("A scheduler needs Dask. Install Standpat with its [cluster] extra.")
        from standpat.training.cluster import connect

        with connect(scheduler) as cluster:
            yield cluster
    elif count < 1:
        raise InputError(f"There must be at least one worker, not {count}.")
    elif count == 1:
        yield _Here()
    else:
        with TemporaryDirectory(prefix="standpat-jobs-") as folder:
            spawn = multiprocessing.get_context("spawn")
            pool = ProcessPoolExecutor(count, spawn, _start_worker, (folder,))
            try:
                yield _Pool(pool, count, folder)
            finally:
                pool.shutdown(cancel_futures=True)


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return min(os.cpu_count() or 1, 61)  # Windows can wait on no more.


class _Here:
    count = 1

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        return (function(job) for job in jobs)


class _Pool:
    def __init__(self, pool: ProcessPoolExecutor, count: int, folder: str) -> None:
        self._pool, self.count, self._folder = pool, count, folder

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        pending: deque[Future[bytes | Path]] = deque()
        try:
            for job in jobs:
                sent = _send((function, job), self._folder)
                with _inheritance():  # The pool starts its processes as they are needed.
                    pending.append(self._pool.submit(_run, sent, self._folder))
                if len(pending) > 2 * self.count:
                    yield _receive(pending.popleft().result())
            while pending:
                yield _receive(pending.popleft().result())
        except BrokenProcessPool:
            raise FaultError("A worker process died. Try --workers 1 to see why.") from None
        finally:
            for future in pending:
                future.cancel()


def _send(message: object, folder: str) -> bytes | Path:
    data = pickle.dumps(message, protocol=5)
    if len(data) <= _MOST_PIPED:
        return data
    with NamedTemporaryFile(dir=folder, delete=False) as file:
        file.write(data)
    return Path(file.name)


def _receive(sent: bytes | Path) -> Any:
    if isinstance(sent, bytes):
        return pickle.loads(sent)
    with sent.open("rb") as file:
        message = pickle.load(file)
    sent.unlink()
    return message


def _run(sent: bytes | Path, folder: str) -> bytes | Path:
    function, job = _receive(sent)
    return _send(function(job), folder)


@contextmanager
def _inheritance() -> Iterator[None]:
    """What a worker needs before it imports anything: one thread, and Ctrl-C held back."""
    saved = {name: os.environ[name] for name in ONE_THREAD if name in os.environ}
    can_hold = hasattr(signal, "pthread_sigmask")
    held = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT]) if can_hold else ()
    try:
        os.environ.update(ONE_THREAD)
        yield
    finally:
        for name in ONE_THREAD:
            os.environ.pop(name, None)
        os.environ.update(saved)
        if can_hold:
            signal.pthread_sigmask(signal.SIG_SETMASK, held)


def _start_worker(folder: str) -> None:
    """Ctrl-C is for the parent, which then stops the workers without their tracebacks."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, args=(folder,), daemon=True).start()


def _end_with_parent(folder: str) -> None:
    """A parent that is killed cannot stop its workers."""
    if parent := multiprocessing.parent_process():
        parent.join()
        shutil.rmtree(folder, ignore_errors=True)
        os._exit(1)
