"""The routes of practice for betting, puzzles and playing on, on a real server."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from standpat.practice import worker
from tests.support.client import Person
from tests.support.server import running_room

pytestmark = pytest.mark.slow

RIVER = "game=razz&line=5-K-bring-call-6-7-check-check-2-8-check-check-9-3-check-check-bet"
PLAYING = {"spot": RIVER, "seat": 1, "number": 1}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    worker.puzzle("razz", 1200, 0)  # Whatever must be compiled is, before any request waits.
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield room


def post(person, path, body):
    status, text, _ = person.request(f"api/practice/{path}", body)
    return status, json.loads(text)


def test_only_a_solved_game_offers_these_pages(room):
    you = Person(room.url)
    assert "Defend the bring-in" in you.request("practice/razz")[1]
    assert "Rated puzzles" not in you.request("practice/stud")[1]
    for page in ("betting/last-bet", "spot", "puzzles", "play"):
        assert [you.request(f"practice/{game}/{page}")[0] for game in ("gbu", "stud")] == [200, 404]
    assert you.request("practice/badugi/betting/fifth-street")[0] == 404


def test_a_situations_hand_is_judged_by_its_number(room):
    you, path = Person(room.url), "razz/betting/last-bet"
    _, question = post(you, path, {"number": 3})
    move = question["choices"]["buttons"][0]["move"]
    _, verdict = post(you, path, {"number": 3, "move": move})
    assert verdict["move"] == move
    assert verdict["link"].startswith("v=1&game=razz&players=6&line=")


def test_a_puzzle_answered_twice_at_once_counts_once_and_then_another_comes(room):
    you = Person(room.url)
    _, first = post(you, "razz/puzzles/next", {})
    assert post(you, "razz/puzzles/next", {})[1] == first
    tries = [{"number": 0, "move": b["move"]} for b in first["puzzle"]["choices"]["buttons"]]
    with ThreadPoolExecutor(3) as pool:
        one, *others = pool.map(lambda tried: post(you, "razz/puzzles", tried), tries)
    assert (one[0], one[1]["standing"]["answered"], others) == (200, 1, [one] * len(others))
    assert post(you, "razz/puzzles/next", {})[1]["puzzle"]["number"] == 1
    assert post(you, "razz/puzzles", tries[0])[0] == 409
    assert f"<dd>{one[1]['standing']['rating']}</dd>" in you.request("practice/razz")[1]


def test_a_hand_played_on_comes_from_the_rooms_key_and_not_the_pages_number(room):
    you = Person(room.url)
    _, table = post(you, "razz/play", PLAYING)
    assert post(you, "razz/play", PLAYING)[1] == table
    guessed = json.loads(json.dumps(worker.play_on("razz", RIVER, 1, "", 1, [])))
    assert guessed["scene"] != table["scene"]
    assert post(you, "razz/play", PLAYING | {"moves": ["fold"]})[1]["ending"]["won"] == 0


@pytest.mark.parametrize(
    ("path", "body", "why"),
    [
        ("razz/play", PLAYING | {"seat": 5}, "the seats are 0 to 1"),
        ("razz/play", PLAYING | {"holding": "KKKK"}, "KKKK"),
        ("razz/play", PLAYING | {"moves": ["check"]}, "not one of the moves"),
        ("razz/play", PLAYING | {"moves": ["fold"] * 101}, "100"),
        ("razz/play/seats", {"spot": "game=razz&line=5-K-bring-fold"}, "The hand is over"),
        ("razz/spot", {"spot": "game=razz&lines=5", "number": 0}, "no field called"),
        ("razz/betting/steal", {"number": -1}, "number"),
    ],
)
def test_bad_input_is_refused_with_its_cause(room, path, body, why):
    status, answer = post(Person(room.url), path, body)
    assert (status, why in answer["error"]) == (400, True), answer
