"""A way to set Bai Buu hands that is short enough to remember."""

from collections.abc import Sequence

from standpat.baibuu.setting import Setting, settings
from standpat.core.cards import Card
from standpat.rankings.baibuu import KONG

_POOR_LOW = 3
_GOOD_LOW = 7


def simple_way(cards: Sequence[Card]) -> Setting:
    """The rules in docs/odds.md, for four cards that are no natural."""
    ways = [way for way in settings(cards) if not way.foul]
    best_high, best_low = max(ways), max(ways, key=lambda way: (way.low, way.high))
    if best_high.high.strength >= KONG:
        breaks = best_high.low.strength <= _POOR_LOW and best_low.low.strength >= _GOOD_LOW
        return best_low if breaks else best_high
    return best_high if best_low.low.strength <= _POOR_LOW else best_low
