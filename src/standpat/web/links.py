"""The links that let people in: to a table or a tournament, to the room, and as its owner."""

from contextlib import suppress
from typing import Literal

from fastapi import APIRouter, HTTPException, Request
from pydantic import Field
from starlette.concurrency import run_in_threadpool

from standpat.archive.archive import Archive
from standpat.archive.store import count_hands
from standpat.room.errors import StoreError
from standpat.room.settings import Strict
from standpat.room.tokens import is_token
from standpat.scenes.stage import Json
from standpat.web.context import Person, Site, TheArchive, TheSite

router = APIRouter(prefix="/api")


class Invitation(Strict):
    table: str = Field(max_length=100)
    claim: str | None = None
    page: Literal["table", "tournament", "clock"] = "table"  # The last two are a tournament's.


class Key(Strict):
    key: str


@router.post("/invite")
async def invite(site: TheSite, person: Person, ask: Invitation) -> Json:
    finder = site.room if ask.page == "table" else site.room.tournaments
    state = finder.state_for(person, ask.table)
    claim = f"/{ask.claim}" if ask.claim and is_token(ask.claim) else ""
    return link_to(site, f"{ask.page}#{state.id}{claim}")


@router.post("/owner")
async def owner(
    request: Request, site: TheSite, archive: TheArchive, person: Person, ask: Key
) -> Json:
    site.room.require_owner_key(ask.key)
    has_hands = await run_in_threadpool(_has_hands, archive, person)
    request.state.token = site.room.sign_in(ask.key, request.state.token, has_hands=has_hands)
    return {}


@router.post("/join")
async def join(site: TheSite, person: Person, ask: Key) -> Json:
    """Come in by the room's invitation."""
    site.room.admission.require_key(ask.key)
    if not site.joinings.take():
        raise HTTPException(429, "Too many people are coming in. Try again in a moment.")
    site.room.admission.invite(person)
    return {}


def link_to(site: Site, path: str) -> Json:
    """A link to share. Put its secret after a #, where it never reaches a proxy's log."""
    import segno

    url = site.address.shared_url + path
    return {"url": url, "qr": segno.make_qr(url).svg_data_uri(scale=6, light="#fff")}


def _has_hands(archive: Archive, person: str) -> bool:
    with suppress(StoreError), archive.reading() as db:
        return count_hands(db, person) > 0
    return False
