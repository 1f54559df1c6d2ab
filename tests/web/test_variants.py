"""The routes behind the variant form, against a real server."""

import json

import pytest

from standpat.games.catalog import GAMES, VARIANTS
from standpat.web.variant_answers import draft_from
from tests.support.client import Person
from tests.support.server import running_room

DRAFT = draft_from(VARIANTS["badugi"])


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield Person(room.url)


def test_every_shipped_game_has_a_tile_and_a_rules_page(host):
    lobby = host.request("")[1]
    places = [lobby.index(f'data-game="{key}"') for key in GAMES]
    assert places == sorted(places)
    assert {host.request(f"rules/{key}")[0] for key in GAMES} == {200}
    assert host.request("rules/badugi.toml")[0] == 404


def test_the_file_that_the_form_writes_is_dealt_under_the_id_that_it_gave(host):
    answer = host.api("variants/check", draft=DRAFT | {"rules": ["♣" * 600] * 10})
    host.api("solo", game=answer["facts"]["id"], definitions=[answer["file"]])
    assert host.api("lobby")["tables"][0]["facts"] == answer["facts"]


@pytest.mark.parametrize(
    "change",
    [
        {"title": "\ud800"},
        {"\ud800": 1},
        {"wild": [[2], 2.5, None]},
        {"steps": [None]},
        {"limits": [{}]},
        {"players": [2, 10**400]},
        {"format": 2},
        {"about": json.loads("[" * 600 + "]" * 600)},
    ],
)
def test_a_draft_that_no_form_would_send_is_refused_in_words(host, change):
    status, body, _ = host.request("api/variants/check", {"draft": DRAFT | change})
    answer = json.loads(body)
    assert (status, list(answer)) in [(200, ["fault"]), (400, ["error"])]
    assert "log" not in str(answer)


def test_a_file_over_the_limit_is_refused(host):
    for size, status in ((12_001, 400), (100_000, 413)):
        refusal = host.request("api/variants/read", {"definition": "#" * size})
        assert (refusal[0], "limit" in refusal[1]) == (status, True)
