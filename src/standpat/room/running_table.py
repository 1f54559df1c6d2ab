"""A table with its clocks running and its pages. Each change is stored before anyone is told."""

from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import AbstractContextManager
from typing import NamedTuple

from standpat.baibuu.view import BaiBuuView
from standpat.core.moves import Move
from standpat.poker.view import PokerView
from standpat.room import commands, handlers
from standpat.room.clocks import Clocks, Due, ring
from standpat.room.definitions import GameFile
from standpat.room.errors import RefusedError
from standpat.room.store import table_json
from standpat.room.table import Table, World
from standpat.room.telling import Tellings
from standpat.room.visitor import News, Visitor
from standpat.room.writing import Change

WATCHERS_LINES_A_MINUTE = 20  # Together, so that strangers cannot drown the players' talk.


class Errand(NamedTuple):
    """A decision for a computer to think over, away from the table."""

    member: int
    turn: str
    style: str
    view: PokerView | BaiBuuView
    is_hurried: bool = False


class RunningTable(ABC):
    table: Table
    saved: str  # The state as the store has it.
    clocks: Clocks

    def __init__(self, world: World) -> None:
        self._world = world
        self.visitors: list[Visitor] = []
        self.on_change: Callable[[], None] = lambda: None
        self._tellings = Tellings()
        self._watchers_spoke: deque[float] = deque(maxlen=WATCHERS_LINES_A_MINUTE)

    @property
    def present(self) -> set[str]:
        return {visitor.person for visitor in self.visitors}

    @property
    def is_attended(self) -> bool:
        """Once it is not, another copy of the table may be opened, and this one must stop."""
        return bool(self.visitors)

    @abstractmethod
    def change(self) -> AbstractContextManager[None]:
        """Store and announce what the block does, or put everything back as it was."""

    def wake(self) -> None:
        """Have its driver look at the clocks, and at whether it is still wanted."""
        self.on_change()

    def hold(self, table: Table, saved: str, clocks: Clocks) -> None:
        """Go on from what the store has."""
        self.table, self.saved, self.clocks = table, saved, clocks
        clocks.wind(table, self._world.now())

    def announce(self, to: Sequence[Visitor] | None = None) -> None:
        if told := self.visitors if to is None else to:
            news = News(
                self.table, self.present, self.clocks.showing(self.table, self._world.now())
            )
            for visitor in told:
                visitor.update(self.table, news, self._tellings)
        self.on_change()

    def obey(
        self, person: str, command: commands.Command, sent: Sequence[GameFile] = ()
    ) -> str | None:
        """Returns once the command is stored, with the claim if it asked for a link.

        ``sent`` is the games in the command's definitions, which are read away from the tables.
        """
        table = self.table
        if handlers.is_repeat(table.state.commands, person, command):
            return None
        member, turn = table.state.member_for(person), table.turn_for(person)
        from_watcher = isinstance(command, commands.Talk) and not table.state.is_player(person)
        if from_watcher:
            self.require_quiet()
        with self.change():
            claim = handlers.obey(table, person, command, self.present, sent)
            table.carry_on()  # Which may make a move that the command asked for in advance.
            if member and turn and table.turn_for(person) != turn:
                self.clocks.stop(member, turn, self._world.now())
        if from_watcher:
            self._watchers_spoke.append(self._world.now())
        return claim

    def next_due(self) -> Due | None:
        return next(iter(self.clocks.due(self.table)), None)

    def tick(self) -> Errand | None:
        """Do the first thing that is due, or hand it over if it is a computer's move."""
        table, due = self.table, self.next_due()
        if due is None or due.at > self._world.now():
            return None
        for seat, member in table.waiting_for().items():
            if member is due.member and member.style:
                view = table.view(seat)
                return Errand(member.id, due.turn, member.style, view, table.format.is_hurried)
        with self.change():
            ring(table, due, self.present)
        return None

    def finish(self, errand: Errand, move: Move | None) -> None:
        """Make a computer's move, unless the hand has moved on. With None, do the least."""
        table = self.table
        for seat, member in table.waiting_for().items():
            if member.id == errand.member and table.turn_of(seat) == errand.turn:
                with self.change():
                    if move is None:
                        table.play_for(seat, member)
                    else:
                        table.play(member, errand.turn, "call" if table.forbids(move) else move)
                return

    def warn(self, message: str, only: Callable[[str], bool] = lambda person: True) -> None:
        for visitor in [visitor for visitor in self.visitors if only(visitor.person)]:
            visitor.send({"type": "error", "id": None, "message": message, "fatal": False})

    def require_quiet(self) -> None:
        spoke = self._watchers_spoke
        if len(spoke) == spoke.maxlen and self._world.now() - spoke[0] < 60:
            raise RefusedError(
                f"Watchers share {WATCHERS_LINES_A_MINUTE} messages a minute. Wait a moment."
            )


def pending_change(table: Table, known_people: set[str | None] | None = None) -> Change:
    """Take from a table all that it has not yet saved. A tournament knows its own people."""
    state = table.state
    people = () if known_people is None else (m.person for m in state.members)
    newcomers = [person for person in people if person and person not in (known_people or ())]
    change = Change(
        state, table_json(state), table.ledger.unsaved, table.finished, newcomers, table.files
    )
    table.ledger.unsaved, table.finished, table.files = [], [], {}
    return change
