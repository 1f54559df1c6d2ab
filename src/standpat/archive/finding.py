"""Finding a person's hands. Every query here is bound to one person."""

import sqlite3
from collections.abc import Iterator
from datetime import date
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field

from standpat.archive.amounts import IS_PLAYED_HERE
from standpat.archive.hand_stats import Flag
from standpat.archive.searching import Clause, search_clauses
from standpat.archive.stakes import stakes_id
from standpat.archive.store import OWNER

PAGE = 50
HERE, IMPORTED = "here", "imported"
_SOURCES = {HERE: IS_PLAYED_HERE, IMPORTED: f"NOT {IS_PLAYED_HERE}"}
_MOST_TALLIES = 500
_DAY = 24 * 60 * 60
_EPOCH = date(1970, 1, 1)
# Where a hand lies among a person's: its time and its id. An undated hand's time is 0.
Key = tuple[int, int]
_Seconds = Annotated[int, Field(ge=-(2**40), le=2**40)]
_Text = Annotated[str, Field(max_length=200)]
_RESULTS = {
    "won": "net > 0",
    "lost": "net < 0",
    "entered": f"flags & {Flag.ENTERED}",
    "showdown": f"flags & {Flag.SHOWDOWN}",
    "mistakes": "EXISTS (SELECT 1 FROM mistakes WHERE owner = hands.owner AND hand = hands.id)",
}
# Each order's two terms, and whether both descend. Hands that are nobody's own have no bets.
_ORDERS = {
    "newest": ("at", "id", True),
    "oldest": ("at", "id", False),
    "best": ("ifnull(-bets, 9e999)", "id", False),
    "worst": ("ifnull(bets, 9e999)", "id", False),
}


class Filter(BaseModel):
    """``purse`` may also be "here", for all hands played here, or "imported". Times are Unix's.

    ``after`` is a hand's id, and leaves only the hands that were stored later. ``own`` leaves
    those with a hero, which are the ones that statistics count. ``from`` and ``to`` are days, for
    hands that have no time of day. Without ``since`` and ``until`` they serve for all, in UTC.
    """

    model_config = ConfigDict(populate_by_name=True)

    game: _Text = ""
    purse: _Text = ""
    stakes: _Text = ""
    result: Literal["", "won", "lost", "entered", "showdown", "mistakes"] = ""
    since: _Seconds | None = None
    until: _Seconds | None = None
    first_day: Annotated[date | Literal[""], Field(alias="from")] = ""
    last_day: Annotated[date | Literal[""], Field(alias="to")] = ""
    after: int | None = Field(default=None, ge=0, lt=2**63)
    own: bool = False
    search: _Text = ""
    order: Literal["newest", "oldest", "best", "worst"] = "newest"
    page: int = Field(default=1, ge=1, le=10**6)

    def where(self, person: str, *, by_key: bool = False) -> Clause:
        """``by_key`` is for a query that goes on from a key, and must seek by that, not by date."""
        tests: dict[str, object] = {
            "game = ?": self.game,
            "purse = ?": "" if self.purse in _SOURCES else self.purse,
            "stakes = ?": stakes_id(self.stakes),
            "id > ?": self.after,
        }
        clauses: list[Clause] = [
            (f"owner = {OWNER}", [person]),
            *((test, [value]) for test, value in tests.items() if value not in (None, "")),
            *self._dates("+at" if by_key else "at"),
            *search_clauses(self.search),
        ]
        if self.purse in _SOURCES:
            clauses.append((_SOURCES[self.purse], []))
        if self.own:
            clauses.append(("net NOTNULL", []))
        if self.result:
            clauses.append((_RESULTS[self.result], []))
        return " AND ".join(test for test, _ in clauses), [v for _, some in clauses for v in some]

    def _dates(self, at: str) -> Iterator[Clause]:
        first = (self.first_day - _EPOCH).days * _DAY if self.first_day else None
        last = (self.last_day - _EPOCH).days * _DAY + _DAY if self.last_day else None
        for sign, wider, moment, day in (
            (">=", min, self.since, first),
            ("<", max, self.until, last),
        ):
            if bounds := [bound for bound in (moment, day) if bound is not None]:
                yield f"{at} != 0 AND {at} {sign} ?", [wider(bounds)]
            if len(bounds) == 2:
                # A bare date is stored as noon in UTC, which in New Zealand is the next day.
                yield f"+at {sign} iif(flags & {Flag.UNTIMED}, ?, ?)", [day, moment]


class Row(NamedTuple):
    id: int
    at: int
    game: str
    purse: str
    stakes: str
    number: str
    place: str
    players: int
    hero: str
    cards: str
    outcome: str
    net: int | None
    bets: float | None
    flags: int

    @property
    def key(self) -> Key:
        return self.at, self.id


class Tally(NamedTuple):
    """``own`` counts the hands that have a hero."""

    game: str
    purse: str
    stakes: str
    hands: int
    own: int


