"""The Study page and its routes. They are POSTs because a link may name a player's down cards."""

import asyncio
from collections.abc import AsyncIterator
from typing import Annotated

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse, Response, StreamingResponse
from pydantic import Field

from standpat.coach.studying import worker
from standpat.coach.studying.changes import Change, Kind, changed
from standpat.coach.studying.line import follow
from standpat.coach.studying.link import LONGEST, MOST_WORDS, read_link
from standpat.coach.studying.outline import outline_of
from standpat.poker.setup import MOST_PLAYERS
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.solver.opponents import OPPONENTS
from standpat.web.asking import Asker, TheAsker, result_of
from standpat.web.pages import page
from standpat.workers.answers import cause

router = APIRouter()

LARGE_BODIES = {"/api/study/spot": 3 * LONGEST}
_Word = Annotated[str, Field(max_length=200)]
_Seat = Annotated[int, Field(ge=0, lt=MOST_PLAYERS)]
_MOST_SQUARES = 400


class StudyChange(Strict):
    """``number`` is a place in the line, a round, a seat or an edit, as the kind needs."""

    kind: Kind
    number: int = Field(0, ge=0, le=MOST_WORDS)
    text: str = Field("", max_length=LONGEST)
    squares: list[_Word] = Field([], max_length=_MOST_SQUARES)
    lost: list[_Seat] = Field([], max_length=3)  # A seat for each down card that is taken.
    table: dict[_Word, _Word] = Field({}, max_length=12)


class Asked(Strict):
    link: str


class Changing(Asked):
    change: StudyChange | None = None


class OfRange(Asked):
    seat: _Seat


class OfSquare(OfRange):
    square: _Word
    holding: _Word = ""


@router.get("/study")
async def study_page(request: Request) -> HTMLResponse:
    return page(request, "study.html", opponents=OPPONENTS)


@router.post("/api/study/spot")
async def spot(ask: Changing) -> Json:
    """It solves nothing, so a spot can be built while the solver is busy or compiling."""
    link, note = read_link(ask.link), ""
    if change := ask.change:
        lists = tuple(change.squares), tuple(change.lost)
        wanted = Change(change.kind, change.number, change.text, *lists, change.table)
        link, note = changed(link, wanted)
    return dict(outline_of(link, note))


@router.post("/api/study/solve")
async def solve(asker: TheAsker, ask: Asked) -> Response:
    """Lines of JSON: progress, and then the solve. Hanging up drops the work."""
    follow(read_link(ask.link))
    unbuffered = {"X-Accel-Buffering": "no"}
    return StreamingResponse(_news(asker, ask.link), 200, unbuffered, "application/x-ndjson")


@router.post("/api/study/holding")
async def holding(asker: TheAsker, ask: OfSquare) -> Response:
    return await asker.json("study", worker.holding, ask.link, ask.seat, ask.square, ask.holding)


@router.post("/api/study/range")
async def range_text(asker: TheAsker, ask: OfRange) -> Response:
    return await asker.json("study", worker.range_text, ask.link, ask.seat)


async def _news(asker: Asker, link: str) -> AsyncIterator[bytes]:
    loop, lines = asyncio.get_running_loop(), asyncio.Queue[bytes | None]()

    def hear(line: bytes) -> None:
        loop.call_soon_threadsafe(lines.put_nowait, line)

    is_free = asker.pool("study").is_idle
    job = asker.submit("study", worker.solve, link, on_progress=hear)
    answer = asyncio.create_task(result_of(job))
    answer.add_done_callback(lambda _: lines.put_nowait(None))
    try:
        yield worker.news("progress", "Starting…" if is_free else "Waiting for the solver…")
        while line := await lines.get():
            yield line
        error = answer.exception()
        yield (
            worker.news("error", cause(error)) if isinstance(error, Exception) else answer.result()
        )
    finally:
        job.drop()
        answer.cancel()
