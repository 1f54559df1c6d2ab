import random
import statistics
from collections import Counter

import pytest

from standpat.matches.duplicate import Match, play_deal
from standpat.matches.match import run_match
from standpat.matches.tally import Tally, student_95
from standpat.poker.events import Dealt


def first_cards(hand):
    return [event for event in hand.state.events if isinstance(event, Dealt)][: len(hand.stacks)]


@pytest.mark.parametrize("game", ["badugi", "razz", "gbu"])
def test_every_bot_gets_every_seats_cards(game):
    match = Match(game, ("random", "caller", "steady"), hands=6, seed=3)
    seatings, hands = zip(*play_deal(match, 0), strict=True)
    assert all(sorted(bots) == [0, 1, 2] for bots in zip(*seatings, strict=True))
    assert first_cards(hands[0]) == first_cards(hands[1]) == first_cards(hands[2])
    assert first_cards(next(play_deal(match, 1))[1]) != first_cards(hands[0])


def test_a_seats_new_cards_seldom_depend_on_what_others_drew():
    match, same = Match("badugi", ("random", "caller"), hands=400, seed=1), Counter()
    for deal in range(match.deals):
        drawn = [
            [e.down[0] for e in hand.state.events if isinstance(e, Dealt) and e.seat == 1][1:2]
            for _, hand in play_deal(match, deal)
        ]
        if all(drawn):
            same[drawn[0] == drawn[1]] += 1
    assert same[True] > 5 * same[False]


def test_no_bot_always_sits_on_anothers_left():
    match = Match("razz", ("caller",) * 3, hands=60, seed=1)
    seatings = [next(play_deal(match, deal))[0] for deal in range(match.deals)]
    assert {seating[seating.index(0) - 1] for seating in seatings} == {1, 2}


def test_the_luck_of_the_cards_cancels_between_equal_bots():
    scores = run_match(Match("badugi", ("caller",) * 4, hands=80, seed=1))
    assert {(score.mbb, score.ci95) for score in scores} == {(0, 0)}


def test_a_match_leaves_the_callers_randomness_alone():
    before = random.getstate()
    run_match(Match("razz", ("random", "random"), hands=4, seed=1))
    assert random.getstate() == before


@pytest.mark.parametrize(("freedom", "table"), [(1, 12.706), (5, 2.571), (10, 2.228), (120, 1.98)])
def test_students_t_matches_the_tables(freedom, table):
    assert student_95(freedom) == pytest.approx(table, abs=0.003)


def test_the_interval_is_over_deals():
    totals, tally = [30, -10, 55, 0, -80, 25], Tally()
    for chips in totals:
        tally.add(chips, 2)
    error = statistics.stdev(chips / 2 for chips in totals) / len(totals) ** 0.5
    assert (tally.mean, tally.ci95) == pytest.approx((20 / 12, student_95(5) * error))


def test_nineteen_intervals_in_twenty_hold_the_true_value():
    matches = [Match("gbu", ("random", "random"), hands=41, seed=seed) for seed in range(200)]
    held = sum(abs(score.mbb) <= score.ci95 for score, _ in map(run_match, matches))
    assert 180 <= held <= 199
