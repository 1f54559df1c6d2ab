"""The real site on a thread, with a deck that the test stacks and a clock that it turns."""

import asyncio
import random
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager

import uvicorn

from standpat.bots.roster import make_bot
from standpat.core.cards import Card
from standpat.core.dealer import Dealer
from standpat.core.moves import Move
from standpat.room.table import World
from standpat.web.app import create_app
from standpat.web.server import opened
from standpat.workers.pool import Job, Pool
from tests.browser.lag import lagging

FIRST_PLAYER_FIRST = (3, 3, 3)


class SeededComputers(Pool):
    """In place of the process where guests' computers think. Each decision has its own seed."""

    def submit(self, function, errand, *, share):
        job = Job(function, (errand,), share, None)
        job.set_running_or_notify_cancel()
        threading.Thread(target=self._think, args=(job, errand), daemon=True).start()
        return job

    @staticmethod
    def _think(job, errand):
        try:
            # As in the room, `strong` leaves its solving to the coach's process.
            style = "blueprint" if errand.style == "strong" else errand.style
            move = make_bot(style, f"{errand.member} {errand.turn}").act(errand.view)
            job.set_result(Move.parse(move) if isinstance(move, str) else move)
        except Exception as error:
            job.set_exception(error)


class RiggedRoom:
    """The same play meets the same seats, cards and computers' moves in every run.

    Every hand starts with the cards of ``deck``. Unless time is real, it stands still until
    ``hurry``.
    """

    def __init__(self, site, listener, prepare, real_time):
        self.deck = ""
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self.owner_key = site.room.owner_key
        self._time, self._room, self._loop = 0.0, site.room, asyncio.get_running_loop()
        now = time.monotonic if real_time else lambda: self._time
        site.room.world = World(now, time.time, self._new_dealer, random.Random(1))
        site.workers.bots = SeededComputers()
        self.app = create_app(site)
        prepare(self.app)
        config = uvicorn.Config(
            lagging(self.app), log_config=None, ws="websockets-sansio", timeout_graceful_shutdown=2
        )
        self.server = uvicorn.Server(config)

    def _new_dealer(self):
        return Dealer(1, map(Card, self.deck.split()), [FIRST_PLAYER_FIRST])

    def reset(self):
        """So that a test does not depend on those that had the room before it."""
        self.deck = ""
        self._room.world.chance.seed(1)

    def hurry(self, seconds=20):
        """By default, past the longest pause between hands."""

        def turn():
            self._time += seconds
            for table in self._room.open_tables.values():
                table.on_change()
            for tournament in self._room.open_tournaments.values():
                tournament.wake()

        self._loop.call_soon_threadsafe(turn)


@contextmanager
def rigged_room(folder, prepare=lambda app: None, *, real_time=False):
    """``prepare`` may add to the app before it starts."""
    ready = Future()

    async def run():
        with opened(folder, "127.0.0.1", 0, None) as (site, listener):
            ready.set_result(RiggedRoom(site, listener, prepare, real_time))
            await ready.result().server.serve([listener])

    thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
    thread.start()
    room = ready.result(60)
    try:
        yield room
    finally:
        room.server.should_exit = True
        thread.join(60)
