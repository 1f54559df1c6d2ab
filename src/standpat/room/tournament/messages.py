"""What a tournament sends to a page. scripts/protocol.py writes the browser's types from these."""

from typing import Annotated, Any, Literal

from typing_extensions import TypedDict

from standpat.games.facts import Facts
from standpat.room.settings import FieldsOf, OptionsFields
from standpat.room.tournament.state import DealMethod, Stage
from standpat.room.tournament.structure import Structure


class LevelView(TypedDict):
    number: int  # From 1.
    game: str  # An id.
    title: str  # The game's.
    stakes: str  # Such as "Limits 100/200".
    forced: str  # Such as "blinds 50/100" or "ante 20, bring-in 50".
    length: int  # Minutes or hands.
    break_after: int  # Minutes.


class LevelClock(TypedDict):
    """As of this message. A new level starts with each table's next hand."""

    level: LevelView  # On a break, the level that follows it.
    next: LevelView
    on_break: bool
    ms: int | None  # Left of the break or the level. Null if the level goes by hands.
    hands: int | None  # Still to be dealt in the level, at the average table.
    running: bool  # Whether to count ``ms`` down.


class Standing(TypedDict):
    name: str
    computer: bool
    stack: int  # As of their last finished hand; 0 when out.
    table: int | None  # From 1. Null before the start and when out.
    entries: int
    place: int | None  # Null while they are in.
    shared: bool  # Others have the same place.
    points: int
    absent: bool  # They are being folded.
    connected: bool


class DealShare(TypedDict):
    name: str
    stack: int
    points: int
    accepted: bool


class DealView(TypedDict):
    method: DealMethod
    proposer: str
    shares: list[DealShare]  # Empty until the hand in play has ended.
    ms: int  # Before it lapses, counted once there are shares.


class Plan(TypedDict):
    """What the host has set."""

    structure: Annotated[dict[str, Any], FieldsOf(Structure)]
    levels: list[LevelView]  # The structure's, in words.
    evening: OptionsFields
    most_players: int
    table_size: int
    computers: int
    games: list[Facts]  # Its house games.


class YourEntry(TypedDict):
    name: str  # Empty if you have not entered.
    host: bool
    entered: bool
    still_in: bool
    table: int | None  # Yours, from 1.
    rank: int | None  # By chips, while you are in.
    place: int | None  # Once you are out.
    shared: bool
    points: int
    can_enter: bool  # Now: for the first time, or again.
    can_skip: bool
    can_propose: bool  # A deal.


class SharedTournament(TypedDict):
    id: str
    kind: Literal["solo", "home"]  # A sit-and-go against computers is solo.
    name: str
    stage: Stage
    paused: bool
    clock: LevelClock
    players: int
    entries: int  # With re-entries.
    left: int
    average: int  # Stack.
    prizes: list[int]  # Points, from first place down, for the entries so far.
    tables: list[int]  # Those in play, from 1.
    entry_open: bool
    hand_for_hand: bool
    skipping: bool
    last_call_ms: int | None  # One player is left, and the last one out may still enter again.
    deal: DealView | None
    ended_by_deal: bool
    status: str  # Why play has stopped or slowed, or "".
    status_id: str


class TournamentUpdate(TypedDict):
    """Sent on every change, and before any table's update that it explains."""

    type: Literal["tournament"]
    tournament: SharedTournament
    you: YourEntry
    showing: int | None  # The table whose updates this page gets, from 1.
    table_follows: bool  # Its update is the next message.
    moved: str  # Why this page is about to get another table, or "".
    standings: list[Standing] | None  # Best first. Null when unchanged, as is the next.
    plan: Plan | None
