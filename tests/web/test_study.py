import json
import urllib.request

import pytest

from tests.support.client import Person
from tests.support.server import running_room

SIXTH = "game=razz&line=5-7-bring-complete-call-8-3-bet-call-2-J-bet-call-K-6"


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as running:
        yield running


def post(room, route, **body):
    """The status, and each line of JSON."""
    headers = {"Content-Type": "application/json"}
    asked = urllib.request.Request(
        f"{room.url}api/study/{route}", json.dumps(body).encode(), headers
    )
    try:
        answer = urllib.request.build_opener(urllib.request.ProxyHandler({})).open(asked, None, 600)
    except urllib.error.HTTPError as refusal:
        answer = refusal
    with answer:
        return answer.status, [json.loads(line) for line in answer]


def test_a_spot_is_built_with_no_solver(room):
    spot = Person(room.url).api(
        "study/spot", link="game=razz", change={"kind": "skip", "number": 3}
    )
    assert spot["link"] == f"v=1&{SIXTH}".replace("&line", "&players=2&line")
    assert [action["label"] for action in spot["actions"]] == ["Check", "Bet 20"]


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("spot", {"link": "game=stud8"}, "Study is for one of"),
        ("spot", {"link": SIXTH, "change": {"kind": "burn"}}, "kind"),
        ("spot", {"link": SIXTH, "change": {"kind": "play", "text": "fold"}}, "check or bet"),
        ("spot", {"link": SIXTH, "change": {"kind": "paint", "squares": ["A"] * 401}}, "squares"),
        ("solve", {"link": f"{SIXTH}-K"}, "but not 'K'"),
        ("holding", {"link": SIXTH, "seat": 8, "square": "A2"}, "seat"),
    ],
)
def test_a_bad_question_is_refused_before_any_solving(room, route, body, cause):
    status, (answer,) = post(room, route, **body)
    assert (status, cause in answer["error"]) == (400, True)


@pytest.mark.slow
def test_a_solve_sends_progress_then_the_play_then_everything(room):
    status, news = post(room, "solve", link=SIXTH)
    first, last = (each["solve"] for each in news if each["kind"] == "solve")
    assert (status, news[0]["kind"]) == (200, "progress")
    assert (first["is_whole"], last["is_whole"], len(last["ranges"][0]["curve"])) == (
        False,
        True,
        100,
    )
    assert "exploitable by 0." in last["verdict"]
    _, news = post(room, "solve", link=f"{SIXTH}&paint=15.p1.0.all")
    assert (news[-1]["kind"], "range is empty" in news[-1]["text"]) == ("error", True)
    _, (copied,) = post(room, "range", link=f"{SIXTH}&range=15.p1.A3@50/34", seat=0)
    assert copied["text"] == "??582K=A3@50/34"
