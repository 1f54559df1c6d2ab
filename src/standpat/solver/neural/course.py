"""A course of self-play: rounds in which each shard learns alone, and then all are averaged.

A round depends only on the weights before it, the seed and its number. So any worker can play any
shard, and a course that is resumed ends as an unbroken one does.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from typing import NamedTuple

import numpy as np

from standpat.core.errors import FaultError
from standpat.kernels.arrays import Array
from standpat.kernels.limit_engine.network import TAIL
from standpat.kernels.neural.learning import Lesson, learn
from standpat.kernels.neural.sharing import records
from standpat.kernels.neural.space import aligned, learning_space
from standpat.workers.batch import Workers

_HANDS_A_STEP = 512
_STEPS_A_ROUND = 200
_FEWEST_ROUNDS = 40
_SHORT_COURSE = 2_000_000

SELF_PLAY = Lesson(
    hands_a_step=_HANDS_A_STEP,
    rate=0.012,
    trace=0.85,
    trust=0.85,
    revival=0.05,
    valuing=1.5,
    variety=0.1,
)


class Learner(NamedTuple):
    weights: Array
    spreads: Array


@dataclass(frozen=True)
class Course:
    """With a ``rival``, one seat learns to beat that fixed network."""

    tables: Array
    hands: int
    seed: int
    shards: int = 1
    rival: Array | None = None
    lesson: Lesson | None = None
    warmths: tuple[float, float] = (0.3, 0.04)  # At the start, and from four fifths of the way.
    slips: tuple[float, float] = (0.03, 0.03)  # How often a seat explores, likewise.
    fade: float = 0.01  # Each step shrinks the inputs' weights by this times the rate.

    @property
    def steps(self) -> int:
        """In one shard's round. A short course still has enough rounds to cool smoothly."""
        steps = self.hands // (self.shards * _HANDS_A_STEP * _FEWEST_ROUNDS)
        return min(max(steps, 1), _STEPS_A_ROUND)

    @property
    def hands_a_round(self) -> int:
        return self.shards * self.steps * _HANDS_A_STEP

    @property
    def rounds(self) -> int:
        return -(-self.hands // self.hands_a_round)

    def lesson_for(self, number: int, shard: int) -> Lesson:
        usual, done = self.lesson or SELF_PLAY, number / self.rounds
        # A long course gains from short steps. Averaging shards leaves room for longer ones.
        pace = min(_SHORT_COURSE / self.hands, 1) ** 0.25 * min(self.shards**0.5, 2)
        return replace(
            usual,
            seed=self.seed,
            first_hand=(number * self.shards + shard) * self.steps * _HANDS_A_STEP,
            steps=self.steps,
            exploiting=self.rival is not None,
            rate=usual.rate * pace * (1 - done),
            warmth=_cooled(*self.warmths, done),
            exploring=_cooled(*self.slips, done),
        )


def _cooled(first: float, last: float, done: float) -> float:
    return float(first * (last / first) ** min(1.25 * done, 1))


def study(course: Course, learner: Learner, crew: Workers, first: int = 0) -> Iterator[Learner]:
    """The learner after each round, from the round ``first``."""
    for number in range(first, course.rounds):
        jobs = [(course, learner, number, shard) for shard in range(course.shards)]
        totals = reduce(_added, crew.map(_study_alone, jobs))
        learner = Learner(*(total / course.shards for total in totals))
        if not np.isfinite(learner.weights).all():
            raise FaultError("Training blew up. Delete its checkpoint and try another seed.")
        yield learner


def _added(one: Learner, other: Learner) -> Learner:
    return Learner(one.weights + other.weights, one.spreads + other.spreads)


def _study_alone(job: tuple[Course, Learner, int, int]) -> Learner:
    course, learner, number, shard = job
    weights, spreads = aligned(learner.weights), learner.spreads.copy()
    lesson = course.lesson_for(number, shard)
    rival = weights if course.rival is None else aligned(course.rival)
    space = learning_space(weights)
    learn(weights, spreads, rival, course.tables.copy(), records(lesson), space)
    weights[:, :-TAIL] *= 1 - course.fade * lesson.rate * lesson.steps
    return Learner(weights, spreads)
