"""``strong`` at a table: it solves when that keeps nobody waiting, and else plays at once."""

import asyncio
from random import Random

import pytest

from standpat import deal
from standpat.bots.plans import Plan
from standpat.core.moves import CHECK, FOLD, Move
from standpat.poker.hand import view_of
from standpat.room import solving
from standpat.room.driver import drive
from standpat.room.hints import Seats
from standpat.room.own_bots import OwnBots, SeatedBots
from standpat.room.running_table import Errand
from standpat.room.solving import Solving
from standpat.room.warming import Warming
from standpat.web.workers import RoomWorkers, Standing
from standpat.workers.fair_queue import Share
from tests.support.client import calm_move
from tests.support.held_pool import HeldPool, settle
from tests.support.room import Evening

RAISE = Move("raise", 40)


def check_raise(name, view, *_):
    if name == "plan_round":
        return Plan(tuple(view.events), {(): {CHECK: 1}, ("check", "bet"): {FOLD: 0, RAISE: 1}})
    return None


class Seat:
    """First to act on sixth street, heads-up."""

    def __init__(self, answer=check_raise):
        self.pool, self.plans = HeldPool(answer), {}
        self.solving = Solving(Warming(self.pool, Share()))
        self.hand = deal("razz", 2, seed=1)
        while self.hand.view(0).street < 3:
            self.hand.play(next(move for move in self.hand.legal_moves if move != FOLD))

    async def move(self, style="strong"):
        errand = Errand(7, "", style, view_of(self.hand.state, self.hand.turn))
        return await self.solving.move(errand, self.plans, Random(1))

    async def warm(self):
        self.pool.go()
        self.solving.warming.start(Seats("razz", 2))
        await settle()
        self.pool.jobs.clear()
        return self

    def occupy(self):
        self.pool.going = False
        self.pool.submit(print)


def test_it_plays_at_once_while_the_code_compiles_and_solves_when_that_is_done():
    async def run():
        seat = Seat()
        assert [await seat.move(), await seat.move()] == [None, None]
        await settle()
        assert seat.pool.waiting == [("warm", "razz", 2, 0)]
        seat.pool.go()
        await settle()
        assert await seat.move() == CHECK
        assert seat.solving.tally == {"solved": 1, "unsolved": 2}

    asyncio.run(run())


def test_it_joins_no_queue_and_other_styles_ask_for_nothing():
    async def run():
        seat = await Seat().warm()
        assert (await seat.move("steady"), seat.pool.jobs) == (None, [])
        seat.occupy()
        assert (await seat.move(), seat.pool.waiting) == (None, [("print",)])

    asyncio.run(run())


def test_a_round_keeps_to_its_solve_though_the_helper_is_busy_and_the_next_does_not():
    async def run():
        seat = await Seat().warm()
        seat.hand.play(await seat.move())
        seat.hand.play("bet")
        seat.occupy()
        assert await seat.move() == RAISE
        seat.hand.play(RAISE)
        seat.hand.play("call")
        assert await seat.move() is None
        assert seat.solving.tally == {"solved": 2, "unsolved": 1}

    asyncio.run(run())


def test_a_solve_that_is_late_or_fails_holds_no_table(monkeypatch, caplog):
    monkeypatch.setattr(solving, "PATIENCE", 0.001)

    async def run():
        late = await Seat().warm()
        late.pool.going = False
        assert await late.move() is None
        assert not late.pool.jobs[0].is_dropped
        failing = await Seat(lambda name, *_: name == "plan_round" and 1 / 0).warm()
        assert await failing.move() is None

    asyncio.run(run())
    assert caplog.text.count("A solve failed") == 1


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_a_table_plays_on_while_its_helper_never_answers(tmp_path, game):
    evening = Evening(tmp_path)
    page = evening.solo(game, opponents=1, level="strong")
    solver = Solving(Warming(pool := HeldPool(check_raise), Share()))

    async def run():
        own = SeatedBots(OwnBots(), evening.open, bool)
        driver = asyncio.create_task(drive(evening.open, evening.world, solver, own, None))
        async with asyncio.timeout(60):
            while not solver.tally["unsolved"] or evening.open.table.in_play:
                if page.choices:
                    page.play(calm_move(page.choices))
                elif not evening.open.table.in_play:
                    page.send("next", after=evening.state.hands_dealt)
                await asyncio.sleep(0.001)
        assert pool.waiting == [("warm", game, 2, 0)]
        page.close()
        await driver

    asyncio.run(run())
    evening.room.store.close()


def test_no_guest_solves_in_the_owners_helper():
    workers = RoomWorkers()
    owners, friends, strangers = (workers.solving(each).warming.pool for each in Standing)
    assert owners is workers.pool("hints", Standing.OWNER)
    assert owners is not friends is strangers
