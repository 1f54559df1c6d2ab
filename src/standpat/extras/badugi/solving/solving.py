"""Solving a two-handed pot: in how much detail, and for how many iterations."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from standpat.extras.badugi.solving.detail import Detail, abstraction, most_drawn
from standpat.extras.badugi.solving.holdings import holdings
from standpat.extras.badugi.solving.solution import BadugiSolution
from standpat.extras.badugi.solving.trees import (
    LAST_DRAW,
    LAST_ROUND,
    SECOND_DRAW,
    SECOND_ROUND,
    THIRD_ROUND,
    tree_from,
)
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.hand import DRAW, HandRecord
from standpat.solver.model import Locks, Ranges
from standpat.solver.public import live_seats
from standpat.solver.tabular.best_hand import play_the_best_hand
from standpat.solver.tabular.subgame import Locked, SubgameStrategy, SubgameTrainer
from standpat.solver.tabular.tree import Tree


class Effort(NamedTuple):
    detail: Detail
    iterations: int
    rare: float = 0.0  # A line that the opponent takes less often than this is only sampled.
    is_wide: bool = False  # With the draws that good play seldom makes.


# For a player at the table, and the most for an accuracy. Counts, so that seeded matches repeat.
_QUICK = {
    SECOND_ROUND: Effort(Detail.COARSE, 60, 1e-3),
    SECOND_DRAW: Effort(Detail.COARSE, 60, 1e-3),
    THIRD_ROUND: Effort(Detail.USUAL, 100),
    LAST_DRAW: Effort(Detail.FINE, 150),
    LAST_ROUND: Effort(Detail.EXACT, 400),
}
# Each is tried in turn, since the first is several times quicker and usually enough.
_THOROUGH = {
    SECOND_ROUND: (Effort(Detail.USUAL, 675, 2e-4), Effort(Detail.USUAL, 675, 1e-4, is_wide=True)),
    SECOND_DRAW: (Effort(Detail.USUAL, 300, 1e-4), Effort(Detail.FINE, 1000, 1e-4, is_wide=True)),
    THIRD_ROUND: (Effort(Detail.USUAL, 225), Effort(Detail.FINE, 2000)),
    LAST_DRAW: (Effort(Detail.FINE, 500), Effort(Detail.EXACT, 5000)),
    LAST_ROUND: (Effort(Detail.EXACT, 10_000),),
}
_FLOOR = 1e-6  # Of a range, spread over every deal, so that every holding has an average strategy.
_EVERY_DRAW = (4, 4)


def solve(hand: HandRecord, ranges: Ranges, accuracy: float | None, locks: Locks) -> BadugiSolution:
    """An accuracy that the most work allowed does not reach shows in the exploitability."""
    deals, quick = holdings().deals, _QUICK[hand.step]
    held = np.array([ranges[seat] / ranges[seat].max() * deals for seat in live_seats(hand)])
    held /= held.sum(axis=1, keepdims=True)
    if accuracy is None:
        return next(_improving(hand, held, locks, quick, quick.iterations))
    best = None
    for effort in _THOROUGH[hand.step]:
        for solution in _improving(hand, held, locks, effort, quick.iterations):
            best = min(solution, best or solution, key=BadugiSolution.exploitability)
            if best.exploitability() <= accuracy * hand.pot:
                return best
    assert best
    return best


def _improving(
    hand: HandRecord, held: Floats, locks: Locks, effort: Effort, iterations: int
) -> Iterator[BadugiSolution]:
    """After so many iterations, and then after ever more, up to the effort's."""
    deals, limits = holdings().deals, _EVERY_DRAW
    if hand.step == SECOND_ROUND:
        first, second = (most_drawn(each, effort.detail, effort.is_wide) for each in held)
        limits = (first, second)
    tree = tree_from(hand, limits, effort.is_wide)
    buckets, draws = abstraction(effort.detail, len(tree.rounds))
    exact = abstraction(Detail.EXACT, 3)[1]
    place = int(tree.root[0])
    if hand.need == DRAW and hand.turn != live_seats(hand)[0]:
        place = tree.nodes[place].first
    locked = _locked(tree, place, locks)
    trainer = SubgameTrainer(tree, draws, held + _FLOOR * deals / deals.sum(), effort.rare, locked)
    while True:
        trainer.train(iterations)
        codes = trainer.codes()
        play_the_best_hand(tree, buckets, codes)
        strategy = SubgameStrategy(tree, exact, buckets, codes, locked)
        yield BadugiSolution(strategy, hand, held, 0, place)
        if iterations >= effort.iterations:
            return
        iterations = min(iterations * 3 // 2, effort.iterations)


def _locked(tree: Tree, root: int, locks: Locks) -> Locked:
    locked = {}
    for choices, chances in locks.items():
        place = root
        for choice in choices:
            place = tree.nodes[place].first + choice - tree.first_choice(tree.nodes[place])
        first = tree.first_choice(tree.nodes[place])
        locked[place] = chances[:, first : first + tree.nodes[place].moves]
    return locked
