"""The arrays that self-play kernels work in, since they allocate nothing."""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.limit_engine.hand import CHOICES, SEATS, FlatHand
from standpat.kernels.neural.dealer import STREAMS
from standpat.kernels.neural.network import Decision
from standpat.kernels.neural.sharing import record_type, records

# Training caps a round at five bets, and a short all-in can ask each seat once more.
_MOST_DECISIONS = 8 * (5 * 6 + 8)
_DECISION = record_type(Decision)


def aligned(array: Array) -> Array:
    """A copy in which no vector straddles two cache lines."""
    raw = np.empty(array.nbytes + 64, np.uint8)
    copy = raw[-raw.ctypes.data % 64 :][: array.nbytes].view(array.dtype).reshape(array.shape)
    copy[...] = array
    return copy


def playing_space(decisions: int = 1) -> tuple[Array, Array, Array]:
    return records(FlatHand()), np.zeros(decisions, _DECISION), np.zeros(STREAMS, np.uint64)


def learning_space(weights: Array) -> tuple[Array, Array, Array, Array, Array]:
    hands, decisions, streams = playing_space(_MOST_DECISIONS)
    paces = np.zeros((*weights.shape[:2], 2), np.float32)
    return paces, hands, decisions, np.zeros(_MOST_DECISIONS, bool), streams


def search_space(guesses: int) -> tuple[Array, Array, Array, Array, Array, Array, Array]:
    hand, decisions, streams = playing_space(2)
    ranges, odds = np.zeros((SEATS, guesses, 2), np.int64), np.zeros(guesses)
    gains = np.zeros((3, CHOICES))
    return np.repeat(hand, 4), decisions, streams, ranges, odds, gains, streams.copy()


def empty_story() -> Array:
    return np.zeros((_MOST_DECISIONS + 8 * 8, 5), np.int64)
