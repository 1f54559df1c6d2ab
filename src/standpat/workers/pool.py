"""Worker processes behind a fair queue."""

import threading
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import CancelledError, Future
from math import inf
from typing import Any, TypeVar, TypeVarTuple

from standpat.core.errors import StandpatError
from standpat.workers.child import DroppedError
from standpat.workers.fair_queue import FairQueue, Share
from standpat.workers.process import Limits, OnProgress, WorkerProcess

_Args = TypeVarTuple("_Args")
_Item = TypeVar("_Item")
_Result = TypeVar("_Result")
_CLOSED = "The room is closing."


class BusyError(StandpatError):
    """There is no room for more of this work just now."""


class Job(Future[_Result]):
    """One that is dropped ends with CancelledError."""

    def __init__(
        self,
        function: Callable[..., _Result],
        args: tuple[Any, ...],
        share: Share,
        on_progress: OnProgress | None,
    ) -> None:
        super().__init__()
        self.function, self.args, self.share = function, args, share
        self.on_progress = on_progress
        self.is_dropped = False

    def drop(self) -> None:
        """Unlike ``cancel``, this stops a running job too. It is done once it has stopped."""
        self.is_dropped = True
        self.cancel()


class Pool:
    """Up to ``count`` processes, each started when it is needed and ended after ``idle`` seconds.

    Safe to use from any thread.
    """

    def __init__(
        self,
        count: int = 1,
        limits: Limits = Limits(),  # noqa: B008 (a tuple)
        *,
        idle: float | None = None,
        most_waiting: float = inf,
        most_each: float = inf,
    ) -> None:
        self.count, self._limits, self._idle = count, limits, idle
        self._queue: FairQueue[Job[Any]] = FairQueue(most_waiting, most_each)
        self._changed = threading.Condition()
        self._runners: dict[WorkerProcess, threading.Thread] = {}
        self._busy = 0
        self._closed = False

    @property
    def is_running(self) -> bool:
        return bool(self._runners)

    @property
    def is_idle(self) -> bool:
        """Whether a job would start at once."""
        with self._changed:
            return self._busy + len(self._queue) < self.count

    def submit(
        self,
        function: Callable[[*_Args], _Result],
        *args: *_Args,
        share: Share = Share(),  # noqa: B008 (a tuple)
        on_progress: OnProgress | None = None,
    ) -> Job[_Result]:
        """A job that the queue has no room for, now or later, ends with BusyError.

        ``on_progress`` is given what the job reports, in a thread of the pool's.
        """
        job = Job(function, args, share, on_progress)
        job.add_done_callback(lambda _: self._forget(job))
        with self._changed:
            refused = job if self._closed else self._queue.put(share, job)
            if len(self._runners) < min(self.count, self._busy + len(self._queue)):
                process = WorkerProcess(self._limits)
                runner = threading.Thread(target=self._serve, args=(process,), daemon=True)
                self._runners[process] = runner
                runner.start()
            self._changed.notify()
        if refused:
            _refuse(
                refused, _CLOSED if self._closed else "The room is busy. Try again in a moment."
            )
        return job

    def map(self, function: Callable[[_Item], _Result], jobs: Iterable[_Item]) -> Iterator[_Result]:
        """The results in order. Jobs are taken only a little ahead of them."""
        pending: deque[Job[_Result]] = deque()
        try:
            for job in jobs:
                pending.append(self.submit(function, job))
                if len(pending) > 2 * self.count:
                    yield pending.popleft().result()
            while pending:
                yield pending.popleft().result()
        finally:
            for left in pending:
                left.cancel()

    def close(self) -> None:
        """Refuse every job, and wait until the processes have gone."""
        with self._changed:
            self._closed = True
            waiting, runners = list(self._queue), dict(self._runners)
            self._queue = FairQueue(0, 0)
            self._changed.notify_all()
        for job in waiting:
            _refuse(job, _CLOSED)
        for process, runner in runners.items():
            while runner.is_alive():
                process.kill()
                runner.join(0.05)

    def _forget(self, job: Job[Any]) -> None:
        with self._changed:
            self._queue.remove(job.share, job)

    def _serve(self, process: WorkerProcess) -> None:
        try:
            while job := self._next(process):
                if job.set_running_or_notify_cancel():
                    self._run(process, job)
                else:
                    self._release(job)
        finally:
            process.stop()

    def _next(self, process: WorkerProcess) -> Job[Any] | None:
        with self._changed:
            self._changed.wait_for(lambda: self._closed or len(self._queue), self._idle)
            if self._closed or not self._queue:
                del self._runners[process]
                return None
            self._busy += 1
            return self._queue.take()

    def _run(self, process: WorkerProcess, job: Job[Any]) -> None:
        try:
            try:
                result = process.call(
                    job.function,
                    job.args,
                    on_progress=job.on_progress,
                    is_dropped=lambda: job.is_dropped,
                )
            finally:
                self._release(job)  # First, so that the asker's next job finds this process free.
        except DroppedError:
            job.set_exception(CancelledError())
        except Exception as error:
            job.set_exception(BusyError(_CLOSED) if self._closed else error)
        else:
            job.set_result(result)

    def _release(self, job: Job[Any]) -> None:
        with self._changed:
            self._busy -= 1
            self._queue.send_to_the_back(job.share)


def _refuse(job: Job[Any], why: str) -> None:
    if job.set_running_or_notify_cancel():
        job.set_exception(BusyError(why))
