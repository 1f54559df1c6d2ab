import sqlite3
import statistics as plain
from contextlib import closing

import pytest

from bench.sample_hands import as_pokerstars, random_hand
from standpat import BaiBuuStakes, Stakes, deal, rank, to_phh
from standpat.archive.finding import Filter
from standpat.archive.outcomes import OUTCOME_IDS, outcome_words
from standpat.archive.stakes import STAKES_IDS, stakes_id, stakes_of, stakes_words
from standpat.archive.statistics import statistics
from standpat.games.catalog import VARIANTS
from standpat.history.phh.write import history_of
from standpat.poker.steps import Bet
from tests.support.histories import dealt, pat_to_the_end, phh, sample

DEAL = dealt("????????", "????????", "As2d3h4c")


def habits(figures):
    return {habit.name: (habit.times, habit.chances) for habit in figures.habits}


def test_each_habit_counts_its_own_chances(take, db):
    plays = [
        "p3 f, p1 f",
        "p3 cbr 20, p1 f, p2 f",
        "p3 cc, p1 f, p2 cc, p2 sd, p3 sd, p2 cc, p3 cbr 10, p2 cbr 20, p3 f",
        f"p3 cc, p1 f, p2 cc, {pat_to_the_end(2, 3)}, p2 sm 5s6d7h8c, p3 sm -",
    ]
    take("".join(f"[{n}]\n{phh(f'{DEAL}, {play}')}" for n, play in enumerate(plays, 1)))
    figures = statistics(db, "Me", Filter(game="badugi", purse="chips"))
    assert habits(figures) == {
        "Enter the pot": (3, 4),
        "Raise first round": (1, 4),
        "Bet or raise later": (1, 2),
        "Reach showdown": (1, 2),
        "Win at showdown": (1, 1),
        "Win a pot": (2, 4),
    }
    chips = [(hands, net // 10**6, shown // 10**6) for hands, net, shown in figures.graph]
    assert chips == [(0, 0, 0), (1, 0, 0), (2, 15, 0), (3, -5, 0), (4, 10, 15)]
    assert figures.rate == 12.5  # Half a big bet in four hands.


def test_forced_bets_are_not_entering_and_a_walk_is_no_chance(take, db):
    take(phh(f"{dealt('????????', 'As2d3h4c', '????????')}, p3 f, p1 f"))
    bring_in = f"{dealt('As2dKh', '????5c')}, p1 pb, p2 cbr 10, p1 f"
    take(phh(bring_in, variant="FR", stacks=(50, 50)))
    entered = [habits(statistics(db, "Me", Filter(game=game))) for game in ("badugi", "razz")]
    assert [found["Enter the pot"] for found in entered] == [(0, 0), (0, 1)]


@pytest.mark.parametrize(("count", "student"), [(3, 4.303), (11, 2.228), (501, 1.965)])
def test_the_interval_is_students_on_big_bets_a_hundred_hands(take, db, count, student):
    hands = [random_hand("razz", seed) for seed in range(count)]
    take("".join(as_pokerstars(hand, number) for number, hand in enumerate(hands, 1)))
    figures = statistics(db, "Me", Filter(game="razz", purse="$"))
    rates = [100 * hand.payoffs[0] / 20 for hand in hands]
    assert figures.rate == pytest.approx(plain.mean(rates))
    assert figures.ci95 == pytest.approx(student * plain.stdev(rates) / count**0.5, rel=2e-3)
    assert figures.net == figures.graph[-1].net == sum(h.payoffs[0] for h in hands) * 10**4
    assert len(figures.graph) <= 401


def test_one_hand_has_no_interval_and_none_has_no_rate(take, db):
    take(sample("pokerstars-razz.txt"))
    assert statistics(db, "Me", Filter(game="razz"))[:4] == (1, 670 * 10**6, 335, None)
    assert statistics(db, "Other", Filter(game="razz"))[:4] == (0, 0, None, None)


def test_bai_buu_counts_fouls_and_is_measured_in_wagers(take, db):
    hand = deal("baibuu", 1, seed=3)
    hand.play("wager 50")
    worst_high = min(hand.legal_moves, key=lambda move: rank("baibuu", move.cards[:2]))
    hand.play(worst_high)
    take(to_phh(hand, viewer=0))
    figures = statistics(db, "Me", Filter(game="baibuu"))
    assert (figures.rate, habits(figures)["Foul"], habits(figures)["Win"]) == (-100, (1, 1), (0, 1))


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_each_outcome_that_format_3_stored_in_words_keeps_its_words(game):
    variant = VARIANTS[game]
    places = [place for place, step in enumerate(variant.steps[:-1]) if not isinstance(step, Bet)]
    for outcome in ("shared", "foul", "won-by:A and O'B", *(f"folded:{at}" for at in places)):
        with closing(sqlite3.connect(":memory:")) as db:
            db.execute(
                "CREATE TABLE hands AS SELECT ? AS outcome", (outcome_words(outcome, variant),)
            )
            db.execute(OUTCOME_IDS)
            assert db.execute("SELECT outcome FROM hands").fetchone() == (outcome,)
    assert outcome_words("forced-out:6", VARIANTS["gbu"]) == "Folded by the Ugly"


@pytest.mark.parametrize(
    ("game", "stakes", "words"),
    [
        ("razz", Stakes(small_bet=1000), "1,000/2,000"),
        ("badugi", Stakes(limit="no"), "5/10 no limit"),
        ("baibuu", BaiBuuStakes(max_wager=1000), "Wagers 10 to 1,000"),
        (
            "baibuu",
            BaiBuuStakes(ties="push", commission=2.5),
            "Wagers 10 to 500, ties push, 2.5% commission",
        ),
    ],
)
def test_stakes_that_format_3_stored_in_words_become_the_id_of_a_new_hands(game, stakes, words):
    stored = stakes_of(history_of(deal(game, stakes=stakes)))
    assert (stakes_words(stored), stakes_id(words), " " in stored) == (words, stored, False)
    with closing(sqlite3.connect(":memory:")) as db:
        for table in ("hands", "tallies"):
            db.execute(f"CREATE TABLE {table} AS SELECT ? AS stakes", (words,))
        db.executescript(STAKES_IDS)
        assert db.execute("SELECT * FROM hands, tallies").fetchall() == [(stored, stored)]
