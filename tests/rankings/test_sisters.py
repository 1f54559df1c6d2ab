"""The rankings of the sister games."""

from itertools import combinations_with_replacement, pairwise

import pytest

from standpat import rank
from standpat.core.cards import RANKS, SUITS, Card, dashed, parse_cards
from standpat.poker.variant import Half
from standpat.rankings.catalog import RANKINGS


def every_five():
    """Each set of ranks in mixed suits, and in one suit where it can be."""
    for ranks in combinations_with_replacement(RANKS, 5):
        if len(set(ranks)) > 1:
            yield [Card(each + SUITS[place % 4]) for place, each in enumerate(ranks)]
        if len(set(ranks)) == 5:
            yield [Card(each + "s") for each in ranks]


@pytest.mark.parametrize(
    ("key", "values"), [("high", 7462), ("deuce-to-seven", 7462), ("ace-to-five", 6175)]
)
def test_the_number_of_distinct_values(key, values):
    assert len({RANKINGS[key].value(five, None).strength for five in every_five()}) == values


def test_deuce_to_seven_is_high_upside_down_but_for_the_wheel():
    fives = [five for five in every_five() if dashed(five) != "2-3-4-5-A"]
    by_low = sorted(fives, key=lambda five: RANKINGS["deuce-to-seven"].value(five, None))
    assert by_low == sorted(
        fives, key=lambda five: RANKINGS["high"].value(five, None), reverse=True
    )


@pytest.mark.parametrize("ranking", RANKINGS.values(), ids=RANKINGS)
def test_the_examples_run_from_best_to_worst(ranking):
    values = [ranking.value(parse_cards(hand), None) for hand in ranking.examples]
    assert all(better > worse for better, worse in pairwise(values))
    assert ranking.value([], None) < values[-1]


def test_a_badeucy_hand_is_ace_high_with_a_seven_badugi():
    low, badugi = rank("badeucy", "As 2d 3h 4c 7s").halves
    assert (low.name, badugi.name) == ("Ace-high A-7-4-3-2", "Badugi 7-4-3-2")


def test_each_half_may_use_different_cards():
    high, low = rank("stud8", "Ah 2h 3h 9h Kh 4c 8d").halves
    assert (high.name, low.name) == ("Flush A-K-9-3-2", "Eight low 8-4-3-2-A")
    assert rank("stud8", "Ah 2h 3h 9h Kh 3c 8d").halves[1] is None


@pytest.mark.parametrize(
    ("key", "qualifier", "lows"),
    [
        ("ace-to-five", "8", 56),
        ("ace-to-five", "5", 1),
        ("deuce-to-seven", "7", 4),
        ("deuce-to-seven", "8", 18),
    ],
)
def test_a_qualifier_admits_exactly_the_lows_under_it(key, qualifier, lows):
    values = (Half(RANKINGS[key], qualifier).value(five, None) for five in every_five())
    assert len({value.strength for value in values if value}) == lows
