"""A Badugi range by size and top cards, with its snows and its equity."""

from functools import cache, partial

import numpy as np

from standpat.coach.charts.sheet import LOW_RANKS, low_name
from standpat.coach.studying.equity import Equities
from standpat.coach.studying.squares import HandClass, Shape, Square, grid_of, places_in
from standpat.coach.wording import percent
from standpat.extras.badugi.solving import holdings
from standpat.extras.badugi.trained.values import VALUES
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import DRAW, HandRecord
from standpat.solver.position import Position
from standpat.solver.public import live_seats

_SIZES = {4: "four", 3: "three", 2: "two", 1: "one"}
_COUNTING = np.array([len(ranks) for ranks in VALUES])
_TOPS = np.array([ranks[-1] for ranks in VALUES])
_BANDS = {4: (7, 9, 11, 13), 3: (4, 5, 6, 7, 8, 13), 2: (3, 5, 13), 1: (13,)}
_KEPT = 8  # The highest card that a draw keeps, before the last one.
_NO_BLOCKING = "No card blocks another."


def shape(position: Position, seat: int) -> Shape:
    return _shape()


@cache
def _shape() -> Shape:
    grids, squares = [], list[Square]()
    for size in _SIZES:
        rows, columns = LOW_RANKS[size - 1 :], LOW_RANKS[size - 2 : -1]
        about, heads = "Down, the top card. Across, the next.", [*rows]
        if size == 1:
            about, heads, columns = "By rank.", [""], LOW_RANKS
        grid, more = grid_of(f"{_kind(size)}s", about, heads, columns, partial(_square, size))
        grids.append(grid)
        squares += more
    ids = (_SIZES[len(ranks)] + "".join(map(low_name, ranks[:-3:-1])) for ranks in VALUES)
    classes = [
        HandClass("badugis", "All badugis", _COUNTING == 4, is_total=True),
        HandClass("threes", "All three-card hands", _COUNTING == 3, is_total=True),
        HandClass("draws", "Everything but badugis", _COUNTING < 4, is_total=True),
    ]
    for size, tops in _BANDS.items():
        for below, top in zip((0, *tops), tops, strict=False):
            members = (size == _COUNTING) & (below < _TOPS) & (top >= _TOPS)
            title = _kind(size) + _band(below + 1, top)
            classes.append(HandClass(f"{_SIZES[size]}to{low_name(top)}", title, members))
    return Shape(grids, squares, places_in(squares, ids), classes)


def _kind(size: int) -> str:
    return "Badugi" if size == 4 else f"{_SIZES[size].capitalize()}-card hand"


def _band(best: int, worst: int) -> str:
    low, high = (low_name(rank).replace("T", "10") for rank in (best, worst))
    if best == 1:
        return f", {high} or better" * (worst < 13)
    return f", {low}" + f" to {high}" * (best < worst)


def _square(size: int, row: str, column: str) -> Square | None:
    tops = row + column
    if size > 1 and LOW_RANKS.index(tops[1]) >= LOW_RANKS.index(tops[0]):
        return None
    cards = "-".join((*tops, *"xx"[: max(size - 2, 0)]))
    return Square(_SIZES[size] + tops, tops, f"{_kind(size)}, {cards}")


def remark(position: Position, seat: int, shares: Floats) -> str:
    """How often the range snows. ``shares`` is by holding."""
    hand, is_snow = position.hand, _COUNTING < 4
    if hand.need == DRAW and hand.turn == seat:
        pats = shares * position.chances[:, 0]
        if (snows := float(pats @ is_snow)) < 0.0005:
            return "Snows: it hardly ever stands pat without a badugi."
        return (
            f"Snows: it stands pat without a badugi with {snows:.1%} of the range, "
            f"which is {percent(snows / pats.sum())} of the times that it stands pat."
        )
    if hand.draws[seat] % 6 == 0:
        return f"Snows: it stood pat, and {float(shares @ is_snow):.1%} of the range is no badugi."
    return ""


def equities(position: Position) -> Equities:
    hand, deals = position.hand, holdings.holdings().deals
    seats, beaten = live_seats(hand), {}
    for seat in seats:
        held = position.weights(seat) * deals
        held /= held.sum()
        for taken in _draws_to_come(hand, seat):
            held = np.sum([holdings.drawn(held * (taken == n), n) for n in range(5)], 0)
        beaten[seat] = np.cumsum(held) - held / 2
    found = {}
    for seat in seats:
        wins = np.prod([beaten[other] for other in seats if other != seat], 0)
        for taken in reversed(_draws_to_come(hand, seat)):
            wins = np.choose(taken, [holdings.before_drawing(wins, n) for n in range(5)])
        found[seat] = wins
    if not any(_draws_to_come(hand, seat) for seat in seats):
        return Equities(found, f"Equity is the share of showdowns won. {_NO_BLOCKING}")
    return Equities(
        found,
        "Equity is the share of showdowns won if nobody folds, every badugi stands pat, and other "
        f"hands keep their cards up to an {_KEPT}, or in the last draw all that count. "
        + _NO_BLOCKING,
    )


def _draws_to_come(hand: HandRecord, seat: int) -> list[Ints]:
    """For each, the cards that each holding takes."""
    left = hand.step_kinds[hand.step + 1 :].count(DRAW)
    left += hand.need == DRAW and hand.queue >> seat & 1
    return [_taken(is_last=draw == left - 1) for draw in range(left)]


@cache
def _taken(*, is_last: bool) -> Ints:
    kept = [sum(is_last or len(ranks) == 4 or rank <= _KEPT for rank in ranks) for ranks in VALUES]
    return np.array([4 - cards for cards in kept])
