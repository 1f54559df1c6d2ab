"""A person's rating at puzzles, by Glickman's Glicko system, with each puzzle as one game."""

from math import log, pi, sqrt
from typing import NamedTuple

_Q = log(10) / 400
_PUZZLE_DEVIATION = 150  # A difficulty is only an estimate.
_LEAST_DEVIATION = 70  # So that a rating can still follow someone who improves.
_SETTLED = 110
_WEIGHT = 1 / sqrt(1 + 3 * (_Q * _PUZZLE_DEVIATION / pi) ** 2)


class Rating(NamedTuple):
    rating: float = 1200
    deviation: float = 250
    answered: int = 0
    correct: int = 0

    @property
    def is_provisional(self) -> bool:
        return self.deviation > _SETTLED

    def after(self, difficulty: int, is_right: bool) -> "Rating":
        expected = 1 / (1 + 10 ** (_WEIGHT * (difficulty - self.rating) / 400))
        variance = 1 / (self.deviation**-2 + (_Q * _WEIGHT) ** 2 * expected * (1 - expected))
        return Rating(
            self.rating + _Q * variance * _WEIGHT * (is_right - expected),
            max(sqrt(variance), _LEAST_DEVIATION),
            self.answered + 1,
            self.correct + is_right,
        )
