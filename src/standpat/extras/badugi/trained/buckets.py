"""Which values a strategy plays alike, street by street."""

from collections.abc import Callable, Hashable

import numpy as np

from standpat.extras.badugi.trained.values import PLACE, VALUES, Ranks
from standpat.kernels.arrays import Ints

# After the last draw only order matters. These are the best hands of each bucket but the top one,
# closest together where the big pots and the usual showdowns are.
_TOPS = """
A 7A 4A 3A 2A J2A T2A 92A 85A 82A 76A 75A 72A 65A 64A 62A 54A 53A 52A 43A 42A 32A
KT2A K82A K62A K32A Q92A Q72A Q32A J92A J72A J32A T92A T72A T32A 982A 972A 932A
872A 862A 832A 762A 732A 652A 632A 542A 532A
"""


def _drawing(ranks: Ranks) -> Hashable:
    """A hand's showdown order, and how smooth the hand is that would be left by breaking it."""
    if len(ranks) == 1:
        return min(ranks[0], 5)
    if len(ranks) == 2:
        low, top = ranks
        return ranks if top <= 7 else (2, min(top, 11), min(low, 4), 0, 0)
    *_, third, second, top = ranks
    if len(ranks) == 3:
        if top <= 7:
            return ranks
        smooth = min(third, 3) if second <= 5 else third > 2 if second <= 7 else 0
        return 3, top if top <= 10 else 12 + (top == 13), min(second, 9), smooth, 0
    if top <= 7:
        return 4, top, second, third, 0
    return 4, top, second, 6 <= second <= 9 and third >= second - 2 + (second == 6), 0


def numbered(key: Callable[[Ranks], Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(key(ranks), len(numbers)) for ranks in VALUES]


def by_order(tops: str) -> Ints:
    """``tops`` names the best hand of each bucket but the last, with its highest card first."""
    ranks = [tuple("A23456789TJQK".index(rank) + 1 for rank in top[::-1]) for top in tops.split()]
    return np.searchsorted([PLACE[top] for top in ranks], np.arange(len(VALUES)))


def exact_buckets(streets: int) -> Ints:
    return np.tile(np.arange(len(VALUES)), (streets, 1))


def strategy_buckets(streets: int) -> Ints:
    """By street, each value's bucket. The first street tells every value apart."""
    buckets = exact_buckets(streets)
    buckets[1:-1] = numbered(_drawing)
    buckets[-1] = by_order(_TOPS)
    return buckets
