"""Reading an upload into a person's archive."""

import json
import shutil
import sqlite3
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path

from standpat.archive.entry import Entry, entry_of
from standpat.archive.store import add, count_hands
from standpat.core.errors import InputError
from standpat.history.history import History
from standpat.history.limits import MOST_ARCHIVE_FILES, MOST_UNPACKED_BYTES, size_in_words
from standpat.history.reading import read_path, size_of
from standpat.room.database import explained, transaction

MOST_UPLOAD_BYTES = 10**9
MOST_HANDS = 2_000_000  # For one person.
MOST_PROBLEMS = 100
_SPARE_BYTES = 200 * 10**6  # The tables need the disk more than an import does.
_BATCH = 500
_REPORT_EVERY = 0.2


@dataclass
class Report:
    """``part`` is how much is done, from 0 to 1. ``failure`` is why the import stopped early.

    The hands that it adds have ids above ``after``.
    """

    part: float = 0
    done: bool = False
    added: int = 0
    known: int = 0
    skipped: int = 0
    unfinished: int = 0
    errors: int = 0
    passed_over: int = 0  # Files that are not histories.
    problems: list[str] = field(default_factory=list)
    failure: str | None = None
    after: int = 0


def require_space(folder: Path, size: int = 0) -> None:
    if shutil.disk_usage(folder).free < size + _SPARE_BYTES:
        raise InputError("The room's disk is too full to import more. Free some space.")


class Import:
    """Hands are committed in batches, so one that is stopped keeps what it had stored."""

    def __init__(self, db: sqlite3.Connection, person: str, tell: Callable[[Report], None]) -> None:
        self._db, self._person, self._tell = db, person, tell
        self.report = Report()
        self._batch: list[Entry] = []
        self._told = 0.0
        self._unpacked = 0

    def run(self, upload: Path, name: str | None) -> None:
        """With no ``name``, the upload is files packed one after another."""
        with explained("the archive"):
            (self.report.after,) = self._db.execute(
                "SELECT ifnull(max(id), 0) FROM texts"
            ).fetchone()
        whole = max(1, upload.stat().st_size)
        try:
            for path, label in [(upload, name)] if name else _unpack(upload):
                self._read(path, label, path.stat().st_size / whole)
        finally:
            self._store(upload.parent)

    def _read(self, path: Path, name: str, weight: float) -> None:
        size = size_of(path)
        self._unpacked += size
        if self._unpacked > MOST_UNPACKED_BYTES:
            limit = size_in_words(MOST_UNPACKED_BYTES)
            raise InputError(f"The files unpack to more than {limit}: import fewer at a time.")

        def advance(count: int) -> None:
            self.report.part = min(1, self.report.part + weight * count / max(1, size))

        # As in a folder, a file that came from inside one may be anything.
        for history in read_path(path, name, progress=advance, named="/" not in name):
            self._take(history)
            if len(self._batch) >= _BATCH:
                self._store(path.parent)
            if time.monotonic() > self._told + _REPORT_EVERY:
                self._told = time.monotonic()
                self._tell(self.report)

    def _take(self, history: History) -> None:
        report = self.report
        if history.status == "ok":
            self._batch.append(entry_of(history))
        elif history.status == "unfinished":
            report.unfinished += 1
            self._note(f"{history.file}, hand {history.number}: {' '.join(history.notes)}")
        elif history.error:
            report.errors += 1
            self._note(history.error)
        elif history.number is None:
            report.passed_over += 1
        else:
            report.skipped += 1

    def _note(self, problem: str) -> None:
        if len(self.report.problems) < MOST_PROBLEMS:
            self.report.problems.append(problem[:1000])

    def _store(self, folder: Path) -> None:
        batch, self._batch = self._batch, []
        if not batch:
            return
        require_space(folder)
        with explained("the archive"), transaction(self._db):
            added = add(self._db, self._person, batch)
            if added and count_hands(self._db, self._person) > MOST_HANDS:
                raise InputError(f"You can keep {MOST_HANDS:,} hands. Remove some to import more.")
        self.report.added += added
        self.report.known += len(batch) - added


def _unpack(upload: Path) -> Iterator[tuple[Path, str]]:
    """Each file follows a line of JSON with its name and size."""
    part = upload.with_suffix(".part")
    with upload.open("rb") as stream:
        for _ in range(MOST_ARCHIVE_FILES):
            if not (line := stream.readline(4096)):
                return
            name, left = _label(line)
            with part.open("wb") as out:
                while left and (chunk := stream.read(min(left, 1 << 20))):
                    left -= out.write(chunk)
            yield part, name
        if stream.read(1):
            raise InputError(f"One import takes at most {MOST_ARCHIVE_FILES:,} files.")


def _label(line: bytes) -> tuple[str, int]:
    try:
        name, size = json.loads(line)
    except (ValueError, TypeError, RecursionError):
        name = size = None
    if not isinstance(name, str) or not isinstance(size, int) or size < 0:
        raise InputError("The upload is damaged. Send it again.")
    return name.encode(errors="replace").decode()[-200:] or "file", size
