"""What a hand is worth."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from standpat.core.cards import Card


@dataclass(frozen=True, order=True, slots=True)
class HandValue:
    """A named hand. Values of one game compare by strength: greater is better, equal is a tie."""

    strength: int
    name: str = field(compare=False)
    plays: tuple[Card, ...] = field(compare=False)
    # In a split-pot game, its value for each half, or None where it does not qualify.
    halves: "tuple[HandValue | None, ...]" = field(default=(), compare=False, repr=False)

    def __str__(self) -> str:
        return self.name


def packed(digits: Iterable[int], places: int) -> int:
    """Digits below 16 as one number that sorts as they do. Missing ones count as 0."""
    number = 0
    for digit in digits:
        number = number << 4 | digit
        places -= 1
    return number << 4 * places
