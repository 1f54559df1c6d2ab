"""Lookup tables, generated from the plain definitions in ``rankings``.

A set of ranks, with repeats, has a *key*: the sum of its cards' keys. Two small tables turn the key
into a place in a table of strengths, so seven cards are ranked without sorting them.
"""

from collections.abc import Callable, Sequence
from functools import reduce
from itertools import combinations, combinations_with_replacement, product
from math import comb

import numpy as np

from standpat.core.cards import DECK, Card
from standpat.kernels.arrays import Array, Ints, Strengths
from standpat.kernels.cache import stored
from standpat.rankings import ace_to_five, badugi, high

# The counts of the seven lowest ranks, in base five, and above them those of the other six.
LOW_BITS = 17
LOW_MASK = (1 << LOW_BITS) - 1
_RANK_KEYS = np.array([5**r for r in range(7)] + [5**r << LOW_BITS for r in range(6)])

CARD_KEYS = np.zeros(256, np.uint32)
CARD_KEYS[:52] = np.repeat(_RANK_KEYS, 4)
# A hand as one word, with sixteen bits for each suit.
CARD_BITS = np.zeros(256, np.uint64)
CARD_BITS[:52] = [1 << 16 * (code % 4) + code // 4 for code in range(52)]
ONE_RANK = 0x0001_0001_0001_0001
WILD = 13  # As a rank. The one above it is no card at all.


class _RankSets:
    """Every set of up to seven ranks, as counts, in the order of their places."""

    def __init__(self) -> None:
        lows, highs = self._counts(7), self._counts(6)
        room = np.searchsorted(lows.sum(1), 7 - highs.sum(1), side="right")
        self.low = np.zeros(1 << LOW_BITS, np.uint16)
        self.low[lows @ _RANK_KEYS[:7]] = np.arange(len(lows))
        self.high = np.zeros(1 << 15, np.uint32)
        self.high[highs @ _RANK_KEYS[:6]] = np.cumsum(room) - room
        self.counts = np.hstack([np.vstack([lows[:n] for n in room]), np.repeat(highs, room, 0)])
        self.keys = self.counts @ _RANK_KEYS
        self.sizes = self.counts.sum(1)

    @staticmethod
    def _counts(ranks: int) -> Ints:
        counts: Ints = np.indices((5,) * ranks).reshape(ranks, -1).T
        counts = counts[counts.sum(1) <= 7]
        return np.asarray(counts[np.argsort(counts.sum(1), kind="stable")])

    def strengths(self, strength: Callable[[list[Card]], int], wilds: int = 0) -> Strengths:
        """Ask ``strength`` about up to five cards. A longer hand is the best of its parts."""
        table = np.zeros(len(self.counts), np.int32)
        for place in np.flatnonzero((self.sizes <= 5 - wilds) & (self.sizes + wilds > 0)):
            ranks = np.repeat(np.arange(13), self.counts[place]).tolist()
            # Suits in rotation, so that two or more cards never make a flush.
            table[place] = strength([DECK[4 * rank + i % 4] for i, rank in enumerate(ranks)])
        for size, rank in product(range(6 - wilds, 8 - wilds), range(13)):
            places = np.flatnonzero((self.sizes == size) & (self.counts[:, rank] > 0))
            keys = self.keys[places] - _RANK_KEYS[rank]
            shorter = table[self.low[keys & LOW_MASK] + self.high[keys >> LOW_BITS]]
            table[places] = np.maximum(table[places], shorter)
        return table


@stored
def ace_to_five_tables() -> tuple[Array, ...]:
    sets = _RankSets()
    return sets.low, sets.high, sets.strengths(ace_to_five.strength)


def ace_to_five_strengths(keys: Array) -> Strengths:
    low, high, strengths = ace_to_five_tables()
    return np.asarray(strengths[low[keys & LOW_MASK] + high[keys >> LOW_BITS]])


@stored
def high_tables() -> tuple[Array, ...]:
    """Strengths by the number of wild cards: without regard to suits, and of one suit's cards."""
    sets = _RankSets()
    suits = np.arange(1 << 13)[:, None] >> np.arange(13) & 1
    ranked = [sets.strengths(_with_wilds(wilds), wilds) for wilds in range(5)]
    flushes = [_flushes(suits.sum(1), wilds) for wilds in range(5)]
    suit_keys = (suits @ _RANK_KEYS).astype(np.uint32)
    strengths = np.array(ranked, np.float32), np.array(flushes, np.float32)
    return CARD_BITS, suit_keys, sets.low, sets.high, *strengths, *_by_sorted_ranks(sets, ranked)


def _by_sorted_ranks(sets: _RankSets, ranked: list[Strengths]) -> tuple[Array, ...]:
    """The first four of seven sorted ranks and the last three each give a part of their place."""
    parts = np.array([[comb(rank + i, i + 1) for rank in range(16)] for i in range(7)], np.uint32)
    hands = np.array(list(combinations_with_replacement(range(WILD + 2), 7)))
    keys, wilds = np.append(_RANK_KEYS, [0, 0])[hands].sum(1), (hands == WILD).sum(1).clip(0, 4)
    strengths = np.zeros(len(hands), np.int32)
    places = sets.low[keys & LOW_MASK] + sets.high[keys >> LOW_BITS]
    strengths[parts[np.arange(7), hands].sum(1)] = np.array(ranked)[wilds, places]
    return (
        reduce(np.add.outer, parts[:4]).ravel(),
        reduce(np.add.outer, parts[4:]).ravel(),
        strengths,
    )


def _with_wilds(wilds: int) -> Callable[[Sequence[Card]], int]:
    def strength(plain: Sequence[Card]) -> int:
        spare = min(set(range(13)) - {card.code // 4 for card in plain})
        jokers = DECK[4 * spare : 4 * spare + 4]
        return high.value([*plain, *jokers[:wilds]], jokers[0].rank).strength

    return strength


def _flushes(sizes: Ints, wilds: int) -> Strengths:
    table, strength = np.zeros(len(sizes), np.int32), _with_wilds(wilds)
    for ranks in combinations(range(13), 5 - wilds):
        table[sum(1 << rank for rank in ranks)] = strength([DECK[4 * rank] for rank in ranks])
    for size, rank in product(range(6 - wilds, 8 - wilds), range(13)):
        suits = np.flatnonzero(sizes == size)
        table[suits] = np.maximum(table[suits], table[suits & ~(1 << rank)])
    return table


@stored
def keep_tables() -> tuple[Array, ...]:
    """Which of four Badugi cards count, a bit each, and above those bits, which is highest.

    That depends only on the order of the ranks and on which suits match, so the table is small.
    """
    ranks = np.indices((13,) * 4).reshape(4, -1).T
    lows = (ranks + 1) % 13
    places = (lows[:, :, None] > lows[:, None, :]).sum(2) @ 4 ** np.arange(4)
    _, examples, orders = np.unique(places, return_index=True, return_inverse=True)
    suits = np.indices((4,) * 4).reshape(4, -1).T
    firsts = (suits[:, :, None] == suits[:, None, :]).argmax(2) @ 4 ** np.arange(4)
    _, suit_examples, matches = np.unique(firsts, return_index=True, return_inverse=True)
    keeps = np.zeros((len(examples), 16), np.uint8)
    for (order, row), (match, suit_row) in product(enumerate(examples), enumerate(suit_examples)):
        hand = [DECK[code] for code in 4 * ranks[row] + suits[suit_row]]
        kept = [1 << hand.index(card) for card in badugi.counting_cards(hand)]
        keeps[order, match] = sum(kept) | kept[0] << 4
    return orders.astype(np.uint8), matches.astype(np.uint8), keeps
