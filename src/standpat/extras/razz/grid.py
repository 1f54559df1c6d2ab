"""A Razz range as the triangle of down ranks, and by the low that is made or drawn to."""

from functools import lru_cache

import numpy as np

from standpat.coach.charts.sheet import LOW_RANKS, low_name
from standpat.coach.studying.squares import HandClass, Shape, Square, grid_of, places_in
from standpat.kernels.limit_engine.bitsets import cards_of
from standpat.solver.position import Position

_COUNTS = {2: "Two", 3: "Three", 4: "Four"}
_PLAYING = 5
_BEST = 6  # The wheel's cards are counted with the sixes.


def shape(position: Position, seat: int) -> Shape:
    hand = position.hand
    showing = tuple(card.low for card in cards_of(hand.up[seat] | hand.board))
    return _shape(tuple(position.holdings(seat).names), showing)


@lru_cache(16)
def _shape(names: tuple[str, ...], showing: tuple[int, ...]) -> Shape:
    downs = len(names[0])

    def square_at(high: str, low: str) -> Square | None:
        if LOW_RANKS.index(low) > LOW_RANKS.index(high):
            return None
        words = f"{high}-{low} down" if downs == 2 else f"{high}-{low} down, with no lower card"
        return Square(low + high, high + low, words)

    title, about = "Hole cards", "Down, the higher hole card. Across, the lower."
    if downs > 2:
        title = "The two lowest down cards"
        about = "Down, the higher of them. Across, the lower. Choose a square for the third."
    grid, squares = grid_of(title, about, LOW_RANKS, LOW_RANKS, square_at)
    dealt = downs + len(showing)
    kinds = [_kind({*showing, *(LOW_RANKS.index(r) + 1 for r in name)}, dealt) for name in names]
    ids, size = np.array([kind for kind, _ in kinds]), min(dealt, _PLAYING)
    listed = [_titled(size, top) for top in range(_BEST, _worst_made(dealt) + 1)]
    listed += [_titled(size - 1, top) for top in range(_BEST, 9) if dealt < 7]
    classes = [HandClass(kind, title, ids == kind) for kind, title in [*listed, _rest(dealt)]]
    return Shape([grid], squares, places_in(squares, (name[:2] for name in names)), classes)


def _kind(ranks: set[int], dealt: int) -> tuple[str, str]:
    lows, size = [*sorted(ranks), *[99] * _PLAYING], min(dealt, _PLAYING)
    if lows[size - 1] <= _worst_made(dealt):
        return _titled(size, max(lows[size - 1], _BEST))
    if dealt < 7 and lows[size - 2] <= 8:
        return _titled(size - 1, max(lows[size - 2], _BEST))
    return _rest(dealt)


def _worst_made(dealt: int) -> int:
    """Until the end, a worse low is counted as the draw that it holds."""
    return 13 if dealt == 7 else 10 if dealt in (3, 6) else 9


def _titled(size: int, top: int) -> tuple[str, str]:
    rank = {8: "an 8", 10: "a 10", 11: "a jack", 12: "a queen", 13: "a king"}.get(top, f"a {top}")
    low = f"{rank} or better" if top == _BEST else rank
    if size == _PLAYING:
        return f"made{low_name(top)}", f"Made {low.partition(' ')[2]}"
    return f"{_COUNTS[size].lower()}{low_name(top)}", f"{_COUNTS[size]} to {low}"


def _rest(dealt: int) -> tuple[str, str]:
    return "rest", "A pair or worse" if dealt == 7 else "Anything worse"
