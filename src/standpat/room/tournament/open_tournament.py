"""A tournament that someone is looking at. All its tables run, and change in one transaction."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from typing import NamedTuple

from standpat.room import chat, commands
from standpat.room import handlers as table_handlers
from standpat.room.clocks import Clocks
from standpat.room.errors import NoSuchTableError, RefusedError, StoreError
from standpat.room.notices import NO_NOTICE
from standpat.room.running_table import RunningTable, pending_change
from standpat.room.store import Store, read_table, read_tournament, table_json, tournament_json
from standpat.room.table import World
from standpat.room.tournament import entering, handlers, level_clock
from standpat.room.tournament.audience import Audience
from standpat.room.tournament.commands import TournamentCommand, Visit
from standpat.room.tournament.director import Director
from standpat.room.tournament.news import TournamentNews
from standpat.room.tournament.seating import head_count
from standpat.room.tournament.state import TournamentState
from standpat.room.visitor import Visitor
from standpat.room.writing import TournamentChange

STORED_EVERY = 5  # Seconds of the level clock that a crash can give back.
REMOVED = "The host has removed you from this tournament."
_COMMANDS_KEPT = 8


class _Saved(NamedTuple):
    """The tournament as the store has it, and when its clock was right."""

    json: str
    as_of: float


class TournamentTable(RunningTable):
    def __init__(self, tournament: "OpenTournament", world: World) -> None:
        super().__init__(world)
        self._tournament = tournament
        self._status = NO_NOTICE

    @property
    def has_new_status(self) -> bool:
        """Between hands it says why it is waiting, which another table may change."""
        return self._status != self.table.status

    @property
    def present(self) -> set[str]:
        """A player is present on any of the tournament's pages."""
        seated = {member.person for member in self.table.state.members}
        return super().present | {each for each in self._tournament.present if each in seated}

    @property
    def is_attended(self) -> bool:
        return self._tournament.is_attended

    def change(self) -> AbstractContextManager[None]:
        return self._tournament.change(self)

    def announce(self, to: Sequence[Visitor] | None = None) -> None:
        if to is None:
            self._status = self.table.status
        super().announce(() if self.table.format.is_hurried and to is None else to)


