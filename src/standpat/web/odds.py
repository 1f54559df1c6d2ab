"""The odds page, and the routes that it and the tables ask for figures."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from standpat.baibuu.stakes import Ties
from standpat.odds import worker
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.asking import TheAsker
from standpat.web.pages import page
from standpat.web.workers import Standing

router = APIRouter()

_OWNERS_THREADS = 8
_Text = Annotated[str, Field(max_length=400)]


class Question(Strict):
    game: Literal["badugi", "razz", "gbu"]
    hands: list[_Text] = Field(max_length=8)
    dead: _Text = ""
    board: _Text = ""
    draws: int | None = None
    effort: Literal["quick", "usual", "more"] = "usual"


class Terms(Strict):
    ties: Ties = "house"
    commission: float = 0


class Stack(Terms):
    hand: _Text


@router.get("/odds")
async def odds_page(request: Request) -> HTMLResponse:
    return page(request, "odds.html")


# These are POSTs because a question may hold a player's down cards, which a proxy must not log.
@router.post("/api/odds")
async def odds(asker: TheAsker, ask: Question) -> Json:
    threads = _OWNERS_THREADS if asker.standing == Standing.OWNER else 1
    spot = (ask.game, tuple(ask.hands), ask.dead, ask.board, ask.draws)
    return await asker.run("odds", worker.odds, *spot, ask.effort, threads)


@router.post("/api/odds/ways")
async def ways(asker: TheAsker, ask: Stack) -> Json:
    return await asker.run("odds", worker.ways, ask.hand, ask.ties, ask.commission)


@router.post("/api/odds/edge")
async def edge(asker: TheAsker, ask: Terms) -> Json:
    return await asker.run("odds", worker.edge, ask.ties, ask.commission)
