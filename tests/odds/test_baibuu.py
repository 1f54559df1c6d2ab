from fractions import Fraction
from itertools import combinations
from math import comb, prod

import pytest

from standpat import BaiBuuStakes, InputError, best_play, house_edge, house_way
from standpat.baibuu.settlement import judge
from standpat.core.cards import parse_cards
from standpat.odds.baibuu import rank_hands, strengths_of, ways_to_set
from standpat.odds.edge import STRATEGIES, exact_edge, results_by_hand
from tests.support.odds import unseen


def test_the_edge_against_best_play_is_the_known_fraction():
    assert exact_edge(BaiBuuStakes(), STRATEGIES["best"]) == Fraction(4_005_064_408, 52_677_670_500)


def test_copying_the_house_and_the_simple_way_cost_what_the_manual_says():
    assert round(house_edge(strategy="house"), 6) == 0.084950
    assert round(house_edge(strategy="simple"), 6) == 0.078316


def test_with_ties_pushed_copying_the_house_is_exactly_fair():
    assert house_edge(ties="push", strategy="house") == 0
    assert house_edge(ties="push") < 0


@pytest.mark.parametrize("ties", ["house", "push"])
@pytest.mark.parametrize("text", ["Qs8dAh4c", "9s9dThKc", "7s7d7h2c"])
def test_each_way_is_worth_what_the_tables_own_settlement_pays(text, ties):
    deals = {}
    for stack in combinations(unseen(text), 4):
        deals.setdefault(tuple(card.rank for card in stack), []).append(stack)
    houses = [(house_way(stacks[0]), stacks) for stacks in deals.values()]
    for way in best_play(text, ties=ties, commission=5):
        ours = way.setting.cards if way.setting else parse_cards(text)
        counts = {"win": 0, "push": 0, "lose": 0}
        for usual, stacks in houses:
            verdict = judge(ours, usual.setting.cards if usual else stacks[0], ties)
            counts[verdict.outcome] += len(stacks) / comb(48, 4)
        assert (way.win, way.push, way.lose) == pytest.approx(tuple(counts.values()))
        assert way.ev == pytest.approx(0.95 * counts["win"] - counts["lose"])


def test_the_edge_and_best_play_count_the_same_deals():
    wins, losses, columns = results_by_hand("push")
    for row, hand in list(enumerate(rank_hands()))[::37]:
        for way in ways_to_set(hand.cards, BaiBuuStakes(ties="push")):
            column = columns[strengths_of(hand.cards, way.setting)]
            counts = wins[row, column] / comb(48, 4), losses[row, column] / comb(48, 4)
            assert counts == pytest.approx((way.win, way.lose))
    assert sum(prod(comb(4, n) for _, n in hand.counts) for hand in rank_hands()) == comb(52, 4)


def test_best_play_adapts_to_the_commission():
    edges = [house_edge(commission=percent) for percent in (0, 50, 100)]
    # One fixed strategy would make the edge a straight line in the commission.
    assert edges[1] > (edges[0] + edges[2]) / 2 + 1e-4


def test_ways_come_best_first_with_no_foul_and_no_repeat():
    ways = best_play("Q8A4")
    assert [(w.setting.high.strength, w.setting.low.strength) for w in ways] == [
        (8, 5),
        (9, 4),
        (2, 1),
    ]
    assert len(best_play("KKQQ")) == 2
    assert [(way.setting, way.ev) for way in best_play("AAAA")] == [(None, 1)]


@pytest.mark.parametrize(
    "options",
    [{"ties": "player"}, {"commission": -1}, {"commission": float("nan")}, {"strategy": ""}],
)
def test_a_bad_setting_is_refused(options):
    with pytest.raises(InputError):
        house_edge(**options)
