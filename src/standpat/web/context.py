"""What routes are given: the running site, and the person asking."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Annotated, TypeVar

from fastapi import Depends
from starlette.requests import HTTPConnection

from standpat.archive.archive import Archive
from standpat.room.room import Room
from standpat.room.tokens import digest
from standpat.web.address import Address
from standpat.web.background import Jobs
from standpat.web.outbox import Outbox
from standpat.web.token_bucket import TokenBucket
from standpat.web.workers import RoomWorkers, Standing

_Kept = TypeVar("_Kept")


@dataclass
class Site:
    """The room belongs to the event loop, so only ``async`` routes may touch it."""

    room: Room
    folder: Path
    address: Address
    sockets: int = 0  # With a table open.
    newcomers: dict[Outbox, None] = field(default_factory=dict)  # Without, the oldest first.
    new_tables: TokenBucket = field(default_factory=lambda: TokenBucket(rate=2, burst=200))
    # Apart, so that a script with no cookie does not use up the browsers' allowance.
    new_tables_unknown: TokenBucket = field(default_factory=lambda: TokenBucket(rate=2, burst=200))
    joinings: TokenBucket = field(default_factory=lambda: TokenBucket(rate=2, burst=100))
    workers: RoomWorkers = field(default_factory=RoomWorkers)
    jobs: Jobs = field(default_factory=Jobs)

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.folder)

    def standing_of(self, person: str) -> Standing:
        if self.room.is_owner(person):
            return Standing.OWNER
        return Standing.FRIEND if self.room.is_friend(person) else Standing.STRANGER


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


async def _archive(connection: HTTPConnection) -> Archive:
    return (await _site(connection)).archive


TheSite = Annotated[Site, Depends(_site)]
TheArchive = Annotated[Archive, Depends(_archive)]
Person = Annotated[str, Depends(_person)]
