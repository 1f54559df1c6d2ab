"""Running open tables in real time."""

import asyncio
import logging
from contextlib import suppress
from functools import cache

from standpat.bots.roster import make_bot
from standpat.bots.strong import Strong
from standpat.core.errors import IllegalMoveError, InputError
from standpat.core.moves import Move
from standpat.room.errors import StoreError
from standpat.room.levels import is_own
from standpat.room.own_bots import SeatedBots
from standpat.room.running_table import Errand, RunningTable
from standpat.room.solving import Plans, Solving
from standpat.room.table import World
from standpat.workers.fair_queue import Share
from standpat.workers.pool import BusyError, Pool
from standpat.workers.process import WorkerError

RETRY = 2.0  # Seconds between attempts while the store refuses.
_LOOK_AGAIN = 0.1
_log = logging.getLogger(__name__)


async def drive(
    table: RunningTable, world: World, solving: Solving, own: SeatedBots, pool: Pool | None
) -> None:
    """Ring the table's clocks and make its computers' moves, until its last visitor has gone.

    Short of a solve, they think in the ``pool`` or, with none, in a thread, which competes with
    every table.
    """
    plans: Plans = {}
    changed = asyncio.Event()

    def on_change() -> None:
        changed.set()
        own.look()

    table.on_change = on_change
    own.look()
    while table.is_attended:
        due = table.next_due()
        if not await has_come(None if due is None else due.at, world, changed):
            continue
        try:
            if (errand := table.tick()) and own.plays(errand):
                await own.play(errand)
            elif errand:
                move = await solving.move(errand, plans, world.chance)
                _finish(table, errand, move or await _without_solving(table, errand, pool))
            else:
                await asyncio.sleep(0)  # Hands that nobody waits for may follow one another.
        except BusyError:  # The room is closing.
            return
        except StoreError as error:
            table.warn(str(error))
            await asyncio.sleep(RETRY)
        except Exception:
            _log.exception("A table could not move on.")
            await asyncio.sleep(RETRY)


async def has_come(moment: float | None, world: World, changed: asyncio.Event) -> bool:
    """If not, this waits until it has or something has changed, and the caller looks again."""
    wait = None if moment is None else moment - world.now()
    if wait is not None and wait <= 0:
        return True
    changed.clear()
    with suppress(TimeoutError):
        async with asyncio.timeout(wait):
            await changed.wait()
    return False


async def _without_solving(table: RunningTable, errand: Errand, pool: Pool | None) -> Move | None:
    try:
        return await (
            _in_worker(table, errand, pool) if pool else asyncio.to_thread(_think, errand)
        )
    except WorkerError:
        _log.exception("The %s computer failed, so it checks or folds.", errand.style)
        return None


def _finish(table: RunningTable, errand: Errand, move: Move | None) -> None:
    # If everyone left meanwhile, another copy of the table may be open by now.
    if table.is_attended:
        try:
            table.finish(errand, move)
        except IllegalMoveError:
            _log.exception("The %s computer chose an illegal move.", errand.style)
            table.finish(errand, None)


async def _in_worker(table: RunningTable, errand: Errand, pool: Pool) -> Move | None:
    """The job is dropped when everyone leaves, or reopening a table could fill the queue."""
    job = pool.submit(_think, errand, share=Share(person=table.table.state.maker))
    answer = asyncio.wrap_future(job)
    try:
        while table.is_attended and not answer.done():
            await asyncio.wait([answer], timeout=_LOOK_AGAIN)
        return answer.result() if answer.done() else None
    finally:
        job.drop()
        answer.cancel()


@cache
def _say_once(message: str) -> None:
    _log.error("%s", message)


def _think(errand: Errand) -> Move | None:
    try:
        try:
            style = "steady" if is_own(errand.style) else errand.style
            bot = Strong(solves=False) if style == "strong" else make_bot(style)
            move = bot.act(errand.view)
        except InputError as error:  # A strategy file is missing or damaged.
            _say_once(f"{error} Install Standpat again. Until then, strong plays as steady.")
            move = make_bot("steady").act(errand.view)
        return Move.parse(move) if isinstance(move, str) else move
    except Exception:
        _log.exception("The %s computer failed, so it checks or folds.", errand.style)
        return None
