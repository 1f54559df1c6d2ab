"""Solving a two-handed pot: how finely each round is told apart, and for how long.

The round in play always tells all 1,092 holdings apart, and later rounds have buckets.
"""

from functools import cache
from typing import NamedTuple

import numpy as np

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
from standpat.extras.badugi.trained.buckets import exact_buckets, strategy_buckets
from standpat.extras.badugi.trained.draws import draws_between
from standpat.extras.badugi.trained.values import VALUES
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import DRAW, HandRecord
from standpat.solver.model import Ranges
from standpat.solver.public import live_seats
from standpat.solver.tabular.draws import Draws
from standpat.solver.tabular.subgame import SubgameStrategy, SubgameTrainer


class _Effort(NamedTuple):
    iterations: int  # With no accuracy asked for.
    most_iterations: int
    rare: float  # A line that the opponent takes less often than this is only sampled.


_EFFORTS = {
    SECOND_ROUND: _Effort(50, 600, 1e-3),
    SECOND_DRAW: _Effort(50, 1000, 1e-3),
    THIRD_ROUND: _Effort(100, 2000, 0.0),
    LAST_DRAW: _Effort(150, 4000, 0.0),
    LAST_ROUND: _Effort(200, 8000, 0.0),
}
_FLOOR = 1e-6  # Of a range, spread over every deal, so that every holding has an average strategy.
_EVERY_DRAW = (4, 4)


def solve(hand: HandRecord, ranges: Ranges, accuracy: float | None) -> BadugiSolution:
    deals, effort = holdings().deals, _EFFORTS[hand.step]
    held = np.array([ranges[seat] / ranges[seat].max() * deals for seat in live_seats(hand)])
    held /= held.sum(axis=1, keepdims=True)
    limits = (_most_drawn(held[0]), _most_drawn(held[1]))
    tree = tree_from(hand, limits if hand.step == SECOND_ROUND else _EVERY_DRAW)
    buckets, draws = _abstraction(len(tree.rounds))
    trainer = SubgameTrainer(tree, draws, held + _FLOOR * deals / deals.sum(), effort.rare)
    place, iterations = int(tree.root[0]), effort.iterations
    if hand.need == DRAW and hand.turn != live_seats(hand)[0]:
        place = tree.nodes[place].first
    while True:
        trainer.train(iterations)
        strategy = SubgameStrategy(tree, _exact_draws(), buckets, trainer.codes())
        solution = BadugiSolution(strategy, hand, held, 0, place)
        if accuracy is None or iterations == effort.most_iterations:
            return solution
        if solution.exploitability() <= accuracy * hand.pot:
            return solution
        iterations = min(iterations * 3 // 2, effort.most_iterations)


def _most_drawn(held: Floats) -> int:
    wanted = np.array([0 if len(r) == 4 else 4 - sum(rank <= 9 for rank in r) for r in VALUES])
    return 1 + int(held[wanted >= 2].sum() > 0.03) + int(held[wanted >= 3].sum() > 0.3)


@cache
def _abstraction(streets: int) -> tuple[Ints, Draws]:
    buckets = strategy_buckets(streets) if streets > 1 else exact_buckets(1)
    return buckets, draws_between(buckets, 4 - streets)


@cache
def _exact_draws() -> Draws:
    return draws_between(exact_buckets(3))
