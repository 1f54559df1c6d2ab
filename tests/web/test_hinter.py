import asyncio

import pytest

from standpat.core.errors import InputError
from standpat.room.hints import Question, Seats
from standpat.web import hinter
from standpat.web.hinter import Hinter

RAZZ = Seats("razz", 3)


class Coach:
    """Answers nothing until it is let go."""

    def __init__(self):
        self.is_running, self.asked, self.go = True, [], asyncio.Event()

    async def ask(self, task, question, *, afresh=False):
        self.asked.append(task)
        await self.go.wait()
        if question.get("phh") == "bad":
            raise InputError("No.")
        return question


def test_pages_that_keep_asking_take_one_place_each_and_hear_why_they_wait(monkeypatch):
    monkeypatch.setattr(hinter, "_WAIT", 0.001)

    async def run():
        coach = Coach()
        line = Hinter(coach)
        for turn in range(40):
            line.warm(RAZZ)
            assert await line.advise("Ann", Question(RAZZ, f"turn {turn}")) is None
        assert coach.asked == ["warm", "hint"]
        assert line.is_getting_ready
        monkeypatch.setattr(hinter, "_WAIT", 30)
        coach.go.set()
        assert await line.advise("Ann", Question(RAZZ, "now")) is None  # Never the old answer.
        assert await line.advise("Ann", Question(RAZZ, "now")) == {"phh": "now"}
        assert not line.is_getting_ready
        with pytest.raises(InputError, match="No"):
            await line.advise("Ann", Question(RAZZ, "bad"))

    asyncio.run(run())


def test_a_warm_coach_is_left_alone_and_one_that_slept_is_woken():
    async def run():
        coach = Coach()
        coach.go.set()
        line = Hinter(coach)
        for running, warmings in ((True, 1), (True, 1), (False, 2)):
            coach.is_running = running
            line.warm(RAZZ)
            await asyncio.sleep(0.001)
            await asyncio.sleep(0.001)
            assert coach.asked == ["warm"] * warmings

    asyncio.run(run())
