"""All that is stored about a table."""

from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from pydantic import TypeAdapter

from standpat.core.game import Game
from standpat.games.catalog import shipped_game
from standpat.room.definitions import Definition
from standpat.room.notices import Notice
from standpat.room.saved_hand import SavedHand
from standpat.room.settings import Settings, TableOptions

CHAT_KEPT = 50
HOST = 1  # The first member's id.


@dataclass(slots=True)
class Member:
    """A line in the ledger: a person or a computer, seated now or earlier."""

    id: int
    name: str
    person: str | None = None
    style: str | None = None
    place: int | None = None
    bought: int = 0
    stack: int = 0  # As of the last finished hand.
    waiting_for: int | None = None  # The place of a computer that is still in a hand.
    sitting_out: bool = False
    leaving: bool = False
    removed: bool = False
    topping_up: bool = False
    check_fold: str | None = None  # The id of the round that it was asked for.
    time_bank: float = 0
    time_outs: int = 0  # In a row.
    last_wager: int = 0
    claim: str | None = None  # The digest of a link that moves the seat.
    hosts_claim: str | None = None  # The same from the host, which moves it without its cards.
    times_moved: int = 0
    sat_out_by_clock: bool = False  # And so is dealt in again on making a move.
    left_from: int | None = None  # The place last given up, which the big blind can still pass.
    owes_blind: bool = False
    posting: bool = False  # Would rather post the big blind than wait for it.
    handed_over_after: int = 0  # No device to come may have the cards of hands up to this one.
    entry: int | None = None  # In the table's tournament.
    blind_due: int | None = None  # Hands that were left before their big blind at another table.
    had_big_blind: bool = False  # In their last tournament hand with blinds, at any table.
    moved: str = ""  # The id of the notice that says why they came from it.

    @property
    def has_place(self) -> bool:
        return self.place is not None or self.waiting_for is not None


@dataclass(slots=True)
class Watcher:
    """Someone who has given a name to chat under, and is not in the ledger."""

    person: str
    name: str
    removed: bool = False


@dataclass(slots=True)
class ChatLine:
    number: int
    name: str | None
    text: str
    alert: bool = False  # A notice that must be seen even where the chat is folded away.
    watching: bool = False
    notice: str = ""  # Its id, if it is the table that speaks.


class Timing(NamedTuple):
    clock: int
    time_bank: int


