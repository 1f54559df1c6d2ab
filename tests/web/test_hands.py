"""The archive's routes, on a real server with its real worker processes."""

import csv
import http.client
import io
import json
import time

import pytest

from bench.sample_hands import as_pokerstars, random_hand
from standpat import parse_histories
from standpat.archive.answers import REMOVED_AT_A_TIME
from tests.support.client import Person, calm_move
from tests.support.histories import sample
from tests.support.listed import walk
from tests.support.reviews import foul, lucky_draw, together
from tests.support.server import running_room

STARS = sample("pokerstars-badugi.txt")


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield room


def get(person, path):
    status, text, _ = person.request(path)
    assert status == 200, text
    return json.loads(text)


def report_when(person, ready):
    deadline = time.monotonic() + 60
    while not ready(report := person.api("imports")) and time.monotonic() < deadline:
        time.sleep(0.05)
    return report


def upload(person, text):
    assert person.request("api/imports?name=hands.txt", text.encode())[0] == 200
    return report_when(person, lambda report: report["done"])


@pytest.fixture(scope="module")
def owner(room):
    person = Person(room.url)
    names = sample("pokerstars-razz.txt").replace("Hero", "=2+5").replace("'77 3'", "'@x'")
    assert upload(person, STARS + names)["added"] == 3
    return person


def test_the_list_gives_exact_results_and_keeps_purses_apart(owner):
    listed = get(owner, "api/hands")
    assert [hand["net"] for hand in listed["hands"]] == ["+670", "+$0.50", "−$0.10"]
    assert [purse["purse"] for purse in listed["purses"]] == ["$", "tournament"]
    stats = get(owner, "api/stats?game=badugi")
    assert (stats["hands"], stats["net"], stats["rate"]) == (2, "+$0.40", 20)


def test_another_person_gets_nothing_from_any_route(room, owner):
    hand, other = get(owner, "api/hands")["hands"][0]["id"], Person(room.url)
    for path in (f"hands/{hand}", f"api/hands/{hand}", f"api/hands/{hand}/phh"):
        assert (owner.request(path)[0], other.request(path)[0]) == (200, 404)
    assert get(other, "api/hands")["count"] == get(other, "api/stats?game=razz")["hands"] == 0
    assert other.api("imports") is None
    assert other.request("api/hands.phhs")[1] == ""
    assert len(other.request("api/hands.csv")[1].splitlines()) == 1
    assert other.api("hands/remove", purse="imported") == {"removed": 0}


def test_a_name_stays_text_in_the_csv_and_a_loss_stays_a_number(owner):
    text = owner.request("api/hands.csv")[1].removeprefix("\ufeff")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert [(row["name"], row["net"]) for row in rows] == [
        ("Hero", "-0.10"),
        ("Hero", "0.50"),
        ("'=2+5", "670"),
    ]


def test_the_phh_export_follows_the_filter_and_imports_as_nothing_new(owner):
    text = owner.request("api/hands.phhs?game=badugi")[1]
    assert [(hand.number, hand.status) for hand in parse_histories(text)] == [
        (1001, "ok"),
        (1003, "ok"),
    ]
    assert upload(owner, text).items() >= {"added": 0, "known": 2, "failure": None}.items()


def test_a_hand_just_played_is_listed_and_its_export_never_has_the_computers_cards(room):
    me = Person(room.url)
    with me.visit(me.api("solo", game="gbu", level="easy")["id"]) as page:
        while choices := page.await_turn():
            page.send("play", turn=choices["turn"], move=calm_move(choices))
    (hand,) = get(me, "api/hands?purse=played")["hands"]
    assert get(me, f"api/hands/{hand['id']}?cards=all")["can_show_all"]
    for path in (f"api/hands/{hand['id']}/phh?cards=all", "api/hands.phhs"):
        assert me.request(path)[1].count(" ????") == 5


@pytest.mark.parametrize(
    "path",
    [
        "hands?page=0",
        "hands?order=id",
        "hands?since=x",
        "stats?game=holdem",
        "hands/" + "9" * 30,
        "leaks",
        "reviews?after=-1",
        "hands/1/review?seat=-1",
    ],
)
def test_a_bad_request_gets_a_reason(owner, path):
    status, text, _ = owner.request(f"api/{path}")
    assert (status, bool(json.loads(text)["error"])) == (400, True)


@pytest.mark.parametrize(
    "path",
    [
        *("hands/N", "api/hands/N", "api/hands/N/phh", "api/hands/N/review"),
        *(f"api/hands?{name}=N" for name in ("page", "since", "until", "after", "from", "own")),
        *("api/hands/1?seat=N", "api/hands/1/review?seat=N", "hands/latest?number=N"),
        *("api/hands.csv?since=N", "api/hands.phhs?until=N", "api/reviews?after=N"),
        *("api/stats?game=razz&since=-N", "api/leaks?game=razz&page=N"),
    ],
)
def test_a_number_of_5000_digits_is_refused_briefly(owner, path):
    status, text, _ = owner.request(path.replace("N", "9" * 5000))
    assert (status, "9" * 300 in text) == (400, False)


