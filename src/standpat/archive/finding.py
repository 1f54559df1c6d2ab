"""Finding a person's hands. Every query here is bound to one person."""

import sqlite3
from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, Field

from standpat.archive.conduct import Flag
from standpat.archive.entry import PLAYED
from standpat.archive.store import OWNER

PAGE = 50
IMPORTED = "imported"
_Seconds = Annotated[int, Field(ge=-(2**40), le=2**40)]
_Text = Annotated[str, Field(max_length=200)]
_RESULTS = {
    "won": "net > 0",
    "lost": "net < 0",
    "entered": f"flags & {Flag.ENTERED}",
    "showdown": f"flags & {Flag.SHOWDOWN}",
    "mistakes": "EXISTS (SELECT 1 FROM mistakes WHERE owner = hands.owner AND hand = hands.id)",
}
_ORDERS = {
    "newest": "at DESC, id DESC",
    "oldest": "at, id",
    "best": "bets DESC NULLS LAST, id",
    "worst": "bets NULLS LAST, id",
}


class Filter(BaseModel):
    """``purse`` may also be "imported", for all but the hands played here. Times are Unix's.

    ``after`` is a hand's id, and leaves only the hands that were stored later.
    """

    game: _Text = ""
    purse: _Text = ""
    stakes: _Text = ""
    result: Literal["", "won", "lost", "entered", "showdown", "mistakes"] = ""
    since: _Seconds | None = None
    until: _Seconds | None = None
    after: int | None = Field(default=None, ge=0, lt=2**63)
    search: _Text = ""
    order: Literal["newest", "oldest", "best", "worst"] = "newest"
    page: int = Field(default=1, ge=1, le=10**6)

    def where(self, person: str) -> tuple[str, list[object]]:
        imported = self.purse == IMPORTED
        tests: dict[str, object] = {
            "game = ?": self.game,
            "purse != ?" if imported else "purse = ?": PLAYED if imported else self.purse,
            "stakes = ?": self.stakes,
            "at >= ?": self.since,
            "at < ?": self.until,
            "id > ?": self.after,
            "instr(words, ?)": self.search.strip().casefold(),
        }
        given = {test: value for test, value in tests.items() if value not in (None, "")}
        clauses = [f"owner = {OWNER}", *given, *([_RESULTS[self.result]] if self.result else [])]
        return " AND ".join(clauses), [person, *given.values()]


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
    older: int | None
    newer: int | None


_COLUMNS = ", ".join(Row._fields)


def list_hands(db: sqlite3.Connection, person: str, wanted: Filter) -> tuple[list[Row], int]:
    """One page, and the number of hands on all of them."""
    where, values = wanted.where(person)
    (count,) = db.execute(f"SELECT count(*) FROM hands WHERE {where}", values).fetchone()
    # Only the keys go through the sort, which for a late page holds most of the hands.
    order = _ORDERS[wanted.order]
    keys = f"SELECT owner, at, id FROM hands WHERE {where} ORDER BY {order} LIMIT ? OFFSET ?"
    rows = db.execute(
        f"SELECT {_COLUMNS} FROM ({keys}) JOIN hands USING (owner, at, id) ORDER BY {order}",
        [*values, PAGE, (wanted.page - 1) * PAGE],
    )
    return [Row(*row) for row in rows], count


def all_rows(db: sqlite3.Connection, person: str, wanted: Filter) -> Iterator[Row]:
    where, values = wanted.where(person)
    for row in db.execute(f"SELECT {_COLUMNS} FROM hands WHERE {where} ORDER BY at, id", values):
        yield Row(*row)


def all_texts(db: sqlite3.Connection, person: str, wanted: Filter) -> Iterator[str]:
    where, values = wanted.where(person)
    text = "SELECT phh FROM texts WHERE texts.id = hands.id"
    for (phh,) in db.execute(f"SELECT ({text}) FROM hands WHERE {where} ORDER BY at, id", values):
        yield phh


def tallies(db: sqlite3.Connection, person: str) -> list[Tally]:
    columns = ", ".join(Tally._fields)
    query = f"SELECT {columns} FROM tallies WHERE owner = {OWNER} AND hands ORDER BY hands DESC"
    return [Tally(*row) for row in db.execute(f"{query} LIMIT 500", (person,))]


def find_hand(db: sqlite3.Connection, person: str, hand: int) -> Stored | None:
    query = f"SELECT owner, at, id, phh, open_phh FROM texts WHERE owner = {OWNER} AND id = ?"
    found = db.execute(query, (person, hand)).fetchone()
    if found is None:
        return None
    key = found[:3]

    def beside(sign: str, order: str) -> int | None:
        nearest = f"WHERE owner = ? AND (at, id) {sign} (?, ?) ORDER BY {_ORDERS[order]} LIMIT 1"
        row = db.execute(f"SELECT id FROM hands {nearest}", key).fetchone()
        return row[0] if row else None

    row = db.execute(
        f"SELECT {_COLUMNS} FROM hands WHERE (owner, at, id) = (?, ?, ?)", key
    ).fetchone()
    return Stored(Row(*row), found[3], found[4], beside("<", "newest"), beside(">", "oldest"))


def remove_imported(db: sqlite3.Connection, person: str, wanted: Filter) -> int:
    """The hands played here stay, as they do in the room's own record."""
    where, values = wanted.where(person)
    return db.execute(f"DELETE FROM hands WHERE {where} AND purse != ?", [*values, PLAYED]).rowcount
