"""Getting a coach's process ready, in the background, for the tables that will ask it."""

import asyncio
import logging
import time

from standpat.coach import worker as coach
from standpat.games.catalog import VARIANTS
from standpat.poker.steps import Bet
from standpat.room.hints import Seats
from standpat.workers.fair_queue import Share
from standpat.workers.pool import BusyError, Pool

_STAYS_WARM = 60
_log = logging.getLogger(__name__)


class Warming:
    """Each kind of table has one place in the queue, and is made ready a round at a time.

    So a hint that comes meanwhile waits for one round's code to compile, and not for all.
    """

    def __init__(self, pool: Pool, share: Share) -> None:
        self.pool, self.share = pool, share
        self._running: dict[Seats, asyncio.Task[None]] = {}
        self._ended: dict[Seats, float] = {}
        self._ready: set[Seats] = set()

    @property
    def is_getting_ready(self) -> bool:
        return not all(map(self.is_ready, self._running))

    def is_ready(self, seats: Seats) -> bool:
        if self._ready and not self.pool.is_running:  # It has gone to sleep.
            self._ready.clear()
            self._ended.clear()
        return seats in self._ready

    def start(self, seats: Seats) -> None:
        """Have it load what such a table needs, or keep it from going to sleep."""
        self.is_ready(seats)
        is_fresh = seats in self._ended and time.monotonic() < self._ended[seats] + _STAYS_WARM
        if not is_fresh and seats not in self._running:
            self._running[seats] = asyncio.create_task(self._warm(seats))

    async def _warm(self, seats: Seats) -> None:
        try:
            for street in range(len(VARIANTS[seats.game].steps_of(Bet))):
                job = self.pool.submit(coach.warm, *seats, street, share=self.share)
                await asyncio.wrap_future(job)
            self._ready.add(seats)
        except BusyError:
            pass
        except Exception:
            _log.exception("The coach could not get ready for %s.", seats.game)
        finally:
            del self._running[seats]
            self._ended[seats] = time.monotonic()
