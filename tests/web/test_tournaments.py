"""The routes of tournaments, on a real server."""

import csv
import json

import pytest

from standpat.games.catalog import game_in
from tests.support.client import Person
from tests.support.games import file_text
from tests.support.server import running_room

FILE = (
    file_text("badugi")
    .replace('key = "badugi"', 'key = "ours"')
    .replace('title = "Badugi"', 'title = "Ours"')
    + f"# {'♣' * 4000}\n"  # More than an ordinary request may hold.
)
OURS = game_in(FILE)
LEVEL = {
    "small_bet": 100, "big_bet": 200, "small_blind": 50, "big_blind": 100, "stud_ante": 20,
    "bring_in": 50, "length": 10,
}  # fmt: skip
HOME = {"player": "Ann", "players": 8}
SUGGEST = {"games": ["razz"], "players": 8, "minutes": 120}


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield room


def refusal(person, route, wish):
    status, text, _ = person.request(f"api/{route}", wish)
    return status, json.loads(text)["error"]


def obeyed(page, kind, **fields):
    """The tournament's latest news, once the command is acknowledged."""
    page.socket.send(json.dumps({"type": kind, "id": f"c{len(page.heard)}", **fields}))
    while (answer := page.hear())["type"] not in ("ack", "error"):
        pass
    assert answer["type"] == "ack", answer
    return latest(page)


def latest(page):
    return next(each for each in reversed(page.heard) if each["type"] == "tournament")


def test_a_sit_and_go_waits_in_the_lobby_and_is_its_players_alone(room):
    ann = Person(room.url)
    first = ann.api("sit-and-go", games=["razz"])["id"]
    assert ann.api("sit-and-go", games=["razz"])["id"] == first
    with ann.visit(first) as page:
        stack = latest(page)["plan"]["structure"]["stack"]
    lobby = ann.api("lobby")
    (summary,) = lobby["tournaments"]
    expected = {"id": first, "kind": "solo", "stage": "playing", "level": 1, "stack": stack}
    assert summary.items() >= (expected | {"players": 6, "left": 6, "place": None}).items()
    assert (lobby["tables"], lobby["name"]) == ([], "")
    for route, more in (("invite", {"page": "clock"}), ("tournament/results", {})):
        assert refusal(Person(room.url), route, {"table": first, **more})[0] == 404
    second = ann.api("sit-and-go", games=["razz"], players=3, fresh=True)["id"]
    assert [(each["id"], each["players"]) for each in ann.api("lobby")["tournaments"]] == [
        (second, 3)
    ]


def test_a_house_variant_goes_through_each_route(room):
    ann, mix = Person(room.url), {"games": [OURS.id, "razz"], "definitions": [FILE]}
    structure = ann.api("tournament/suggestion", **SUGGEST | mix)["structure"]
    ann.api("sit-and-go", **mix)
    evening = {"games": mix["games"]}
    ann.api("tournament", **HOME, evening=evening, structure=structure, definitions=[FILE])
    assert [each["games"] for each in ann.api("lobby")["tournaments"]] == [mix["games"]] * 2


def test_the_suggestion_is_what_a_host_gets_who_changes_nothing(room):
    ann = Person(room.url)
    suggestion = ann.api("tournament/suggestion", **SUGGEST, by="hands")
    made = ann.api("tournament", **HOME, evening={"games": ["razz"]}, structure={"by": "hands"})
    with ann.visit(made["id"]) as page:
        assert latest(page)["plan"]["structure"] == suggestion["structure"]
    assert suggestion["usual_prizes"] == [50, 30, 20]
    assert ann.api("tournament/suggestion", **SUGGEST, stack=1500)["structure"]["stack"] == 1500


def test_the_longest_structure_fits_in_a_request(room):
    level = dict.fromkeys(LEVEL, 10**9) | {"blinds_ante": 10**9, "length": 240, "break_after": 120}
    structure = {"levels": [LEVEL] + [level] * 59, "prizes": [2.5] * 40}
    wish = {"player": None, "players": 48, "structure": structure, "definitions": [FILE]}
    assert Person(room.url).api("tournament", **wish)["id"]