@dataclass(slots=True)
class TableState:
    id: str
    kind: Literal["solo", "home"]
    name: str
    maker: str
    size: int
    settings: Settings
    evening: TableOptions
    game: str
    members: list[Member] = field(default_factory=list)
    members_ever: int = 0
    house: int = 0
    hands_dealt: int = 0
    hand: SavedHand | None = None
    # The places that last had these. Stud leaves the blind alone, so that a mix shares it fairly.
    big_blind: int | None = None
    stud_marker: int | None = None
    rotation: int = 0
    hands_left: int = 0
    chooser: int | None = None
    last_chooser: int = -1
    paused: bool = False
    closing: bool = False
    closed: bool = False
    chat: list[ChatLine] = field(default_factory=list)
    # Each person's latest command ids, so that a retry acts once.
    commands: dict[str, list[str]] = field(default_factory=dict)
    watchers: list[Watcher] = field(default_factory=list)  # The longest silent first.
    old_timing: Timing | None = None  # The hand in play's, if the host has set another since.
    transfers_since_deal: int = 0
    house_games: dict[str, Definition] = field(default_factory=dict)  # By id.
    tournament: str | None = None  # Its id. A table without one is a cash table.

    def game_with(self, game_id: str) -> Game:
        held = self.house_games.get(game_id)
        return held.variant if held else shipped_game(game_id)

    @property
    def current_game(self) -> Game:
        return self.game_with(self.game)

    @property
    def games(self) -> list[Game]:
        return [self.game_with(game_id) for game_id in self.evening.games]

    @property
    def most_players(self) -> int:
        """Fewer than ``size`` once a smaller game has joined the mix."""
        return min(self.size, *(game.most for game in self.games))

    @property
    def players(self) -> list[str | None]:
        return [member.person for member in self.members if member.has_place]

    @property
    def people_seated(self) -> int:
        return sum(member.style is None and member.has_place for member in self.members)

    @property
    def least_stack(self) -> int:
        return self.settings.least_stack(self.current_game)

    def forget_unused_games(self) -> None:
        used = {self.game, *self.evening.games}
        self.house_games = {id: each for id, each in self.house_games.items() if id in used}

    @property
    def timing(self) -> Timing:
        return self.old_timing or Timing(self.evening.clock, self.evening.time_bank)

    def take_up_timing(self) -> None:
        """Between hands. A new size of time bank fills everyone's."""
        if self.timing.time_bank != self.evening.time_bank:
            for member in self.members:
                member.time_bank = self.evening.time_bank
        self.old_timing = None

    @property
    def hosts(self) -> set[str | None]:
        """The device that made the table, and whichever now has its maker's seat."""
        return {self.maker, *(m.person for m in self.members if m.id == HOST)}

    @property
    def has_hints(self) -> bool:
        """Against computers alone they need nobody's leave."""
        if self.evening.hints or self.tournament:  # Which counts the people at all its tables.
            return self.evening.hints
        people = {member.id for member in self.members if member.person and member.has_place}
        entrants = self.hand.entrants if self.hand else ()
        return len(people.union(each.member for each in entrants if each.person)) <= 1

    def is_player(self, person: str) -> bool:
        member = self.member_for(person)
        return person in self.hosts or (member is not None and member.has_place)

    def member(self, member_id: int) -> Member:
        return next(member for member in self.members if member.id == member_id)

    def member_for(self, person: str) -> Member | None:
        return next((member for member in self.members if member.person == person), None)

    def watcher_for(self, person: str) -> Watcher | None:
        return next((watcher for watcher in self.watchers if watcher.person == person), None)

    def forget_watcher(self, person: str) -> None:
        self.watchers = [watcher for watcher in self.watchers if watcher.person != person]

    def forget_commands(self, person: str) -> None:
        if person != self.maker:  # Who can still give the host's commands, and retry them.
            self.commands.pop(person, None)

    def is_removed(self, person: str) -> bool:
        known = self.member_for(person) or self.watcher_for(person)
        return known is not None and known.removed

    def names(self, but: str = "") -> list[str]:
        everyone: list[Member | Watcher] = [*self.members, *self.watchers]
        return [each.name for each in everyone if each.person != but]

    def seated(self) -> dict[int, Member]:
        """By place, clockwise."""
        places = {member.place: member for member in self.members if member.place is not None}
        return dict(sorted(places.items()))

    def blinds_way_to(self, place: int) -> int:
        """How many places the big blind has to pass to get there."""
        return (place - (self.big_blind or 0) - 1) % self.size

    def seat_in_hand(self, member: Member) -> int | None:
        entrants = self.hand.entrants if self.hand else ()
        return next((seat for seat, e in enumerate(entrants) if e.member == member.id), None)

    def is_handed_over(self, member: Member) -> bool:
        """Whether the member's cards were dealt to a device from which the host took the seat."""
        entrants = self.hand.entrants if self.hand else ()
        return any(e.member == member.id and e.person != member.person for e in entrants)

    def seat_seen_by(self, member: Member) -> int | None:
        """The seat in the hand whose cards the member's device may see."""
        return None if self.is_handed_over(member) else self.seat_in_hand(member)

    def announce(self, notice: Notice, *, alert: bool = False) -> None:
        self._add(ChatLine(0, None, notice.text, alert, notice=notice.id))

    def say(self, text: str, name: str, *, watching: bool = False) -> None:
        self._add(ChatLine(0, name, text, watching=watching))

    def _add(self, line: ChatLine) -> None:
        if self.kind == "home":
            line.number = self.chat[-1].number + 1 if self.chat else 1
            self.chat = [*self.chat[1 - CHAT_KEPT :], line]


TABLE_JSON = TypeAdapter(TableState)
HAND_JSON = TypeAdapter(SavedHand)
