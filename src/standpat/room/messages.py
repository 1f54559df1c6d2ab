"""What a table sends to a page. scripts/protocol.py writes the browser's types from these."""

from typing import Literal, NotRequired

from typing_extensions import TypedDict

from standpat.games.facts import Facts
from standpat.room.ledger import LedgerLine
from standpat.room.settings import OptionsFields, Settings, SettingsFields
from standpat.room.tournament.messages import TournamentUpdate
from standpat.scenes.messages import Choices, Frame, FrameKind, Scene


def settings_fields(settings: Settings) -> SettingsFields:
    return vars(settings) | settings.old_antes()


class Occupant(TypedDict):
    name: str
    stack: int  # Between hands. The scene has the live figure.
    style: str | None  # A computer's, or null for a person.
    sitting_out: bool
    awaiting_blind: bool  # They missed the big blind, and wait for it in games with one.
    connected: bool


class You(TypedDict):
    seat: int | None  # Null for a watcher.
    name: str  # Empty until you have given one.
    host: bool
    stack: int | None  # Your chips in the ledger, or null if you have never sat.
    awaiting_seat: bool  # You get a computer's seat when this hand ends.
    playing: bool  # You were dealt into the hand in play.
    leaving: bool  # You go when this hand ends.
    check_fold: bool  # You have asked to check or fold when your turn comes.
    can_show: bool  # You won without showing.
    top_up: int  # Chips that a top-up would add now.
    busted: bool
    missed_blind: int  # What you could post to come in before the big blind, or 0.
    posting: bool  # You have chosen to post it.
    note: str  # What you should know of your seat, such as that you timed out, or "".
    note_id: str


class Timing(TypedDict):
    clock: int
    time_bank: int


class Clock(TypedDict):
    """Time left, as of this message."""

    seat: int
    ms: int
    bank_ms: int


class SharedTable(TypedDict):
    """What is the same for everyone at a table."""

    id: str
    kind: Literal["solo", "home"]
    tournament: str | None  # Its id. Null at a cash table.
    name: str
    game: str  # An id.
    stakes: str  # Such as "Fixed limit 10/20".
    reminder: str  # The game's rules in two sentences.
    settings: SettingsFields
    evening: OptionsFields
    seats: list[Occupant | None]
    hints: bool  # They are allowed, or there is only one person at the table.
    paused: bool  # A home game opens paused, and the host starts it.
    started: bool  # A hand has been dealt.
    closing: bool  # No further hand will be dealt.
    closed: bool
    hands_left: int  # Before the game changes; 0 if there is one game.
    chooser: int | None  # The seat that must now pick the game.
    on_offer: list[str]  # The games that it may pick.
    timing: Timing  # In force now. ``evening`` has the next hand's.
    clocks: list[Clock]
    guests: list[str]  # Everyone whom the host could remove, seated or not.
    offline: list[str]  # People in the ledger whose seat the host could hand over.
    named_watchers: list[str]  # Those here now who have given a name, but never sat.
    watchers: int


class TableView(SharedTable):
    you: You
    status: str  # Why you are not being dealt a hand, or "".
    status_id: str


class ChatLine(TypedDict):
    name: str | None  # The table's own notices have none.
    text: str
    notice: NotRequired[str]  # Its id.
    alert: NotRequired[Literal[True]]  # A notice to show even where the chat is folded away.
    watching: NotRequired[Literal[True]]  # The speaker has never had a seat.


class Update(TypedDict):
    """Sent on every change. Play ``frames`` in order, then show ``scene`` and offer ``choices``.

    After ``open``, ``fresh`` is true, ``frames`` is empty and ``log`` holds the hand's lines so
    far. At a solo table the computers move at once, and the page sets the pace.
    """

    type: Literal["update"]
    fresh: bool
    table: TableView
    frames: list[Frame]
    scene: Scene | None  # Null before the first hand.
    choices: Choices | None
    log: list[str]
    log_kinds: list[FrameKind]  # The kind of each line of ``log``.
    chat: list[ChatLine]  # New lines; the recent ones when ``fresh``.
    ledger: list[LedgerLine] | None  # Null when it has not changed.
    games: list[Facts]  # The table's house games, when the page does not yet have them.


class Ack(TypedDict):
    """It follows the command's update."""

    type: Literal["ack"]
    id: str
    claim: NotRequired[str]


class Pong(TypedDict):
    type: Literal["pong"]


class Refusal(TypedDict):
    type: Literal["error"]
    id: str | None  # The command's.
    message: str
    fatal: bool  # Reconnecting will not help.


ServerMessage = Update | TournamentUpdate | Ack | Pong | Refusal
