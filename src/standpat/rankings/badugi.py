"""Badugi: the most cards of different ranks and suits, then the lowest."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations
from operator import attrgetter

from standpat.core.cards import RANKS, Card
from standpat.rankings.value import NO_CARDS, HandValue, Wording, packed

_LOW, _HIGH, _SUIT = attrgetter("low"), attrgetter("high"), attrgetter("suit")
_BY_SIZE = {
    1: Wording("One-card {ranks}", "a one-card {top}", "1-card {ranks}"),
    2: Wording("Two-card {ranks}", "a two-card {ranks}", "2-card {ranks}"),
    3: Wording("Three-card {ranks}", "a three-card {ranks}", "3-card {ranks}"),
    4: Wording("Badugi {ranks}", "a badugi {ranks}", "{ranks}"),
}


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
    if not plays:
        return NO_CARDS
    strength, wording = _worth(aces_high, *map(_HIGH if aces_high else _LOW, plays))
    return wording.value(strength, plays)


@cache
def _worth(aces_high: bool, *ranks: int) -> tuple[int, Wording]:
    strength = packed([len(ranks), *(14 + aces_high - rank for rank in ranks)], 5)
    return strength, _BY_SIZE[len(ranks)].filled("".join(RANKS[rank - 2] for rank in ranks))
