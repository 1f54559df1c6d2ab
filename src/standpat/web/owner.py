"""The owner's page: what guests hold, clearing it, and who may come in."""

import asyncio

from fastapi import APIRouter, Depends, HTTPException, Request
from fastapi.responses import HTMLResponse
from pydantic import Field

from standpat.archive.guests import guest_list
from standpat.core.errors import InputError
from standpat.room.settings import Strict
from standpat.scenes.stage import Json
from standpat.web.asking import TheAsker
from standpat.web.context import Person, Site, TheSite
from standpat.web.filing import catch_up
from standpat.web.housekeeping import TheHousekeeper
from standpat.web.links import link_to
from standpat.web.pages import page
from standpat.web.workers import Standing

_PATIENCE = 3  # Seconds to wait for a clearing, after which the page asks again.


async def _require_owner(site: TheSite, person: Person) -> None:
    if not site.room.is_owner(person):
        raise HTTPException(
            403,
            "This is for the room's owner. If that is you, open the link that the room printed"
            " when it started.",
        )


router = APIRouter(dependencies=[Depends(_require_owner)])


class Clearing(Strict):
    guest: str | None = Field(None, min_length=1, max_length=100)
    all: bool = False


class Door(Strict):
    invitation_only: bool


@router.get("/owner")
async def owner_page(request: Request) -> HTMLResponse:
    return page(request, "owner.html")


@router.get("/api/owner/guests")
async def guests(site: TheSite, asker: TheAsker, housekeeper: TheHousekeeper) -> Json:
    quota, clearing = site.room.quota, housekeeper.is_clearing
    await catch_up(asker)
    job = (site.archive, site.room.admission.owners, dict(quota.uploads))
    listed = await asker.run("pages", guest_list, *job)
    await housekeeper.recount()
    return listed | {
        "warning": housekeeper.failure or listed["warning"],
        "clearing": clearing,
        "tables": quota.held.tables,
        "most_tables": quota.most_tables,
        "bytes": {
            "tables": quota.held.bytes,
            "hands": quota.archived,
            "uploads": sum(quota.uploads.values()),
        },
        "most_bytes": quota.most_bytes,
        "solves": {
            "yours": site.workers.solving(Standing.OWNER).tally,
            "guests": site.workers.solving(Standing.STRANGER).tally,
        },
    }


@router.post("/api/owner/clear")
async def clear(site: TheSite, housekeeper: TheHousekeeper, ask: Clearing) -> Json:
    if ask.all == (ask.guest is not None):
        raise InputError("Name one guest to clear, or all of them.")
    if ask.guest and site.room.is_owner(ask.guest):
        raise InputError("That is the owner, whose tables and hands are never cleared.")
    done, _ = await asyncio.wait([housekeeper.clear(ask.guest)], timeout=_PATIENCE)
    if done and housekeeper.failure:
        raise HTTPException(503, housekeeper.failure)
    return {"clearing": not done}


@router.get("/api/owner/door")
async def door(site: TheSite) -> Json:
    return _door(site)


@router.post("/api/owner/door")
async def set_door(site: TheSite, ask: Door) -> Json:
    site.room.set_invitation_only(ask.invitation_only)
    return _door(site)


@router.post("/api/owner/invitation")
async def renew_invitation(site: TheSite) -> Json:
    site.room.admission.renew_key()
    return _door(site)


def _door(site: Site) -> Json:
    admission = site.room.admission
    return {
        "invitation_only": admission.invitation_only,
        "reachable": site.address.reachable,
        **link_to(site, f"#invitation={admission.key}"),
    }
