"""Running a calculation in pieces, on threads."""

import time
from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass

import numpy as np

from standpat.kernels.arrays import Floats

Progress = Callable[[float], object]

# The columns of a job's sums, which have a row for each seat. A deal counts by its weight w, and
# x is the seat's share of the pot: DEALS is their number, W sums w, WWX sums w * w * x, and so on.
# From REACHED there is a column for each class, with the weight of the hands at least that good.
# A split pot has the classes of both halves, and then each half's WINS, TOPS and WX.
DEALS, W, WW, WINS, TOPS, WX, WWX, WWXX, REACHED = range(9)

_PIECE_NS = 5e6


@dataclass(frozen=True)
class Job:
    """``work(first, last)`` gives the sums for some of ``size`` steps.

    ``cost`` is a fixed guess at a step's nanoseconds. It is never measured, because the way that
    the work is cut up, and so the answer's last digit, must not depend on the machine.
    """

    size: int
    cost: float
    work: Callable[[int, int], Floats]

    @property
    def seconds(self) -> float:
        return min(self.size, 10**30) * self.cost / 1e9


def run(
    job: Job, threads: int, progress: Progress | None, time_limit: float | None
) -> tuple[Floats, bool]:
    """The sums, and whether the job finished in time. The clock starts after any compiling."""
    step = max(1, int(_PIECE_NS / job.cost))
    step -= step % 64 if step > 64 else 0  # So that each row of a batch starts on a cache line.
    total = job.work(0, min(step, job.size))
    started, done = time.monotonic(), step
    with closing(_pieces(job, step, threads)) as pieces:
        for sums in pieces:
            total += sums
            done += step
            if progress:
                progress(min(1.0, done / job.size))
            if time_limit is not None and time.monotonic() - started > time_limit:
                break
    return total, done >= job.size


def _pieces(job: Job, step: int, threads: int) -> Generator[Floats, None, None]:
    """In order, so that any number of threads adds the same numbers the same way."""
    spans = ((first, min(first + step, job.size)) for first in range(step, job.size, step))
    if threads == 1:
        yield from (job.work(*span) for span in spans)
        return
    pool = ThreadPoolExecutor(threads, "standpat-odds")
    waiting: deque[Future[Floats]] = deque()
    try:
        for span in spans:
            waiting.append(pool.submit(job.work, *span))
            if len(waiting) > 3 * threads:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    finally:
        pool.shutdown(cancel_futures=True)


def empty_sums(seats: int, classes: int) -> Floats:
    return np.zeros((seats, REACHED + classes))
