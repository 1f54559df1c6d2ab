"""Badugi hands in kinds that play alike, and what a draw makes of each.

A hand is the ranks of its counting cards, lowest first. Suits add nothing once cards that
opponents hold are ignored, so a draw is a step from one kind to another.
"""

from collections.abc import Iterable, Sequence
from itertools import combinations
from operator import mul

Ranks = tuple[int, ...]
Row = dict[int, float]  # How likely each kind is.

DRAWS = 3
_UNSEEN = 48


def _label(ranks: Ranks) -> tuple[int, int, int]:
    """Sorts from worst to best. Good hands are told apart by two cards, and poor ones roughly."""
    size = len(ranks)
    if size < 3:
        return size, -min(ranks[-1], 4 * size + 1) if ranks else 0, 0
    second, top = ranks[-2:]
    if top > size + 4:
        second = next(limit for limit in (size + 1, size + 3, 13) if second <= limit)
    return size, -top, -second


_SNOW_LABEL = (3, -9, 0)  # Whatever a snow holds, a fair three-card hand beats it.
_MEMBERS: dict[tuple[int, int, int], list[Ranks]] = {_SNOW_LABEL: [(2, 5, 9)]}
for _size in range(5):
    for _ranks in combinations(range(1, 14), _size):
        _MEMBERS.setdefault(_label(_ranks), []).append(_ranks)
_LABELS = sorted(_MEMBERS)

# A typical hand of each kind, from the worst kind to the best.
TYPICAL = [_MEMBERS[label][(len(_MEMBERS[label]) - 1) // 2] for label in _LABELS]
SNOW = _LABELS.index(_SNOW_LABEL)
KIND = {
    ranks: kind for kind, label in enumerate(_LABELS) if kind != SNOW for ranks in _MEMBERS[label]
}
COUNT = len(TYPICAL)
BADUGIS = range(KIND[10, 11, 12, 13], COUNT)

# How many of the 270,725 starting hands are of each kind.
DEALT = (
    0, 513, 337, 481, 661, 881, 37060, 10220, 10512, 10360, 9680, 8388, 6400, 3632, 19260, 4788,
    3672, 16920, 5004, 3816, 14040, 5220, 3960, 10764, 5436, 4104, 7236, 5652, 4248, 0, 3600,
    5868, 4392, 3300, 2784, 2196, 1536, 804, 2880, 2268, 1584, 828, 2340, 1632, 852, 1680, 876,
    900, 4440, 600, 240, 3120, 600, 240, 2040, 600, 240, 1176, 600, 240, 504, 600, 240, 360, 240,
    144, 72, 24, 240, 144, 72, 24, 144, 72, 24, 72, 24, 24,
)  # fmt: skip


def one_more(held: Ranks, dead: Iterable[int] = ()) -> Row:
    """What one new card makes of a hand. ``dead`` is ranks known to be gone from its free suit."""
    own = KIND[held]
    if len(held) == 4:
        return {own: 1.0}
    row: Row = {}
    gone, unseen = set(dead), _UNSEEN if held else 52
    for rank in range(1, 14):
        if rank in held:
            continue
        hands = [(*held, rank)] * (4 - len(held) - (rank in gone))
        hands += [(*(r for r in held if r != beaten), rank) for beaten in held if rank < beaten]
        for hand in hands:
            kind = KIND[tuple(sorted(hand))]
            row[kind] = row.get(kind, 0.0) + 1 / unseen
    row[own] = row.get(own, 0.0) + max(0.0, 1 - sum(row.values()))
    return row


ONE_MORE = [one_more(ranks) for ranks in TYPICAL]


def after_draw(held: Ranks, cards: int, dead: Iterable[int] = ()) -> Row:
    row = one_more(held, dead) if cards else {KIND[held]: 1.0}
    for _ in range(cards - 1):
        before, row = row, {}
        for kind, likely in before.items():
            for better, share in ONE_MORE[kind].items():
                row[better] = row.get(better, 0.0) + likely * share
    return row


def usual_keep(held: Ranks, draws_left: int) -> int:
    """How many cards a sound player keeps: the more draws are left, the lower they must be."""
    keep = len(held)
    while 0 < keep < 4 and held[keep - 1] > _HIGHEST_KEPT[draws_left - 1][keep - 1]:
        keep -= 1
    return keep


_HIGHEST_KEPT = ((9, 13, 13), (6, 8, 10), (5, 7, 8))
# The draw that fills each kind of kept cards up to four.
REFILL = [after_draw(ranks, 4 - len(ranks)) for ranks in TYPICAL]


class _Draws:
    """Where a number of draws lead, for a player who draws as usual and keeps any badugi."""

    def __init__(self, left: int, later: "_Draws | None") -> None:
        kept = [KIND[ranks[: usual_keep(ranks[:3], left)]] for ranks in TYPICAL]
        starts = sorted(set(kept))
        self._start = [starts.index(kind) for kind in kept]  # For a badugi, if it is broken.
        rows = [[REFILL[start].get(kind, 0.0) for kind in range(COUNT)] for start in starts]
        self._rows = [later.drawn_out(row) for row in rows] if later else rows
        self._columns = list(zip(*self._rows, strict=True))

    def drawn_out(self, weights: Sequence[float]) -> list[float]:
        starts = [0.0] * len(self._rows)
        for kind in _DRAWING:
            starts[self._start[kind]] += weights[kind]
        final = [sum(map(mul, column, starts)) for column in self._columns]
        for kind in _PAT:
            final[kind] += weights[kind]
        return final

    def worth_now(self, worth: Sequence[float]) -> list[float]:
        drawing = [sum(map(mul, row, worth)) for row in self._rows]
        now = [drawing[start] for start in self._start]
        now[BADUGIS.start :] = map(max, now[BADUGIS.start :], worth[BADUGIS.start :])
        return now


_PAT = (SNOW, *BADUGIS)
_DRAWING = [kind for kind in range(COUNT) if kind not in _PAT]
_DRAWS: dict[int, _Draws] = {}
for _left in range(1, DRAWS + 1):
    _DRAWS[_left] = _Draws(_left, _DRAWS.get(_left - 1))


def drawn_out(weights: Sequence[float], draws_left: int) -> Sequence[float]:
    """A range as it will be at the showdown."""
    return _DRAWS[draws_left].drawn_out(weights) if draws_left else weights


def worth_now(worth: Sequence[float], draws_left: int) -> list[float]:
    """What each kind is worth with draws to come, given what each is worth at the showdown."""
    return _DRAWS[draws_left].worth_now(worth) if draws_left else list(worth)


def expected(row: Row, worth: Sequence[float]) -> float:
    return float(sum(map(mul, row.values(), map(worth.__getitem__, row))))
