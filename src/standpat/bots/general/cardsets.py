"""Many hands at once, each a word as in ``kernels.strengths``."""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.strengths import CARD_WORDS, EVERY_RANK, EVERY_SUIT

CARDS = CARD_WORDS[:52]
RANK_SETS = np.arange(1 << 13)  # A bit for each rank, the lowest first.
# The place of each set's highest rank, and 0 for the empty set.
HIGHEST = np.maximum(np.frexp(RANK_SETS)[1] - 1, 0)

_SHIFTS = np.arange(2, 64, 16)
_TRIES = 40  # A deck that is all but used up may have no card that a hand lacks.


def same_rank(cards: Array) -> Array:
    """Every card that shares a rank with these."""
    ranks = (cards | cards >> 16 | cards >> 32 | cards >> 48) & EVERY_RANK
    return np.asarray(ranks * EVERY_SUIT)


def by_suit(hands: Array) -> Array:
    """A row of rank sets for each suit."""
    return np.asarray((hands >> _SHIFTS[:, None]).astype(np.int16) & 0x1FFF)


def joined(cards: Array) -> Array:
    """Hands, from a row for each of their cards."""
    return np.asarray(np.bitwise_or.reduce(cards, axis=0))


def deck_without(gone: int) -> Array:
    left = CARDS[CARDS & gone == 0]
    return left if len(left) else CARDS


def deal(chance: np.random.Generator, deck: Array, hands: Array, count: int) -> Array:
    """``count`` rows of new cards, with a column for each hand."""
    cards = deck[chance.integers(len(deck), size=(count, len(hands)))]
    for row in cards:
        clashes = (row & hands).nonzero()[0]
        for _ in range(_TRIES):
            if not len(clashes):
                break
            row[clashes] = again = deck[(chance.random(len(clashes)) * len(deck)).astype(int)]
            clashes = clashes[again & hands[clashes] != 0]
        hands = hands | row
    return cards


def spread(chance: np.random.Generator, weights: Array, count: int) -> Array:
    """Places in proportion to their weights, at even steps so that luck plays little part."""
    edges = weights.cumsum()
    steps = (np.arange(count) + 0.999 * chance.random()) * (edges[-1] / count)
    return np.asarray(edges.searchsorted(steps))
