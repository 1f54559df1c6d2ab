"""The HTML pages."""

from pathlib import Path

import jinja2
from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from standpat.games.catalog import GAMES
from standpat.games.facts import facts_of
from standpat.games.ranking import rank
from standpat.web.context import Person, TheSite

router = APIRouter()

_templates = jinja2.Environment(
    loader=jinja2.FileSystemLoader(Path(__file__).parent / "templates"),
    autoescape=True,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.globals |= {
    "games": [game for game in GAMES.values() if game.featured],
    "more_games": [game for game in GAMES.values() if not game.featured],
    "game_facts": [facts_of(game) for game in GAMES.values()],
    "rank": lambda game, cards, wild=None: rank(game, cards, wild=wild),
}


def page(request: Request, template: str, code: int = 200, **context: object) -> HTMLResponse:
    # Links are relative, so that the room works under any path prefix.
    root = "../" * (request.scope["path"].count("/") - 1) or "./"
    root = getattr(request.state, "root", root)
    return HTMLResponse(_templates.get_template(template).render(root=root, **context), code)


@router.api_route("/", methods=["GET", "HEAD"])
async def lobby(request: Request, site: TheSite, person: Person) -> HTMLResponse:
    return page(request, "lobby.html" if site.room.admission.admits(person) else "invitation.html")


@router.get("/table")
async def table(request: Request) -> HTMLResponse:
    return page(request, "table.html")


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> HTMLResponse:
    if game not in GAMES:
        raise HTTPException(404)
    return page(request, f"rules/{game}.html", game=GAMES[game])
