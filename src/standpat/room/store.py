"""The room's database."""

import logging
import sqlite3
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from pydantic import ValidationError

from standpat.room.database import explained, open_database, read_only, transaction, version_of
from standpat.room.errors import StoreError
from standpat.room.ledger import Transfer
from standpat.room.saved_hand import SavedHand
from standpat.room.state import HAND_JSON, TABLE_JSON, TableState

FILE = "room.sqlite"
_log = logging.getLogger(__name__)
_LOCK_WAIT = 0.05  # Every table waits with the one that is writing.

# Never edit one that has been released: add another. The JSON columns are part of the format.
MIGRATIONS = (
    """
    CREATE TABLE facts (name TEXT PRIMARY KEY, value TEXT NOT NULL);
    CREATE TABLE tables (
        key INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, closed INTEGER NOT NULL,
        state TEXT NOT NULL
    );
    CREATE INDEX open_tables ON tables (key) WHERE NOT closed;
    CREATE TABLE regulars (
        person TEXT NOT NULL, table_key INTEGER NOT NULL REFERENCES tables,
        PRIMARY KEY (person, table_key)
    ) WITHOUT ROWID;
    CREATE TABLE hands (
        id INTEGER PRIMARY KEY, table_key INTEGER NOT NULL REFERENCES tables,
        number INTEGER NOT NULL, hand TEXT NOT NULL, UNIQUE (table_key, number)
    );
    CREATE TABLE transfers (
        id INTEGER PRIMARY KEY, table_key INTEGER NOT NULL REFERENCES tables, hand INTEGER,
        source INTEGER NOT NULL, target INTEGER NOT NULL, amount INTEGER NOT NULL CHECK (amount > 0)
    )
    """,
)


class Change(NamedTuple):
    """What one command did to one table. ``json`` is the state's."""

    state: TableState
    json: str
    transfers: Sequence[Transfer] = ()
    finished: Sequence[SavedHand] = ()
    newcomers: Sequence[str] = ()


class FinishedHand(NamedTuple):
    """``id`` only grows, so it serves as a cursor."""

    id: int
    table: str
    table_name: str
    saved: SavedHand


class Store:
    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db

    @classmethod
    def open(cls, folder: Path) -> "Store":
        files = list(folder.glob("*.sqlite"))
        if len(files) > 1 and folder / FILE in files and not (folder / FILE).stat().st_size:
            raise StoreError(f"{folder / FILE} is damaged: it is empty. Restore a backup.")
        return cls(open_database(folder / FILE, MIGRATIONS, _LOCK_WAIT))

    @classmethod
    def for_reading(cls, folder: Path, *, check_whole: bool = False) -> "Store":
        """Safe beside a running server, from any thread or process."""
        if not version_of(folder / FILE, len(MIGRATIONS), check_whole=check_whole):
            raise StoreError(f"There is no Standpat data in {folder}.")
        return cls(read_only(folder / FILE))

    def close(self) -> None:
        self.db.close()

    def commit(self, *changes: Change) -> None:
        with transaction(self.db):
            for change in changes:
                self._write(change)

    def fact(self, name: str, first_value: str) -> str:
        """A value that is fixed the first time it is asked for."""
        if (known := self.known_fact(name)) is None:
            with transaction(self.db):
                self.db.execute("INSERT INTO facts VALUES (?, ?)", (name, first_value))
        return first_value if known is None else known

    def known_fact(self, name: str) -> str | None:
        rows = self._rows("SELECT value FROM facts WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    def table_json(self, table_id: str) -> str | None:
        rows = self._rows("SELECT state FROM tables WHERE id = ?", table_id)
        return str(rows[0][0]) if rows else None

    def open_tables_of(self, person: str) -> list[TableState]:
        """Newest first. A damaged one is passed over, so that it keeps nobody from the rest."""
        rows = self._rows(
            "SELECT key, state FROM regulars JOIN tables ON key = table_key"
            " WHERE person = ? AND NOT closed ORDER BY key DESC",
            person,
        )
        tables = []
        for key, json in rows:
            try:
                tables.append(read_table(str(json)))
            except StoreError as error:
                _log.warning("Table %s: %s", key, error)
        return tables

    def is_regular(self, person: str) -> bool:
        return bool(self._rows("SELECT 1 FROM regulars WHERE person = ? LIMIT 1", person))

    def count_open_tables(self) -> int:
        return int(self._rows("SELECT count(*) FROM tables WHERE NOT closed")[0][0])

    def finished_hands(self, after: int = 0, most: int = 1000) -> Iterator[FinishedHand]:
        rows = self._rows(
            "SELECT hands.id, tables.id, json_extract(state, '$.name'), hand FROM hands"
            " JOIN tables ON key = table_key WHERE hands.id > ? ORDER BY hands.id LIMIT ?",
            after,
            most,
        )
        for hand_id, table, name, json in rows:
            yield FinishedHand(int(hand_id), str(table), str(name), read_hand(str(json)))

    def _rows(self, query: str, *values: str | int) -> list[tuple[str | int, ...]]:
        with explained("the database"):
            return self.db.execute(query, values).fetchall()

    def _write(self, change: Change) -> None:
        db, state = self.db, change.state
        ((key,),) = db.execute(
            "INSERT INTO tables (id, closed, state) VALUES (?, ?, ?) ON CONFLICT (id)"
            " DO UPDATE SET closed = excluded.closed, state = excluded.state RETURNING key",
            (state.id, state.closed, change.json),
        ).fetchall()
        for person in change.newcomers:
            db.execute("INSERT OR IGNORE INTO regulars VALUES (?, ?)", (person, key))
        for hand in change.finished:
            db.execute(
                "INSERT INTO hands (table_key, number, hand) VALUES (?, ?, ?)"
                " ON CONFLICT (table_key, number) DO UPDATE SET hand = excluded.hand",
                (key, hand.number, HAND_JSON.dump_json(hand).decode()),
            )
        if change.transfers:
            db.executemany(
                "INSERT INTO transfers (table_key, source, target, amount, hand)"
                " VALUES (?, ?, ?, ?, ?)",
                [(key, *transfer) for transfer in change.transfers],
            )


def table_json(state: TableState) -> str:
    return TABLE_JSON.dump_json(state).decode()


def read_table(json: str) -> TableState:
    try:
        return TABLE_JSON.validate_json(json)
    except ValidationError as error:
        raise StoreError("A saved table is damaged, and has been left as it is.") from error


def read_hand(json: str) -> SavedHand:
    try:
        return HAND_JSON.validate_json(json)
    except ValidationError as error:
        raise StoreError("A saved hand is damaged, and has been left as it is.") from error
