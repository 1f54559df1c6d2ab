"""A cash table that someone is looking at."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from standpat.room import moving
from standpat.room.cash import CASH
from standpat.room.clocks import Clocks
from standpat.room.errors import RemovedError, StoreError
from standpat.room.running_table import RunningTable, pending_change
from standpat.room.state import TableState
from standpat.room.store import Store, read_table, table_json
from standpat.room.table import Table, World
from standpat.room.visitor import Visitor


class OpenTable(RunningTable):
    def __init__(self, json: str, store: Store, world: World) -> None:
        super().__init__(world)
        self._store = store
        self._load(json, Clocks())

    @property
    def state(self) -> TableState:
        return self.table.state

    def move_seat(self, person: str, claim: str) -> None:
        with self.change():
            moving.take_seat(self.table.state, person, claim, self.present)

    def arrive(self, visitor: Visitor) -> None:
        """Another page of someone who is here already is news to nobody else."""
        known = visitor.person in self.present
        self.visitors.append(visitor)
        self.announce([visitor] if known else None)

    def depart(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        if visitor.person not in self.present:
            self.announce()

    def show_out(self, visitor: Visitor, why: str) -> None:
        self.visitors.remove(visitor)
        visitor.send({"type": "error", "id": None, "message": why, "fatal": True})

    def close(self) -> None:
        """Say that the store has closed the table, which a solo player has left for a new one."""
        self._load(self._store.table_json(self.table.state.id) or self.saved, Clocks())
        self.announce()

    @contextmanager
    def change(self) -> Iterator[None]:
        table = self.table
        people = {member.person for member in table.state.members}
        try:
            yield
            table.carry_on()
            change = pending_change(table, people)
            if change.json != self.saved or change.files:
                self._store.commit(change)
        except StoreError:
            # The disk has the last word on whether a failed commit took. The clocks start
            # again, so that nobody is timed out for the disk's fault.
            with suppress(StoreError):
                self.saved = self._store.table_json(table.state.id) or self.saved
            self._load(self.saved, Clocks())
            self.announce()
            raise
        except BaseException:
            if table_json(table.state) != self.saved or table.files:
                self._load(self.saved, self.clocks)
            raise
        self.saved = change.json
        self.clocks.wind(table, self._world.now())
        self.announce()

    def _load(self, json: str, clocks: Clocks) -> None:
        self.hold(Table(read_table(json), self._world, CASH), json, clocks)

    def announce(self, to: Sequence[Visitor] | None = None) -> None:
        state = self.table.state
        removed = {member.person for member in state.members if member.removed}
        removed |= {watcher.person for watcher in state.watchers if watcher.removed}
        for visitor in [visitor for visitor in self.visitors if visitor.person in removed]:
            self.show_out(visitor, str(RemovedError()))
        super().announce(to)
