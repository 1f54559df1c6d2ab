"""A schedule of self-play: rounds in which each shard learns alone, and then all are averaged.

A round depends only on the weights before it, the seed and its number. So any worker can play any
shard, and a run that is resumed ends as an unbroken one does.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from standpat.core.errors import FaultError
from standpat.kernels.alignment import aligned
from standpat.kernels.arrays import Array
from standpat.kernels.limit_engine.network import TAIL
from standpat.kernels.neural.buffers import learning_buffers
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.learning import Hyperparameters, learn
from standpat.workers.batch import Workers

_HANDS_A_STEP = 512
_STEPS_A_ROUND = 200
_FEWEST_ROUNDS = 40
_SHORT_RUN = 2_000_000

SELF_PLAY = Hyperparameters(
    hands_a_step=_HANDS_A_STEP,
    rate=0.012,
    trace_decay=0.85,
    correction=0.85,
    rare_boost=0.05,
    value_weight=1.5,
    randomised=0.1,
)


class Learner(NamedTuple):
    weights: Array
    mean_squares: Array  # RMSProp's, of each row's gradients.


@dataclass(frozen=True)
class Schedule:
    """With an ``opponent``, one seat learns to beat that fixed network."""

    tables: Array
    hands: int
    seed: int
    shards: int = 1
    opponent: Array | None = None
    settings: Hyperparameters | None = None
    temperatures: tuple[float, float] = (0.3, 0.04)  # At the start, and from four fifths on.
    explorations: tuple[float, float] = (0.03, 0.03)  # How often a seat explores, likewise.
    weight_decay: float = 0.01  # Each step shrinks the first layer by this times the rate.

    @property
    def steps(self) -> int:
        """In one shard's round. A short run still has enough rounds to anneal smoothly."""
        steps = self.hands // (self.shards * _HANDS_A_STEP * _FEWEST_ROUNDS)
        return min(max(steps, 1), _STEPS_A_ROUND)

    @property
    def hands_a_round(self) -> int:
        return self.shards * self.steps * _HANDS_A_STEP

    @property
    def rounds(self) -> int:
        return -(-self.hands // self.hands_a_round)

    def settings_for(self, number: int, shard: int) -> Hyperparameters:
        usual, done = self.settings or SELF_PLAY, number / self.rounds
        # A long run gains from short steps. Averaging shards leaves room for longer ones.
        scale = min(_SHORT_RUN / self.hands, 1) ** 0.25 * min(self.shards**0.5, 2)
        return replace(
            usual,
            seed=self.seed,
            first_hand=(number * self.shards + shard) * self.steps * _HANDS_A_STEP,
            steps=self.steps,
            exploiting=self.opponent is not None,
            rate=usual.rate * scale * (1 - done),
            temperature=_annealed(*self.temperatures, done),
            exploring=_annealed(*self.explorations, done),
        )


def _annealed(first: float, last: float, done: float) -> float:
    return float(first * (last / first) ** min(1.25 * done, 1))


def train(schedule: Schedule, learner: Learner, pool: Workers, first: int = 0) -> Iterator[Learner]:
    """The learner after each round, from the round ``first``."""
    for number in range(first, schedule.rounds):
        jobs = [(schedule, learner, number, shard) for shard in range(schedule.shards)]
        totals = reduce(_added, pool.map(_train_shard, jobs))
        learner = Learner(*(total / schedule.shards for total in totals))
        if not np.isfinite(learner.weights).all():
            raise FaultError("Training blew up. Delete its checkpoint and try another seed.")
        yield learner


def _added(one: Learner, other: Learner) -> Learner:
    return Learner(one.weights + other.weights, one.mean_squares + other.mean_squares)


def _train_shard(job: tuple[Schedule, Learner, int, int]) -> Learner:
    schedule, learner, number, shard = job
    weights, mean_squares = aligned(learner.weights), learner.mean_squares.copy()
    settings = schedule.settings_for(number, shard)
    opponent = weights if schedule.opponent is None else aligned(schedule.opponent)
    buffers = learning_buffers(weights)
    learn(weights, mean_squares, opponent, schedule.tables.copy(), records(settings), buffers)
    weights[:, :-TAIL] *= 1 - schedule.weight_decay * settings.rate * settings.steps
    return Learner(weights, mean_squares)
