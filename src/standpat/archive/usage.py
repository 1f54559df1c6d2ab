"""What each person holds in the archive, and clearing it."""

import json
import sqlite3
import time
from collections.abc import Callable, Collection
from typing import NamedTuple

from standpat.room.database import explained, transaction

_HANDS_AT_ONCE = 500
_REST = 0.03  # Seconds.
_OWNERS = "(SELECT value FROM json_each(:owners))"

# Part of the archive's fourth migration. Triggers keep the sums, so no writer can forget to.
# A hand is charged its texts and a third more for the unfilled ends of pages, and 500 bytes for
# its summary, indexes and review. A mistake's charge covers its practice.
# ``used`` is when a person last stored a hand, a drill's answer or a puzzle.
# ``followed`` is how far the hands of seats that changed devices have been copied.
USAGE = """
    ALTER TABLE people ADD COLUMN bytes INTEGER NOT NULL DEFAULT 0;
    ALTER TABLE people ADD COLUMN used INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE held (bytes INTEGER NOT NULL);
    INSERT INTO held VALUES (0);
    CREATE TABLE followed (room TEXT PRIMARY KEY, move INTEGER NOT NULL, number INTEGER NOT NULL);
    CREATE TRIGGER person_charged AFTER UPDATE OF bytes ON people BEGIN
        UPDATE held SET bytes = bytes + new.bytes - old.bytes;
    END;
    CREATE TRIGGER person_added AFTER INSERT ON people BEGIN
        UPDATE people SET bytes = 200, used = strftime('%s') WHERE id = new.id;
    END;
    CREATE TRIGGER person_removed AFTER DELETE ON people BEGIN
        UPDATE held SET bytes = bytes - old.bytes;
    END;
    CREATE TRIGGER text_added AFTER INSERT ON texts BEGIN
        UPDATE people SET used = strftime('%s'), bytes = bytes + 500
            + length(CAST(new.phh || ifnull(new.open_phh, '') AS BLOB)) * 4 / 3
        WHERE id = new.owner;
    END;
    CREATE TRIGGER text_renewed AFTER UPDATE OF phh, open_phh ON texts BEGIN
        UPDATE people SET bytes = bytes
            + length(CAST(new.phh || ifnull(new.open_phh, '') AS BLOB)) * 4 / 3
            - length(CAST(old.phh || ifnull(old.open_phh, '') AS BLOB)) * 4 / 3
        WHERE id = new.owner;
    END;
    CREATE TRIGGER text_removed AFTER DELETE ON texts BEGIN
        UPDATE people SET bytes = bytes - 500
            - length(CAST(old.phh || ifnull(old.open_phh, '') AS BLOB)) * 4 / 3
        WHERE id = old.owner;
    END;
    CREATE TRIGGER mistake_added AFTER INSERT ON mistakes BEGIN
        UPDATE people SET bytes = bytes + 150 WHERE id = new.owner;
    END;
    CREATE TRIGGER mistake_removed AFTER DELETE ON mistakes BEGIN
        UPDATE people SET bytes = bytes - 150 WHERE id = old.owner;
    END;
    CREATE TRIGGER drill_answered BEFORE INSERT ON drills BEGIN
        UPDATE people SET used = strftime('%s'), bytes = bytes + 50 * (NOT EXISTS (
            SELECT 1 FROM drills WHERE (owner, game, drill) = (new.owner, new.game, new.drill)
        )) WHERE id = new.owner;
    END;
    UPDATE people SET used = strftime('%s'), bytes = 200
        + (SELECT ifnull(sum(500 + length(CAST(phh || ifnull(open_phh, '') AS BLOB)) * 4 / 3), 0)
            FROM texts WHERE owner = people.id)
        + 150 * (SELECT count(*) FROM mistakes WHERE owner = people.id)
        + 50 * (SELECT count(*) FROM drills WHERE owner = people.id)
    """


class Holder(NamedTuple):
    person: str
    hands: int
    bytes: int
    used: int


def guests_bytes(db: sqlite3.Connection, owners: Collection[str]) -> int:
    query = f"SELECT bytes - (SELECT total(bytes) FROM people WHERE person IN {_OWNERS}) FROM held"
    with explained("the archive"):
        return int(db.execute(query, {"owners": json.dumps([*owners])}).fetchone()[0])


def holders(db: sqlite3.Connection, owners: Collection[str]) -> list[Holder]:
    query = (
        "SELECT person, (SELECT ifnull(sum(hands), 0) FROM tallies WHERE owner = id), bytes, used"
        f" FROM people WHERE person NOT IN {_OWNERS}"
    )
    with explained("the archive"):
        return [Holder(*row) for row in db.execute(query, {"owners": json.dumps([*owners])})]


def longest_away(db: sqlite3.Connection, owners: Collection[str], before: float) -> str | None:
    query = (
        f"SELECT person FROM people WHERE person NOT IN {_OWNERS} AND used < :before"
        " ORDER BY used LIMIT 1"
    )
    with explained("the archive"):
        row = db.execute(query, {"owners": json.dumps([*owners]), "before": before}).fetchone()
    return row[0] if row else None


def clear(
    db: sqlite3.Connection, owners: Callable[[], Collection[str]], person: str | None
) -> None:
    """Remove what one guest holds, or with None what all do."""
    while _clear_some(db, owners(), person):
        time.sleep(_REST)  # SQLite's lock has no queue, so other writers need a gap.


def _clear_some(db: sqlite3.Connection, owners: Collection[str], person: str | None) -> bool:
    query = (
        f"SELECT id FROM people WHERE person NOT IN {_OWNERS} AND ifnull(person = :person, true)"
        f" LIMIT {_HANDS_AT_ONCE}"
    )
    left = _HANDS_AT_ONCE
    with transaction(db):
        guests = db.execute(query, {"owners": json.dumps([*owners]), "person": person}).fetchall()
        for (guest,) in guests:
            left -= db.execute(
                "DELETE FROM hands WHERE owner = ?1 AND (at, id) IN"
                " (SELECT at, id FROM hands WHERE owner = ?1 LIMIT ?2)",
                (guest, left),
            ).rowcount
            if not left:
                break
            for rows in ("tallies", "drills", "mistakes", "practised", "ratings", "texts"):
                db.execute(f"DELETE FROM {rows} WHERE owner = ?", (guest,))
            db.execute("DELETE FROM people WHERE id = ?", (guest,))
    return bool(guests)
