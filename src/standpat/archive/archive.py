"""The archive's file, as the site and its workers open it."""

import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from standpat.archive.store import FILE, open_archive
from standpat.core.errors import StandpatError
from standpat.room.database import explained, read_only, transaction


class NotFoundError(StandpatError):
    """Another person's hand is answered exactly as one that does not exist."""


class Archive:
    """The file is opened on first use, so a fault in it never keeps the tables from opening.

    Its methods may block. Sent to a worker process, it becomes that process's own.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder.resolve()
        self._db: sqlite3.Connection | None = None
        self._writing = threading.RLock()

    def __reduce__(self) -> tuple[Any, ...]:
        return _in_this_process, (self.folder,)

    @property
    def is_open(self) -> bool:
        return self._db is not None

    def open(self) -> sqlite3.Connection:
        """Make the file, or bring it up to date."""
        with self._writing:
            if self._db is None:
                self._db = open_archive(self.folder)
            return self._db

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        if not self.is_open:
            self.open()
        with explained(self.folder / FILE), closing(read_only(self.folder / FILE)) as db:
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        with self._writing, transaction(db := self.open()):
            yield db


@cache
def _in_this_process(folder: Path) -> Archive:
    return Archive(folder)
