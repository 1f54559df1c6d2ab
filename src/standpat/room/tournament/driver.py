"""Running an open tournament in real time."""

import asyncio
import logging
from collections.abc import Callable, Coroutine

from standpat.room.driver import RETRY, has_come
from standpat.room.errors import StoreError
from standpat.room.running_table import RunningTable
from standpat.room.table import World
from standpat.room.tournament.open_tournament import OpenTournament

_log = logging.getLogger(__name__)


async def drive_tournament(
    tournament: OpenTournament,
    world: World,
    drive_table: Callable[[RunningTable], Coroutine[None, None, None]],
) -> None:
    """Keep its clock, and drive each table that it has or opens, until its last page closes."""
    changed = asyncio.Event()
    tournament.on_change = changed.set
    driven = 0
    async with asyncio.TaskGroup() as drivers:
        while tournament.is_attended:
            for table in tournament.tables[driven:]:
                drivers.create_task(drive_table(table))
            driven = len(tournament.tables)
            if not await has_come(tournament.next_due(), world, changed):
                continue
            try:
                tournament.tick()
                await asyncio.sleep(0)
            except StoreError as error:
                for table in tournament.tables:  # On a break, their own drivers have nothing due.
                    table.warn(str(error))
                await asyncio.sleep(RETRY)
            except Exception:
                _log.exception("A tournament's clock could not move on.")
                await asyncio.sleep(RETRY)
