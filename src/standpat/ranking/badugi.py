"""Badugi: the most cards of different ranks and suits, then the lowest."""

from collections.abc import Sequence
from itertools import combinations

from standpat.core.cards import Card, dashed
from standpat.ranking.value import HandValue, packed

_SIZES = ("No cards", "One-card", "Two-card", "Three-card", "Badugi")


def counting_cards(cards: Sequence[Card]) -> tuple[Card, ...]:
    """The best subset, highest card first. Between equals, the cards that come first play."""
    for size in range(min(len(cards), 4), 0, -1):
        subsets = [
            sorted(subset, key=lambda card: -card.low)
            for subset in combinations(cards, size)
            if len({card.suit for card in subset}) == size == len({card.low for card in subset})
        ]
        if subsets:
            return tuple(min(subsets, key=lambda subset: [card.low for card in subset]))
    return ()


def value(cards: Sequence[Card]) -> HandValue:
    plays = counting_cards(cards)
    strength = packed([len(plays), *(14 - card.low for card in plays)], 5)
    return HandValue(strength, f"{_SIZES[len(plays)]} {dashed(plays)}".strip(), plays)
