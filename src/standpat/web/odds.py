"""The odds page, and the routes that it and the tables ask for figures."""

from typing import Annotated, Literal

from fastapi import APIRouter, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from standpat.baibuu.stakes import Ties
from standpat.core.errors import InputError
from standpat.games.catalog import VARIANTS, game_in, shipped_game
from standpat.games.facts import facts_of
from standpat.odds import worker
from standpat.odds.form import form_of
from standpat.odds.notation import LONGEST_RANGE, poker_game
from standpat.poker.variant import Variant
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.asking import TheAsker
from standpat.web.pages import page
from standpat.web.workers import Standing

router = APIRouter()

_OWNERS_THREADS = 8
_FORMS = {key: form_of(game) for key, game in VARIANTS.items()}
_Text = Annotated[str, Field(max_length=400)]


class Definition(Strict):
    definition: str


class Question(Strict):
    """About a shipped ``game``, or the one in ``definition``, which is a game's file as text."""

    game: _Text | None = None
    definition: str | None = None
    hands: list[Annotated[str, Field(max_length=LONGEST_RANGE)]] = Field(max_length=8)
    dead: _Text = ""
    board: _Text = ""
    draws: int | None = None
    effort: Literal["quick", "usual", "more"] = "usual"

    def variant(self) -> Variant:
        if self.definition is not None:
            return game_in(self.definition)
        if self.game is None:
            raise InputError("Give a game, or a game's definition.")
        return poker_game(shipped_game(self.game))


class Terms(Strict):
    ties: Ties = "house"
    commission: float = 0


class Stack(Terms):
    hand: _Text


@router.get("/odds")
async def odds_page(request: Request) -> HTMLResponse:
    return page(request, "odds.html", forms=_FORMS)


# These are POSTs because a question may hold a player's down cards, which a proxy must not log.
@router.post("/api/odds")
async def odds(asker: TheAsker, ask: Question) -> Json:
    threads = _OWNERS_THREADS if asker.standing == Standing.OWNER else 1
    spot = (ask.variant(), tuple(ask.hands), ask.dead, ask.board, ask.draws)
    return await asker.run("odds", worker.odds, *spot, ask.effort, threads)


@router.post("/api/odds/form")
async def form(ask: Definition) -> Json:
    game = game_in(ask.definition)
    return {"facts": facts_of(game), "definition": game.definition, "form": form_of(game)}


@router.post("/api/odds/ways")
async def ways(asker: TheAsker, ask: Stack) -> Json:
    return await asker.run("odds", worker.ways, ask.hand, ask.ties, ask.commission)


@router.post("/api/odds/edge")
async def edge(asker: TheAsker, ask: Terms) -> Json:
    return await asker.run("odds", worker.edge, ask.ties, ask.commission)
