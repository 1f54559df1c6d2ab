"""The routes of practice, on a real server. Bai Buu's mistakes need nothing compiled."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from standpat import rank
from tests.support.client import Person
from tests.support.mistakes import foul, import_and_review
from tests.support.server import running_room

DRILL, MISTAKES = "practice/badugi/wins", "practice/baibuu/mistakes"
FOUL, SOUND = "set 4d 5c Ks Kh", "set Kh Ks 5c 4d"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield room


def answer_to(question):
    a, b = (rank("badugi", row["cards"]) for row in question["rows"])
    choice = "Hand A" if a > b else "Hand B" if b > a else "They tie"
    return {"number": question["number"], "level": question["level"], "answer": choice}


def fouler(room):
    person = Person(room.url)
    import_and_review(lambda *asked: person.request(*asked)[1], foul(1))
    shown = person.api(MISTAKES)["mistake"]
    return person, {name: shown[name] for name in ("hand", "number", "showing")}


def refusal(person, path, body=None):
    status, text, _ = person.request(f"api/{path}", body)
    return status, json.loads(text)["error"]


def test_a_question_stays_until_it_is_answered_and_then_counts_once(room):
    you = Person(room.url)
    first = you.api(DRILL)
    assert you.api(DRILL) == first
    given = answer_to(first["question"])
    with ThreadPoolExecutor(4) as pool:
        verdicts = list(pool.map(lambda _: you.api(DRILL, **given), range(4)))
    assert sorted(verdict["counted"] for verdict in verdicts) == [False, False, False, True]
    assert all(verdict["right"] for verdict in verdicts)
    second = you.api(DRILL)
    assert (second["progress"]["answered"], second["progress"]["streak"]) == (1, 1)
    assert second["question"]["rows"] != first["question"]["rows"]
    assert Person(room.url).api(DRILL)["progress"]["answered"] == 0


def test_a_bad_answer_is_refused_and_not_counted(room):
    you = Person(room.url)
    given = answer_to(you.api(DRILL)["question"])
    for change in ({"number": 1}, {"level": 2}):
        assert refusal(you, DRILL, given | change)[0] == 409
    assert "is not one of" in refusal(you, DRILL, given | {"answer": "Both"})[1]
    assert refusal(you, DRILL, given | {"level": 9})[0] == 400
    for path in ("practice/razz/discard", "practice/chess/mistakes", "practice/chess"):
        assert you.request(path)[0] == you.request(f"api/{path}")[0] == 404
    assert you.api(DRILL)["progress"]["answered"] == 0


def test_a_mistake_is_learnt_only_at_the_first_try_of_a_showing(room):
    you, named = fouler(room)
    assert "Foul" not in json.dumps(you.api(MISTAKES))
    assert "not one of the moves" in refusal(you, MISTAKES, named | {"move": "fold"})[1]
    wrong = you.api(MISTAKES, **named, move=FOUL)
    assert (wrong["right"], wrong["then"]["kind"]) == (False, "Fouling the hand")
    late = you.api(MISTAKES, **named, move=SOUND)
    assert (late["right"], late["count"]) == (True, {"learnt": 0, "left": 1})
    named["showing"] = you.api(MISTAKES)["mistake"]["showing"]
    assert you.api(MISTAKES, **named, move=SOUND)["counted"]
    assert you.api(MISTAKES) == {"count": {"learnt": 1, "left": 0}, "mistake": None}
    assert you.request(f"api/{MISTAKES}/again", {})[0] == 200
    assert you.api(MISTAKES)["mistake"]["hand"] == named["hand"]


def test_another_person_reaches_neither_the_hand_nor_the_progress(room):
    (you, named), stranger = fouler(room), Person(room.url)
    assert stranger.api(MISTAKES) == {"count": {"learnt": 0, "left": 0}, "mistake": None}
    for move in (SOUND, None):
        absent = refusal(stranger, MISTAKES, named | {"hand": 10**9, "move": move})
        assert refusal(stranger, MISTAKES, named | {"move": move}) == absent
        assert absent[0] == 404
    you.api(MISTAKES, **named, move=SOUND)
    assert stranger.request(f"api/{MISTAKES}/again", {})[0] == 200
    assert you.api(MISTAKES)["count"] == {"learnt": 1, "left": 0}
    assert "Fouling" in you.request("practice/baibuu")[1]
    assert "Fouling" not in stranger.request("practice/baibuu")[1]


def test_a_kind_in_the_address_stays_text(room):
    page = Person(room.url).request("practice/razz?kind=%22%3E%3Cb%3E")[1]
    assert "&lt;b&gt;" in page
    assert "<b>" not in page


def test_progress_survives_a_restart(tmp_path):
    with running_room(tmp_path) as first:
        you, named = fouler(first)
        you.api(MISTAKES, **named, move=SOUND)
        you.api(DRILL, **answer_to(you.api(DRILL)["question"]))
        before = you.api(DRILL)
    with running_room(tmp_path) as second:
        you.url = second.url
        assert you.api(DRILL) == before
        assert you.api(MISTAKES)["count"] == {"learnt": 1, "left": 0}
