"""Winnings, win rate and habits, over some of a person's hands."""

import math
import operator
import sqlite3
from collections import Counter
from collections.abc import Iterator
from itertools import compress, pairwise
from typing import Any, NamedTuple

from standpat.archive.finding import Filter
from standpat.archive.hand_stats import Flag
from standpat.baibuu.game import BAI_BUU

_POINTS = 400  # About as many as a graph can show.
_Z = 1.959964
_STUDENT = {1: 12.706, 2: 4.303, 3: 3.182, 4: 2.776}


class Habit(NamedTuple):
    """How often: in ``times`` of the ``chances``, which ``among`` describes."""

    name: str
    among: str
    times: int
    chances: int


class Point(NamedTuple):
    """The winnings after so many hands, and some part of them, such as what came at showdowns."""

    hands: int
    net: int
    part: int

    def after(self, hands: int, net: int, part: int) -> "Point":
        return Point(self.hands + hands, self.net + net, self.part + part)


ORIGIN = Point(0, 0, 0)


class Statistics(NamedTuple):
    """Amounts are in millionths. ``rate`` is in bets a hundred hands, give or take ``ci95``."""

    hands: int
    net: int
    rate: float | None
    ci95: float | None
    habits: list[Habit]
    graph: list[Point]


# A name, the chances in words, the flag that counts, and the flag that makes a chance.
_POKER = (
    ("Enter the pot", "hands where you had a first-round choice", Flag.ENTERED, Flag.COULD_ENTER),
    (
        "Raise first round",
        "hands where you had a first-round choice",
        Flag.RAISED_FIRST,
        Flag.COULD_ENTER,
    ),
    ("Bet or raise later", "hands you took past the first round", Flag.RAISED_LATER, Flag.WENT_ON),
    ("Reach showdown", "hands you took past the first round", Flag.SHOWDOWN, Flag.WENT_ON),
    ("Win at showdown", "showdowns", Flag.WON, Flag.SHOWDOWN),
    ("Win a pot", "hands", Flag.WON, 0),
)
_BAI_BUU = (
    ("Win", "hands", Flag.WON, 0),
    ("Push", "hands", Flag.PUSHED, 0),
    ("Get a natural", "hands", Flag.NATURAL, 0),
    ("Set the house way", "hands", Flag.HOUSE_WAY, 0),
    ("Foul", "hands", Flag.FOULED, 0),
)


def statistics(db: sqlite3.Connection, person: str, wanted: Filter) -> Statistics:
    """``wanted`` must name one game and one purse, or unlike amounts are added up."""
    where, values = wanted.where(person)
    source = f"FROM hands WHERE {where} AND net NOTNULL"
    (hands,) = db.execute(f"SELECT count(*) {source}", values).fetchone()
    # Bets come as whole millionths, so that their sums are exact.
    columns = f"net, CAST(round(bets * 1e6) AS INTEGER), flags, flags & {Flag.SHOWDOWN}"
    rows = db.execute(f"SELECT {columns} {source} ORDER BY at, id", values)
    graph, counts, total, squares = [ORIGIN], Counter[int](), 0, 0
    for nets, bets, flags, shown in stretches(rows, hands):
        graph.append(graph[-1].after(len(nets), sum(nets), sum(compress(nets, shown))))
        counts.update(flags)
        total, squares = total + sum(bets), squares + sum(map(operator.mul, bets, bets))
    hands, net, _ = graph[-1]
    return Statistics(
        hands, net, *_rate(hands, total, squares), _habits(counts, wanted.game), graph
    )


def stretches(rows: sqlite3.Cursor, hands: int) -> Iterator[list[tuple[Any, ...]]]:
    """The columns of the rows from each of a graph's points to the next, so few are in memory."""
    marks = sorted({hands * step // _POINTS for step in range(_POINTS + 1)})
    for start, end in pairwise(marks):
        if some := rows.fetchmany(end - start):
            yield list(zip(*some, strict=True))


def _rate(hands: int, total: int, squares: int) -> tuple[float | None, float | None]:
    if hands < 2:
        return (total / 10**4 if hands else None), None
    variance = (hands * squares - total**2) / (hands * (hands - 1))
    return total / hands / 10**4, _student(hands - 1) * math.sqrt(variance / hands) / 10**4


def _student(freedom: int) -> float:
    """The t for a 95% interval, by the Cornish-Fisher series once that is close enough."""
    first, second = (_Z**3 + _Z) / 4, (5 * _Z**5 + 16 * _Z**3 + 3 * _Z) / 96
    return _STUDENT.get(freedom) or _Z + first / freedom + second / freedom**2


def _habits(counts: Counter[int], game: str) -> list[Habit]:
    def having(wanted: int) -> int:
        return sum(count for flags, count in counts.items() if flags & wanted == wanted)

    return [
        Habit(name, among, having(flag | chance), having(chance))
        for name, among, flag, chance in (_BAI_BUU if game == BAI_BUU.id else _POKER)
    ]
