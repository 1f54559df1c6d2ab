"""What a guest must have before any route runs: an invitation if need be, and space to store."""

from starlette.requests import HTTPConnection

from standpat.room.errors import UninvitedError
from standpat.room.tokens import digest
from standpat.web.context import Site

# These are cheap, or are the ways in. The room itself checks a request that names a table.
_OPEN_TO_ALL = frozenset({
    "/", "/table", "/ws", "/api/lobby", "/api/owner", "/api/join",
    "/api/invite", "/api/ledger", "/api/ledger/lines",
    "/tournament", "/clock", "/api/tournament/results",
})  # fmt: skip


async def check_at_the_door(connection: HTTPConnection) -> None:
    site: Site = connection.app.state.site
    person, path = digest(connection.state.token), connection.scope["path"]
    if path in _OPEN_TO_ALL or path.startswith("/rules/"):
        return
    if not site.room.admission.admits(person):
        raise UninvitedError
    stores = path == "/api/reviews" or path.startswith("/api/practice/")
    if stores and connection.scope.get("method") == "POST":
        site.room.quota.require_bytes(person)
