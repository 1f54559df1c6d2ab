"""Keeping guests within their quota while the room runs: counting, expiring and clearing.

The room's database belongs to the event loop, so it is worked on in short steps with a rest after
each. The archive's is worked on in a thread.
"""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, closing, suppress
from typing import Annotated, TypeVar

from fastapi import Depends, FastAPI, Request

from standpat.archive import usage
from standpat.archive.feed import last_copied
from standpat.archive.store import FILE, open_archive
from standpat.archive.worker import file_played_hands
from standpat.core.errors import StandpatError
from standpat.room import usage as room_usage
from standpat.room.database import empty_log
from standpat.web.asking import Asker
from standpat.web.context import Site

AWAY_GIVES_WAY = 90 * 24 * 3600  # Seconds after which a guest's hands go, in a crowded room.
_ROUND, _REST = 2, 0.02  # Seconds.
_FILED_AT_ONCE = 200
# Played hands count again for each player once they are filed, so filing may not lag far behind.
_UNFILED = 0.02

_Result = TypeVar("_Result")
_log = logging.getLogger(__name__)


class Housekeeper:
    def __init__(self, site: Site) -> None:
        self._site, self._room, self._quota = site, site.room, site.room.quota
        self._filed_at = 0  # The bytes at guests' tables when their hands were last filed.
        self._clearings: dict[str | None, asyncio.Task[None]] = {}
        self.failure: str | None = None  # Of the last clearing.

    @property
    def is_clearing(self) -> bool:
        return bool(self._clearings)

    async def run(self) -> None:
        # Apart, because tidying can wait long for a worker, and the quota needs fresh counts.
        await asyncio.gather(_every_round(self.recount), _every_round(self.tidy))

    async def tidy(self) -> None:
        room, quota = self._room, self._quota
        await _in_steps(room.expire_some)
        try:
            self._filed_at = min(self._filed_at, quota.held.bytes)
            if quota.held.bytes > self._filed_at + _UNFILED * quota.most_bytes:
                await self._file_hands()
            if quota.is_crowded:
                await self._make_way()
        finally:
            await self._sweep()

    async def recount(self) -> None:
        """An archive that can't be read can't grow either, so its last count stands."""
        self._quota.recount()
        if (self._site.folder / FILE).exists():
            owners = self._room.admission.owners
            with suppress(StandpatError):
                self._quota.archived = await self._read(lambda db: usage.guests_bytes(db, owners))

    def clear(self, person: str | None) -> "asyncio.Task[None]":
        """One guest, or with None all. It goes on if the page that asked has gone."""
        if person not in self._clearings:
            self.failure = None
            self._clearings[person] = asyncio.create_task(self._clear_and_report(person))
        return self._clearings[person]

    async def _clear_and_report(self, person: str | None) -> None:
        try:
            await self._clear(person)
        except StandpatError as error:
            self.failure = f"Not everything was cleared. {error}"
        finally:
            del self._clearings[person]

    async def _clear(self, person: str | None) -> None:
        room, owner = self._room, min(self._room.admission.owners)
        if person:
            with suppress(StandpatError):  # Others keep the hands that they played at its tables.
                await self._file_hands(owner)
        await _in_steps(lambda: room.clear_some(person))
        room.admission.withdraw(person)
        try:
            await self._stop_jobs(person)
            await self._file_hands(owner)  # Or those from other tables would turn up afterwards.
            await asyncio.to_thread(self._clear_archive, person)
        finally:
            await self._sweep()
            await self.recount()

    async def _stop_jobs(self, person: str | None) -> None:
        jobs, owners = self._site.jobs, self._room.admission.owners
        people = {person} if person else set(self._quota.uploads)
        if not person:
            holders = await self._read(lambda db: usage.holders(db, owners))
            people |= {each.person for each in holders if jobs.reviews.report_for(each.person)}
        await asyncio.gather(*map(jobs.stop_all, people))

    def _clear_archive(self, person: str | None) -> None:
        with closing(open_archive(self._site.folder)) as db:
            usage.clear(db, lambda: self._room.admission.owners, person)
            empty_log(db)

    async def _make_way(self) -> None:
        room, quota, owners = self._room, self._quota, self._room.admission.owners
        await _in_steps(lambda: quota.is_crowded and room.make_way())
        if quota.is_crowded_by_play and room.can_make_way():
            await self._file_hands()
            copied = await self._read(lambda db: last_copied(db, room.id))
            await _in_steps(lambda: quota.is_crowded_by_play and room.make_way(copied))
        # In a room that nobody has claimed, the one who is away may well be its owner.
        if owners and quota.archived and quota.is_short_of_bytes:
            before = room.world.date() - AWAY_GIVES_WAY
            if await self._read(lambda db: usage.longest_away(db, owners, before)):
                await self._file_hands()  # Which shows who has been playing.
                if away := await self._read(lambda db: usage.longest_away(db, owners, before)):
                    await asyncio.to_thread(self._clear_archive, away)
                    await self.recount()

    async def _file_hands(self, person: str = "") -> None:
        """In that person's worker, so that guests can't hold up the owner's clearing."""
        site, size = self._site, self._quota.held.bytes
        await asyncio.to_thread(site.archive.open)
        asker, job = Asker(site, person), (site.archive, _FILED_AT_ONCE)
        while not await asker.run_streaming("pages", file_played_hands, *job, later=True):
            pass
        self._filed_at = size

    async def _sweep(self) -> None:
        db = self._room.store.db
        if await _in_steps(lambda: room_usage.sweep(db)):
            empty_log(db)

    async def _read(self, query: Callable[[sqlite3.Connection], _Result]) -> _Result:
        def read() -> _Result:
            with self._site.archive.reading() as db:
                return query(db)

        return await asyncio.to_thread(read)


async def _every_round(work: Callable[[], Awaitable[None]]) -> None:
    while True:
        try:
            await work()
        except StandpatError:
            pass  # A full disk or a damaged file is reported to whoever meets it.
        except Exception:
            _log.exception("The guests' tables could not be tidied.")
        await asyncio.sleep(_ROUND)


async def _in_steps(step: Callable[[], bool]) -> int:
    """Repeat until there is nothing to do, and count the steps that did something."""
    steps = 0
    while step():
        steps += 1
        await asyncio.sleep(_REST)
    return steps


@asynccontextmanager
async def keeping_house(app: FastAPI) -> AsyncIterator[None]:
    housekeeper: Housekeeper = app.state.housekeeper
    await housekeeper.recount()
    task = asyncio.create_task(housekeeper.run())
    try:
        yield
    finally:
        task.cancel()


async def _housekeeper(request: Request) -> Housekeeper:
    housekeeper: Housekeeper = request.app.state.housekeeper
    return housekeeper


TheHousekeeper = Annotated[Housekeeper, Depends(_housekeeper)]
