"""Bai Buu: two-card hands, and the four-card naturals that beat them all."""

from collections.abc import Sequence

from standpat.core.cards import Card, rank_name
from standpat.rankings.value import HandValue

# Points are their own strength, from 0 to 9.
KONG = 10
PICTURES = 11
_PAIR, _TRIPS, _QUADS = 20, 40, 60


def value(two: Sequence[Card]) -> HandValue:
    first, second = plays = tuple(two)
    if first.rank == second.rank:
        return HandValue(_PAIR + first.high, f"Pair of {rank_name(first.rank, plural=True)}", plays)
    if first.rank in "JQK" and second.rank in "JQK":
        return HandValue(PICTURES, "Two pictures", plays)
    if {first.rank, second.rank} == {"A", "9"}:
        return HandValue(KONG, "Kong", plays)
    points = sum(card.low for card in plays if card.low < 10) % 10
    return HandValue(points, "1 point" if points == 1 else f"{points} points", plays)


def natural(four: Sequence[Card]) -> HandValue | None:
    """Three or four of a kind, if the cards are that."""
    for card in four[:2]:
        same = tuple(other for other in four if other.rank == card.rank)
        if len(same) >= 3:
            base, count = (_QUADS, "Four") if len(same) == 4 else (_TRIPS, "Three")
            return HandValue(base + card.high, f"{count} {rank_name(card.rank, plural=True)}", same)
    return None
