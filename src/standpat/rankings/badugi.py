"""Badugi: the most cards of different ranks and suits, then the lowest."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from operator import attrgetter

from standpat.core.cards import RANKS, Card
from standpat.rankings.value import HandValue, packed

_LOW, _HIGH, _SUIT = attrgetter("low"), attrgetter("high"), attrgetter("suit")
_SIZES = ("No cards", "One-card", "Two-card", "Three-card", "Badugi")


def counting_cards(cards: Sequence[Card], *, aces_high: bool = False) -> tuple[Card, ...]:
    """The best subset, highest card first. Between equals, the cards that come first play."""
    rank = _HIGH if aces_high else _LOW
    high_first = sorted(cards, key=rank, reverse=True)
    for size in range(min(len({*map(_SUIT, cards)}), len({*map(rank, cards)})), 0, -1):
        subsets = [
            subset
            for subset in combinations(high_first, size)
            if len({*map(_SUIT, subset)}) == size == len({*map(rank, subset)})
        ]
        if subsets:
            return min(subsets, key=lambda subset: [*map(rank, subset)])
    return ()


def value(cards: Sequence[Card], *, aces_high: bool = False) -> HandValue:
    plays = counting_cards(cards, aces_high=aces_high)
    strength, name = _worth(aces_high, *map(_HIGH if aces_high else _LOW, plays))
    return HandValue(strength, name, plays)


@cache
def _worth(aces_high: bool, *ranks: int) -> tuple[int, str]:
    strength = packed([len(ranks), *(14 + aces_high - rank for rank in ranks)], 5)
    return strength, f"{_SIZES[len(ranks)]} {'-'.join(RANKS[rank - 2] for rank in ranks)}".strip()
