"""The 1,092 values of a Badugi hand. A value is the ranks that count, lowest first, ace as 1."""

from collections.abc import Sequence
from itertools import combinations

from standpat.core.cards import Card
from standpat.rankings.badugi import counting_cards

Ranks = tuple[int, ...]

# From the worst, a lone king, to the best, 4-3-2-A.
VALUES: list[Ranks] = [
    ranks
    for size in range(1, 5)
    for ranks in sorted(combinations(range(1, 14), size), key=lambda r: r[::-1], reverse=True)
]
PLACE = {ranks: place for place, ranks in enumerate(VALUES)}


def value_of(cards: Sequence[Card]) -> int:
    """A hand's place in ``VALUES``."""
    return PLACE[tuple(card.low for card in reversed(counting_cards(cards)))]


def discards(cards: Sequence[Card], count: int) -> tuple[Card, ...]:
    """The cards to throw: those that do not count, highest first, and then those that do."""
    counting = counting_cards(cards)
    spare = sorted((card for card in cards if card not in counting), key=lambda card: -card.low)
    thrown = (*spare, *counting)[:count]
    return tuple(card for card in cards if card in thrown)
