"""The coach at a table: a hint for the seat to act, and the way to a hand's review."""

from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request
from fastapi.responses import RedirectResponse
from pydantic import Field

from standpat.archive.worker import newest_played
from standpat.coach import worker as coach
from standpat.room.errors import RefusedError
from standpat.room.hints import Question, question_for, seat_to_advise, seats_to_warm
from standpat.room.settings import GameKey, Strict
from standpat.room.table import Table
from standpat.scenes.stage import Json
from standpat.web.asking import Asker, TheAsker
from standpat.web.context import one_for_the_site
from standpat.web.filing import require_caught_up
from standpat.web.hinter import Hinter
from standpat.web.workers import Standing

router = APIRouter()


class AtTable(Strict):
    table: str = Field(max_length=100)


class AtTurn(AtTable):
    turn: str = Field(max_length=100)


async def _line(request: Request, asker: TheAsker) -> Hinter:
    name = "owners_hints" if asker.standing == Standing.OWNER else "guests_hints"
    return one_for_the_site(request, name, lambda: Hinter(asker.pool("hints")))


TheLine = Annotated[Hinter, Depends(_line)]


@router.post("/api/hint")
async def hint(asker: TheAsker, line: TheLine, ask: AtTurn) -> Json:
    question = question_for(_table(asker, ask), asker.person, ask.turn)
    if isinstance(question, Question):
        advice = await line.advise(asker, question)
    else:  # Bai Buu compiles nothing, so it need not wait behind a game that does.
        advice = await asker.run("pages", coach.hint_for, question)
    # Meanwhile the turn may have passed, the seat moved, or the host turned hints off.
    seat_to_advise(_table(asker, ask), asker.person, ask.turn)
    return {"advice": advice, "getting_ready": advice is None and line.is_getting_ready}


@router.post("/api/hint/warm")
async def warm(asker: TheAsker, line: TheLine, ask: AtTable) -> Json:
    table = _table(asker, ask)
    is_allowed = table.state.has_hints and table.state.is_player(asker.person)
    if is_allowed and (seats := seats_to_warm(table)):
        line.warm(asker, seats)
    return {}


@router.get("/hands/latest")
async def latest_hand(
    asker: TheAsker,
    game: GameKey | None = None,
    number: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
    place: Annotated[str | None, Query(max_length=100)] = None,
) -> RedirectResponse:
    """``number`` is the hand's at its table, since the next may be over before this is asked."""
    await require_caught_up(asker)
    hand = await asker.run("pages", newest_played, asker.archive, asker.person, game, number, place)
    return RedirectResponse(str(hand), 303)


def _table(asker: Asker, ask: AtTable) -> Table:
    room = asker.site.room
    room.state_for(asker.person, ask.table)  # Which refuses those who may not see it.
    if ask.table not in room.open_tables:
        raise RefusedError("Open the table first.")
    return room.open_tables[ask.table].table
