"""The archive's own database, so that nothing here ever locks the room's."""

import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

from standpat.archive.coach_tables import PRACTICE, RATINGS, REVIEW_IDS, REVIEWS
from standpat.archive.entry import Entry, same_play
from standpat.archive.games import HOUSE_GAMES
from standpat.archive.opponents import OPPONENTS, keep_opponents
from standpat.archive.outcomes import OUTCOME_IDS
from standpat.archive.stakes import STAKES_IDS
from standpat.archive.usage import USAGE
from standpat.room.database import make_shrinkable, open_database, version_of
from standpat.room.errors import StoreError

FILE = "archive.sqlite"
_LOCK_WAIT = 20

# Never edit one that has been released: add another.
# A person's hands lie together in order of time, so the list and the graph read straight through.
MIGRATIONS = (
    """
    CREATE TABLE people (id INTEGER PRIMARY KEY, person TEXT NOT NULL UNIQUE);
    CREATE TABLE texts (
        id INTEGER PRIMARY KEY AUTOINCREMENT, owner INTEGER NOT NULL, key BLOB NOT NULL,
        at INTEGER NOT NULL, phh TEXT NOT NULL, open_phh TEXT, UNIQUE (owner, key)
    );
    CREATE TABLE hands (
        owner INTEGER NOT NULL, at INTEGER NOT NULL, id INTEGER NOT NULL,
        game TEXT NOT NULL, purse TEXT NOT NULL, stakes TEXT NOT NULL,
        net INTEGER, bets REAL, flags INTEGER NOT NULL, words TEXT NOT NULL,
        number TEXT NOT NULL, place TEXT NOT NULL, players INTEGER NOT NULL,
        hero TEXT NOT NULL, cards TEXT NOT NULL, outcome TEXT NOT NULL,
        PRIMARY KEY (owner, at, id)
    ) WITHOUT ROWID;
    CREATE TABLE tallies (
        owner INTEGER NOT NULL, game TEXT NOT NULL, purse TEXT NOT NULL, stakes TEXT NOT NULL,
        hands INTEGER NOT NULL, own INTEGER NOT NULL, PRIMARY KEY (owner, game, purse, stakes)
    ) WITHOUT ROWID;
    CREATE TRIGGER added AFTER INSERT ON hands BEGIN
        INSERT INTO tallies VALUES (new.owner, new.game, new.purse, new.stakes, 1, new.net NOTNULL)
        ON CONFLICT DO UPDATE SET hands = hands + 1, own = own + excluded.own;
    END;
    CREATE TRIGGER removed AFTER DELETE ON hands BEGIN
        DELETE FROM texts WHERE id = old.id;
        UPDATE tallies SET hands = hands - 1, own = own - (old.net NOTNULL)
        WHERE (owner, game, purse, stakes) = (old.owner, old.game, old.purse, old.stakes);
    END;
    CREATE TABLE cursors (room TEXT PRIMARY KEY, hand INTEGER NOT NULL);
    CREATE TABLE unshown (room_table TEXT PRIMARY KEY, hand INTEGER NOT NULL, until REAL NOT NULL)
    """,
    REVIEWS,
    PRACTICE,
    ";".join((USAGE, OUTCOME_IDS, STAKES_IDS, REVIEW_IDS, HOUSE_GAMES, OPPONENTS, RATINGS)),
)
_SUMMARY = Entry._fields[: Entry._fields.index("key")]
_ADD = f"INSERT INTO hands (owner, id, {', '.join(_SUMMARY)}) VALUES (?, ?{', ?' * len(_SUMMARY)})"
# Stands in queries for the person whose id is bound to it.
OWNER = "(SELECT id FROM people WHERE person = ?)"


def open_archive(folder: Path) -> sqlite3.Connection:
    return open_database(folder / FILE, MIGRATIONS, _LOCK_WAIT)


def upgrade(folder: Path) -> str | None:
    """Bring an old file up to date, as that takes too long for a request. Gives any fault."""
    try:
        if (folder / FILE).exists():
            with closing(open_archive(folder)) as db:
                make_shrinkable(db, folder)
    except StoreError as error:
        return str(error)
    return None


def fault_in(folder: Path, *, check_whole: bool = False) -> str | None:
    """Why the file could not be opened, if so."""
    try:
        version_of(folder / FILE, len(MIGRATIONS), check_whole=check_whole)
    except StoreError as error:
        return str(error)
    return None


def add(
    db: sqlite3.Connection, person: str, entries: Iterable[Entry], *, renew: bool = False
) -> int:
    """Store the hands that are new, inside the caller's transaction, and count them.

    ``renew`` also replaces the text of those already there.
    """
    db.execute("INSERT OR IGNORE INTO people (person) VALUES (?)", (person,))
    (owner,) = db.execute(f"SELECT {OWNER}", (person,)).fetchone()
    added = 0
    for entry in entries:
        if entry.former_key:  # The first release knew this hand by another key.
            query = "SELECT phh FROM texts WHERE owner = ? AND key = ?"
            old = db.execute(query, (owner, entry.former_key)).fetchone()
            if old and same_play(old[0], entry.phh):
                continue
        texts = (entry.phh, entry.open_phh, owner, entry.key)
        row = db.execute(
            "INSERT OR IGNORE INTO texts (phh, open_phh, owner, key, at) VALUES (?, ?, ?, ?, ?)",
            (*texts, entry.at),
        )
        if row.rowcount:
            db.execute(_ADD, (owner, row.lastrowid, *entry[: len(_SUMMARY)]))
            keep_opponents(db, owner, row.lastrowid or 0, entry.opponents)
            if entry.definition:
                game = (owner, entry.game, entry.definition)
                db.execute("INSERT OR IGNORE INTO games VALUES (?, ?, ?)", game)
            added += 1
        elif renew:
            db.execute("UPDATE texts SET phh = ?, open_phh = ? WHERE owner = ? AND key = ?", texts)
    return added


def count_hands(db: sqlite3.Connection, person: str) -> int:
    query = f"SELECT total(hands) FROM tallies WHERE owner = {OWNER}"
    return int(db.execute(query, (person,)).fetchone()[0])
