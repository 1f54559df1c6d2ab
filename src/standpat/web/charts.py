"""Charts drawn from the shipped strategies."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse, Response

from standpat.coach import worker as coach
from standpat.games.catalog import shipped_game
from standpat.games.extras import has_extra
from standpat.web.asking import TheAsker
from standpat.web.hands import TheGame
from standpat.web.pages import page

router = APIRouter()

_LONGEST_QUERY = 400


@router.get("/charts/{game}")
async def charts_page(request: Request, game: TheGame) -> HTMLResponse:
    return page(request, "charts.html", game=game, has_charts=has_extra(game, "charts"))


@router.get("/api/charts/{game}")
async def chart(request: Request, asker: TheAsker, game: str) -> Response:
    """The query sets the chart's controls, which the answer lists."""
    if len(request.url.query) > _LONGEST_QUERY:
        raise HTTPException(400, f"A chart's query has at most {_LONGEST_QUERY} characters.")
    wishes = dict(request.query_params) | {"game": shipped_game(game).key}
    return await asker.json("study", coach.chart, tuple(sorted(wishes.items())))