class Stored(NamedTuple):
    row: Row
    phh: str
    open_phh: str | None


_COLUMNS = ", ".join(Row._fields)


def list_hands(db: sqlite3.Connection, person: str, wanted: Filter) -> tuple[list[Row], int]:
    """One page, and the number of hands on all of them."""
    where, values = wanted.where(person)
    (count,) = db.execute(f"SELECT count(*) FROM hands WHERE {where}", values).fetchone()
    # Only the keys go through the sort, which for a late page holds most of the hands.
    order = _order_by(*_ORDERS[wanted.order])
    keys = f"SELECT owner, at, id FROM hands WHERE {where} ORDER BY {order} LIMIT ? OFFSET ?"
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM ({keys}) JOIN hands USING (owner, at, id) ORDER BY {order}",
        [*values, PAGE, (wanted.page - 1) * PAGE],
    )
    return [Row(*row) for row in rows], count


def rows_after(
    db: sqlite3.Connection, person: str, wanted: Filter, key: Key | None, most: int
) -> list[Row]:
    """The next hands in order of time, from the first if there is no ``key``."""
    where, values = wanted.where(person, by_key=key is not None)
    beyond = "AND (at, id) > (?, ?)" if key else ""
    query = f"SELECT {_COLUMNS} FROM hands WHERE {where} {beyond} ORDER BY at, id LIMIT ?"
    return [Row(*row) for row in db.execute(query, [*values, *(key or ()), most])]


def tallies(db: sqlite3.Connection, person: str) -> list[Tally]:
    columns = ", ".join(Tally._fields)
    query = f"SELECT {columns} FROM tallies WHERE owner = {OWNER} AND hands ORDER BY hands DESC"
    return [Tally(*row) for row in db.execute(f"{query} LIMIT ?", (person, _MOST_TALLIES))]


def purses(db: sqlite3.Connection, person: str, game: str = "") -> list[str]:
    """The most used first. For a ``game``, only those with hands that its statistics count."""
    rows = db.execute(
        f"SELECT purse FROM tallies WHERE owner = {OWNER} AND iif(? = '', hands, game = ? AND own)"
        " GROUP BY purse ORDER BY max(hands) DESC, purse LIMIT ?",
        (person, game, game, _MOST_TALLIES),
    )
    return [purse for (purse,) in rows]


def stakes(db: sqlite3.Connection, person: str, game: str, purse: str) -> list[str]:
    rows = db.execute(
        f"SELECT stakes FROM tallies WHERE owner = {OWNER} AND game = ? AND purse = ? AND own"
        " ORDER BY hands DESC LIMIT ?",
        (person, game, purse, _MOST_TALLIES),
    )
    return [each for (each,) in rows]


def find_hand(db: sqlite3.Connection, person: str, hand: int) -> Stored | None:
    found = db.execute(
        f"SELECT phh, open_phh, {_COLUMNS} FROM texts JOIN hands USING (owner, at, id)"
        f" WHERE owner = {OWNER} AND id = ?",
        (person, hand),
    ).fetchone()
    return Stored(Row(*found[2:]), *found[:2]) if found else None


def neighbours(
    db: sqlite3.Connection, person: str, row: Row, wanted: Filter
) -> tuple[int | None, int | None]:
    """The older and the newer hand or, in an order by result, the next one and the previous."""
    where, values = wanted.where(person, by_key=True)
    first, second, descends = _ORDERS["newest" if wanted.order == "oldest" else wanted.order]
    terms = f"{first}, {second}"
    own = f"SELECT {terms} FROM (SELECT ? AS at, ? AS id, ? AS bets)"
    place = db.execute(own, (row.at, row.id, row.bets)).fetchone()

    def nearest(below: bool) -> int | None:
        found = db.execute(
            f"SELECT id FROM hands WHERE {where} AND ({terms}) {'<' if below else '>'} (?, ?)"
            f" ORDER BY {_order_by(first, second, below)} LIMIT 1",
            [*values, *place],
        ).fetchone()
        return found[0] if found else None

    return nearest(descends), nearest(not descends)


def remove_imported(
    db: sqlite3.Connection, person: str, wanted: Filter, span: tuple[Key, Key] | None = None
) -> int:
    """The hands played here stay, as they do in the room's own record.

    ``span`` is the first and the last key to look at.
    """
    where, values = wanted.where(person, by_key=span is not None)
    if span:
        where += " AND (at, id) >= (?, ?) AND (at, id) <= (?, ?)"
        values += [*span[0], *span[1]]
    return db.execute(f"DELETE FROM hands WHERE {where} AND {_SOURCES[IMPORTED]}", values).rowcount


def _order_by(first: str, second: str, descends: bool) -> str:
    return f"{first} DESC, {second} DESC" if descends else f"{first}, {second}"
