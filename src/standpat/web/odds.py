"""The odds page, and the routes that it and the tables ask for figures."""

from typing import Annotated, Literal

from fastapi import APIRouter, Depends, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from standpat.baibuu.stakes import Ties
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.calculator import Calculator
from standpat.web.context import one_for_the_site
from standpat.web.pages import page

router = APIRouter()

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


async def _calculator(request: Request) -> Calculator:
    return one_for_the_site(request, "calculator", Calculator)


TheCalculator = Annotated[Calculator, Depends(_calculator)]


@router.get("/odds")
async def odds_page(request: Request) -> HTMLResponse:
    return page(request, "odds.html")


# These are POSTs because a question may hold a player's down cards, which a proxy must not log.
@router.post("/api/odds")
async def odds(calculator: TheCalculator, ask: Question) -> Json:
    return await calculator.ask("odds", ask.model_dump())


@router.post("/api/odds/ways")
async def ways(calculator: TheCalculator, ask: Stack) -> Json:
    return await calculator.ask("ways", ask.model_dump())


@router.post("/api/odds/edge")
async def edge(calculator: TheCalculator, ask: Terms) -> Json:
    return await calculator.ask("edge", ask.model_dump())
