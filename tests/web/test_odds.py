import json
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest

from tests.support.client import Person
from tests.support.games import renamed
from tests.support.server import running_room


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


def test_a_users_game_has_a_form_and_odds_by_its_definition(room):
    person, definition = Person(room.url), renamed("stud8").definition
    assert person.api("odds/form", definition=definition)["form"]["halves"] == ["High", "Low"]
    hands = ["KsKdKh9c9dQsJs", "As2d3h4c7dTsTd"]
    high, low = person.api("odds", definition=definition, hands=hands)["players"]
    assert [half["equity"] for half in high["halves"]] == [0.5, 0]
    assert (low["equity"], low["scoop"], low["halves"][1]["win"]) == (0.5, 0, 1)


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("odds", {"game": "razz", "hands": ["AsAs"]}, "As is there twice"),
        ("odds", {"game": "razz", "hands": ["\ud800\n<b>"]}, "hands"),
        ("odds", {"game": "razz", "hands": []}, "at least one"),
        ("odds", {"game": "razz", "hands": ["?"] * 9}, "hands"),
        ("odds", {"game": "badugi", "hands": ["As"], "draws": 9}, "0 to 3 draws"),
        ("odds", {"game": "razz", "hands": ["A"], "samples": 10**12}, "samples"),
        ("odds", {"hands": ["A23"]}, "Give a game"),
        ("odds", {"game": "house.toml", "hands": ["A23"]}, "There is no game"),
        ("odds", {"definition": "format = 1", "hands": ["A23"]}, "key"),
        ("odds/form", {"definition": "format = 1"}, "key"),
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
