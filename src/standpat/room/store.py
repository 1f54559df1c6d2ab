"""The room's database."""

import logging
import sqlite3
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError

from standpat.room.database import (
    explained,
    make_shrinkable,
    open_database,
    read_only,
    transaction,
    version_of,
)
from standpat.room.errors import StoreError
from standpat.room.saved_hand import SavedHand
from standpat.room.schema import MIGRATIONS
from standpat.room.state import HAND_JSON, TABLE_JSON, TableState
from standpat.room.tournament.state import TOURNAMENT_JSON, TournamentState
from standpat.room.usage import DISCARDED
from standpat.room.writing import Change, TournamentChange, write_table, write_tournament

FILE = "room.sqlite"
_log = logging.getLogger(__name__)
_LOCK_WAIT = 0.05  # Every table waits with the one that is writing.
_State = TypeVar("_State")


class FinishedHand(NamedTuple):
    """``id`` only grows, so it serves as a cursor."""

    id: int
    table: str
    table_name: str
    saved: SavedHand
    is_solo: bool = False


class MovedHand(NamedTuple):
    """A hand that was dealt to ``member`` before they moved to ``person``'s device."""

    move: int
    member: int
    person: str
    hand: FinishedHand


class Store:
    """The room sets ``date`` and ``check``, which is told whether a change deals a hand."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self.db = db
        self.date: Callable[[], float] = time.time
        self.check: Callable[[Change, bool], None] = lambda change, deals: None

    @classmethod
    def open(cls, folder: Path) -> "Store":
        files = list(folder.glob("*.sqlite"))
        if len(files) > 1 and folder / FILE in files and not (folder / FILE).stat().st_size:
            raise StoreError(f"{folder / FILE} is damaged: it is empty. Restore a backup.")
        db = open_database(folder / FILE, MIGRATIONS, _LOCK_WAIT)
        make_shrinkable(db, folder)
        return cls(db)

    @classmethod
    def for_reading(cls, folder: Path, *, check_whole: bool = False) -> "Store":
        """Safe beside a running server, from any thread or process."""
        if not version_of(folder / FILE, len(MIGRATIONS), check_whole=check_whole):
            raise StoreError(f"There is no Standpat data in {folder}.")
        return cls(read_only(folder / FILE))

    def close(self) -> None:
        self.db.close()

    def commit(self, *changes: Change | TournamentChange) -> None:
        with transaction(self.db):
            for change in changes:
                if isinstance(change, Change):
                    self._write(change)
                else:
                    self._write_tournament(change)

    def fact(self, name: str, first_value: str) -> str:
        """A value that is fixed the first time it is asked for."""
        if (known := self.known_fact(name)) is None:
            with transaction(self.db):
                self.db.execute("INSERT INTO facts VALUES (?, ?)", (name, first_value))
        return first_value if known is None else known

    def set_fact(self, name: str, value: str) -> None:
        with transaction(self.db):
            self.db.execute("INSERT OR REPLACE INTO facts VALUES (?, ?)", (name, value))

    def known_fact(self, name: str) -> str | None:
        rows = self.rows("SELECT value FROM facts WHERE name = ?", name)
        return str(rows[0][0]) if rows else None

    def table_json(self, table_id: str) -> str | None:
        rows = self.rows(
            f"SELECT state FROM tables WHERE id = ? AND closed != {DISCARDED}", table_id
        )
        return str(rows[0][0]) if rows else None

    def tournament_json(self, tournament_id: str) -> str | None:
        query = "SELECT tournaments.state FROM tournaments JOIN tables ON key = table_key"
        rows = self.rows(f"{query} WHERE id = ?", tournament_id)
        return str(rows[0][0]) if rows else None

    def game_file(self, table_id: str, game_id: str) -> str | None:
        query = (
            "SELECT file FROM game_files JOIN tables ON key = table_key WHERE id = ? AND game = ?"
        )
        rows = self.rows(query, table_id, game_id)
        return str(rows[0][0]) if rows else None

    def open_tables_of(self, person: str, most_joined: int) -> list[TableState]:
        """Cash tables that the person made, and the latest of those joined. Newest first."""
        theirs = (
            "SELECT key, state FROM regulars JOIN usage USING (table_key)"
            " JOIN tables ON key = table_key WHERE person = ?1 AND NOT closed"
            " AND tournament IS NULL"
        )
        rows = self.rows(
            f"{theirs} AND maker = ?1 UNION ALL"
            f" SELECT * FROM ({theirs} AND maker != ?1 ORDER BY used DESC, key DESC LIMIT ?2)",
            person,
            most_joined,
        )
        return [
            state
            for key, json in sorted(rows, reverse=True)
            if (state := sound(read_table, key, json))
        ]

    def closed_games_of(self, person: str, most: int) -> list[tuple[TableState, int]]:
        """Home games at which a hand was finished, with when they closed. Latest first."""
        rows = self.rows(
            "SELECT key, state, used FROM (SELECT table_key, used FROM regulars"
            " JOIN usage USING (table_key) JOIN tables ON key = table_key"
            " WHERE person = ? AND NOT solo AND hands AND closed AND tournament IS NULL"
            " ORDER BY used DESC, key DESC LIMIT ?) JOIN tables ON key = table_key"
            " ORDER BY used DESC, key DESC",
            person,
            most,
        )
        return [
            (state, used) for key, json, used in rows if (state := sound(read_table, key, json))
        ]

    def is_regular(self, person: str) -> bool:
        return bool(self.rows("SELECT 1 FROM regulars WHERE person = ? LIMIT 1", person))

    def finished_hands(self, after: int = 0, most: int = 1000) -> Iterator[FinishedHand]:
        rows = self.rows(
            "SELECT hands.id, tables.id, json_extract(state, '$.name'), hand,"
            " json_extract(state, '$.kind') = 'solo' FROM hands"
            f" JOIN tables ON key = table_key WHERE hands.id > ? AND closed != {DISCARDED}"
            " ORDER BY hands.id LIMIT ?",
            after,
            most,
        )
        for hand_id, table, name, json, is_solo in rows:
            yield FinishedHand(hand_id, table, name, read_hand(json), bool(is_solo))

    def moved_hands(self, move: int, number: int, most: int) -> Iterator[MovedHand]:
        """In order of move and hand number, from just after those given."""
        if self.rows("PRAGMA user_version")[0][0] < 2:  # Read before any server has migrated it.
            return
        rows = self.rows(
            "SELECT moves.id, member, person, hands.id, tables.id, json_extract(state, '$.name'),"
            " hand FROM moves CROSS JOIN tables ON key = moves.table_key"
            " CROSS JOIN hands ON hands.table_key = key"
            " WHERE moves.id >= ?1 AND number > iif(moves.id = ?1, ?2, 0)"
            " AND number BETWEEN first AND last ORDER BY moves.id, number LIMIT ?3",
            move,
            number,
            most,
        )
        for move_id, member, person, hand_id, table, name, json in rows:
            hand = FinishedHand(hand_id, table, name, read_hand(json))
            yield MovedHand(move_id, member, person, hand)

    def rows(self, query: str, *values: str | int) -> list[tuple[Any, ...]]:
        with explained("the database"):
            return self.db.execute(query, values).fetchall()

    def _write(self, change: Change) -> None:
        write_table(self.db, change, self.date(), self.check)

    def _write_tournament(self, change: TournamentChange) -> None:
        write_tournament(self.db, change, self.date())


def sound(read: Callable[[str], _State], key: int, json: str) -> _State | None:
    """A damaged table or tournament is passed over, so that it keeps nobody from the rest."""
    try:
        return read(json)
    except StoreError as error:
        _log.warning("Table %s: %s", key, error)
        return None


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


def tournament_json(state: TournamentState) -> str:
    return TOURNAMENT_JSON.dump_json(state).decode()


def read_tournament(json: str) -> TournamentState:
    try:
        return TOURNAMENT_JSON.validate_json(json)
    except ValidationError as error:
        raise StoreError("A saved tournament is damaged, and has been left as it is.") from error
