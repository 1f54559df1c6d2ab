"""A host's own game, sent to a real server."""

import json

import pytest

from standpat.games.catalog import game_in
from tests.support.client import Person
from tests.support.games import file_text
from tests.support.server import running_room

FILE = (
    file_text("badugi")
    .replace('key = "badugi"', 'key = "ours"')
    .replace('title = "Badugi"', 'title = "<b>Ours</b>"')
    .replace("players = [2, 8]", "players = [3, 4]")
    + f"# {'♣' * 4000}\n"
)
OURS = game_in(FILE)


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield room


def test_a_solo_table_is_resumed_and_renewed_by_the_games_id_alone(room):
    ann = Person(room.url)
    first = ann.api("solo", definitions=[FILE])["id"]
    assert ann.api("solo", game=OURS.id)["id"] == ann.api("solo", definitions=[FILE])["id"] == first
    (summary,) = ann.api("lobby")["tables"]
    assert (summary["facts"]["title"], summary["opponents"]) == ("<b>Ours</b>", 3)
    second = ann.api("solo", game=OURS.id, fresh=True, opponents=2)["id"]
    assert second != first
    assert ann.api("table/game", table=second, game=OURS.id)["definition"] == FILE
    assert Person(room.url).request("api/table/game", {"table": second, "game": OURS.id})[0] == 404


def test_a_host_adds_it_to_an_open_table_and_a_guest_gets_its_file(room):
    ann, bob = Person(room.url), Person(room.url)
    table = ann.api("home", player="Ann")["id"]
    with ann.visit(table) as host, bob.visit(table) as guest:
        assert "4,096" in guest.send("configure", definitions=[FILE])["message"]
        assert "Only the host" in guest.send("configure", definitions=[OURS.definition])["message"]
        assert "4,096" in host.send("chat", text="x" * 5000)["message"]
        refusal = host.send("configure", definitions=[FILE.replace("down = 4", "sideways = 4")])
        assert refusal["id"] and "sideways" in refusal["message"]  # noqa: PT018
        assert host.send("configure", definitions=[FILE])["type"] == "ack"
        assert [facts["id"] for facts in guest.hear()["games"]] == [OURS.id]
    assert bob.api("table/game", table=table, game=OURS.id)["definition"] == FILE


@pytest.mark.parametrize(
    ("wish", "why"),
    [
        ({}, "Name a game"),
        ({"game": "ours.toml"}, "There is no game 'ours.toml'"),
        ({"definitions": [FILE], "opponents": 1}, "takes 2 to 3 opponents"),
        ({"definitions": ["#" * 12_001]}, "12,000 characters"),
        ({"definitions": [""] * 9}, "at most 8"),
    ],
)
def test_a_wish_that_cannot_be_met_is_refused_with_its_cause(room, wish, why):
    status, text, _ = Person(room.url).request("api/solo", wish)
    assert 400 <= status < 500
    assert why in json.loads(text)["error"]
