"""Every way to hold up to three cards of some *kinds*, and how such holdings block each other.

A kind is a rank where suits do not matter, and otherwise a card. If ``D(K)`` is the number of ways
to deal ``K``, two holdings can be dealt together with the chance ``Σ (-1)^|K| / D(K)``. The sum is
over pairs of a subset of one's cards and a subset of the other's that have the same kinds ``K``.
"""

from functools import cache, cached_property
from itertools import combinations, combinations_with_replacement
from math import comb

import numpy as np

from standpat.kernels.arrays import Floats, Ints

MOST_CARDS = 3


class Multisets:
    """All those of one size. A *subset number* counts through the sizes from nought upwards."""

    def __init__(self, kinds: int, size: int) -> None:
        self.kinds, self.size = kinds, size
        self.start = comb(kinds + size - 1, size - 1) if size else 0
        listed = list(combinations_with_replacement(range(kinds), size))
        members = np.array(listed, np.int64).reshape(len(listed), size)
        self.members: Ints = members[np.argsort(places_of(members))]
        # For each member, how many before it are of its kind.
        alike = self.members[:, :, None] == self.members[:, None, :]
        self.copies: Ints = np.tril(alike, -1).sum(2)

    def __len__(self) -> int:
        return len(self.members)

    @cached_property
    def subsets(self) -> Ints:
        """The subset numbers of each. Two cards of one kind give the same subset twice."""
        picks = (p for size in range(self.size + 1) for p in combinations(range(self.size), size))
        return np.column_stack(
            [
                multisets(self.kinds, len(pick)).start + places_of(self.members[:, list(pick)])
                for pick in picks
            ]
        )

    @cached_property
    def grown(self) -> Ints:
        """By holding and kind, the place of the holding with one more of that kind."""
        rows = np.repeat(self.members, self.kinds, axis=0)
        added = np.tile(np.arange(self.kinds), len(self))
        return places_of(np.sort(np.column_stack([rows, added]))).reshape(len(self), self.kinds)

    @cached_property
    def shrunk(self) -> Ints:
        """By holding and member, the place of the holding without that member."""
        return np.column_stack([places_of(np.delete(self.members, n, 1)) for n in range(self.size)])

    def deals(self, unseen: Ints) -> Floats:
        """The ways to deal each, from so many cards of each kind."""
        left = np.maximum(unseen[self.members] - self.copies, 0)
        ways: Floats = (left / (self.copies + 1)).prod(1)
        return ways

    def outs(self, unseen: Ints, places: Ints) -> Ints:
        """For some of the holdings, the cards of each kind that are left to be dealt to them."""
        held = (self.members[places, :, None] == np.arange(self.kinds)).sum(1)
        left: Ints = np.maximum(unseen - held, 0)
        return left


@cache
def multisets(kinds: int, size: int) -> Multisets:
    return Multisets(kinds, size)


def places_of(members: Ints) -> Ints:
    """Of rows whose kinds rise, by the combinatorial number system."""
    places = np.zeros(len(members), np.int64)
    for column in range(members.shape[1]):
        ways = np.ones_like(places)
        for taken in range(column + 1):
            ways = ways * (members[:, column] + column - taken) // (taken + 1)
        places += ways
    return places


def blocking_factors(unseen: Ints, most: int = MOST_CARDS) -> Floats:
    """By subset number, the terms of the sum above."""
    sizes = range(most + 1)
    signed = np.concatenate([(-1) ** n * multisets(len(unseen), n).deals(unseen) for n in sizes])
    factors: Floats = np.divide(1, signed, out=np.zeros(len(signed)), where=signed != 0)
    return factors


class Matchup:
    """Sums over another seat's holdings for each of one's own, in plain NumPy."""

    def __init__(
        self, factors: Floats, subsets: tuple[Ints, Ints], strengths: tuple[Ints, Ints]
    ) -> None:
        """Each pair is one's own, and then the other seat's."""
        levels = np.unique(np.concatenate(strengths))
        own, other = (
            each * len(levels) + levels.searchsorted(strength)[:, None]
            for each, strength in zip(subsets, strengths, strict=True)
        )
        order = np.argsort(other.ravel(), kind="stable")
        self._holdings, keys = order // other.shape[1], other.ravel()[order]
        starts = keys.searchsorted(np.arange(len(factors) + 1) * len(levels))
        self._factors, self._bounds = (
            factors[subsets[0]],
            (starts[subsets[0]], starts[subsets[0] + 1]),
        )
        self._ties = keys.searchsorted(own), keys.searchsorted(own, "right")

    def sums(self, masses: Floats) -> tuple[Floats, Floats]:
        """The mass that can be dealt beside each holding, and that beaten less that which wins."""
        running = np.concatenate([[0], masses[self._holdings].cumsum()])
        first, end, below, up_to = (running[each] for each in (*self._bounds, *self._ties))
        total = ((end - first) * self._factors).sum(1)
        edge = ((below + up_to - first - end) * self._factors).sum(1)
        is_met = total > 1e-11 * masses.sum()  # The rest is rounding.
        return total * is_met, edge * is_met
