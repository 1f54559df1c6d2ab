"""The line for hints. However often pages ask, each person and kind of table has one place."""

import asyncio
import time

from standpat.coach import worker as coach
from standpat.room.hints import Question, Seats
from standpat.scenes.stage import Json
from standpat.web.asking import Asker, result_of
from standpat.workers.pool import Job, Pool

_WAIT = 1.5  # Seconds before a page is told to ask again, so that it can say why it waits.
_ASKS_AGAIN_WITHIN = 3  # Or it has gone.
_STAYS_WARM = 60


class Hinter:
    """For the people who share one coach's process."""

    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._warming: dict[Seats, Job[Json]] = {}
        self._warmed: dict[Seats, float] = {}
        self._asking: dict[str, _Asking] = {}

    @property
    def is_getting_ready(self) -> bool:
        return any(seats not in self._warmed for seats in self._warming)

    def warm(self, asker: Asker, seats: Seats) -> None:
        """Have the coach load what such a table needs, or keep it from going to sleep."""
        if not self._pool.is_running:
            self._warmed.clear()
        is_fresh = seats in self._warmed and time.monotonic() < self._warmed[seats] + _STAYS_WARM
        if is_fresh or seats in self._warming:
            return

        def finish(answer: asyncio.Future[Json]) -> None:
            del self._warming[seats]
            if _succeeded(answer):
                self._warmed[seats] = time.monotonic()

        self._warming[seats] = asker.submit("hints", coach.warm, *seats)
        asyncio.wrap_future(self._warming[seats]).add_done_callback(finish)

    async def advise(self, asker: Asker, question: Question) -> Json | None:
        """None if the answer has not come yet. The work goes on, and asking again finds it."""
        if not self._pool.is_running or question.seats not in self._warmed:
            self.warm(asker, question.seats)
        asking = self._asking.get(asker.person)
        if asking is None or asking.question != question or asking.answer.cancelling():
            if asking:
                asking.answer.cancel()
            asking = self._ask(asker, question)
        asking.keep()
        await asyncio.wait([asking.answer], timeout=_WAIT)
        answer = asking.answer
        return answer.result() if answer.done() and not answer.cancelled() else None

    def _ask(self, asker: Asker, question: Question) -> "_Asking":
        def finish(answer: asyncio.Future[Json]) -> None:
            if self._asking.get(asker.person) is asking:
                del self._asking[asker.person]
            job.drop()
            _succeeded(answer)

        job = asker.submit("hints", coach.hint, question.phh)
        asking = self._asking[asker.person] = _Asking(question, asyncio.create_task(result_of(job)))
        asking.answer.add_done_callback(finish)
        return asking


class _Asking:
    def __init__(self, question: Question, answer: asyncio.Task[Json]) -> None:
        self.question, self.answer = question, answer
        self._giving_up: asyncio.TimerHandle | None = None

    def keep(self) -> None:
        if self._giving_up:
            self._giving_up.cancel()
        loop = asyncio.get_running_loop()
        self._giving_up = loop.call_later(_WAIT + _ASKS_AGAIN_WITHIN, self.answer.cancel)


def _succeeded(answer: asyncio.Future[Json]) -> bool:
    """Looking also keeps asyncio from logging a refusal that nobody stayed to hear."""
    return not answer.cancelled() and answer.exception() is None
