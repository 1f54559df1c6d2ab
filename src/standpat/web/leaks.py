"""The routes of a person's leaks: what their reviewed hands of one game add up to."""

from typing import Annotated

from fastapi import APIRouter, HTTPException, Query, Request
from fastapi.responses import HTMLResponse, Response

from standpat.archive import answers
from standpat.archive.leaks import LeakFilter
from standpat.games.catalog import GAMES
from standpat.web.asking import TheAsker
from standpat.web.filing import catch_up
from standpat.web.pages import page

router = APIRouter()


@router.get("/leaks/{game}")
async def leaks_page(request: Request, game: str) -> HTMLResponse:
    if game not in GAMES:
        raise HTTPException(404)
    return page(request, "leaks.html", game=GAMES[game])


@router.get("/api/leaks")
async def leaks(asker: TheAsker, wanted: Annotated[LeakFilter, Query()]) -> Response:
    feed = await catch_up(asker)
    return await asker.json("pages", answers.leaks, asker.archive, asker.person, wanted, feed)
