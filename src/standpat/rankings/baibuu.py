"""Bai Buu: two-card hands, and the four-card naturals that beat them all."""

from collections.abc import Sequence

from standpat.core.cards import RANKS, Card
from standpat.rankings.value import HandValue, Wording

# Points are their own strength, from 0 to 9.
KONG = 10
PICTURES = 11
_PAIR, _TRIPS, _QUADS = 20, 40, 60

_PAIR_OF = Wording("Pair of {tops}", "a pair of {tops}", "Pair of {tops}")
_PAIRS = {rank: _PAIR_OF.filled(rank) for rank in RANKS}
_PICTURES = Wording("Two pictures", "two pictures", "Two pictures")
_KONG = Wording("Kong", "a kong", "Kong")
_POINTS = [Wording(*["1 point" if n == 1 else f"{n} points"] * 3) for n in range(10)]
_THREE = Wording("Three {tops}", "three {tops}", "Three {tops}")
_FOUR = Wording("Four {tops}", "four {tops}", "Four {tops}")


def value(two: Sequence[Card]) -> HandValue:
    first, second = plays = tuple(two)
    if first.rank == second.rank:
        return _PAIRS[first.rank].value(_PAIR + first.high, plays)
    if first.rank in "JQK" and second.rank in "JQK":
        return _PICTURES.value(PICTURES, plays)
    if {first.rank, second.rank} == {"A", "9"}:
        return _KONG.value(KONG, plays)
    points = sum(card.low for card in plays if card.low < 10) % 10
    return _POINTS[points].value(points, plays)


def natural(four: Sequence[Card]) -> HandValue | None:
    """Three or four of a kind, if the cards are that."""
    for card in four[:2]:
        same = tuple(other for other in four if other.rank == card.rank)
        if len(same) >= 3:
            base, wording = (_QUADS, _FOUR) if len(same) == 4 else (_TRIPS, _THREE)
            return wording.filled(card.rank).value(base + card.high, same)
    return None
