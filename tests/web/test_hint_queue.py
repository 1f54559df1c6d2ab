import asyncio
from types import SimpleNamespace

import pytest

from standpat.core.errors import InputError
from standpat.room.hints import Question, Seats
from standpat.room.warming import Warming
from standpat.web import hints
from standpat.web.hints import HintQueue
from standpat.workers.fair_queue import Share
from tests.support.held_pool import HeldPool, settle

RAZZ, STREETS = Seats("razz", 3), 5


def echo(_, text, *rest):
    if text == "bad":
        raise InputError("No.")
    return {"phh": text}


def ann_and_her_queue():
    pool = HeldPool(echo)
    ann = SimpleNamespace(person="Ann", submit=lambda work, *job: pool.submit(*job))
    line = HintQueue(Warming(pool, Share()))
    return pool, line.warming, lambda text: line.advise(ann, Question(RAZZ, text), briefly=False)


def test_pages_that_keep_asking_take_one_place_each_and_hear_why_they_wait(monkeypatch):
    monkeypatch.setattr(hints, "_WAIT", 0.001)

    async def run():
        pool, warming, ask = ann_and_her_queue()
        for turn in range(40):
            warming.start(RAZZ)
            assert await ask(f"turn {turn // 2}") is None
        await settle()
        assert (pool.waiting, len(pool.jobs)) == (
            [("warm", *RAZZ, 0), ("hint", "turn 19", None)],
            21,
        )
        assert warming.is_getting_ready
        monkeypatch.setattr(hints, "_WAIT", 30)
        pool.go()
        assert await ask("now") == {"phh": "now"}
        await settle()
        assert not warming.is_getting_ready
        with pytest.raises(InputError, match="No"):
            await ask("bad")

    asyncio.run(run())


def test_a_hint_that_is_not_asked_for_again_is_dropped(monkeypatch):
    monkeypatch.setattr(hints, "_WAIT", 0.001)
    monkeypatch.setattr(hints, "_ASKS_AGAIN_WITHIN", 0.001)

    async def run():
        pool, _, ask = ann_and_her_queue()
        await ask("gone")
        async with asyncio.timeout(30):
            while not any(job.is_dropped for job in pool.jobs):
                await asyncio.sleep(0.001)
        assert pool.waiting == [("warm", *RAZZ, 0)]

    asyncio.run(run())


def test_a_warm_coach_is_left_alone_and_one_that_slept_is_woken():
    async def run():
        pool, warming, _ = ann_and_her_queue()
        pool.go()
        for running, warmings in ((True, 1), (True, 1), (False, 2)):
            pool.is_running = running
            warming.start(RAZZ)
            await settle()
            assert [job.args[-1] for job in pool.jobs] == [*range(STREETS)] * warmings

    asyncio.run(run())


def test_a_coach_that_cannot_get_ready_is_not_asked_again_at_once(caplog):
    async def run():
        warming = Warming(pool := HeldPool(lambda *_: 1 / 0), Share())
        pool.go()
        for _ in range(3):
            warming.start(RAZZ)
            await settle()
        assert (len(pool.jobs), warming.is_ready(RAZZ), warming.is_getting_ready) == (1, 0, 0)

    asyncio.run(run())
    assert "could not get ready for razz" in caplog.text
