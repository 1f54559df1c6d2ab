"""The coach at a table: a hint for the seat to act, and the way to a hand's review."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import RedirectResponse
from pydantic import Field

from standpat.archive.worker import newest_played
from standpat.coach import worker as coach
from standpat.coach.equity import equity_hint
from standpat.coach.wording import CHIPS_ONLY
from standpat.core.errors import CannotJudgeError
from standpat.poker.hand import PokerHand
from standpat.room.hints import (
    Question,
    poker_view_for,
    question_for,
    seat_to_advise,
    seats_to_warm,
)
from standpat.room.settings import Strict
from standpat.room.table import Table
from standpat.room.warming import Warming
from standpat.scenes.stage import Json
from standpat.solver.opponents import Opponent
from standpat.web.asking import Asker, TheAsker, result_of
from standpat.web.context import one_for_the_site
from standpat.web.filing import require_caught_up
from standpat.web.workers import Standing

router = APIRouter()

_WAIT = 1.5  # Seconds before a page is told to ask again, so that it can say why it waits.
_ASKS_AGAIN_WITHIN = 3  # Or it has gone.


class HintQueue:
    """For those who share one coach's process. Each person has one place."""

    def __init__(self, warming: Warming) -> None:
        self.warming = warming
        self._asking: dict[str, _Asking] = {}

    async def advise(self, asker: Asker, question: Question, *, briefly: bool) -> Json | None:
        """None if the answer has not come yet. The work goes on, and asking again finds it.

        ``briefly`` is to wait less for a coach that is getting ready.
        """
        if not self.warming.is_ready(question.seats):
            self.warming.start(question.seats)
        asking = self._asking.get(asker.person)
        if asking is None or asking.question != question or asking.answer.cancelling():
            if asking:
                asking.answer.cancel()
            asking = self._ask(asker, question)
        asking.keep()
        wait = _WAIT / 3 if briefly and self.warming.is_getting_ready else _WAIT
        await asyncio.wait([asking.answer], timeout=wait)
        answer = asking.answer
        return answer.result() if answer.done() and not answer.cancelled() else None

    def _ask(self, asker: Asker, question: Question) -> "_Asking":
        def finish(answer: asyncio.Future[Json]) -> None:
            if self._asking.get(asker.person) is asking:
                del self._asking[asker.person]
            job.drop()
            _succeeded(answer)

        job = asker.submit("hints", coach.hint, question.phh, question.opponent)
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


class AtTable(Strict):
    table: str = Field(max_length=100)


class AtTurn(AtTable):
    """With ``or_odds``, a decision that the coach can't judge gets the odds, not a refusal.

    With ``or_first``, a coach that is getting ready gives a ``first`` hint, which has no values.
    """

    turn: str = Field(max_length=100)
    or_odds: bool = False
    or_first: bool = False
    opponent: Opponent | None = None


async def _queue(request: Request, asker: TheAsker) -> HintQueue:
    name = "owners_hints" if asker.standing == Standing.OWNER else "guests_hints"
    warming = asker.site.workers.solving(asker.standing).warming
    return one_for_the_site(request, name, lambda: HintQueue(warming))


TheQueue = Annotated[HintQueue, Depends(_queue)]


@router.post("/api/hint")
async def hint(asker: TheAsker, queue: TheQueue, ask: AtTurn) -> Json:
    answer: Json = {"advice": None, "getting_ready": False}
    try:
        question = question_for(_table(asker, ask), asker.person, ask.turn)
        if isinstance(question, Question):
            question = question._replace(opponent=ask.opponent)
            answer["advice"] = await queue.advise(asker, question, briefly=ask.or_first)
            answer["getting_ready"] = answer["advice"] is None and queue.warming.is_getting_ready
            if answer["getting_ready"] and ask.or_first:
                view = poker_view_for(_table(asker, ask), asker.person, ask.turn)
                answer["first"] = await asker.run("pages", coach.first_hint, view)
        else:  # Bai Buu compiles nothing, so it need not wait behind a game that does.
            answer["advice"] = await asker.run("pages", coach.hint_for, question)
    except CannotJudgeError as error:
        if not ask.or_odds or not isinstance(_table(asker, ask).hand, PokerHand):
            raise
        view = poker_view_for(_table(asker, ask), asker.person, ask.turn)
        answer["odds"] = await asker.run("odds", equity_hint, view) | {"why": str(error)}
    # Meanwhile the turn may have passed, the seat moved, or the host turned hints off.
    seat_to_advise(_table(asker, ask), asker.person, ask.turn)
    if _table(asker, ask).state.tournament:  # The coach's own advice has this among its notes.
        for kind, words in (("first", "note"), ("odds", "basis")):
            if kind in answer:
                answer[kind][words] += f" {CHIPS_ONLY}"
    return answer


@router.post("/api/hint/warm")
async def warm(asker: TheAsker, queue: TheQueue, ask: AtTable) -> Json:
    table = _table(asker, ask)
    is_allowed = table.state.has_hints and table.state.is_player(asker.person)
    if is_allowed and (seats := seats_to_warm(table)):
        queue.warming.start(seats)
    elif is_allowed and not asker.pool("odds").is_running:
        return await warm_odds(asker, ask)
    return {}


@router.post("/api/odds/warm")
async def warm_odds(asker: TheAsker, ask: AtTable) -> Json:
    if isinstance(hand := _table(asker, ask).hand, PokerHand):
        asker.submit("odds", coach.warm_odds, hand.state.setup.variant, later=True)
    return {}


@router.get("/hands/latest")
async def latest_hand(
    asker: TheAsker,
    game: Annotated[str | None, Query(max_length=100)] = None,
    number: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
    place: Annotated[str | None, Query(max_length=100)] = None,
) -> RedirectResponse:
    """``number`` is the hand's at its table, since the next may be over before this is asked."""
    await require_caught_up(asker)
    hand = await asker.run("pages", newest_played, asker.archive, asker.person, game, number, place)
    return RedirectResponse(str(hand), 303)


def _table(asker: Asker, ask: AtTable) -> Table:
    return asker.site.room.running_table(asker.person, ask.table)
