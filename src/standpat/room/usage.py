"""What each table takes up in the room's database, and removing tables from it.

A table is removed in two stages, so that no transaction is long: ``discard`` hides it whole, and
``sweep`` then deletes its rows a few at a time. A crash between them leaves nothing half there.
"""

import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

from standpat.room.database import explained, transaction

DISCARDED = 2  # In ``tables.closed``.
# Indexes and the unfilled ends of pages, beyond the JSON itself. Migration 2 has the same figures.
TABLE_OVERHEAD, HAND_OVERHEAD, TRANSFER_BYTES = 1024, 300, 40

_MINUTE, _DAY = 60, 24 * 3600
UNPLAYED_SOLO_LASTS, UNPLAYED_HOME_LASTS = _DAY, 14 * _DAY
# When the room is crowded, tables give way after this long unused.
UNPLAYED_GIVES_WAY, CLOSED_GIVES_WAY, OPEN_GIVES_WAY = 10 * _MINUTE, 7 * _DAY, 30 * _DAY
_ROWS_AT_ONCE = 200

_GUESTS = "maker NOT IN owners"
# The ledger of any table that the owner has sat at is the owner's too.
_REMOVABLE = f"{_GUESTS} AND key NOT IN (SELECT table_key FROM regulars WHERE person IN owners)"
# A tournament goes whole, with its first table.
_IDS = (
    f"SELECT id FROM usage JOIN tables ON key = table_key WHERE {_REMOVABLE}"
    " AND ifnull(tournament, key) = key"
)


class Held(NamedTuple):
    tables: int
    played: int
    bytes: int


class Holder(NamedTuple):
    """``used`` is in Unix seconds."""

    person: str
    tables: int
    bytes: int
    used: int


def held_by_guests(db: sqlite3.Connection) -> Held:
    query = "SELECT count(*), total(played), total(state_bytes + past_bytes) FROM usage"
    with explained("the database"):
        return Held(*map(int, db.execute(f"{query} WHERE {_GUESTS}").fetchone()))


def holders(db: sqlite3.Connection) -> list[Holder]:
    query = (
        "SELECT maker, count(*), sum(state_bytes + past_bytes), max(used) FROM usage"
        f" WHERE {_GUESTS} GROUP BY maker"
    )
    with explained("the database"):
        return [Holder(*row) for row in db.execute(query)]


def last_name(db: sqlite3.Connection, person: str) -> str | None:
    """What they were called at their newest home game."""
    query = (
        "SELECT name FROM regulars JOIN seats USING (table_key, person) WHERE person = ?"
        " ORDER BY table_key DESC LIMIT 1"
    )
    return next(iter(_column(db, query, (person,))), None)


def has_sat_with_owner(db: sqlite3.Connection, person: str) -> bool:
    query = (
        "SELECT person FROM regulars JOIN usage USING (table_key)"
        " WHERE person = ? AND maker IN owners LIMIT 1"
    )
    return bool(_column(db, query, (person,)))


def removable(db: sqlite3.Connection, person: str | None, most: int) -> list[str]:
    """The ids of one guest's tables, or with None, of all guests'."""
    query = f"{_IDS} AND ifnull(maker = ?, true) LIMIT ?"
    return _column(db, query, (person, most))


def expired(db: sqlite3.Connection, now: float, most: int) -> list[str]:
    query = f"{_IDS} AND NOT played AND used < ? - iif(solo, ?, ?) ORDER BY used LIMIT ?"
    return _column(db, query, (now, UNPLAYED_SOLO_LASTS, UNPLAYED_HOME_LASTS, most))


def expendable(db: sqlite3.Connection, now: float, copied: int, most: int) -> list[str]:
    """The tables that give way in a crowded room, the least missed first.

    None has a hand past the id ``copied``, so its players' archives have them all.
    """
    query = f"""{_IDS} AND last_hand <= :copied AND NOT EXISTS (
            SELECT 1 FROM usage AS other WHERE other.tournament = key AND other.last_hand > :copied
        ) AND used <= :now - CASE
            WHEN closed AND solo THEN 0 WHEN NOT played THEN :unplayed
            WHEN closed THEN :closed ELSE :open END
        ORDER BY played AND NOT (closed AND solo), NOT closed, NOT solo, used LIMIT :most"""
    values = {"now": now, "copied": copied, "most": most}
    waits = {"unplayed": UNPLAYED_GIVES_WAY, "closed": CLOSED_GIVES_WAY, "open": OPEN_GIVES_WAY}
    return _column(db, query, values | waits)


def discard(db: sqlite3.Connection, table_ids: Sequence[str]) -> None:
    with transaction(db):
        # The archive's cursor is a hand's id, so an id must never be used again.
        db.execute("UPDATE last_hand SET id = max(id, (SELECT ifnull(max(id), 0) FROM hands))")
        for table_id in table_ids:
            keys = db.execute(
                "SELECT key FROM tables WHERE id = ?1 UNION SELECT table_key FROM usage"
                " WHERE tournament = (SELECT key FROM tables WHERE id = ?1)",
                (table_id,),
            ).fetchall()
            db.executemany(
                f"UPDATE tables SET closed = {DISCARDED}, state = '' WHERE key = ?", keys
            )
            for rows in ("usage", "regulars", "seats", "moves", "game_files", "tournaments"):
                db.executemany(f"DELETE FROM {rows} WHERE table_key = ?", keys)


def sweep(db: sqlite3.Connection) -> bool:
    """Delete a few rows of discarded tables. False if there were none."""
    with explained("the database"):
        query = f"SELECT key FROM tables WHERE closed = {DISCARDED} LIMIT {_ROWS_AT_ONCE}"
        keys = db.execute(query).fetchall()
    if not keys:
        return False
    left = _ROWS_AT_ONCE
    with transaction(db):
        for (key,) in keys:
            for rows, to_a_hand in (("hands", 1), ("transfers", 8)):
                some = f"SELECT id FROM {rows} WHERE table_key = ? LIMIT ?"
                gone = db.execute(
                    f"DELETE FROM {rows} WHERE id IN ({some})", (key, left * to_a_hand)
                )
                left -= gone.rowcount // to_a_hand
            if left <= 0:
                break
            left -= db.execute("DELETE FROM tables WHERE key = ?", (key,)).rowcount
    return True


def _column(
    db: sqlite3.Connection, query: str, values: Sequence[object] | dict[str, float]
) -> list[str]:
    with explained("the database"):
        return [row[0] for row in db.execute(query, values)]