def test_older_and_newer_keep_to_the_filter_and_the_order(owner):
    razz, won, lost = (hand["id"] for hand in get(owner, "api/hands")["hands"])

    def beside(query):
        replay = get(owner, f"api/hands/{won}?{query}")
        return replay["older"], replay["newer"]

    assert beside("") == (lost, razz)
    assert beside("game=badugi") == (lost, None)
    assert beside("game=badugi&order=worst") == (None, lost)
    assert beside("to=1999-01-01") == (None, None)


def test_a_hand_with_a_very_long_number_is_found_and_replayed(room):
    me, number = Person(room.url), "1234567890" * 3
    upload(me, sample("pokerstars-badugi.txt", 0).replace("#1001", f"#{number}"))
    (hand,) = get(me, f"api/hands?search=%23{number}")["hands"]
    assert get(me, f"api/hands/{hand['id']}")["frames"][0]["text"] == f"Hand {number}"


def test_exports_and_removal_go_on_past_their_first_batch(room):
    me, count = Person(room.url), REMOVED_AT_A_TIME + 1
    assert upload(me, together(*map(walk, range(count))))["added"] == count
    assert len(me.request("api/hands.csv")[1].splitlines()) == 1 + count
    assert me.request("api/hands.phhs")[1].count("variant = ") == count
    assert me.api("hands/remove", purse="imported") == {"removed": count}


def test_an_upload_over_the_limit_is_refused_before_it_is_sent(room):
    me = Person(room.url)
    connection = http.client.HTTPConnection("127.0.0.1", room.port, timeout=30)
    headers = {"Cookie": me.cookie, "Content-Length": str(2 * 10**9)}
    connection.request("POST", "/api/imports?name=big.txt", headers=headers)
    assert connection.getresponse().status == 413
    connection.close()
    assert upload(me, STARS)["added"] == 2


def test_an_import_shows_progress_and_can_be_stopped_with_its_hands_kept(room):
    me, hand = Person(room.url), random_hand("razz", 1)
    text = as_pokerstars(hand, 0).partition(":")[2]
    many = "".join(f"PokerStars Hand #{n}:{text}" for n in range(1, 30_000))
    assert me.request("api/imports?name=many.txt", many.encode())[0] == 200
    assert me.request("api/imports?name=more.txt", b"x")[0] == 429
    assert 0 < report_when(me, lambda report: report["added"])["part"] < 1
    me.request("api/imports/stop", {})
    report = report_when(me, lambda report: report["done"])
    assert "was stopped" in report["failure"]
    assert 0 < report["added"] <= get(me, "api/hands")["count"] < 29_999
    assert list((room.log.parent / "uploads").iterdir()) == []


def until(ask, ready):
    deadline = time.monotonic() + 300  # The coach may have to compile.
    while not ready(answer := ask()):
        assert time.monotonic() < deadline, answer
        time.sleep(0.05)
    return answer


def test_a_review_is_kept_for_its_owner_and_hidden_from_everyone_else(room):
    me, other = Person(room.url), Person(room.url)
    upload(me, foul(1))
    (hand,) = get(me, "api/hands")["hands"]
    path = f"api/hands/{hand['id']}"
    assert (hand["marks"], other.request(f"{path}/review")[0]) == (None, 404)
    (decision,) = get(me, f"{path}/review")["decisions"]
    (frame,) = (f for f in get(me, path)["frames"] if f.get("event") == decision["event"])
    assert (decision["mark"], frame["kind"]) == ("blunder", "set")
    assert get(me, "api/hands")["hands"][0]["marks"]["blunders"] == 1
    mine, theirs = (get(person, "api/leaks?game=baibuu") for person in (me, other))
    assert (mine["kinds"][0]["kind"], mine["lost"]) == ("Fouling the hand", decision["cost"])
    assert (theirs["reviewed"], theirs["hands"], theirs["kinds"]) == (0, [], [])


def test_opening_an_all_in_measures_its_luck_and_purses_stay_apart(room):
    me = Person(room.url)
    upload(me, together(lucky_draw(1), lucky_draw(2, currency="'USD'")))
    for hand in get(me, "api/hands")["hands"]:
        assert get(me, f"api/hands/{hand['id']}/review")["marks"]["unjudged"] == 6
    until(lambda: me.api("reviews"), lambda answer: not answer["waiting"]["hands"])
    chips, cash = (get(me, f"api/leaks?game=badugi&purse={purse}") for purse in ("chips", "$"))
    assert (chips["net"], chips["luck"], chips["without_luck"]) == ("+100", "+173", "−73")
    assert (cash["without_luck"], cash["rate"]) == ("−$72.73", None)


def test_a_background_review_can_be_stopped_and_taken_up_again(room):
    me, other = Person(room.url), Person(room.url)
    upload(me, together(*map(foul, range(300))))

    def progress_when(ready):
        return until(lambda: me.api("reviews")["progress"], ready)

    me.api("reviews", game="baibuu")
    assert me.request("api/reviews", {})[0] == 429
    progress_when(lambda progress: progress["reviewed"])
    me.request("api/reviews/stop", {})
    assert other.api("reviews")["progress"] is None
    stopped = progress_when(lambda progress: progress["done"])
    left = me.api("reviews")["waiting"]["hands"]
    assert "stopped" in stopped["failure"]
    assert 0 < left <= 300 - stopped["reviewed"]
    me.api("reviews", game="baibuu")
    assert progress_when(lambda progress: progress["done"])["reviewed"] == left
    assert get(me, "api/leaks?game=baibuu")["blunders"] == 300
