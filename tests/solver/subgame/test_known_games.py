"""Games whose values are known, through the kernels that solve stud."""

from functools import cache
from itertools import permutations

import numpy as np
import pytest

from bench.plain_solver import NAMES, PlainSolver, plays_after
from standpat import deal, study
from standpat.solver.subgame.cfr import Subgame
from standpat.solver.subgame.holdings import blocking_factors, multisets
from standpat.solver.subgame.plans import Classes, Dealing, Side
from standpat.solver.subgame.trees import Betting, Pot, tree_of
from tests.support.poker import play, to_round

pytestmark = pytest.mark.slow


def solved(rounds, side, factors):
    tree = tree_of(tuple(Betting(0, (100, 100), size, cap) for size, cap in rounds))
    masses = [np.ones(len(side.rounds[0].subsets))] * 2
    game = Subgame(tree, Pot((1, 1)), [side, side], factors, masses)
    game.solve(0.0001)
    return game


def responses(game):
    """What each side's best response wins, less its ante."""
    return [values.mean() - 1 for values in game.best_values()]


def test_kuhn_poker():
    side = Side([Classes(multisets(3, 1).subsets, np.arange(3))])
    game = solved([(1, 1)], side, blocking_factors(np.ones(3, np.int64), 1))
    assert responses(game) == pytest.approx([-1 / 18, 1 / 18], abs=5e-4)
    jack, queen, king = game.chances(0)[:, 1]
    assert (queen, king) == pytest.approx((0, 3 * jack), abs=0.02)


def test_leduc_poker():
    """The kernels deal no shared card, so each side draws its own copy of it.

    Two holdings meet as often as the factors of their common subsets add up to. With 1 for the same
    shared card and -1 for the same own card too, they meet just when Leduc deals them together.
    """
    own, shared = np.array(list(permutations(range(6), 2))).T
    first = np.column_stack([np.zeros(6, np.int64), 1 + np.arange(6)])
    second = np.column_stack([7 + shared, 13 + np.arange(30)])
    factors = np.repeat([1.0, -1.0, 1.0, -1.0], [1, 6, 6, 30])
    strengths = own // 2 + 10 * (own // 2 == shared // 2)
    # Each of the four cards left comes a quarter of the time: a half on each side.
    dealing = Dealing(own, np.arange(30), np.full(30, 0.5))
    side = Side([Classes(first, np.arange(6)), Classes(second, strengths)], dealing)
    game = solved([(2, 2), (4, 2)], side, factors)
    assert responses(game) == pytest.approx([-0.0856, 0.0856], abs=5e-4)


def test_whole_ranges_on_sixth_street_against_dense_matrices():
    hand = deal("razz", 3, deck="Ks Kh 2c  Qs Qh 3d  Js Jh 7s  4c 6d  5c 8d  9h Jc", seed=1)
    to_round(play(hand, "bring in, complete, call, fold"), "Sixth street")
    chance = np.random.default_rng(1)
    ranges = [dict(zip(NAMES[0], chance.random(91) ** 4, strict=True)) for _ in range(2)]
    found = study(hand, ranges=dict(enumerate(ranges)))
    plain = PlainSolver(["2459", "368J"], "7", ranges, pot := hand.view(None).pot, 20)

    @cache
    def after(line):
        earlier = after(line[:-1]) if line else found
        if not line or line[-1] == "/":
            return earlier
        return earlier.play(earlier.moves[plays_after(line[:-1]).index(line[-1])])

    @cache
    def strategy(line):
        chances, never = after(line).strategy(), [0] * len(plays_after(line))
        return np.array([chances.get(name, never) for name in NAMES["/" in line]], np.float32)

    assert found.value(0) == pytest.approx(pot / 2 + plain.value(0, strategy), abs=0.002)
    assert found.exploitability == pytest.approx(plain.exploitability(strategy), abs=0.002)
    assert 0 < found.exploitability <= 0.002 * pot
