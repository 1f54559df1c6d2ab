"""How far a person has come in one drill."""

from typing import NamedTuple

LEVELS = 4
STEPS = 5  # Right answers from one level to the next.
_SLIP = 2  # Steps lost by a wrong one.


class Progress(NamedTuple):
    """At the last level, ``steps`` stops at ``STEPS``."""

    level: int = 1
    steps: int = 0
    answered: int = 0
    correct: int = 0
    streak: int = 0
    best_streak: int = 0

    def after(self, is_right: bool) -> "Progress":
        climbed = (self.level - 1) * STEPS + self.steps + (1 if is_right else -_SLIP)
        climbed = min(max(climbed, 0), LEVELS * STEPS)
        below = min(climbed // STEPS, LEVELS - 1)
        streak = self.streak + 1 if is_right else 0
        return Progress(
            level=below + 1,
            steps=climbed - below * STEPS,
            answered=self.answered + 1,
            correct=self.correct + is_right,
            streak=streak,
            best_streak=max(self.best_streak, streak),
        )
