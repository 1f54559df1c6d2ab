"""Badugi: the most cards of different ranks and suits, then the lowest."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from operator import attrgetter

from standpat.core.cards import RANKS, Card
from standpat.rankings.value import HandValue, packed

_LOW, _SUIT = attrgetter("low"), attrgetter("suit")
_SIZES = ("No cards", "One-card", "Two-card", "Three-card", "Badugi")


def counting_cards(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The best subset, highest card first. Between equals, the cards that come first play."""
    high_first = sorted(cards, key=_LOW, reverse=True)
    for size in range(min(len({*map(_SUIT, cards)}), len({*map(_LOW, cards)})), 0, -1):
        subsets = [
            subset
            for subset in combinations(high_first, size)
            if len({*map(_SUIT, subset)}) == size == len({*map(_LOW, subset)})
        ]
        if subsets:
            return min(subsets, key=lambda subset: [*map(_LOW, subset)])
    return ()


def value(cards: Sequence[Card]) -> HandValue:
    plays = counting_cards(cards)
    strength, name = _worth(*map(_LOW, plays))
    return HandValue(strength, name, plays)


@cache
def _worth(*lows: int) -> tuple[int, str]:
    strength = packed([len(lows), *(14 - low for low in lows)], 5)
    return strength, f"{_SIZES[len(lows)]} {'-'.join(RANKS[low - 2] for low in lows)}".strip()
