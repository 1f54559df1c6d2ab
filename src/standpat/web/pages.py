"""The HTML pages."""

from fastapi import APIRouter, HTTPException, Request
from fastapi.responses import HTMLResponse

from standpat.games.catalog import GAMES
from standpat.web.context import Person, TheSite
from standpat.web.templating import rules_template, templates

router = APIRouter()


def page(request: Request, template: str, code: int = 200, **context: object) -> HTMLResponse:
    # Links are relative, so that the room works under any path prefix.
    root = "../" * (request.scope["path"].count("/") - 1) or "./"
    root = getattr(request.state, "root", root)
    return HTMLResponse(templates.get_template(template).render(root=root, **context), code)


@router.api_route("/", methods=["GET", "HEAD"])
async def lobby(request: Request, site: TheSite, person: Person) -> HTMLResponse:
    return page(request, "lobby.html" if site.room.admission.admits(person) else "invitation.html")


@router.get("/table")
async def table(request: Request) -> HTMLResponse:
    return page(request, "table.html")


@router.get("/rules/house-variant")
async def rules_of_a_variant(request: Request) -> HTMLResponse:
    """The game comes after the link's #, so the page asks for its rules."""
    return page(request, "rules/variant.html")


@router.get("/rules/{game}")
async def rules(request: Request, game: str) -> HTMLResponse:
    if game not in GAMES:
        raise HTTPException(404)
    return page(request, rules_template(GAMES[game]), game=GAMES[game])
