"""Putting the site together."""

import mimetypes
from pathlib import Path

from fastapi import Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse, Response
from fastapi.staticfiles import StaticFiles
from starlette.exceptions import HTTPException

from standpat.archive.archive import NotFoundError
from standpat.core.errors import StandpatError
from standpat.room.errors import NoSuchTableError, StoreError, UninvitedError
from standpat.room.settings import first_fault
from standpat.web import (
    betting,
    charts,
    exports,
    hands,
    hints,
    imports,
    links,
    lobby,
    odds,
    owner,
    pages,
    practice,
    reviews,
    season,
    socket,
    study,
    tournaments,
    variants,
)
from standpat.web.context import Site
from standpat.web.door import check_at_the_door
from standpat.web.guards import Guards
from standpat.web.housekeeping import Housekeeper, keeping_house
from standpat.web.priority import OwnerFirst
from standpat.workers.pool import BusyError
from standpat.workers.process import WorkerError

ROUTERS = (
    pages.router,
    lobby.router,
    links.router,
    tournaments.router,
    season.router,
    owner.router,
    socket.router,
    odds.router,
    hands.router,
    exports.router,
    imports.router,
    hints.router,
    reviews.router,
    betting.router,  # First, or its pages are taken for drills.
    practice.router,
    charts.router,
    study.router,
    variants.router,
)
# Paths that take uploads, and the most bytes for each.
LARGE_BODIES: dict[str, int] = {
    **imports.LARGE_BODIES,
    **variants.LARGE_BODIES,
    **study.LARGE_BODIES,
    **lobby.LARGE_BODIES,
    **tournaments.LARGE_BODIES,
}
_STATUSES: dict[type, int] = {
    UninvitedError: 403,
    NoSuchTableError: 404,
    NotFoundError: 404,
    BusyError: 429,
    StoreError: 503,
    WorkerError: 503,
}


def create_app(site: Site) -> FastAPI:
    # Some Windows registries call scripts plain text, and browsers then refuse to run them.
    mimetypes.add_type("text/javascript", ".js")
    app = FastAPI(
        openapi_url=None,
        redirect_slashes=False,
        dependencies=[Depends(check_at_the_door)],
        lifespan=keeping_house,
    )
    app.state.site, app.state.housekeeper = site, Housekeeper(site)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).parent / "static"))
    for error in (StandpatError, RequestValidationError, HTTPException):
        app.add_exception_handler(error, _refuse)
    app.add_middleware(OwnerFirst, site)
    app.add_middleware(Guards, site.address, site.room.id, LARGE_BODIES)
    return app


async def _refuse(request: Request, error: Exception) -> Response:
    if isinstance(error, HTTPException):
        status = error.status_code
        message = "There is no such page." if error.detail == "Not Found" else error.detail
    elif isinstance(error, RequestValidationError):
        status, message = 400, first_fault(error.errors())
    else:
        status = _STATUSES.get(type(error), 400)
        message = str(error)
    if request.scope["path"].startswith(("/api/", "/static/")):
        return JSONResponse({"error": message}, status)
    if isinstance(error, UninvitedError):
        return pages.page(request, "invitation.html", status)
    return pages.page(request, "error.html", status, status=status, message=message)
