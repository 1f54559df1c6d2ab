"""The data folder: where it is, who is using it, and copying it."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import platformdirs

from standpat.core.errors import InputError
from standpat.room.database import explained, read_only, require_sound
from standpat.room.errors import StoreError


def data_folder(chosen: Path | None) -> Path:
    if chosen is None:
        return platformdirs.user_data_path("standpat", appauthor=False)
    try:
        return chosen.expanduser()
    except RuntimeError:
        raise InputError(f"There is no home folder {chosen.parts[0]}.") from None


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Keep other servers out. The system drops the lock when the process dies, however it does."""
    _make(folder)
    with explained(folder / "lock"):
        lock = sqlite3.connect(folder / "lock", timeout=0.5, isolation_level=None)
    with closing(lock):
        with explained(folder / "lock"):
            try:
                lock.execute("PRAGMA journal_mode = OFF")
                lock.execute("BEGIN EXCLUSIVE")
            except sqlite3.OperationalError as error:
                if error.sqlite_errorname != "SQLITE_BUSY":
                    raise
                raise StoreError(
                    f"Another Standpat room is already using {folder}. "
                    "Stop it, or choose another folder with --data."
                ) from None
        yield


def back_up(folder: Path, target: Path) -> None:
    """Copy each database as of one moment, even while a server is writing to it."""
    # By name, which puts the room last, so that no copy refers to a hand that its copy lacks.
    sources = sorted(folder.glob("*.sqlite"))
    if not sources:
        raise StoreError(f"There is no Standpat data in {folder}.")
    if any(target.glob("*.sqlite*")):
        raise StoreError(f"{target} already holds Standpat data. Choose a new folder.")
    _make(target)
    faults = []
    for source in sources:
        try:
            _copy(source, target / source.name)
        except StoreError as error:
            faults.append(f"{source.name} was not copied. {error}")
    if faults:
        raise StoreError(" ".join(faults))


def _copy(source: Path, target: Path) -> None:
    partial = target.with_suffix(".partial")
    try:
        partial.touch(mode=0o600)
        with (
            explained(source),
            closing(read_only(source)) as db,
            closing(sqlite3.connect(partial)) as copy,
        ):
            db.backup(copy)
            require_sound(copy, source)
        partial.rename(target)
    finally:
        partial.unlink(missing_ok=True)


def _make(folder: Path) -> None:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds everyone's cards.
    except OSError as error:
        raise StoreError(f"{folder} cannot be used as a folder: {error.strerror}.") from error
