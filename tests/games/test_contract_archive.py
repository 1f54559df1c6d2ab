"""Every game's hands can be kept, listed, searched, counted and replayed."""

import random
from contextlib import closing
from dataclasses import replace

import pytest

from bench.sample_hands import play_out
from standpat import deal
from standpat.archive import answers, finding
from standpat.archive.answers import ReplayFilter
from standpat.archive.archive import Archive, NotFoundError
from standpat.archive.entry import entry_of
from standpat.archive.finding import Filter
from standpat.archive.store import add
from standpat.history.phh.write import history_of
from standpat.history.script import Details
from tests.support.games import EVERY_POKER_GAME, renamed


@pytest.fixture
def archive(tmp_path):
    with closing((made := Archive(tmp_path)).open()):
        yield made


def keep(archive, game, seed):
    hand = deal(game, seed=seed)
    play_out(hand, random.Random(seed))
    with archive.writing() as db:
        add(db, "Me", [entry_of(history_of(hand, replace(Details(), hero=0, number=seed)))])
    return hand.payoffs[0]


@EVERY_POKER_GAME
def test_a_games_hands_are_listed_counted_and_replayed(archive, game):
    net = sum(keep(archive, game, seed) for seed in range(4))
    listed = answers.hand_list(archive, "Me", Filter(game=game.id), {})
    assert (listed["count"], len(listed["games"])) == (4, int(not game.is_shipped))
    stats = answers.stats(archive, "Me", Filter(game=game.id), {})
    assert (stats["hands"], stats["graph"][-1][1]) == (4, net)
    for hand in listed["hands"]:
        assert hand["outcome"][0].isupper()
        if game.is_shipped:
            found = answers.hand_list(archive, "Me", Filter(search=hand["outcome"].upper()), {})
            assert hand in found["hands"]
            assert {each["outcome"] for each in found["hands"]} == {hand["outcome"]}
    assert answers.replay(archive, "Me", hand["id"], ReplayFilter())["frames"][-1]["scene"]["over"]


def test_a_users_game_is_known_only_to_those_with_hands_of_it_and_goes_with_the_last(archive):
    game = renamed("razz")
    keep(archive, game, 1)
    keep(archive, game, 2)
    with pytest.raises(NotFoundError):
        answers.game_named(archive, "Other", game.id)
    for left, search in ((1, "#1"), (0, "#2")):
        assert answers.game_named(archive, "Me", game.id) == game
        with archive.writing() as db:
            finding.remove_imported(db, "Me", Filter(search=search))
            assert db.execute("SELECT count(*) FROM games").fetchone() == (left,)
