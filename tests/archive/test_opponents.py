import sqlite3
from contextlib import closing
from fractions import Fraction

import pytest

from bench.sample_hands import random_hand
from standpat import InputError
from standpat.archive import finding, opponent_list
from standpat.archive.archive import Archive
from standpat.archive.opponent_list import OpponentFilter
from standpat.archive.opponents import _taken_by
from standpat.archive.store import FILE
from tests.support.histories import FIXTURES, dealt, pat_to_the_end, phh
from tests.support.reviews import together

NAMES = "['Small', 'Big', 'Early', 'Me', 'Button']"
DEAL = dealt("????????", "????????", "????????", "As2d3h4c", "????????")


def hand(play, number):
    return phh(f"{DEAL}, {play}", stacks=(100,) * 5, players=NAMES, _hero=4, hand=number)


def listed(folder, **wanted):
    archive = Archive(folder)
    with closing(archive.open()):
        asked = OpponentFilter(**{"game": "badugi", "purse": "chips", **wanted})
        found = opponent_list.opponent_list(archive, "Me", asked)
    return {each["name"]: each for each in found["opponents"]}


def counts(opponent):
    rates = (opponent[key] for key in ("enters", "raises", "steals", "showdown"))
    return [(rate["times"], rate["chances"]) for rate in rates]


def test_each_rate_counts_its_own_chances(take, tmp_path):
    shown = f"{pat_to_the_end(2, 4)}, p2 sm 5s6d7h8c, p4 sm -"
    plays = [
        "p3 f, p4 f, p5 cbr 20, p1 f, p2 f",
        "p3 cbr 20, p4 f, p5 cbr 30, p1 f, p2 f, p3 f",
        "p3 f, p4 f, p5 f, p1 f",
        f"p3 f, p4 cbr 20, p5 f, p1 f, p2 cc, {shown}",
    ]
    take(together(*(hand(play, number) for number, play in enumerate(plays))))
    found = listed(tmp_path)
    assert counts(found["Button"]) == [(2, 4), (2, 4), (1, 2), (0, 0)]
    assert counts(found["Early"]) == [(1, 4), (1, 4), (0, 0), (0, 0)]
    assert counts(found["Big"]) == [(1, 3), (0, 3), (0, 0), (1, 1)]
    results = {name: each["result"] for name, each in found.items()}
    assert results == {"Big": "+20", "Small": "+5", "Early": "0", "Button": "0"}
    assert list(listed(tmp_path, by="steals"))[:2] == ["Button", "Small"]
    assert list(listed(tmp_path, by="result"))[:2] == ["Big", "Small"]
    assert list(listed(tmp_path, name=" BUT")) == ["Button"]
    assert listed(tmp_path, name="%") == {}


def test_the_bring_in_who_completes_is_not_stealing(take, tmp_path):
    start = f"{dealt('????Kh', 'As2d5c', '????7c')}, p1 cbr 10, p2 f, p3 f"
    take(phh(start, variant="FR", players="['King', 'Me', 'Seven']", _hero=2))
    assert counts(listed(tmp_path, game="razz")["King"])[:3] == [(1, 1), (1, 1), (0, 0)]


@pytest.mark.parametrize("game", ["stud8", "razzdugi", "gbu"])
def test_results_against_the_opponents_add_up_to_the_hands_and_mirror_each_other(game):
    for seed in range(60):
        played = random_hand(game, seed, short=0.5)
        taken = [_taken_by(seat, played.state) for seat in range(len(played.stacks))]
        assert [sum(row) for row in taken] == [*map(Fraction, played.payoffs)]
        assert taken == [[-each for each in column] for column in zip(*taken, strict=True)]


def test_opponents_go_with_their_hands_and_are_nobody_elses(take, db, tmp_path):
    take(hand("p3 f, p4 f, p5 f, p1 f", 1), person="Other")
    before = db.execute("SELECT bytes FROM held").fetchone()
    assert listed(tmp_path) == {}
    take(hand("p3 f, p4 f, p5 f, p1 f", 2), person="Other")
    finding.remove_imported(db, "Other", finding.Filter(search="#2"))
    assert db.execute("SELECT count(*) FROM opponents").fetchone() == (4,)
    assert db.execute("SELECT bytes FROM held").fetchone() == before


def test_an_older_archives_opponents_are_counted_when_first_asked_for(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript((FIXTURES.parent / "archive" / "format-1.sql").read_text("utf-8"))
    first = listed(tmp_path, purse="$")
    assert [each["hands"] for each in first.values()] == [1, 1]
    assert listed(tmp_path, purse="$") == first


def test_unlike_amounts_are_never_added_up(tmp_path):
    with pytest.raises(InputError, match="Name a game and a purse"):
        listed(tmp_path, purse="imported")
