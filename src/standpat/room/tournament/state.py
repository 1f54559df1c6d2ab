"""All that is stored about a tournament, beside its tables."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from standpat.core.game import Game
from standpat.games.catalog import shipped_game
from standpat.room.definitions import Definition
from standpat.room.settings import TableOptions
from standpat.room.tournament.structure import Structure

Stage = Literal["entering", "playing", "finished", "cancelled"]
DealMethod = Literal["icm", "chips", "equal"]


class Exit(NamedTuple):
    """The greater of two finishes higher, and equal ones share their places."""

    order: int  # The same for all who go out in one hand, or one round of hand for hand.
    stack: int  # At the start of that hand.


@dataclass(slots=True)
class Entry:
    """A person or a computer, however many times they have entered."""

    id: int
    name: str
    person: str | None = None
    style: str | None = None
    times: int = 1
    out: Exit | None = None
    removed: bool = False
    declined: bool = False  # To enter again.
    proposed_at: int = -1  # The level of their last offer of a deal.
    dealt_points: int | None = None  # Their prize by a deal.


@dataclass(slots=True)
class Deal:
    method: DealMethod
    proposer: int
    seconds_left: float
    points: dict[int, int] = field(default_factory=dict)  # By entry, once the hand has ended.
    accepted: list[int] = field(default_factory=list)


@dataclass(slots=True)
class TournamentState:
    """``id`` is also its first table's. Chips are at the tables, and nowhere else."""

    id: str
    kind: Literal["solo", "home"]  # A sit-and-go against computers is solo.
    name: str
    maker: str
    most_players: int
    table_size: int
    computers: int  # They fill the field at the start, up to this many.
    evening: TableOptions  # Its games, one a level in turn, its clock and its computers' level.
    structure: Structure
    house_games: dict[str, Definition] = field(default_factory=dict)
    stage: Stage = "entering"
    entries: list[Entry] = field(default_factory=list)
    entries_ever: int = 0
    hosts_entry: int | None = None
    barred: list[str] = field(default_factory=list)  # Removed before the start.
    tables: list[str] = field(default_factory=list)  # Ids. A broken table stays, with nobody at it.
    hands_dealt: int = 0
    level: int = 0  # From 0.
    played: float = 0  # Of the level: seconds, or hands at the average table.
    break_left: float = 0  # Seconds before ``level`` begins.
    paused: bool = False
    exits: int = 0  # The last ``Exit.order``.
    hand_for_hand: bool = False
    last_call: float | None = None  # Seconds that the last one out has to enter again.
    deal: Deal | None = None
    no_deal: int | None = None  # The entry that refused one since the last hand; 0 if it lapsed.
    skipping: bool = False  # Only computers are left, and nobody wants to watch them.
    ended: int | None = None  # Unix seconds.
    commands: dict[str, list[str]] = field(default_factory=dict)

    def game_at(self, level: int) -> Game:
        game = self.evening.games[level % len(self.evening.games)]
        held = self.house_games.get(game)
        return held.variant if held else shipped_game(game)

    @property
    def hosts(self) -> set[str | None]:
        """The device that made it, and whichever now has its maker's seat."""
        return {self.maker, *(e.person for e in self.entries if e.id == self.hosts_entry)}

    @property
    def players(self) -> list[str | None]:
        return [entry.person for entry in self.entries]

    @property
    def still_in(self) -> list[Entry]:
        return [entry for entry in self.entries if entry.out is None]

    @property
    def times_entered(self) -> int:
        return sum(entry.times for entry in self.entries)

    @property
    def is_over(self) -> bool:
        return self.stage in ("finished", "cancelled")

    @property
    def further_tables(self) -> int:
        """The most that it may need beside its first."""
        return 0 if self.is_over else (self.most_players - 1) // self.table_size

    @property
    def ended_by_deal(self) -> bool:
        return any(entry.dealt_points is not None for entry in self.entries)

    @property
    def levels_begun(self) -> int:
        return self.level + (not self.break_left)

    @property
    def is_entry_open(self) -> bool:
        late = self.stage == "playing" and self.levels_begun <= self.structure.late_levels
        return self.stage == "entering" or (late and not self.skipping)

    def can_enter(self, person: str) -> bool:
        if not self.is_entry_open or self.is_removed(person):
            return False
        if entry := self.entry_for(person):
            return entry.out is not None and entry.times <= self.structure.re_entries
        return len(self.entries) < self.most_players

    def entry(self, entry_id: int) -> Entry:
        return next(entry for entry in self.entries if entry.id == entry_id)

    def entry_for(self, person: str) -> Entry | None:
        return next((entry for entry in self.entries if entry.person == person), None)

    def is_player(self, person: str) -> bool:
        return person == self.maker or self.entry_for(person) is not None

    def is_removed(self, person: str) -> bool:
        entry = self.entry_for(person)
        return person in self.barred or (entry is not None and entry.removed)


TOURNAMENT_JSON = TypeAdapter(TournamentState)
