"""What routes are given: the running site, and the person asking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from typing import Annotated, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from standpat.room.room import Room
from standpat.room.tokens import digest
from standpat.web.address import Address
from standpat.web.allowance import Allowance
from standpat.web.outbox import Outbox

_Kept = TypeVar("_Kept")


@dataclass
class Site:
    """The room belongs to the event loop, so only ``async`` routes may touch it."""

    room: Room
    folder: Path
    address: Address
    sockets: int = 0  # With a table open.
    newcomers: dict[Outbox, None] = field(default_factory=dict)  # Without, the oldest first.
    new_tables: Allowance = field(default_factory=lambda: Allowance(rate=2, burst=200))


def one_for_the_site(connection: HTTPConnection, name: str, make: Callable[[], _Kept]) -> _Kept:
    """Made on first use. Call it on the event loop, so that two are never made."""
    if not hasattr(connection.app.state, name):
        setattr(connection.app.state, name, make())
    kept: _Kept = getattr(connection.app.state, name)
    return kept


async def _site(connection: HTTPConnection) -> Site:
    site: Site = connection.app.state.site
    return site


async def _person(connection: HTTPConnection) -> str:
    return digest(connection.state.token)


TheSite = Annotated[Site, Depends(_site)]
Person = Annotated[str, Depends(_person)]
