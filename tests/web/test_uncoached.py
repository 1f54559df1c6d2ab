"""The coach's pages and routes for games that it has no strategy for, on a real server."""

import html
import json
import re
from urllib.parse import urljoin

import pytest

from standpat import deal, to_phh
from standpat.games.catalog import VARIANTS
from tests.support.client import Person
from tests.support.games import renamed
from tests.support.mistakes import import_and_review
from tests.support.server import running_room


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    with running_room(tmp_path_factory.mktemp("room")) as room:
        yield room


def called_down(game):
    hand = deal(game, 2, seed=1)
    while not hand.is_over:
        hand.play(next(move for move in hand.legal_moves if move.action != "fold"))
    return f"hand = 1\n{to_phh(hand, viewer=0)}"


@pytest.mark.parametrize("game", [VARIANTS["stud8"], renamed("badugi")], ids=lambda game: game.key)
def test_reviews_and_pages_say_that_there_is_no_strategy_and_no_link_is_dead(room, game):
    you = Person(room.url)
    import_and_review(lambda *asked: you.request(*asked)[1], called_down(game))
    assert you.api("reviews")["waiting"] == {"hands": 0, "stale": 0}
    leaks = you.api(f"leaks?game={game.id}")
    assert (leaks["reviewed"], leaks["judged"]) == (1, 0)
    (reason,) = leaks["unjudged"]
    assert reason["why_id"] == "no-strategy"
    assert game.title in reason["why"]
    (hand,) = you.api("hands")["hands"]
    decisions = you.api(f"hands/{hand['id']}/review")["decisions"]
    assert {decision["why_not"] for decision in decisions} == {reason["why"]}
    links = set()
    for path in (
        "leaks/{}",
        "charts/{}",
        "practice/{}",
        "practice/{}/mistakes",
        "practice/{}/wins",
    ):
        status, page, _ = you.request(address := path.format(game.id))
        assert status == 200
        assert path.endswith("wins") or re.search("coach has (no strategy|none) for", page)
        found = re.findall(r'<a [^>]*href="([^"#]*)', page)
        links |= {urljoin(f"/{address}", html.unescape(link))[1:] for link in found}
    assert {link for link in links if you.request(link)[0] != 200} == set()
    asked = you.api(f"practice/{game.id}/wins")["question"]
    given = {"number": 0, "level": 1, "answer": asked["choices"][0]}
    assert you.api(f"practice/{game.id}/wins", **given)["progress"]["answered"] == 1


def test_a_chart_is_refused_in_words_and_a_strangers_game_is_not_found(room):
    you = Person(room.url)
    status, text, _ = you.request("api/charts/27td")
    assert (status, "no strategy" in json.loads(text)["error"]) == (400, True)
    for page in ("charts", "practice", "leaks"):
        assert you.request(f"{page}/{renamed('badugi').id}")[0] == 404
