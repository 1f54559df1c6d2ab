import asyncio

import pytest

from standpat.core.errors import InputError
from standpat.room.hints import Question, Seats
from standpat.web import hints
from standpat.web.hints import HintQueue
from standpat.workers.fair_queue import Share
from standpat.workers.pool import Job

RAZZ = Seats("razz", 3)


class Coach:
    """Stands for both Ann and her pool, and answers nothing until it is let go."""

    person = "Ann"

    def __init__(self):
        self.is_running, self.jobs, self.going = True, [], False

    @property
    def waiting(self):
        return [(job.function.__name__, *job.args) for job in self.jobs if not job.done()]

    def submit(self, work, function, *args):
        self.jobs.append(Job(function, args, Share(), None))
        if self.going:
            self.go()
        return self.jobs[-1]

    def go(self):
        self.going = True
        for job in (job for job in self.jobs if not job.done()):
            if job.args == ("bad",):
                job.set_exception(InputError("No."))
            else:
                job.set_result({"phh": job.args[0]})


def test_pages_that_keep_asking_take_one_place_each_and_hear_why_they_wait(monkeypatch):
    monkeypatch.setattr(hints, "_WAIT", 0.001)

    async def run():
        coach = Coach()
        line = HintQueue(coach)
        for turn in range(40):
            line.warm(coach, RAZZ)
            assert await line.advise(coach, Question(RAZZ, f"turn {turn // 2}")) is None
        assert (coach.waiting, len(coach.jobs)) == ([("warm", *RAZZ), ("hint", "turn 19")], 21)
        assert line.is_getting_ready
        monkeypatch.setattr(hints, "_WAIT", 30)
        coach.go()
        assert await line.advise(coach, Question(RAZZ, "now")) == {"phh": "now"}
        assert not line.is_getting_ready
        with pytest.raises(InputError, match="No"):
            await line.advise(coach, Question(RAZZ, "bad"))

    asyncio.run(run())


def test_a_hint_that_is_not_asked_for_again_is_dropped(monkeypatch):
    monkeypatch.setattr(hints, "_WAIT", 0.001)
    monkeypatch.setattr(hints, "_ASKS_AGAIN_WITHIN", 0.001)

    async def run():
        coach = Coach()
        await HintQueue(coach).advise(coach, Question(RAZZ, "gone"))
        async with asyncio.timeout(30):
            while not coach.jobs[-1].is_dropped:
                await asyncio.sleep(0.001)
        assert coach.waiting == [("warm", *RAZZ)]

    asyncio.run(run())


def test_a_warm_coach_is_left_alone_and_one_that_slept_is_woken():
    async def run():
        coach = Coach()
        coach.go()
        line = HintQueue(coach)
        for running, warmings in ((True, 1), (True, 1), (False, 2)):
            coach.is_running = running
            line.warm(coach, RAZZ)
            for _ in range(5):
                await asyncio.sleep(0)
            assert len(coach.jobs) == warmings

    asyncio.run(run())
