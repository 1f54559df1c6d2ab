"""The moves open to a player in a draw. Listing them is much of a simulated hand's time."""

from collections.abc import Sequence
from itertools import combinations

from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.core.moves import STAND_PAT, Move

_new = tuple.__new__  # Half the cost of calling Move.
_CARDS = (*DECK, UNKNOWN)  # By code, the unknown card's being -1.
_ONE = [Move("discard", None, (card,)) for card in _CARDS]
_TWO = [[_new(Move, ("discard", None, (a, b))) for b in _CARDS] for a in _CARDS]


def draws_from(held: Sequence[Card], most: int) -> tuple[Move, ...]:
    """Standing pat, then every discard of up to ``most`` cards."""
    if len(held) != 4 or most < 4:
        sets = (cards for size in range(1, most + 1) for cards in combinations(held, size))
        return (STAND_PAT, *[Move("discard", None, cards) for cards in sets])
    a, b, c, d = held
    i, j, k, m = a.code, b.code, c.code, d.code
    return (
        STAND_PAT, _ONE[i], _ONE[j], _ONE[k], _ONE[m],
        _TWO[i][j], _TWO[i][k], _TWO[i][m], _TWO[j][k], _TWO[j][m], _TWO[k][m],
        _new(Move, ("discard", None, (a, b, c))), _new(Move, ("discard", None, (a, b, d))),
        _new(Move, ("discard", None, (a, c, d))), _new(Move, ("discard", None, (b, c, d))),
        _new(Move, ("discard", None, (a, b, c, d))),
    )  # fmt: skip
