"""The moves open to a player in a draw.

Listing them was a tenth of a simulated hand's time, hence the care taken over it.
"""

from collections.abc import Sequence
from itertools import combinations

from standpat.core.cards import Card
from standpat.core.moves import STAND_PAT, Move

_Cards = tuple[Card, ...]


class _Discards(dict[_Cards, Move]):
    """Keeps the moves that throw one or two cards, of which there are few."""

    def __missing__(self, cards: _Cards) -> Move:
        move = self[cards] = Move("discard", None, cards)
        return move


_known = _Discards().__getitem__


def draws_from(held: Sequence[Card], most: int) -> tuple[Move, ...]:
    """Standing pat, then every discard of up to ``most`` cards."""
    moves = [STAND_PAT]
    for size in range(1, most + 1):
        if size <= 2:
            moves += map(_known, combinations(held, size))
        else:
            for cards in combinations(held, size):
                moves.append(tuple.__new__(Move, ("discard", None, cards)))
    return tuple(moves)