class OpenTournament:
    director: Director
    _saved: _Saved

    def __init__(self, tournament_id: str, store: Store, world: World) -> None:
        self._id, self._store, self._world = tournament_id, store, world
        self.tables: list[TournamentTable] = []
        self._audience = Audience(self.tables)
        self._told: object = None  # The gist of what every page last heard.
        self.on_change: Callable[[], None] = lambda: None
        self._read()

    @property
    def state(self) -> TournamentState:
        return self.director.state

    @property
    def visitors(self) -> Collection[Visitor]:
        return self._audience.pages

    @property
    def present(self) -> set[str]:
        return {visitor.person for visitor in self.visitors}

    @property
    def is_attended(self) -> bool:
        return bool(self.visitors)

    @property
    def places_left(self) -> int:
        """Those who have yet to take them are watchers meanwhile."""
        state = self.state
        return state.most_players - len(state.entries) if state.is_entry_open else 0

    def arrive(self, visitor: Visitor) -> None:
        is_news = visitor.person not in self.present
        self._audience.add(visitor)
        self._tell_of(visitor, is_news, [visitor])

    def depart(self, visitor: Visitor) -> None:
        self._audience.remove(visitor)
        if self.visitors:
            self._tell_of(visitor, visitor.person not in self.present, [])
        else:
            self._stop()

    def show_out(self, visitor: Visitor, why: str) -> None:
        self._audience.remove(visitor)
        visitor.send({"type": "error", "id": None, "message": why, "fatal": True})

    def move_seat(self, person: str, claim: str) -> None:
        with self.change():
            entering.take_seat(self.director, person, claim, self.present)

    def obey(self, person: str, command: commands.Command | TournamentCommand) -> str | None:
        """Returns once the command is stored, with the claim if it asked for a link."""
        if self.state.is_removed(person):
            raise RefusedError(REMOVED)
        if isinstance(command, Visit):
            self._visit(person, command.table)
            return None
        if not isinstance(command, handlers.Command):
            return self._obey_at_table(person, command)
        if table_handlers.is_repeat(self.state.commands, person, command):
            return None
        self.tick()
        handlers.require_standing(self.state, person, command)
        with self.change():
            claim = handlers.obey(self.director, person, command, self.present)
            if self.state.is_player(person):
                table_handlers.remember(self.state.commands, person, command, _COMMANDS_KEPT)
        return claim

    def next_due(self) -> float | None:
        """When the clock next runs out, or is next to be stored."""
        director = self.director
        if director.counting is None:
            return None
        left = level_clock.seconds_left(self.state, director.counting)
        return min(director.as_of + left, self._saved.as_of + STORED_EVERY)

    def tick(self) -> None:
        if (due := self.next_due()) is not None and due <= self._world.now():
            with self.change():
                pass

    def wake(self) -> None:
        self.on_change()
        for table in self.tables:
            table.wake()

    @contextmanager
    def change(self, at: TournamentTable | None = None) -> Iterator[None]:
        """Store and announce what the block does, or put everything back as it was.

        Most moves concern only the table that they are ``at``, and then nothing else is looked at.
        """
        director = self.director
        people = {entry.person for entry in self.state.entries}
        absent = at and _absent(at)
        if at is None:
            director.attend()
        untouched = None if at else tournament_json(self.state)
        try:
            yield
            if at:
                at.table.carry_on()
            if at and not director.is_attending and absent == _absent(at):
                self._commit_at(at)
            else:
                self._commit_all(people, at)
        except StoreError:
            # The disk has the last word on whether a failed commit took. The clocks start
            # again, so that nobody is timed out for the disk's fault.
            self._restore([Clocks() for _ in self.tables], self._world.now())
            with suppress(StoreError):
                self._read()
            self._announce(self.tables)
            raise
        except BaseException:
            touched = [at] if at and not director.is_attending else self.tables
            is_spoilt = director.is_attending and untouched != tournament_json(self.state)
            if is_spoilt or any(table_json(each.table.state) != each.saved for each in touched):
                self._restore([table.clocks for table in self.tables], self._saved.as_of)
            director.is_attending = False
            raise

    def _commit_at(self, at: TournamentTable) -> None:
        change = pending_change(at.table)
        if change.json != at.saved:
            self._store.commit(change)
        at.hold(at.table, change.json, at.clocks)
        at.announce()

    def _commit_all(self, known: set[str | None], at: TournamentTable | None) -> None:
        director, state = self.director, self.state
        director.attend()
        director.settle()
        tables = director.seating.tables
        changes = [pending_change(table)._replace(entrants=state.players) for table in tables]
        saved = {table.table.state.id: table.saved for table in self.tables}
        different = [change for change in changes if change.json != saved.get(change.state.id)]
        json = tournament_json(state)
        newcomers = [e.person for e in state.entries if e.person and e.person not in known]
        if different or json != self._saved.json:
            self._store.commit(*different, TournamentChange(state, json, newcomers))
        self._saved, director.is_attending = _Saved(json, director.as_of), False
        clocks = [table.clocks for table in self.tables]
        self._hold([change.json for change in changes], clocks)
        ids = {change.state.id for change in different}
        changed = [t for t in self.tables if t is at or t.table.state.id in ids or t.has_new_status]
        self._announce(changed, if_news=at is not None)

    def _obey_at_table(self, person: str, command: commands.Command) -> str | None:
        entry, own = self.state.entry_for(person), self._table_of(person)
        table = own or self._audience.table_seen_by(person) or self.tables[0]
        # Someone who has gone out, or not yet been seated, chats under the name that they entered.
        if entry and isinstance(command, commands.Watch):
            raise RefusedError(f"You already have a name in this tournament: {entry.name}.")
        if entry and isinstance(command, commands.Chat) and not own:
            table.require_quiet()
            with table.change():
                chat.keep_name(table.table.state, person, entry.name)
        if isinstance(command, commands.Watch):
            entering.free_name(self.director, person, command.name)
        return table.obey(person, command)

    def _table_of(self, person: str) -> TournamentTable | None:
        entry = self.state.entry_for(person)
        seat = entry and self.director.seating.seats().get(entry.id)
        return next((table for table in self.tables if seat and table.table is seat[0]), None)

    def _visit(self, person: str, number: int) -> None:
        if not 0 < number <= len(self.tables) or not head_count(self.tables[number - 1].table):
            raise RefusedError(f"Nobody is playing at table {number}.")
        pages = self._audience.pages_of(person)
        for visitor in pages:
            self._audience.pages[visitor].wanted = self.tables[number - 1]
        self._tell(pages, [])

    def _stop(self) -> None:
        """Store the clock as it stands, if the disk allows."""
        with suppress(StoreError), self.change():
            pass

    def _read(self) -> None:
        json = self._store.tournament_json(self._id)
        tables = [self._store.table_json(id) for id in read_tournament(json).tables] if json else []
        if not json or None in tables:
            raise NoSuchTableError
        self._load(json, [table for table in tables if table], [], self._world.now())

    def _restore(self, clocks: Sequence[Clocks], as_of: float) -> None:
        self._load(self._saved.json, [table.saved for table in self.tables], clocks, as_of)

    def _load(self, json: str, tables: list[str], clocks: Sequence[Clocks], as_of: float) -> None:
        states = [read_table(table) for table in tables]
        self.director = Director(read_tournament(json), states, self._world, as_of)
        self._saved = _Saved(json, as_of)
        self._hold(tables, clocks)

    def _hold(self, saved: Sequence[str], clocks: Sequence[Clocks]) -> None:
        while len(self.tables) < len(saved):
            self.tables.append(TournamentTable(self, self._world))
        for index, table in enumerate(self.director.seating.tables):
            kept = clocks[index] if index < len(clocks) else Clocks()
            self.tables[index].hold(table, saved[index], kept)

    def _tell_of(self, visitor: Visitor, is_news: bool, pages: list[Visitor]) -> None:
        """Only a player's coming and going is news to everyone."""
        if is_news and self.state.entry_for(visitor.person):
            own = self._table_of(visitor.person)
            self._tell(None, [own] if own else [])
        else:
            self._tell(pages, [])

    def _announce(self, changed: Collection[RunningTable], *, if_news: bool = False) -> None:
        for visitor in [each for each in self.visitors if self.state.is_removed(each.person)]:
            self.show_out(visitor, REMOVED)
        self._tell(None, changed, if_news=if_news)
        self.wake()

    def _tell(
        self,
        pages: list[Visitor] | None,
        changed: Collection[RunningTable],
        *,
        if_news: bool = False,
    ) -> None:
        """Every page, with None. Most deals change nothing that other tables' pages show."""
        if not self.visitors:
            return
        news = TournamentNews(self.director, self.present, self._world.now())
        if pages is None:
            pages = [] if if_news and news.gist == self._told else list(self.visitors)
            self._told = news.gist
        self._audience.tell(self.state, news, pages, changed)


def _absent(at: TournamentTable) -> list[bool]:
    return [member.sitting_out for member in at.table.state.members]
