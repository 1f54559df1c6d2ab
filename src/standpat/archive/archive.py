"""The archive as the site uses it. Its methods may block, so they belong in a thread."""

import shutil
import sqlite3
import tempfile
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from standpat.archive.feed import catch_up
from standpat.archive.finding import Filter
from standpat.archive.importing import Report, require_space
from standpat.archive.job import Job
from standpat.archive.reviewing import Progress
from standpat.archive.store import FILE, open_archive
from standpat.room.database import explained, read_only, transaction
from standpat.room.errors import RefusedError, StoreError

MOST_IMPORTS = 2  # At once, in the whole room.
MOST_REVIEWS = 2
_REPORTS_KEPT = 1000
_FED_AT_ONCE = 25  # A longer backlog goes to a worker.


class BusyError(RefusedError):
    """There is no room for another import or review just now."""


class Archive:
    """The file is opened on first use, so a fault in it never keeps the tables from opening."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder.resolve()
        self._uploads = self._folder / "uploads"
        self._db: sqlite3.Connection | None = None
        self._writing = threading.RLock()
        self._starting = threading.Lock()
        self._imports: dict[str, Job[Report]] = {}
        self._reviews: dict[str, Job[Progress]] = {}
        self._feed: Job[Report] | None = None

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        self._open()
        with explained(self._folder / FILE), closing(read_only(self._folder / FILE)) as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._writing, transaction(db := self._open()):
            yield db

    def catch_up(self) -> bool:
        """Take in the hands that the room has finished. False while some are still to come."""
        db = self._open()
        with self._writing:
            feed = self._feed
            if feed and not feed.report.done:
                return False
            self._feed = None
            if feed and feed.report.failure:
                raise StoreError(feed.report.failure)
            if catch_up(db, self._folder, _FED_AT_ONCE):
                return True
            self._feed = Job(Report())
            self._feed.start({"folder": str(self._folder)})
            return False

    def begin_import(self, person: str, size: int) -> tuple[Job[Report], Path]:
        """A place in the queue and a file for the upload. Then start the job, or abandon it."""
        self._open()
        with self._starting:
            running = _running(self._imports)
            if person in running:
                raise BusyError("Your last import is still running. Wait for it, or stop it.")
            if len(running) >= MOST_IMPORTS:
                raise BusyError("The room is busy with other imports. Try again in a minute.")
            require_space(self._folder, 2 * size)
            try:
                self._uploads.mkdir(exist_ok=True)
                folder = Path(tempfile.mkdtemp(dir=self._uploads))
            except OSError as error:
                raise StoreError(f"The upload can't be kept: {error.strerror}.") from error
            job = Job(Report(), lambda: shutil.rmtree(folder, ignore_errors=True))
            _enter(self._imports, person, job)
        return job, folder / "upload"

    def run_import(self, job: Job[Report], person: str, upload: Path, name: str | None) -> None:
        job.start(
            {"folder": str(self._folder), "person": person, "upload": str(upload), "name": name}
        )

    def report_for(self, person: str) -> Report | None:
        job = self._imports.get(person)
        return job.report if job else None

    def stop_import(self, person: str) -> None:
        if job := self._imports.get(person):
            job.stop()

    def start_review(self, person: str, wanted: Filter) -> Progress:
        self._open()
        with self._starting:
            running = _running(self._reviews)
            if person in running:
                raise BusyError("Your last review is still running. Wait for it, or stop it.")
            if len(running) >= MOST_REVIEWS:
                raise BusyError("The coach is busy with other people's hands. Try again later.")
            job = Job(Progress())
            _enter(self._reviews, person, job)
        job.start(
            {"folder": str(self._folder), "person": person, "review": wanted.model_dump_json()}
        )
        return job.report

    def progress_for(self, person: str) -> Progress | None:
        job = self._reviews.get(person)
        return job.report if job else None

    def stop_review(self, person: str) -> None:
        if job := self._reviews.get(person):
            job.stop()

    def _open(self) -> sqlite3.Connection:
        if self._db is None:
            with self._writing:
                if self._db is None:
                    shutil.rmtree(self._uploads, ignore_errors=True)  # Left by a crash.
                    self._db = open_archive(self._folder)
        return self._db


def _running(jobs: dict[str, Job[Any]]) -> list[str]:
    return [who for who, job in jobs.items() if not job.report.done]


def _enter(jobs: dict[str, Job[Any]], person: str, job: Job[Any]) -> None:
    jobs.pop(person, None)
    if len(jobs) >= _REPORTS_KEPT:
        del jobs[next(who for who, old in jobs.items() if old.report.done)]
    jobs[person] = job
