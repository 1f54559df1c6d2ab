"""Running the kernel that values a poker seat's moves. The only part of the coach that compiles."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from standpat.coach.findings import Findings, Worth
from standpat.coach.spot import Spot
from standpat.core.moves import Move
from standpat.kernels.arrays import Array
from standpat.kernels.limit_engine.bitsets import bits_of, cards_of
from standpat.kernels.limit_engine.converting import choice_of, event_rows, started
from standpat.kernels.limit_engine.hand import SEATS
from standpat.kernels.limit_engine.network import RAREST
from standpat.kernels.neural import rollouts
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.ranges import HELD
from standpat.kernels.neural.rollouts import Trial, value_moves

BLOCKS = 32
_PARTICLES = 8192
_CROWD, _PARTICLES_IN_A_CROWD = 4, 4096
# People make moves that a strategy would not. They often limp with a hand that it would raise, and
# hardly ever stand pat by mistake, so a limper's pat hand must not be read as a snow.
_NOISE = ((0.0, 0.015), (0.0, 0.003), (RAREST, 0.0001))
_DESCRIBED = 256


class _Work(NamedTuple):
    history: Array
    hands: Array
    trials: Array
    sums: Array
    buffers: tuple[Array, Array, Array, Array]


def find_values(spot: Spot, moves: Sequence[Move], compared: Sequence[Move]) -> Findings:
    """Value the moves, and find the share of the showdown after each of ``compared``.

    A move's figures do not depend on which others are asked for.
    """
    played = [move for move in moves if move.action != "fold"]
    against = sum(1 << seat for seat in spot.against)
    trials = [_trial(move, 0) for move in played] + [_trial(move, against) for move in compared]
    work = _work_for(spot, trials)
    spot.strategy.run(lambda policy: value_moves(policy, _NOISE, *work))
    means = work.sums / (work.buffers[0].shape[1] // BLOCKS)
    mean, error = means.mean(0).tolist(), (means.std(0, ddof=1) / BLOCKS**0.5).tolist()
    worths = dict.fromkeys(moves, Worth(0.0, 0.0, 0.0))
    for place, move in enumerate(played):
        chips = mean[place][rollouts.CHIPS], error[place][rollouts.CHIPS]
        worths[move] = Worth(*chips, mean[place][rollouts.AT_ONCE])
    shares = {move: mean[len(played) + n][rollouts.SHARE] for n, move in enumerate(compared)}
    particles = work.buffers[0][spot.rival, :, HELD]
    likely = [cards_of(bits) for bits in particles[:: len(particles) // _DESCRIBED].tolist()]
    return Findings(worths, shares, likely)


def _trial(move: Move, against: int) -> Trial:
    return Trial(choice_of(move), bits_of(move.cards), against)


def _work_for(spot: Spot, trials: list[Trial]) -> _Work:
    view = spot.view
    particles = _PARTICLES if len(view.live) < _CROWD else _PARTICLES_IN_A_CROWD
    hands = np.repeat(records(spot.hand), rollouts.HANDS)
    hands[rollouts.START] = records(started(view.setup))[0]
    _, decisions, streams = playing_buffers()
    buffers = np.zeros((SEATS, particles, 2), np.int64), np.zeros(particles), decisions, streams
    sums = np.zeros((BLOCKS, len(trials), rollouts.SUMS))
    return _Work(np.array(event_rows(view), np.int64), hands, records(*trials), sums, buffers)
