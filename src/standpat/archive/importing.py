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
from standpat.archive.usage import guests_bytes
from standpat.core.errors import InputError
from standpat.history.history import History
from standpat.history.limits import MOST_ARCHIVE_FILES, MOST_UNPACKED_BYTES, size_in_words
from standpat.history.reading import read_path, size_of
from standpat.room.database import explained, transaction
from standpat.room.errors import FullError
from standpat.room.quota import Share

MOST_UPLOAD_BYTES = 10**9
MOST_HANDS = 2_000_000  # For one person.
MOST_PROBLEMS = 100
_SPARE_BYTES = 200 * 10**6  # The tables need the disk more than an import does.
_BATCH = 500
_REPORT_EVERY = 0.2


@dataclass
class Report:
    """``part`` is how much is done, from 0 to 1. ``failure`` is why the import stopped early.

    The hands that it adds have ids above ``after``. ``left_out`` has the ``file``, ``hand`` and
    ``reason`` of the first files passed over (with no hand) and of the first hands skipped.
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
    left_out: list[dict[str, str | None]] = field(default_factory=list)


def require_space(folder: Path, size: int = 0) -> None:
    if shutil.disk_usage(folder).free < size + _SPARE_BYTES:
        raise InputError("The room's disk is too full to import more. Free some space.")


class Import:
    """Hands are committed in batches, so one that is stopped keeps what it had stored.

    A guest's import is given its ``share`` of the quota.
    """

    def __init__(
        self,
        db: sqlite3.Connection,
        person: str,
        tell: Callable[[Report], None],
        *,
        share: Share | None = None,
    ) -> None:
        self._db, self._person, self._tell, self._share = db, person, tell, share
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
            try:
                self._batch.append(_storable(entry_of(history)))
                return
            except Exception as error:  # One bad hand must not cost the person all the others.
                known = isinstance(error, InputError)
                history.fail(
                    str(error) if known else f"It can't be stored ({type(error).__name__})."
                )
        if history.status == "unfinished":
            report.unfinished += 1
            self._note(f"{history.file}, hand {history.number}: {' '.join(history.notes)}")
        elif history.error:
            report.errors += 1
            self._note(history.error)
        elif history.number is None:
            report.passed_over += 1
            self._leave_out(history, report.passed_over)
        else:
            report.skipped += 1
            self._leave_out(history, report.skipped)

    def _leave_out(self, history: History, count: int) -> None:
        if count <= MOST_PROBLEMS:
            self.report.left_out.append({
                "file": _sendable(history.file[-200:]),
                "hand": None if history.number is None else _sendable(str(history.number)[:40]),
                "reason": _sendable(" ".join(history.notes)[:300]),
            })  # fmt: skip

    def _note(self, problem: str) -> None:
        if len(self.report.problems) < MOST_PROBLEMS:
            self.report.problems.append(_sendable(problem[:1000]))

    def _store(self, folder: Path) -> None:
        batch, self._batch = self._batch, []
        if not batch:
            return
        require_space(folder)
        added = taken = 0
        with explained("the archive"), transaction(self._db):
            # A guest's hands go in singly, so that the last of the share is used, and no more.
            for part in [[entry] for entry in batch] if self._share else [batch]:
                if (new := self._add_within_share(part)) is None:
                    break
                added, taken = added + new, taken + len(part)
            if added and count_hands(self._db, self._person) > MOST_HANDS:
                raise InputError(f"You can keep {MOST_HANDS:,} hands. Remove some to import more.")
        self.report.added += added
        self.report.known += taken - added
        if self._share and taken < len(batch):
            raise FullError(self._share.refusal)

    def _add_within_share(self, entries: list[Entry]) -> int | None:
        """How many were new, or None if there is no room for them."""
        db, share = self._db, self._share
        db.execute("SAVEPOINT entries")
        added = add(db, self._person, entries)
        fits = not (share and added and guests_bytes(db, share.owners) > share.most)
        if not fits:
            db.execute("ROLLBACK TO entries")
        db.execute("RELEASE entries")
        return added if fits else None


def _storable(entry: Entry) -> Entry:
    """What SQLite would refuse must be found here, before it can spoil a whole batch."""
    for value in entry:
        if isinstance(value, str):
            value.encode()
        elif isinstance(value, int) and abs(value) >= 2**63:
            raise InputError("Its amounts are too large to store.")
    return entry


def _sendable(text: str) -> str:
    return text.encode(errors="replace").decode()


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
    return _sendable(name)[-200:] or "file", size
