"""What each move is worth where no solve covers the decision, by playing the hand out."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from standpat.core.moves import Move
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.converting import choice_of, event_rows, hand_of, started
from standpat.kernels.limit_engine.hand import SEATS
from standpat.kernels.limit_engine.network import RAREST
from standpat.kernels.neural import rollouts
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.rollouts import Trial, value_moves
from standpat.poker.view import PokerView
from standpat.solver.position import Position
from standpat.solver.strategies import shipped_network

_BLOCKS, _PARTICLES = 32, 4096
_NOISE = ((0.0, 0.015), (0.0, 0.003), (RAREST, 0.0001))


class Worth(NamedTuple):
    """Amounts are in the engine's whole chips, from here on."""

    chips: float
    stderr: float
    at_once: float  # How often everyone folds in this round.


def worths_of(position: Position, view: PokerView, moves: Sequence[Move]) -> dict[Move, Worth]:
    """For the real cards of the seat to act. A move's worth is the same whatever else is asked."""
    worths = dict.fromkeys(moves, Worth(0.0, 0.0, 0.0))
    if not (played := [move for move in moves if move.action != "fold"]):
        return worths
    trials = records(*(Trial(choice_of(move), bits_of(move.cards)) for move in played))
    hands = np.repeat(records(hand_of(view)), rollouts.HANDS)
    hands[rollouts.START] = records(started(view.setup))[0]
    _, decisions, streams = playing_buffers()
    buffers = np.zeros((SEATS, _PARTICLES, 2), np.int64), np.zeros(_PARTICLES), decisions, streams
    sums = np.zeros((_BLOCKS, len(trials), rollouts.SUMS))
    history = np.array(event_rows(view), np.int64)
    network = shipped_network(view.setup.variant, position.hand.seats)
    network.run(lambda policy: value_moves(policy, _NOISE, history, hands, trials, sums, buffers))
    means = sums / (_PARTICLES // _BLOCKS)
    mean, error = means.mean(0).tolist(), (means.std(0, ddof=1) / _BLOCKS**0.5).tolist()
    for place, move in enumerate(played):
        chips = mean[place][rollouts.CHIPS], error[place][rollouts.CHIPS]
        worths[move] = Worth(*chips, mean[place][rollouts.AT_ONCE])
    return worths
