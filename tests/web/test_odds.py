import asyncio
import json
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from fastapi import HTTPException, Request

from standpat import InputError
from standpat.web import calculator
from standpat.web.calculator import Calculator
from tests.support.client import Person
from tests.support.server import running_room

STACK = {"hand": "Q8A4", "ties": "house", "commission": 0}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as running:
        yield running


def test_the_routes_give_the_known_answers(room):
    person = Person(room.url)
    assert round(person.api("odds/edge", ties="house")["best"], 6) == 0.07603
    best, usual, _ = person.api("odds/ways", hand="Q8A4")["ways"]
    assert (best["house"], usual["house"], best["parts"][0]["name"]) == (False, True, "8 points")
    (natural,) = person.api("odds/ways", hand="AAA2")["ways"]
    assert [part["name"] for part in natural["parts"]] == ["Three aces"]
    answer = person.api("odds", game="razz", hands=["A23", "678"])
    assert (answer["exact"], round(answer["players"][0]["equity"], 6)) == (True, 0.595582)
    assert answer["players"][0]["outs"]["Four to a four"] == ["4"] * 4


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("odds", {"game": "razz", "hands": ["AsAs"]}, "As is there twice"),
        ("odds", {"game": "razz", "hands": ["\ud800\n<b>"]}, "hands"),
        ("odds", {"game": "razz", "hands": []}, "at least one"),
        ("odds", {"game": "razz", "hands": ["?"] * 9}, "hands"),
        ("odds", {"game": "badugi", "hands": ["As"], "draws": 9}, "0 to 3 draws"),
        ("odds", {"game": "razz", "hands": ["A"], "samples": 10**12}, "samples"),
        ("odds/ways", {"hand": "A23"}, "4 cards"),
        ("odds/edge", {"commission": 101}, "0 to 100"),
    ],
)
def test_a_bad_question_is_refused_in_words(room, route, body, cause):
    status, text, _ = Person(room.url).request(f"api/{route}", body)
    assert status == 400
    assert cause in json.loads(text)["error"]


def test_the_room_answers_while_it_calculates_and_leaves_no_process_behind(tmp_path):
    with running_room(tmp_path) as room, ThreadPoolExecutor(1) as pool:
        server, person = psutil.Process(room.process.pid), Person(room.url)
        assert server.children() == []
        slow = pool.submit(person.api, "odds", game="badugi", hands=["????"] * 2, effort="more")
        while not server.children():
            person.api("lobby")
        assert person.api("solo", game="razz")["id"]
        assert not slow.done()
        assert slow.result()["samples"] > 0
        workers = server.children()
    assert psutil.wait_procs(workers, 30)[1] == []


def test_a_worker_that_hangs_or_dies_is_replaced(monkeypatch):
    async def ask():
        impatient = Calculator(patience=0.3)
        for script in ("import time; time.sleep(60)", "raise SystemExit"):
            with monkeypatch.context() as patch, pytest.raises(HTTPException, match="503"):  # noqa: PT012
                patch.setattr(calculator, "_PYTHON", (sys.executable, "-c", script))
                await impatient.ask("ways", STACK)
            assert not impatient.is_running
        impatient._patience = 60
        assert (await impatient.ask("ways", STACK))["ways"]
        impatient.stop()

    asyncio.run(ask())


def test_a_crowd_is_turned_away_and_an_idle_worker_ends():
    async def ask():
        shared = Calculator(idle=0.05)
        crowd = [shared.ask("ways", STACK) for _ in range(calculator.MOST_WAITING + 3)]
        answers = await asyncio.gather(*crowd, return_exceptions=True)
        assert [a.status_code for a in answers if isinstance(a, HTTPException)] == [429] * 3
        await asyncio.sleep(0.2)
        assert await shared.ask("ways", STACK) == answers[0]
        assert not shared.is_running

    asyncio.run(ask())


def test_a_question_whose_page_has_gone_is_dropped_without_any_work():
    async def gone():
        return {"type": "http.disconnect"}

    async def ask():
        shared = Calculator()
        with pytest.raises(HTTPException, match="408"):
            await shared.ask("ways", STACK, asker=Request({"type": "http"}, gone))
        assert not shared.is_running

    asyncio.run(ask())


def test_a_fault_in_one_question_does_not_end_the_worker():
    async def ask():
        shared = Calculator()
        with pytest.raises(InputError, match="fault of its own"):
            await shared.ask("ways", {})
        assert shared.is_running
        shared.stop()

    asyncio.run(ask())
