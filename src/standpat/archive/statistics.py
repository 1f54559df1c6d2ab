"""Winnings, win rate and habits, over some of a person's hands."""

import json
import math
import operator
import sqlite3
from collections import Counter
from itertools import accumulate
from typing import NamedTuple

from standpat.archive.conduct import Flag
from standpat.archive.finding import Filter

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
    # Whole columns at once: that spares Python an object for each row.
    # Bets come as whole millionths, which SQLite writes far faster than fractions.
    columns = db.execute(
        "SELECT json_group_array(net), json_group_array(CAST(round(bets * 1e6) AS INTEGER)),"
        " json_group_array(flags) FROM"
        f" (SELECT net, bets, flags FROM hands WHERE {where} AND net NOTNULL ORDER BY at, id)",
        values,
    ).fetchone()
    nets, bets, flags = map(json.loads, columns)
    rate, ci95 = _rate(bets)
    habits = _habits(Counter(flags), wanted.game)
    shown = [net if flag & Flag.SHOWDOWN else 0 for net, flag in zip(nets, flags, strict=True)]
    return Statistics(len(nets), sum(nets), rate, ci95, habits, graph_of(nets, shown))


def _rate(bets: list[int]) -> tuple[float | None, float | None]:
    hands, total = len(bets), sum(bets)
    if hands < 2:
        return (total / 10**4 if hands else None), None
    variance = (hands * sum(map(operator.mul, bets, bets)) - total**2) / (hands * (hands - 1))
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
        for name, among, flag, chance in (_BAI_BUU if game == "baibuu" else _POKER)
    ]


def graph_of(nets: list[int], parts: list[int]) -> list[Point]:
    totals, of_part = [0, *accumulate(nets)], [0, *accumulate(parts)]
    marks = sorted({len(nets) * step // _POINTS for step in range(_POINTS + 1)})
    return [Point(hands, totals[hands], of_part[hands]) for hands in marks]
