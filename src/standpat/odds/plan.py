"""Where each card of a deal sits in a batch, and what a game does with the batch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np

from standpat.core.cards import Card
from standpat.core.errors import InputError
from standpat.kernels.arrays import Cards, Floats, Ints, Strengths
from standpat.odds.jobs import Job
from standpat.odds.spot import RANGED, Spot

RESHUFFLE = "The deck may run out and be reshuffled, so this can only be sampled."


class DealPlan:
    """The known cards' rows come first, then the ranges', then those dealt from the deck.

    ``groups`` has the sizes of the runs of dealt rows within which order cannot matter.
    """

    def __init__(self, spot: Spot) -> None:
        self.known = sorted(spot.known, key=lambda card: -card.code)
        self.ranges: list[tuple[int, Cards]] = []  # Each range's first row, and its holdings.
        self.weights: dict[int, Floats] = {}  # By first row, for the ranges that have them.
        self.shuffled: set[int] = set()  # The first rows of ranges whose cards' order matters.
        self.groups: list[int] = []
        self.first_rows: dict[int, int] = {}
        self.fixed = len(self.known)
        for place, seat in enumerate(spot.seats):
            if seat.holdings is not None:
                self.first_rows[place] = self.add_range(seat.holdings)
            if seat.weights is not None:
                self.weights[self.first_rows[place]] = seat.weights

    def add_range(self, holdings: Cards) -> int:
        """Before any card is dealt. Returns its first row."""
        self.ranges.append((self.fixed, holdings))
        self.fixed += holdings.shape[1]
        return self.ranges[-1][0]

    @property
    def rows(self) -> int:
        return self.fixed + sum(self.groups)

    def deal(self, count: int, *, ordered: bool = False) -> list[int]:
        first = self.rows
        if count:
            self.groups += [1] * count if ordered else [count]
        return list(range(first, first + count))

    def place(self, seat: int, slots: Sequence[str], dealt: Sequence[int]) -> list[int]:
        """The row of each slot. The unknown ones take the rows in ``dealt``."""
        fresh, ranged = iter(dealt), iter(range(self.first_rows.get(seat, 0), self.fixed))
        return [
            self.known.index(slot)
            if isinstance(slot, Card)
            else next(ranged if slot == RANGED else fresh)
            for slot in slots
        ]


# Takes a batch, the number of its first deal and the random key, and fills in a row for each
# half of the pot and each seat.
Showdown = Callable[[Cards, int, np.uint64, Strengths], None]


class Counting(Protocol):
    """A game's own way to an exact answer."""

    seconds: float

    def job(self) -> Job: ...


@dataclass(frozen=True)
class Play:
    """``cost`` is in nanoseconds a deal. ``sampled_only`` is why it cannot be exact, if so."""

    plan: DealPlan
    showdown: Showdown
    cost: float
    sampled_only: str | None = None
    counting: Callable[[], Counting] | None = None


def as_rows(rows: Sequence[Sequence[int]]) -> Ints:
    return np.array(rows, np.int64)


def require_room(spot: Spot, needed: int) -> None:
    if needed > spot.room:
        raise InputError(
            f"Too many cards are dead: the hand needs {needed}, and only {spot.room} are left."
        )
