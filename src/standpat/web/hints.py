"""The coach at a table: a hint for the seat to act, and the way to a hand's review."""

import asyncio
from typing import Annotated

from fastapi import APIRouter, Depends, HTTPException, Query, Request
from fastapi.responses import RedirectResponse
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from standpat.archive import finding
from standpat.archive.archive import Archive
from standpat.archive.entry import PLAYED
from standpat.coach.baibuu import advise_setting
from standpat.room.errors import RefusedError
from standpat.room.hints import Question, question_for, seat_to_advise, seats_to_warm
from standpat.room.settings import GameKey, Strict
from standpat.room.table import Table
from standpat.scenes.stage import Json
from standpat.web.coaching import TheHinter
from standpat.web.context import Person, Site, TheSite, one_for_the_site
from standpat.web.hands import TheArchive
from standpat.web.hinter import Hinter

router = APIRouter()

_LOOKS, _BETWEEN_LOOKS = 100, 0.2  # While the archive takes in a long sitting.


class AtTable(Strict):
    table: str = Field(max_length=100)


class AtTurn(AtTable):
    turn: str = Field(max_length=100)


async def _line(request: Request, coach: TheHinter) -> Hinter:
    return one_for_the_site(request, "hint_line", lambda: Hinter(coach))


TheLine = Annotated[Hinter, Depends(_line)]


@router.post("/api/hint")
async def hint(site: TheSite, line: TheLine, person: Person, ask: AtTurn) -> Json:
    question = question_for(_table(site, person, ask), person, ask.turn)
    if isinstance(question, Question):
        advice = await line.advise(person, question)
    else:  # Bai Buu compiles nothing, so it need not wait behind a game that does.
        advice = (await run_in_threadpool(advise_setting, question)).as_json()
    # Meanwhile the turn may have passed, the seat moved, or the host turned hints off.
    seat_to_advise(_table(site, person, ask), person, ask.turn)
    return {"advice": advice, "getting_ready": advice is None and line.is_getting_ready}


@router.post("/api/hint/warm")
async def warm(site: TheSite, line: TheLine, person: Person, ask: AtTable) -> Json:
    table = _table(site, person, ask)
    if table.state.has_hints and table.state.is_player(person) and (seats := seats_to_warm(table)):
        line.warm(seats)
    return {}


@router.get("/hands/latest")
async def latest_hand(
    archive: TheArchive,
    person: Person,
    game: GameKey | None = None,
    number: Annotated[int | None, Query(ge=1, lt=2**63)] = None,
) -> RedirectResponse:
    """``number`` is the hand's at its table, since the next may be over before this is asked."""
    for _ in range(_LOOKS):
        if await run_in_threadpool(archive.catch_up):
            break
        await asyncio.sleep(_BETWEEN_LOOKS)
    else:
        raise HTTPException(503, "Your latest hands are still being filed. Reload in a moment.")
    wanted = finding.Filter(game=game or "", purse=PLAYED, search=str(number or ""), page=1)
    return RedirectResponse(str(await run_in_threadpool(_newest, archive, person, wanted)), 303)


def _newest(archive: Archive, person: str, wanted: finding.Filter) -> int:
    with archive.reading() as db:
        while rows := finding.list_hands(db, person, wanted)[0]:
            for row in rows:
                if wanted.search in ("", row.number):
                    return row.id
            wanted.page += 1
    raise HTTPException(404, "You have played no such hand here.")


def _table(site: Site, person: str, ask: AtTable) -> Table:
    site.room.state_for(person, ask.table)  # Which refuses those who may not see it.
    if ask.table not in site.room.open_tables:
        raise RefusedError("Open the table first.")
    return site.room.open_tables[ask.table].table
