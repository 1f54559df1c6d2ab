"""A table that someone is looking at. It commits each change before it tells anyone."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import NamedTuple

from standpat.baibuu.view import BaiBuuView
from standpat.core.moves import Move
from standpat.poker.view import PokerView
from standpat.room import commands, handlers, moving
from standpat.room.clocks import Clocks, Due, ring
from standpat.room.definitions import GameFile
from standpat.room.errors import RefusedError, RemovedError, StoreError
from standpat.room.store import Change, Store, read_table, table_json
from standpat.room.table import Table, World
from standpat.room.visitor import News, Visitor

WATCHERS_LINES_A_MINUTE = 20  # Together, so that strangers cannot drown the players' talk.


class Errand(NamedTuple):
    """A decision for a computer to think over, away from the table."""

    member: int
    turn: str
    style: str
    view: PokerView | BaiBuuView


class OpenTable:
    table: Table
    _saved: str  # The state as the store has it.
    _clocks: Clocks

    def __init__(self, json: str, store: Store, world: World) -> None:
        self._store, self._world = store, world
        self.visitors: list[Visitor] = []
        self.on_change: Callable[[], None] = lambda: None
        self._watchers_spoke: deque[float] = deque(maxlen=WATCHERS_LINES_A_MINUTE)
        self._load(json, Clocks())

    @property
    def present(self) -> set[str]:
        return {visitor.person for visitor in self.visitors}

    def move_seat(self, person: str, claim: str) -> None:
        with self._change():
            moving.take_seat(self.table.state, person, claim, self.present)

    def arrive(self, visitor: Visitor) -> None:
        """Another page of someone who is here already is news to nobody else."""
        known = visitor.person in self.present
        self.visitors.append(visitor)
        self._announce([visitor] if known else None)

    def depart(self, visitor: Visitor) -> None:
        self.visitors.remove(visitor)
        if visitor.person not in self.present:
            self._announce()

    def obey(
        self, person: str, command: commands.Command, sent: Sequence[GameFile] = ()
    ) -> str | None:
        """Returns once the command is stored, with the claim if it asked for a link.

        ``sent`` is the games in the command's definitions, which are read away from the tables.
        """
        table = self.table
        if handlers.is_repeat(table.state, person, command):
            return None
        member, turn = table.state.member_for(person), table.turn_for(person)
        from_watcher = isinstance(command, commands.Talk) and not table.state.is_player(person)
        if from_watcher:
            self._require_quiet()
        with self._change():
            claim = handlers.obey(table, person, command, self.present, sent)
            table.carry_on()  # Which may make a move that the command asked for in advance.
            if member and turn and table.turn_for(person) != turn:
                self._clocks.stop(member, turn, self._world.now())
        if from_watcher:
            self._watchers_spoke.append(self._world.now())
        return claim

    def show_out(self, visitor: Visitor, why: str) -> None:
        self.visitors.remove(visitor)
        visitor.send({"type": "error", "id": None, "message": why, "fatal": True})

    def close(self) -> None:
        """Say that the store has closed the table, which a solo player has left for a new one."""
        self._load(self._store.table_json(self.table.state.id) or self._saved, Clocks())
        self._announce()

    def next_due(self) -> Due | None:
        return next(iter(self._clocks.due(self.table)), None)

    def tick(self) -> Errand | None:
        """Do the first thing that is due, or hand it over if it is a computer's move."""
        table, due = self.table, self.next_due()
        if due is None or due.at > self._world.now():
            return None
        for seat, member in table.waiting_for().items():
            if member is due.member and member.style:
                return Errand(member.id, due.turn, member.style, table.view(seat))
        with self._change():
            ring(table, due, self.present)
        return None

    def finish(self, errand: Errand, move: Move | None) -> None:
        """Make a computer's move, unless the hand has moved on. With None, do the least."""
        table = self.table
        for seat, member in table.waiting_for().items():
            if member.id == errand.member and table.turn_of(seat) == errand.turn:
                with self._change():
                    if move is None:
                        table.play_for(seat, member)
                    else:
                        table.play(member, errand.turn, "call" if table.forbids(move) else move)
                return

    def warn(self, message: str, only: Callable[[str], bool] = lambda person: True) -> None:
        for visitor in [visitor for visitor in self.visitors if only(visitor.person)]:
            visitor.send({"type": "error", "id": None, "message": message, "fatal": False})

    def _require_quiet(self) -> None:
        spoke = self._watchers_spoke
        if len(spoke) == spoke.maxlen and self._world.now() - spoke[0] < 60:
            raise RefusedError(
                f"Watchers share {WATCHERS_LINES_A_MINUTE} messages a minute. Wait a moment."
            )

    @contextmanager
    def _change(self) -> Iterator[None]:
        """Store and announce what the block does, or put everything back as it was."""
        table = self.table
        people = {member.person for member in table.state.members}
        try:
            yield
            table.carry_on()
            change = pending_change(table, people)
            if change.json != self._saved or change.files:
                self._store.commit(change)
        except StoreError:
            # The disk has the last word on whether a failed commit took. The clocks start
            # again, so that nobody is timed out for the disk's fault.
            with suppress(StoreError):
                self._saved = self._store.table_json(table.state.id) or self._saved
            self._load(self._saved, Clocks())
            self._announce()
            raise
        except BaseException:
            if table_json(table.state) != self._saved or table.files:
                self._load(self._saved, self._clocks)
            raise
        self._saved = change.json
        self._clocks.wind(table, self._world.now())
        self._announce()

    def _load(self, json: str, clocks: Clocks) -> None:
        self.table = Table(read_table(json), self._world)
        self._saved, self._clocks = json, clocks
        clocks.wind(self.table, self._world.now())

    def _announce(self, to: list[Visitor] | None = None) -> None:
        state = self.table.state
        removed = {member.person for member in state.members if member.removed}
        removed |= {watcher.person for watcher in state.watchers if watcher.removed}
        for visitor in [visitor for visitor in self.visitors if visitor.person in removed]:
            self.show_out(visitor, str(RemovedError()))
        clocks = self._clocks.showing(self.table, self._world.now())
        news = News(self.table, self.present, clocks)
        for visitor in to or self.visitors:
            visitor.update(self.table, news)
        self.on_change()


def pending_change(table: Table, known_people: set[str | None]) -> Change:
    """Take from a table all that it has not yet saved."""
    state = table.state
    newcomers = [m.person for m in state.members if m.person and m.person not in known_people]
    change = Change(
        state, table_json(state), table.ledger.unsaved, table.finished, newcomers, table.files
    )
    table.ledger.unsaved, table.finished, table.files = [], [], {}
    return change
