"""Running jobs in this process, in a pool of processes, or on a Dask cluster."""

import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from importlib.util import find_spec
from typing import Protocol, TypeVar

from standpat.core.errors import FaultError, InputError
from standpat.workers.pool import Pool
from standpat.workers.process import WorkerError

Job = TypeVar("Job")
Result = TypeVar("Result")


class Workers(Protocol):
    @property
    def count(self) -> int:
        """How many jobs could run at once when the work began."""

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        """The results in the jobs' order. What a job raises is raised here, in its turn.

        Jobs are taken only a little ahead of the results. The function and jobs must pickle. A
        job may be run twice and must not be changed, so it has to carry its own seed.
        """


@contextmanager
def workers(count: int, scheduler: str | None = None) -> Iterator[Workers]:
    """``count`` processes, or with a Dask ``scheduler``, all the workers that it has."""
    if scheduler is not None:
        if not find_spec("distributed"):
            raise InputError("A scheduler needs Dask. Install Standpat with its [cluster] extra.")
        from standpat.workers.cluster import connect

        with connect(scheduler) as cluster:
            yield cluster
    elif count < 1:
        raise InputError(f"There must be at least one worker, not {count}.")
    elif count == 1:
        yield _Here()
    else:
        try:
            with closing(Pool(count)) as pool:
                yield pool
        except WorkerError as error:
            raise FaultError(f"{error} Try --workers 1 to see why.") from None


def cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


class _Here:
    count = 1

    def map(self, function: Callable[[Job], Result], jobs: Iterable[Job]) -> Iterator[Result]:
        return (function(job) for job in jobs)
