"""What a request for a new table or tournament passes through first."""

from fastapi import HTTPException, Request

from standpat.room.definitions import GameFile, read_files
from standpat.room.errors import UninvitedError
from standpat.web.asking import Asker
from standpat.web.context import Site


async def games_in(texts: list[str], request: Request, site: Site, person: str) -> list[GameFile]:
    if not texts:
        return []
    if not site.room.admission.admits(person):
        raise UninvitedError
    return await Asker(site, person, request).run("pages", read_files, texts)


def pace_new_tables(request: Request, site: Site, person: str) -> None:
    allowance = site.new_tables if request.state.has_cookie else site.new_tables_unknown
    if not site.room.is_owner(person) and not allowance.take():
        raise HTTPException(429, "Too many tables are being opened. Try again in a moment.")
