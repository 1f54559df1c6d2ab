from itertools import product

import numpy as np
import pytest

from standpat import study
from standpat.bots.strong import Strong
from standpat.kernels.limit_engine.hand import CALL, FOLD, OVER, RAISE
from standpat.kernels.limit_engine.pots import pay_pots
from standpat.solver.public import choices_at, copied
from standpat.solver.study import played_study, study_of
from standpat.solver.worths import of_moves
from tests.support.spots import badugi_deal, spot

pytestmark = pytest.mark.slow

RANGES = {
    0: {"A234": 1, "A238": 2, "A2": 0.1},
    1: {"A236": 1, "A238": 3},
    2: {"A235": 1, "A23Q": 2, "A23": 0.05},
}


def last_round(players, cards="As2d3h4c", seat=1, stacks=None, then=""):
    """Everyone has limped, and then stood pat and checked."""
    seats = range(1, players + 1)
    checks, pats = (", ".join(f"p{n} {verb}" for n in seats) for verb in ("cc", "sd"))
    limps = ", ".join(f"p{n} cc" for n in (*seats[2:], 1, 2))
    deal = badugi_deal(players, seat, cards)
    return spot(
        "badugi", f"{deal}, {limps}, {pats}, {checks}, {pats}, {checks}, {pats}{then}", stacks
    )


class Reference:
    """Plays every deal down the engine's own tree, with the chances of one solve."""

    def __init__(self, position):
        self.solved, self.hand = position.solution.round, position.hand
        self.names, self.deals, self.cards = position.holdings(0)
        self.places = {seat: [*map(self.names.index, held)] for seat, held in RANGES.items()}

    def chance(self, seat, place):
        weights = np.array([*RANGES[seat].values()]) * self.deals[self.places[seat]]
        return weights[self.places[seat].index(place)] / weights.sum()

    def values(self, seat, place, node, others, is_best):
        """The seat's final chips, summed over ``others``: (their holdings, a weight)."""
        solved, hand = self.solved, self.solved.hands[node]
        if hand.need == OVER:
            return sum(
                weight * self.chips(hand, held | {seat: place})[seat] for held, weight in others
            )
        first, turn = solved.tree.first_child[node], hand.turn
        children = range(first, first + solved.tree.children[node])

        def plays(child, holding):
            level = solved.cuts.searchsorted(solved.strengths[turn][holding], "right")
            return solved.chances[child, level]

        if turn != seat:
            after = [[(held, w * plays(c, held[turn])) for held, w in others] for c in children]
            pairs = zip(children, after, strict=True)
            return sum(self.values(seat, place, c, each, is_best) for c, each in pairs)
        found = {child: self.values(seat, place, child, others, is_best) for child in children}
        return (
            max(found.values()) if is_best else sum(plays(c, place) * v for c, v in found.items())
        )

    def chips(self, hand, held):
        ended = copied(hand)
        for seat, place in held.items():
            ended.cards[seat] = int(self.cards[place])
        pay_pots(ended)
        return np.add(ended.stacks, ended.won) - self.hand.stacks

    def against(self, seat):
        seats = [other for other in RANGES if other != seat]
        every = (dict(zip(seats, p, strict=True)) for p in product(*map(self.places.get, seats)))
        return [(held, np.prod([self.chance(*each) for each in held.items()])) for held in every]

    def value(self, seat, *, is_best):
        return sum(
            self.chance(seat, place) * self.values(seat, place, 0, self.against(seat), is_best)
            for place in self.places[seat]
        )


@pytest.mark.parametrize("stacks", [None, [1000, 36, 64]])
def test_values_are_the_engines_own_and_no_seat_gains_much_by_deviating(stacks):
    found = study(last_round(3, stacks=stacks), ranges=RANGES)
    reference, pot = Reference(found.position), found.position.hand.pot
    assert found.basis == "estimate"
    assert sum(map(found.value, RANGES)) == pytest.approx(pot, abs=0.05)
    for seat in RANGES:
        value = reference.value(seat, is_best=False)
        assert found.value(seat) == pytest.approx(value, abs=0.3)
        assert reference.value(seat, is_best=True) - value < 0.01 * pot
    for name, place in zip(RANGES[0], reference.places[0], strict=True):
        wanted = [reference.values(0, place, child, reference.against(0), True) for child in (1, 2)]
        assert found.values()[name] == pytest.approx(wanted, abs=0.3)


@pytest.mark.parametrize("players", [3, 4])
def test_a_raising_war_has_every_choice_and_no_hopeless_call(players):
    position = study(last_round(players)).position
    best, worst = (position.holdings(0).names.index(name) for name in ("A234", "K"))
    while RAISE in choices_at(position.hand):
        position = position.after_choice(RAISE)
        values, choices = position.solution.values(), choices_at(position.hand)
        assert np.isfinite(values[:, choices]).all()
        assert position.chances[:, choices].sum(1) == pytest.approx(1)
        assert values[:, FOLD] == pytest.approx(0, abs=1e-6)
        assert (position.chances[best, FOLD], position.chances[worst, CALL]) == (0, 0)


def test_the_last_two_players_are_studied_exactly_but_strong_keeps_to_one_solve():
    view = last_round(3, seat=3, then=", p1 cbr 20, p2 f")
    assert study(view).basis == study_of(view).basis == "solved"
    position = played_study(view).position
    assert position.solution.round is position.parent.parent.solution.round


def test_five_players_are_left_to_the_networks_until_one_folds():
    position = study(last_round(5)).position
    assert not position.solution
    assert position.after_choice(RAISE).after_choice(FOLD).solution.basis == "estimate"


def test_strong_raises_the_best_hand_when_it_is_last_to_act():
    view = last_round(3, seat=3, then=", p1 cbr 20, p2 cc")
    assert [move.action for move, _ in Strong().chances(view)] == ["raise"]


def test_a_bluff_wins_at_once_as_often_as_both_others_fold():
    view = last_round(3, "KsKdKhKc")
    found, bet = study_of(view), view.legal_moves[-1]
    position, folds = found.position.after_choice(RAISE), []
    for _ in range(2):
        masses = found.position.weights(position.hand.turn) * position.holdings(0).deals
        folds.append(masses @ position.chances[:, FOLD] / masses.sum())
        position = position.after_choice(FOLD)
    worth = of_moves(found.position, view, [bet])[bet]
    assert worth.at_once == pytest.approx(np.prod(folds), abs=0.02)
    assert worth.chips == pytest.approx(50 * worth.at_once - 20, abs=0.3)
