"""Opening an SQLite file safely, with numbered migrations."""

import os
import shutil
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from urllib.parse import quote

from standpat.room.errors import StoreError

_APPLICATION_ID = int.from_bytes(b"Stpt")
# Checking every page of a larger file would make start-up slower with each hand played.
_CHECK_WHOLE_BELOW = 16 * 2**20
_LOG_KEPT = 4 * 2**20  # A write-ahead log that has grown past this is cut back when next reused.
_AUTO_VACUUM = 1

_CAUSES = {
    "SQLITE_FULL": "The disk is full, so nothing was changed. Free some space and try again.",
    "SQLITE_BUSY": "Another program has locked {name}, so nothing was changed. Try again.",
    "SQLITE_READONLY": "{name} cannot be written to, so nothing was changed.",
    "SQLITE_CANTOPEN": "{name} cannot be opened. Check that its folder can be written to.",
    "SQLITE_IOERR": "The disk failed or is full, so nothing was changed.",
    "SQLITE_CORRUPT": "{name} is damaged, and has been left as it is. Restore a backup.",
    "SQLITE_NOTADB": "{name} is damaged or not a database, and has been left as it is.",
}


@contextmanager
def explained(name: object) -> Iterator[None]:
    """Turn SQLite's errors about the file called ``name`` into a StoreError that says why."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        code = "_".join(getattr(error, "sqlite_errorname", "").split("_")[:2])
        cause = _CAUSES.get(code, "{name} could not be used, and nothing was changed: {error}.")
        raise StoreError(cause.format(name=name, error=error)) from error


@contextmanager
def transaction(db: sqlite3.Connection) -> Iterator[None]:
    """All of the block's writes, or none."""
    with explained("the database"):
        db.execute("BEGIN IMMEDIATE")
        try:
            yield
            db.execute("COMMIT")
        finally:
            if db.in_transaction:
                db.execute("ROLLBACK")


def read_only(path: Path) -> sqlite3.Connection:
    # Path.as_uri would put the server of a Windows share where SQLite refuses one.
    uri = f"file:{quote(os.fsencode(path.resolve()))}?mode=ro"
    return sqlite3.connect(uri, uri=True, isolation_level=None, check_same_thread=False)


def version_of(path: Path, newest: int, *, check_whole: bool = False) -> int:
    """How many migrations a file has had. Refuses one that is damaged, foreign or newer."""
    if not path.exists():
        return 0
    with explained(path), closing(read_only(path)) as db:
        if not db.execute("SELECT 1 FROM sqlite_master").fetchone():
            return 0
        if db.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise StoreError(f"{path} is not Standpat's, and has been left as it is.")
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        if version > newest:
            raise StoreError(
                f"{path} is from a newer Standpat (format {version}, and this one reads up to "
                f"{newest}). It has been left as it is: upgrade Standpat to open it."
            )
        if check_whole or path.stat().st_size < _CHECK_WHOLE_BELOW:
            require_sound(db, path)
    return version


def require_sound(db: sqlite3.Connection, name: object) -> None:
    if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
        raise StoreError(_CAUSES["SQLITE_CORRUPT"].format(name=name))


def open_database(path: Path, migrations: Sequence[str], wait: float = 5) -> sqlite3.Connection:
    """Open or create a file, and bring it up to date. ``wait`` is seconds to wait for a lock."""
    version = version_of(path, len(migrations))
    if not path.exists():
        with suppress(OSError):  # SQLite then says what is wrong.
            path.touch(mode=0o600)  # It holds everyone's cards.
    with explained(path):
        db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
        try:
            if not version:
                db.execute("PRAGMA auto_vacuum = FULL")  # What is deleted goes back to the disk.
            db.execute("PRAGMA journal_mode = WAL")
            db.execute(f"PRAGMA journal_size_limit = {_LOG_KEPT}")
            db.execute("PRAGMA synchronous = FULL")  # A laptop's battery may run out, too.
            db.execute("PRAGMA fullfsync = ON")  # On macOS, fsync leaves data in the drive's cache.
            db.execute("PRAGMA foreign_keys = ON")
            for number, script in enumerate(migrations[version:], start=version + 1):
                _migrate(db, number, script)
            db.execute(f"PRAGMA busy_timeout = {round(wait * 1000)}")
        except BaseException:
            db.close()
            raise
    return db


def make_shrinkable(db: sqlite3.Connection, folder: Path) -> None:
    """Rewrite a file that was made without auto-vacuum. This is slow, so it is for start-up.

    If there is no space to, the file works as it is, reusing what is deleted, until another time.
    """
    with suppress(sqlite3.OperationalError, OSError):
        if db.execute("PRAGMA auto_vacuum").fetchone()[0] != _AUTO_VACUUM:
            query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
            if shutil.disk_usage(folder).free > 3 * db.execute(query).fetchone()[0]:
                db.executescript("PRAGMA auto_vacuum = FULL; VACUUM")
                empty_log(db)


def empty_log(db: sqlite3.Connection) -> None:
    """Let both files shrink now, unless that would mean waiting for a reader."""
    with explained("the database"):
        (wait,) = db.execute("PRAGMA busy_timeout").fetchone()
        db.execute("PRAGMA busy_timeout = 0")
        try:
            db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchall()
        finally:
            db.execute(f"PRAGMA busy_timeout = {wait}")


def _migrate(db: sqlite3.Connection, number: int, script: str) -> None:
    try:
        db.executescript(
            f"BEGIN IMMEDIATE; {script}; PRAGMA application_id = {_APPLICATION_ID};"
            f" PRAGMA user_version = {number}; COMMIT"
        )
    except sqlite3.OperationalError:
        db.rollback()
        # Another process may have run it while this one waited for the lock.
        if db.execute("PRAGMA user_version").fetchone()[0] < number:
            raise
