"""A store that has bad luck."""

import sqlite3

from standpat.room.store import Change, Store

FAULTS = ["full"] * 4 + ["crash before", "crash after"]


class Crash(BaseException):
    """The process dies here."""


class FlakyStore(Store):
    """Fails inside a transaction, or dies just before or after one commits."""

    fault = None
    between_tables = False  # The fault waits for a transaction that changes several.

    @classmethod
    def open(cls, folder):
        store = super().open(folder)
        store.db.execute("PRAGMA synchronous = OFF")  # No power cut is simulated.
        return store

    def on_commit(self):
        """For an auditor to replace, as is the next."""

    def on_failure(self):
        pass

    def commit(self, *changes):
        tables = sum(isinstance(change, Change) for change in changes)
        self._striking = self.fault if tables > 1 or not self.between_tables else None
        super().commit(*changes)
        self.on_commit()
        if self._striking == "crash after":
            raise Crash

    def _write(self, change):
        super()._write(change)
        self._strike()

    def _write_tournament(self, change):
        super()._write_tournament(change)
        self._strike()

    def _strike(self):
        if self._striking == "crash before":
            raise Crash
        if self._striking == "full":
            self.on_failure()
            raise sqlite3.OperationalError("database or disk is full")
