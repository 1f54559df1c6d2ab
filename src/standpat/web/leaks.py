"""The routes of a person's leaks: what their reviewed hands of one game add up to."""

from typing import Annotated

from fastapi import APIRouter, Query, Request
from fastapi.responses import HTMLResponse, Response

from standpat.archive import answers
from standpat.archive.leaks import LeakFilter
from standpat.coach.results import has_strategy
from standpat.poker.variant import Variant
from standpat.web.asking import TheAsker
from standpat.web.filing import catch_up
from standpat.web.hands import TheGame
from standpat.web.pages import page

router = APIRouter()


@router.get("/leaks/{game}")
async def leaks_page(request: Request, game: TheGame) -> HTMLResponse:
    return page(
        request,
        "leaks.html",
        game=game,
        coached=has_strategy(game),
        is_poker=isinstance(game, Variant),
    )


@router.get("/api/leaks")
async def leaks(asker: TheAsker, wanted: Annotated[LeakFilter, Query()]) -> Response:
    feed = await catch_up(asker)
    return await asker.json("pages", answers.leaks, asker.archive, asker.person, wanted, feed)
