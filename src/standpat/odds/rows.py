"""Facts about many holdings at once. Each is a row of card codes."""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from standpat.kernels.arrays import Array, Cards, Ints
from standpat.kernels.strengths import aces_low, counting_ranks, words_of
from standpat.rankings.catalog import Ranking

_BLOCK = 1 << 16  # Rows at a time, so that a wide range needs no wide temporary arrays.
Flags = NDArray[np.bool_]


def by_blocks(rows: Array, work: Callable[[Array], Ints]) -> Ints:
    """One number for each row."""
    numbers = np.empty(len(rows), np.int64)
    for start in range(0, len(rows), _BLOCK):
        numbers[start : start + _BLOCK] = work(rows[start : start + _BLOCK])
    return numbers


def masks_of(rows: Array) -> Ints:
    return by_blocks(rows, lambda block: np.bitwise_or.reduce(1 << block.T.astype(np.int64, "C")))


def low_ranks(ranking: Ranking, rows: Cards) -> Ints:
    """As bits from the lowest up."""
    return masks_of(((rows >> 2) + (ranking.aces == "low")) % 13)


def badugi_shapes(ranking: Ranking, rows: Cards) -> tuple[Ints, Ints]:
    """How many cards of each hand count, and their ranks as bits from the lowest up."""

    def work(block: Array) -> Ints:
        hands = words_of(block)
        return np.asarray(counting_ranks(aces_low(hands) if ranking.aces == "low" else hands) >> 2)

    lows = by_blocks(rows, work)
    return np.bitwise_count(lows).astype(np.int64), lows


def are_suited(rows: Cards) -> Flags:
    return np.asarray((rows & 3 == rows[:, :1] & 3).all(1))


def all_different(values: Array) -> Flags:
    return np.asarray(np.bitwise_count(masks_of(values)) == values.shape[1])