@pytest.mark.parametrize(
    ("route", "wish", "why"),
    [
        ("sit-and-go", {"games": ["baibuu"]}, "played against the house"),
        ("sit-and-go", {"games": []}, "at least 1"),
        ("sit-and-go", {"games": ["27td"], "players": 8}, "2 to 7 players"),
        ("sit-and-go", {"games": ["razz"], "level": "bot:Mine"}, "Only the room's owner"),
        ("tournament", HOME | {"evening": {"level": "bot:Mine"}}, "Only the room's owner"),
        ("tournament", HOME | {"players": 49}, "2 to 48"),
        ("tournament", HOME | {"table_size": 2}, "Too few seats"),
        ("tournament", HOME | {"structure": {"prizes": [60, 30]}}, "add up to 90%"),
        (
            "tournament",
            HOME | {"structure": {"levels": [LEVEL, LEVEL | {"small_bet": 90}]}},
            "Level 2: the small bet falls",
        ),
        ("tournament", HOME | {"definitions": ["#" * 12_001]}, "12,000 characters"),
        ("tournament/suggestion", SUGGEST | {"games": ["baibuu"]}, "played against the house"),
        ("tournament/suggestion", SUGGEST | {"minutes": 10**9}, "10 to 720 minutes"),
        ("tournament/suggestion", SUGGEST | {"players": 10**9}, "48"),
        ("tournament/suggestion", SUGGEST | {"games": ["nonesuch"]}, "There is no game"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused_with_its_cause(room, route, wish, why):
    ann = Person(room.url)
    status, words = refusal(ann, route, wish)
    assert status == 400
    assert why in words
    assert ann.api("lobby")["tournaments"] == []


def test_a_cash_table_is_not_taken_for_a_tournament(room):
    ann = Person(room.url)
    table = ann.api("home", player="Ann")["id"]
    assert refusal(ann, "invite", {"table": table, "page": "tournament"})[0] == 404
    assert refusal(ann, "tournament/results", {"table": table})[0] == 404


def test_one_that_is_called_off_before_it_begins_leaves_the_lobby(room):
    ann = Person(room.url)
    made = ann.api("tournament", **HOME)["id"]
    lobby = ann.api("lobby")
    assert (lobby["name"], lobby["tournaments"][0]["stage"]) == ("Ann", "entering")
    with ann.visit(made) as page:
        obeyed(page, "close")
    assert ann.api("lobby")["tournaments"] == []


@pytest.mark.parametrize("route", ["ledger", "ledger/lines"])
def test_it_has_no_ledger(room, route):
    ann = Person(room.url)
    made = ann.api("tournament", **HOME)["id"]
    assert "no ledger" in refusal(ann, route, {"table": made})[1]


def test_results_stay_in_the_lobby_and_names_stay_text_in_the_spreadsheet(room):
    ann, bob = Person(room.url), Person(room.url)
    made = ann.api("tournament", player="Ann", players=2, structure={"late_levels": 0})["id"]
    with ann.visit(made) as host, bob.visit(made) as guest:
        obeyed(guest, "enter", name="=1+1")
        assert "not been played" in refusal(ann, "tournament/results", {"table": made})[1]
        obeyed(host, "start")
        obeyed(host, "propose_deal", method="equal")
        for page in (host, guest):
            obeyed(page, "sit_out", out=True)
        while not latest(host)["tournament"]["deal"]["shares"]:
            host.hear()
        for page in (host, guest):
            obeyed(page, "answer_deal", accept=True, points=100)
    text = bob.request("api/tournament/results", {"table": made})[1].removeprefix("\ufeff")
    lines = {line.pop("name"): line for line in csv.DictReader(text.splitlines())}
    assert lines.keys() == {"Ann", "'=1+1"}
    assert [(line["kind"], line["points"]) for line in lines.values()] == [("person", "100")] * 2
    (summary,) = ann.api("lobby")["tournaments"]
    assert (summary["stage"], summary["points"], summary["stack"]) == ("finished", 100, None)
    assert str(summary["place"]) == lines["Ann"]["place"]


def test_in_a_closed_room_the_owners_link_lets_a_friend_enter_but_nobody_else_host(room):
    owner = Person(room.url)
    owner.api("owner", key=room.owner_key)
    made = owner.api("tournament", **HOME)["id"]
    owner.api("owner/door", invitation_only=True)
    try:
        stranger, friend = Person(room.url), Person(room.url)
        assert refusal(stranger, "tournament", HOME)[0] == 403
        assert refusal(stranger, "sit-and-go", {"games": ["razz"]})[0] == 403
        for name in ("tournament", "clock"):
            assert friend.request(name)[0] == 200
            assert friend.api("invite", table=made, page=name)["url"] == f"{room.url}{name}#{made}"
        with friend.visit(made) as page:
            assert obeyed(page, "enter", name="Fay")["you"]["entered"]
    finally:
        owner.api("owner/door", invitation_only=False)
