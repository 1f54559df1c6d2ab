"""All that is stored about a table."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import TypeAdapter

from standpat.room.saved_hand import SavedHand
from standpat.room.settings import Evening, Settings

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
    check_fold: str | None = None  # The round that it was asked for.
    time_bank: float = 0
    time_outs: int = 0  # In a row.
    last_wager: int = 0
    claim: str | None = None  # The digest of a link that moves the seat.

    @property
    def has_place(self) -> bool:
        return self.place is not None or self.waiting_for is not None


@dataclass(slots=True)
class ChatLine:
    number: int
    name: str | None
    text: str


@dataclass(slots=True)
class TableState:
    id: str
    kind: Literal["solo", "home"]
    name: str
    maker: str
    size: int
    settings: Settings
    evening: Evening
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

    @property
    def hosts(self) -> set[str | None]:
        """The device that made the table, and whichever now has its maker's seat."""
        return {self.maker, *(m.person for m in self.members if m.id == HOST)}

    @property
    def has_hints(self) -> bool:
        """Against computers alone they need nobody's leave."""
        if self.evening.hints:
            return True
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

    def seated(self) -> dict[int, Member]:
        """By place, clockwise."""
        places = {member.place: member for member in self.members if member.place is not None}
        return dict(sorted(places.items()))

    def seat_in_hand(self, member: Member) -> int | None:
        entrants = self.hand.entrants if self.hand else ()
        return next((seat for seat, e in enumerate(entrants) if e.member == member.id), None)

    def say(self, text: str, name: str | None = None) -> None:
        if self.kind == "home":
            number = self.chat[-1].number + 1 if self.chat else 1
            self.chat = [*self.chat[1 - CHAT_KEPT :], ChatLine(number, name, text)]


TABLE_JSON = TypeAdapter(TableState)
HAND_JSON = TypeAdapter(SavedHand)
