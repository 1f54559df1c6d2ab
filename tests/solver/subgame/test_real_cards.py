"""The stud model and its solves, against real cards dealt one by one and the real engine's pots."""

from collections import Counter
from functools import partial
from random import Random

import numpy as np
import pytest

from standpat import Stakes, deal, study
from standpat.exploit.best_response import gain_from
from standpat.exploit.spots import Spot, chances_of, position_of
from tests.support.poker import to_round
from tests.support.real_cards import RealCards, meetings, name_of, real_downs

pytestmark = pytest.mark.slow


def two_left(game, name, stacks=(1000, 1000), seed=1, deck="", **stakes):
    """Everyone comes as far as that round, where a bet leaves two."""
    hand = to_round(deal(game, stacks=stacks, stakes=Stakes(**stakes), seed=seed, deck=deck), name)
    if len(hand.view(None).live) > 2:
        hand.play(hand.legal_moves[-1])
    while len(hand.view(None).live) > 2:
        hand.play("fold")
    return hand


SPOTS = {
    "dead cards and money": partial(two_left, "razz", "Sixth street", [1000] * 7, 2),
    "short of half a raise": partial(two_left, "razz", "Sixth street", [36, 500], 3),
    "all in on seventh": partial(two_left, "razz", "Sixth street", [99, 62], 5),
    "odd stakes": partial(
        two_left, "razz", "Sixth street", [300] * 3, 6, small_bet=7, big_bet=23, ante=3, cap=2
    ),
    "a cap of five": partial(two_left, "razz", "Seventh street", seed=7, cap=5),
    "a common card": partial(two_left, "razz", "Seventh street", [1000] * 8, 8),
    "the Ugly": partial(two_left, "gbu", "The Ugly", [50, 500], cap=1),
    "the last card": partial(two_left, "gbu", "Last card", [1000] * 4, 2),
    "a down card and an up-card lost": partial(
        two_left, "gbu", "The Ugly", deck="8s 3h Kc  2d 5h 8c  4c 8d Jd", cap=1
    ),
    "both down cards lost": partial(
        two_left, "gbu", "The Ugly", deck="8s 8h Kc  2d 5h Qc  4c 8d Jd", cap=1
    ),
}


def narrow_ranges(hand):
    chance, ranges = Random(1), {}
    for seat in hand.view(None).live:
        names = sorted({name_of(hand.game, down) for down in real_downs(hand, seat)})
        few = 2 if hand.game == "razz" and hand.view(None).street == 3 else 8
        ranges[seat] = {name: chance.uniform(0.2, 1) for name in chance.choices(names, k=few)}
    return ranges


@pytest.mark.parametrize("spot", SPOTS)
def test_a_solve_is_worth_what_it_says(spot):
    hand = SPOTS[spot]()
    ranges, pot = narrow_ranges(hand), hand.view(None).pot
    found = study(hand, ranges=ranges)
    real = RealCards(hand, found, ranges)
    near, slack = pytest.approx, 1e-4 * pot
    for seat in ranges:
        assert found.value(seat) == near(real.value(seat), abs=slack)
    for name, values in real.values().items():
        assert found.values()[name] == near(values, abs=slack)
    assert found.exploitability == near(real.exploitability(), abs=slack)
    assert found.exploitability <= 0.002 * pot
    weights = {seat: found.position.weights(seat) for seat in ranges}
    audited = gain_from(Spot(found.position, weights), chances_of("strong"))
    assert audited == near(real.exploitability(), abs=1e-6 * pot)


@pytest.mark.parametrize("spot", ["dead cards and money", "a down card and an up-card lost"])
def test_card_removal_is_exact(spot):
    hand = SPOTS[spot]()
    position, downs = position_of(hand), {s: real_downs(hand, s) for s in hand.view(None).live}
    places = {}
    for seat, listed in downs.items():
        names, deals, _ = position.holdings(seat)
        held = [name_of(hand.game, down) for down in listed]
        assert Counter(held) == {n: ways for n, ways in zip(names, deals, strict=True) if ways}
        places[seat] = np.array([names.index(name) for name in held])
    (seat, other), (together, edges) = downs, meetings(hand, downs)
    weights = np.random.default_rng(1).random(len(position.holdings(other).names))
    total, edge = position.model.meeting(position.hand, seat, other, weights)
    assert total[places[seat]] == pytest.approx(together @ weights[places[other]])
    assert edge[places[seat]] == pytest.approx(edges @ weights[places[other]])


def test_a_common_card_leaves_two_down():
    hand = SPOTS["a common card"]()
    assert len(hand.view(None).board) == 1
    assert {len(name) for name in position_of(hand).holdings(hand.turn).names} == {2}


def test_two_ranges_never_hold_the_same_card():
    """The solve at the table blocks by rank, which would let both have the ace of spades."""
    hand = two_left("gbu", "Last card", deck="8s 3h Ks  2d 5h Qs  4c 9s Jd")
    ranges = {0: {"As3h2s": 1, "Ah3d2h": 1}, 1: {"As6h5s": 1, "7h6d2c": 1}}
    found = study(hand, ranges=ranges)
    assert RealCards(hand, found, ranges).exploitability() <= 0.002 * hand.view(None).pot
