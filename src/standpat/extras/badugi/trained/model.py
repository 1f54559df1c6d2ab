"""Badugi without card removal: what is dealt, and what each draw makes of each value.

A player keeps the lowest of the cards that count, and draws from a deck that lacks only those.
A kept card that does not count is ignored. So a hand is a Markov chain on its 1,092 values.
"""

from functools import cache
from itertools import chain, combinations
from typing import NamedTuple

import numpy as np

from standpat.extras.badugi.trained.values import VALUES, Ranks
from standpat.kernels.arrays import Floats, Ints


class DrawOdds(NamedTuple):
    kept: Ints  # For each value, its row of ``made``.
    made: Floats  # For each set of kept cards, the chance of each value.


def dealt() -> Floats:
    chances: Floats = draw_of(4).made[0]
    return chances


def every_deal() -> tuple[Ints, Ints]:
    """The cards, with a column for each deal, and each deal's value."""
    return _choices(52, 4), values_of(list(_choices(52, 4)))


@cache
def draw_of(cards: int) -> DrawOdds:
    if not cards:
        return DrawOdds(np.arange(len(VALUES)), np.eye(len(VALUES)))
    rows: dict[Ranks, int] = {}
    kept = [rows.setdefault(ranks[: 4 - cards], len(rows)) for ranks in VALUES]
    return DrawOdds(np.array(kept), np.array([_made_from(ranks, cards) for ranks in rows]))


def _made_from(kept: Ranks, cards: int) -> Floats:
    held = [4 * (rank - 1) + suit for suit, rank in enumerate(kept)]
    drawn = np.setdiff1d(np.arange(52), held)[_choices(52 - len(held), cards)]
    hands = [*(np.full(drawn.shape[1], card) for card in held), *drawn]
    chances: Floats = np.bincount(values_of(hands), minlength=len(VALUES)) / drawn.shape[1]
    return chances


@cache
def _choices(deck: int, cards: int) -> Ints:
    """Every way to pick the cards, with a column for each."""
    picks = np.fromiter(chain.from_iterable(combinations(range(deck), cards)), np.int64)
    return picks.reshape(-1, cards).T


def values_of(hands: list[Ints]) -> Ints:
    """Each hand's value, given a row of cards for each place in it. The aces are cards 0 to 3."""
    bits = [1 << (cards // 4) | 1 << (13 + cards % 4) for cards in hands]
    best = np.zeros(len(hands[0]), np.int64)
    for size in range(1, len(hands) + 1):
        for subset in combinations(bits, size):
            joined = np.bitwise_or.reduce(subset)
            counts = np.bitwise_count(joined) == 2 * size
            best = np.maximum(best, _places()[joined % (1 << 13)] * counts)
    return best


@cache
def _places() -> Ints:
    """Each value's place, by the bits of its ranks."""
    places = np.zeros(1 << 13, np.int64)
    places[[sum(1 << (rank - 1) for rank in ranks) for ranks in VALUES]] = range(len(VALUES))
    return places


def usual_hands(draws: int) -> Floats:
    """How often each value is held after some draws, by one who keeps badugis and low cards."""
    wanted = [0 if len(ranks) == 4 else 4 - sum(rank <= 8 for rank in ranks) for ranks in VALUES]
    held = dealt()
    for _ in range(draws):
        parts = [(held * np.equal(wanted, cards), draw_of(cards)) for cards in range(5)]
        held = np.sum([np.bincount(draw.kept, part) @ draw.made for part, draw in parts], axis=0)
    return held
