"""The buffers that self-play kernels work in, since they allocate nothing."""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.limit_engine.hand import CHOICES, SEATS, HandRecord
from standpat.kernels.neural.dealer import STREAMS
from standpat.kernels.neural.engine_bridge import record_type, records
from standpat.kernels.neural.network import Decision

# Training caps a round at five bets, and a short all-in can ask each seat once more.
_MOST_DECISIONS = 8 * (5 * 6 + 8)
_DECISION = record_type(Decision)


def playing_buffers(decisions: int = 1) -> tuple[Array, Array, Array]:
    return records(HandRecord()), np.zeros(decisions, _DECISION), np.zeros(STREAMS, np.uint64)


def learning_buffers(weights: Array) -> tuple[Array, Array, Array, Array, Array]:
    hands, decisions, streams = playing_buffers(_MOST_DECISIONS)
    step_sizes = np.zeros((*weights.shape[:2], 2), np.float32)
    return step_sizes, hands, decisions, np.zeros(_MOST_DECISIONS, bool), streams


def search_buffers(particles: int) -> tuple[Array, Array, Array, Array, Array, Array, Array]:
    hand, decisions, streams = playing_buffers(2)
    ranges, likelihoods = np.zeros((SEATS, particles, 2), np.int64), np.zeros(particles)
    gains = np.zeros((3, CHOICES))
    return np.repeat(hand, 4), decisions, streams, ranges, likelihoods, gains, streams.copy()


def empty_history() -> Array:
    return np.zeros((_MOST_DECISIONS + 8 * 8, 5), np.int64)
