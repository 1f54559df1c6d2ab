"""The line for hints. However often pages ask, each person and kind of table has one place."""

import asyncio
import time

from standpat.room.hints import Question, Seats
from standpat.scenes.stage import Json
from standpat.web.calculator import Calculator

_WAIT = 1.5  # Seconds before a page is told to ask again, so that it can say why it waits.
_STAYS_WARM = 60


class Hinter:
    def __init__(self, coach: Calculator) -> None:
        self._coach = coach
        self._warming: dict[Seats, asyncio.Task[Json]] = {}
        self._warmed: dict[Seats, float] = {}
        self._asking: dict[str, tuple[Question, asyncio.Task[Json]]] = {}

    @property
    def is_getting_ready(self) -> bool:
        return any(seats not in self._warmed for seats in self._warming)

    def warm(self, seats: Seats) -> None:
        """Have the coach load what such a table needs, or keep it from going to sleep."""
        if not self._coach.is_running:
            self._warmed.clear()
        is_fresh = seats in self._warmed and time.monotonic() < self._warmed[seats] + _STAYS_WARM
        if is_fresh or seats in self._warming:
            return

        def finish(task: asyncio.Task[Json]) -> None:
            del self._warming[seats]
            if _succeeded(task):
                self._warmed[seats] = time.monotonic()

        task = asyncio.create_task(self._coach.ask("warm", seats._asdict(), afresh=True))
        self._warming[seats] = task
        task.add_done_callback(finish)

    async def advise(self, person: str, question: Question) -> Json | None:
        """None if the answer has not come yet. The work goes on, and asking again finds it."""
        if not self._coach.is_running or question.seats not in self._warmed:
            self.warm(question.seats)
        if person not in self._asking:
            self._ask(person, question)
        asked, task = self._asking[person]
        await asyncio.wait([task], timeout=_WAIT)
        return task.result() if task.done() and asked == question else None

    def _ask(self, person: str, question: Question) -> None:
        def finish(task: asyncio.Task[Json]) -> None:
            del self._asking[person]
            _succeeded(task)

        task = asyncio.create_task(self._coach.ask("hint", {"phh": question.phh}))
        self._asking[person] = question, task
        task.add_done_callback(finish)


def _succeeded(task: asyncio.Task[Json]) -> bool:
    """Looking also keeps asyncio from logging a refusal that nobody stayed to hear."""
    return not task.cancelled() and task.exception() is None
