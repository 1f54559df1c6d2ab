"""Work that goes on while its asker looks at other pages: imports and reviews of many hands."""

import asyncio
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from standpat.archive.importing import Report
from standpat.archive.reviewing import Progress
from standpat.workers.answers import cause
from standpat.workers.pool import BusyError, Pool

_REPORTS_KEPT = 1000
_Report = TypeVar("_Report", Report, Progress)


@dataclass
class Running(Generic[_Report]):
    """``report`` is the latest, and is ``done`` only once the work and its files have gone."""

    report: _Report
    task: "asyncio.Task[None] | None" = None


class Background(Generic[_Report]):
    """One piece of work at a time for each person, and the report of their last."""

    def __init__(self, what: str, most: int) -> None:
        self._what, self._most = what, most
        self._latest: dict[str, Running[_Report]] = {}

    def report_for(self, person: str) -> _Report | None:
        return self._latest[person].report if person in self._latest else None

    def reserve(self, person: str, report: _Report, *, is_stranger: bool) -> Running[_Report]:
        """Then ``start`` it, or mark its report done. Only strangers find the places all taken."""
        running = [who for who, work in self._latest.items() if not work.report.done]
        if person in running:
            raise BusyError(f"Your last {self._what} is still running. Wait for it, or stop it.")
        if is_stranger and len(running) >= self._most:
            raise BusyError(f"The room is busy with other {self._what}s. Try again in a minute.")
        self._latest.pop(person, None)
        if len(self._latest) - len(running) >= _REPORTS_KEPT:
            del self._latest[next(who for who, old in self._latest.items() if old.report.done)]
        self._latest[person] = Running(report)
        return self._latest[person]

    def start(
        self,
        running: Running[_Report],
        work: Coroutine[Any, Any, None],
        tidy_up: Callable[[], None] = lambda: None,
    ) -> None:
        def end(task: "asyncio.Task[None]") -> None:
            tidy_up()
            if task.cancelled():
                running.report.failure = "The work was stopped. What it had done so far is kept."
            elif isinstance(error := task.exception(), Exception):
                running.report.failure = cause(error)
            running.report.done = True

        running.task = asyncio.create_task(work)
        running.task.add_done_callback(end)

    async def stop(self, person: str) -> None:
        if (running := self._latest.get(person)) and running.task:
            if not running.task.cancelling():
                running.task.cancel()
            await asyncio.wait([running.task])


class Jobs:
    """The room's background work."""

    def __init__(self) -> None:
        self.imports: Background[Report] = Background("import", most=8)
        self.reviews: Background[Progress] = Background("review", most=8)
        # Backlogs of played hands. The owner's filing never waits for the guests'.
        self.filing: dict[Pool, asyncio.Task[None]] = {}

    async def stop_all(self, person: str) -> None:
        """Once this returns, nothing more of theirs is stored."""
        await asyncio.gather(self.imports.stop(person), self.reviews.stop(person))
