"""The real site on a thread, with a deck that the test stacks and a clock that it turns."""

import asyncio
import random
import threading
import time
from concurrent.futures import Future
from contextlib import contextmanager

import uvicorn

from standpat.core.cards import Card
from standpat.core.dealer import Dealer
from standpat.room.table import World
from standpat.web.app import create_app
from standpat.web.server import opened

FIRST_PLAYER_FIRST = (3, 3, 3)


class RiggedRoom:
    """Every hand starts with the cards of ``deck``. Time stands still until ``hurry``."""

    def __init__(self, site, listener, prepare):
        self.deck = ""
        self.url = f"http://127.0.0.1:{listener.getsockname()[1]}/"
        self._time, self._room, self._loop = 0.0, site.room, asyncio.get_running_loop()
        site.room.world = World(lambda: self._time, time.time, self._new_dealer, random.Random(1))
        self.app = create_app(site)
        prepare(self.app)
        config = uvicorn.Config(
            self.app, log_config=None, ws="websockets-sansio", timeout_graceful_shutdown=2
        )
        self.server = uvicorn.Server(config)

    def _new_dealer(self):
        return Dealer(1, map(Card, self.deck.split()), [FIRST_PLAYER_FIRST])

    def hurry(self, seconds=20):
        """By default, past the longest pause between hands."""

        def turn():
            self._time += seconds
            for table in self._room.open_tables.values():
                table.on_change()

        self._loop.call_soon_threadsafe(turn)


@contextmanager
def rigged_room(folder, prepare=lambda app: None):
    """``prepare`` may add to the app before it starts."""
    ready = Future()

    async def run():
        with opened(folder, "127.0.0.1", 0, None) as (site, listener):
            ready.set_result(RiggedRoom(site, listener, prepare))
            await ready.result().server.serve([listener])

    thread = threading.Thread(target=lambda: asyncio.run(run()), daemon=True)
    thread.start()
    room = ready.result(60)
    try:
        yield room
    finally:
        room.server.should_exit = True
        thread.join(60)
