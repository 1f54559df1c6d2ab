import asyncio
from contextlib import closing
from queue import SimpleQueue

from standpat.room.driver import drive
from standpat.room.own_bots import OwnBots, SeatedBots
from standpat.room.solving import Solving
from standpat.room.visitor import Visitor
from standpat.room.warming import Warming
from standpat.workers.fair_queue import Share
from standpat.workers.pool import Pool
from tests.support import jobs
from tests.support.held_pool import settle
from tests.support.room import Evening


def test_reopening_a_table_leaves_no_computers_decision_waiting(tmp_path):
    room = Evening(tmp_path).room
    table_id = room.new_solo("Me", "badugi", 5, "easy", {})

    async def reopen(pool):
        begun = SimpleQueue()
        pool.submit(jobs.wait_for, tmp_path / "never", on_progress=begun.put)
        begun.get(timeout=60)
        most_waiting = 0
        for _ in range(3):
            visitor = Visitor("Me", lambda message: None)
            table = room.enter(visitor, table_id)
            solving, own = Solving(Warming(pool, Share())), SeatedBots(OwnBots(), table, bool)
            driver = asyncio.create_task(drive(table, room.world, solving, own, pool))
            await settle()
            most_waiting = max(most_waiting, len(pool._queue))
            room.exit(visitor, table)
            await driver
        assert (most_waiting, len(pool._queue)) == (1, 0)

    with closing(Pool()) as pool, closing(room.store):
        asyncio.run(reopen(pool))
