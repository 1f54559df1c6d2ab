"""The order in which mistakes are practised, and what is kept of that."""

import json
import re
import sqlite3
from contextlib import closing
from random import Random

import pytest

from standpat import deal
from standpat.archive import finding, mistakes
from standpat.archive.entry import entry_of
from standpat.archive.finding import Filter
from standpat.archive.mistakes import Deck, past_spot
from standpat.archive.practice import progress_in
from standpat.archive.store import FILE, add, open_archive
from standpat.core.errors import InputError
from standpat.history.phh.write import history_of
from standpat.history.script import Details
from standpat.practice.table import legal_move
from tests.support.histories import FIXTURES, sample
from tests.support.mistakes import as_file, foul

MINE = Deck("Me", "baibuu")


def find_mistakes(db):
    """As a review would. The later the hand, the costlier."""
    db.execute("DELETE FROM mistakes")
    db.execute(
        "INSERT INTO mistakes (owner, hand, number, game, mark, kind, lost, bets_lost)"
        " SELECT owner, id, 0, game, 'blunder', iif(id % 2, 'Odd', 'Even'), 1, id FROM hands"
    )


@pytest.fixture
def six(db, take):
    take(as_file(foul(number) for number in range(6)), name="hands.phhs")
    find_mistakes(db)


def go_through(db, outcomes, deck=MINE):
    order = []
    for outcome in outcomes:
        shown = mistakes.next_mistake(db, deck)
        assert mistakes.record(db, deck, shown, outcome)
        order.append(shown.hand)
    return order


def test_the_costliest_comes_first_and_a_missed_one_returns_after_three_others(db, six):
    assert go_through(db, ["wrong"] + ["right"] * 6) == [6, 5, 4, 3, 6, 2, 1]
    assert mistakes.next_mistake(db, MINE) is None
    assert mistakes.count(db, MINE) == (6, 0)


def test_skipping_goes_round_them_all(db, six):
    assert go_through(db, ["skipped"] * 8) == [6, 5, 4, 3, 2, 1, 6, 5]
    assert mistakes.count(db, MINE) == (0, 6)


def test_only_the_first_try_of_a_showing_counts(db, six):
    shown = mistakes.next_mistake(db, MINE)
    assert mistakes.record(db, MINE, shown, "wrong")
    assert not mistakes.record(db, MINE, shown, "right")
    assert mistakes.count(db, MINE) == (0, 6)


def test_one_kind_is_practised_and_started_again_alone(db, six):
    odd = MINE._replace(kind="Odd")
    assert go_through(db, ["right"] * 3, odd) == [5, 3, 1]
    assert go_through(db, ["right"]) == [6]
    mistakes.unlearn(db, odd)
    assert mistakes.count_kinds(db, MINE) == {"Even": (1, 2), "Odd": (0, 3)}


def test_progress_outlives_a_new_review_and_goes_with_its_hand(db, six):
    go_through(db, ["right", "right"])
    find_mistakes(db)
    assert mistakes.count(db, MINE) == (2, 4)
    finding.remove_imported(db, "Me", Filter())
    assert db.execute("SELECT count(*) FROM practised").fetchone() == (0,)


def test_progress_in_the_third_format_of_the_archive_is_still_read(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE)) as old:
        old.executescript((FIXTURES.parent / "archive" / "format-3.sql").read_text("utf-8"))
    with closing(open_archive(tmp_path)) as db:
        assert progress_in(db, "Me", "badugi", "wins") == (2, 1, 7, 6, 6, 6)
        assert mistakes.count(db, MINE) == (1, 1)
        assert past_spot(finding.find_hand(db, "Me", 1), 0).table["choices"]["settings"]
        assert go_through(db, ["right"]) == [2]


def cards_in(data):
    text = json.dumps(data, ensure_ascii=False, default=str).translate(
        str.maketrans("♣♦♥♠", "cdhs")
    )
    return set(re.findall(r"\b[2-9TJQKA][cdhs]\b", text))


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu", "baibuu"])
def test_a_past_spot_shows_what_the_seat_saw_then_and_no_more(db, game):
    rng, checked = Random(game), 0
    for seed in range(4):
        hand, views = deal(game, 3, seed=seed), []
        while not hand.is_over:
            moves = [move for move in hand.legal_moves if move.action != "fold"]
            if hand.turn == 1 and (game != "baibuu" or moves[0].action == "set"):
                view = hand.view(1)
                views.append((cards_in(view.events), list(view.stacks), view.legal_moves))
            hand.play(rng.choice(moves[:6]))
        add(db, "Me", [entry_of(history_of(hand, Details(number=seed, hero=1)))])
        stored = finding.find_hand(db, "Me", seed + 1)
        for number, (seen, stacks, legal) in enumerate(views):
            spot = past_spot(stored, number)
            scene, offer = spot.table["scene"], spot.table["choices"]
            assert cards_in(spot.table) == seen
            assert [player["stack"] for player in scene["players"]] == stacks
            assert spot.table["near"] in scene["turn"]
            assert (scene["results"], scene["over"], offer["helpers"]) == ([], False, [])
            offered = offer["draws"] or offer["settings"] or offer["buttons"]
            assert len({legal_move(spot.turn.view, choice["move"]) for choice in offered}) == len(
                legal
            )
            checked += 1
        with pytest.raises(InputError, match="no such decision"):
            past_spot(stored, len(views))
    assert checked >= 4


def test_the_moves_of_a_cash_hand_are_offered_in_its_money(db, take):
    take(sample("pokerstars-badugi.txt"))
    spot = past_spot(finding.find_hand(db, "Me", 1), 0)
    labels = [button["label"] for button in spot.table["choices"]["buttons"]]
    assert labels == ["Fold", "Call $0.50", "Raise to $1.50"]
    with pytest.raises(InputError, match="not one of the moves"):
        legal_move(spot.turn.view, "raise to 999")
