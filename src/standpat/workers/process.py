"""One worker process, kept within its limits."""

import os
import pickle
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from typing import IO, Any, NamedTuple

import psutil

from standpat.core.errors import FaultError
from standpat.workers.child import DROP, DroppedError, Kind

# Each process has a core at most, so a pool of threads in each would only fight over them.
_ONE_THREAD = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
_COMMAND = (sys.executable, "-P", "-c", "from standpat.workers.child import main; main()")
_PIPE_BYTES = 2**20  # A trainer's megabytes cross much faster than in the usual 64 KB.
_CHECK_EVERY = 0.05
GRACE = 2.0  # Seconds for a dropped job to end by itself, which saves starting a new process.
_COMPILING_SECONDS = 600
_STALLED = 20  # A job that takes this many times its seconds, by the clock, is stuck.

OnProgress = Callable[[Any], None]


class Limits(NamedTuple):
    """``seconds`` is one job's processor time, so that a busy machine fails no honest job."""

    seconds: float = inf
    megabytes: float = inf
    niceness: int = 0


class WorkerError(FaultError):
    """A job's process died, or was ended for passing a limit."""


class WorkerProcess:
    """It starts with the first call, and again after it has been ended. For one thread's use."""

    def __init__(self, limits: Limits = Limits()) -> None:  # noqa: B008 (a tuple)
        self._limits = limits
        self._child: subprocess.Popen[bytes] | None = None

    def call(
        self,
        function: Callable[..., Any],
        args: tuple[Any, ...] = (),
        *,
        on_progress: OnProgress | None = None,
        is_dropped: Callable[[], bool] = lambda: False,
    ) -> Any:
        """What ``function`` returns, or raises. It is sent by name, and ``args`` are pickled."""
        job = pickle.dumps((function, args), protocol=5)
        try:
            if self._child is None or self._child.poll() is not None:
                self._start()
            self._send(job)
            kind, value = self._follow(on_progress, is_dropped)
        except (OSError, psutil.Error) as error:
            self.stop()
            raise WorkerError(f"A worker process could not be run: {error}.") from error
        except BaseException:
            self.stop()  # Or its late answer would go to the next job.
            raise
        if kind == "error":
            raise pickle.loads(value)
        return pickle.loads(value)

    def kill(self) -> None:
        """Safe from any thread. A call in progress then raises WorkerError."""
        if child := self._child:
            child.kill()

    def stop(self) -> None:
        if child := self._child:
            self._child = None
            child.kill()
            child.wait()
            assert child.stdin
            with suppress(OSError):
                child.stdin.close()

    def _start(self) -> None:
        self.stop()
        self._child = child = _spawn(self._limits)
        self._news: SimpleQueue[tuple[Kind | None, bytes]] = SimpleQueue()
        threading.Thread(target=_listen, args=(child.stdout, self._news), daemon=True).start()
        self._usage = psutil.Process(child.pid)

    def _send(self, order: bytes) -> None:
        assert self._child and self._child.stdin  # noqa: PT018
        with suppress(OSError):  # It has died, which the listener reports.
            pickle.dump(order, self._child.stdin)
            self._child.stdin.flush()

    def _follow(
        self, on_progress: OnProgress | None, is_dropped: Callable[[], bool]
    ) -> tuple[Kind, bytes]:
        began, spent, dropped_at = time.monotonic(), self._seconds_spent(), inf
        compiling = False
        while True:
            with suppress(Empty):
                kind, value = self._news.get(timeout=_CHECK_EVERY)
                if kind is None:
                    raise WorkerError("A worker process died.")
                if kind in ("result", "error"):
                    return kind, value
                if kind == "started":
                    self._usage = psutil.Process(pickle.loads(value))
                elif kind == "progress" and on_progress:
                    on_progress(pickle.loads(value))
                compiling |= kind == "compiling"
            now = time.monotonic()
            if dropped_at == inf and is_dropped():
                dropped_at = now
                self._send(DROP)
            # Compiling is done once, for everyone. Cut short, it would only begin again.
            if now > dropped_at + GRACE and not compiling:
                raise DroppedError
            used = max(self._seconds_spent() - spent, (now - began) / _STALLED)
            self._require_limits(used - compiling * _COMPILING_SECONDS)

    def _seconds_spent(self) -> float:
        with suppress(psutil.NoSuchProcess):
            return sum(self._usage.cpu_times()[:2])
        return 0

    def _require_limits(self, seconds: float) -> None:
        limits = self._limits
        if seconds > limits.seconds:
            raise WorkerError(f"That was stopped at the limit of {limits.seconds:g} seconds' work.")
        with suppress(psutil.NoSuchProcess):
            if self._usage.memory_info().rss > limits.megabytes * 1e6:
                raise WorkerError(f"That was stopped at the limit of {limits.megabytes:g} MB.")


def _spawn(limits: Limits) -> "subprocess.Popen[bytes]":
    """In a process group of its own, so that Ctrl-C reaches only the parent."""
    env = os.environ | _ONE_THREAD | {"PYTHONPATH": os.pathsep.join(sys.path)}
    if limits.megabytes < inf:
        env["NUMPY_MADVISE_HUGEPAGE"] = "0"  # They would fill in arrays that are mostly unused.
        # Left to itself, glibc keeps tens of megabytes of freed arrays.
        env |= {"MALLOC_MMAP_THRESHOLD_": "1000000", "MALLOC_TRIM_THRESHOLD_": "8000000"}
    pipes: dict[str, Any] = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "env": env}
    if sys.platform == "win32":
        priority = subprocess.BELOW_NORMAL_PRIORITY_CLASS if limits.niceness else 0
        flags = subprocess.CREATE_NEW_PROCESS_GROUP | priority
        return subprocess.Popen(_COMMAND, creationflags=flags, **pipes)
    child = subprocess.Popen(_COMMAND, process_group=0, **pipes)
    with suppress(OSError):
        os.setpriority(os.PRIO_PROCESS, child.pid, os.nice(0) + limits.niceness)
        if sys.platform == "linux":  # Popen's own pipesize fails the start where this is refused.
            import fcntl

            for pipe in filter(None, (child.stdin, child.stdout)):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
    return child


def _listen(pipe: IO[bytes], news: "SimpleQueue[tuple[Kind | None, bytes]]") -> None:
    with pipe, suppress(OSError, EOFError, pickle.UnpicklingError):
        while True:
            news.put(pickle.load(pipe))
    news.put((None, b""))
