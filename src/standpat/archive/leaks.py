"""What a person's stored reviews add up to. Amounts are in millionths, and of one purse."""

import sqlite3
from typing import NamedTuple

from pydantic import Field

from standpat.archive.finding import Filter, Row
from standpat.archive.statistics import ORIGIN, Point, stretches

PAGE = 10
_MOST_REASONS = 10
_PART = 10**9


class LeakFilter(Filter):
    """``kind`` and ``page`` choose among the costly hands, and change no other figure."""

    kind: str = Field("", max_length=200)


class Totals(NamedTuple):
    """Over the reviewed hands. ``judged`` leaves out those where no decision could be."""

    reviewed: int
    judged: int
    good: int
    inaccurate: int
    blunders: int
    lost: int
    luck: int
    all_ins: int
    unknown_all_ins: int
    net: int
    bets_lost: float


class Kind(NamedTuple):
    kind: str
    times: int
    lost: int


class Mistake(NamedTuple):
    number: int
    mark: str
    kind: str
    played: str
    better: str


class CostlyHand(NamedTuple):
    row: Row
    lost: int
    mistakes: int
    worst: Mistake


class Leaks:
    """``wanted`` must name one game and one purse, or unlike amounts are added up."""

    def __init__(self, db: sqlite3.Connection, person: str, wanted: LeakFilter) -> None:
        self._db, self._wanted = db, wanted
        where, self._values = wanted.where(person)
        self._hands = f"(SELECT * FROM hands WHERE {where} AND net NOTNULL) AS chosen"
        self._reviews = f"{self._hands} JOIN reviews ON hand = id"
        self._mistakes = f"{self._hands} JOIN mistakes AS m ON (m.owner, hand) = (chosen.owner, id)"

    def totals(self) -> Totals:
        # SQLite's sum() fails past 64 bits and its total() rounds, so the winnings go in two parts.
        sums = (
            "bets_lost", f"net / {_PART}", f"net % {_PART}",
            "1", "good + inaccurate + blunders OR NOT unjudged", "good", "inaccurate", "blunders",
            "lost", "luck", "luck NOTNULL", "all_in AND luck ISNULL",
        )  # fmt: skip
        columns = ", ".join(f"total({each})" for each in sums)
        bets_lost, *whole = self._ask(f"SELECT {columns} FROM {self._reviews}").fetchone()
        high, low, *others = map(round, whole)
        return Totals._make([*others, high * _PART + low, bets_lost])

    def kinds(self) -> list[Kind]:
        """The commonest first."""
        groups = "GROUP BY kind ORDER BY 2 DESC, 3 DESC, kind"
        rows = self._ask(f"SELECT kind, count(*), total(lost) FROM {self._mistakes} {groups}")
        return [Kind(kind, times, round(lost)) for kind, times, lost in rows]

    def reasons(self) -> list[tuple[str, int]]:
        """Why hands could not be judged, and how many for each reason."""
        groups = "WHERE unjudged GROUP BY why_not ORDER BY 2 DESC, 1 LIMIT ?"
        query = f"SELECT why_not, count(*) FROM {self._reviews} {groups}"
        return self._ask(query, _MOST_REASONS).fetchall()

    def costly_hands(self) -> tuple[list[CostlyHand], int]:
        """One page, and the number of hands on all of them."""
        kind, page = self._wanted.kind, self._wanted.page
        source = f"FROM {self._mistakes} WHERE ? IN ('', kind)"
        (count,) = self._ask(f"SELECT count(DISTINCT id) {source}", kind).fetchone()
        # Beside a lone max(), SQLite takes the other columns from the row that has it.
        columns = [*(f"chosen.{n}" for n in Row._fields), *(f"m.{n}" for n in Mistake._fields)]
        rows = self._ask(
            f"SELECT total(lost), count(*), max(lost), {', '.join(columns)} {source}"
            " GROUP BY id ORDER BY 1 DESC, id DESC LIMIT ? OFFSET ?",
            *(kind, PAGE, (page - 1) * PAGE),
        )
        split = len(Row._fields)
        return [
            CostlyHand(Row(*rest[:split]), round(lost), mistakes, Mistake(*rest[split:]))
            for lost, mistakes, _, *rest in rows
        ], count

    def graph(self) -> list[Point]:
        """The winnings, and the part of them that was all-in luck."""
        (hands,) = self._ask(f"SELECT count(*) FROM {self._reviews}").fetchone()
        rows = self._ask(f"SELECT net, ifnull(luck, 0) FROM {self._reviews} ORDER BY at, id")
        graph = [ORIGIN]
        for nets, lucks in stretches(rows, hands):
            graph.append(graph[-1].after(len(nets), sum(nets), sum(lucks)))
        return graph

    def _ask(self, query: str, *more: object) -> sqlite3.Cursor:
        return self._db.execute(query, [*self._values, *more])
