"""What a person can ask of a table."""

from typing import Annotated, Literal

from pydantic import Field

from standpat.room.definitions import Files
from standpat.room.settings import GameKey, SomeOptions, SomeSettings, Strict


class Open(Strict):
    """A socket's first message, naming a table or a tournament.

    A ``claim`` takes a seat from another device, once.
    """

    type: Literal["open"]
    table: str
    claim: str | None = None
    felt: bool = True  # If not, a tournament sends no table's updates.


class Ping(Strict):
    type: Literal["ping"]


class Numbered(Strict):
    # Unique, so that a command is safe to send again until it is answered.
    id: Annotated[str, Field(min_length=1, max_length=40)]


class Play(Numbered):
    type: Literal["play"]
    turn: str
    move: str


class Next(Numbered):
    """Deal at a solo table. ``after`` is the hand that has just ended."""

    type: Literal["next"]
    after: int


class Sit(Numbered):
    type: Literal["sit"]
    name: str
    seat: int | None = None


class SitOut(Numbered):
    type: Literal["sit_out"]
    out: bool


class PostBlind(Numbered):
    """Post a missed big blind to come in, or with ``on`` false go back to waiting for it."""

    type: Literal["post_blind"]
    on: bool


class Leave(Numbered):
    type: Literal["leave"]


class TopUp(Numbered):
    type: Literal["top_up"]


class CheckFold(Numbered):
    type: Literal["check_fold"]
    on: bool
    hand: int
    step: int | None = None  # The scene's, so that a late click is not taken for the next round.
    round: str | None = None  # The first release's way to say the same.


class Show(Numbered):
    type: Literal["show"]
    hand: int


class Watch(Numbered):
    """Give a name to chat under. This and chat still work at a closed table."""

    type: Literal["watch"]
    name: str


class Chat(Numbered):
    type: Literal["chat"]
    text: str


class Choose(Numbered):
    type: Literal["choose"]
    game: GameKey


class MoveSeat(Numbered):
    """Answered with a claim: opening ``table#ID/CLAIM`` on another device takes the seat there."""

    type: Literal["move_seat"]


class Pause(Numbered):
    type: Literal["pause"]
    paused: bool


class Remove(Numbered):
    """By name, as a seat may have changed hands since the host clicked."""

    type: Literal["remove"]
    name: str


class HandOver(Numbered):
    """As ``move_seat``, for a player who is offline. Their cards and past hands stay behind."""

    type: Literal["hand_over"]
    name: str


class Configure(Numbered):
    type: Literal["configure"]
    settings: SomeSettings = Field(default_factory=dict)
    evening: SomeOptions = Field(default_factory=dict)
    definitions: Files = Field(default_factory=list)  # Added to the mix, unless games are given.


class Close(Numbered):
    type: Literal["close"]


HostCommand = Pause | Remove | HandOver | Configure | Close
CashCommand = PostBlind | Leave | TopUp | Choose
FormatCommand = Sit | CashCommand | HostCommand  # Their meaning is the table's format's.
HandCommand = Play | SitOut | CheckFold | Show
Talk = Watch | Chat
Command = FormatCommand | HandCommand | Next | MoveSeat | Talk
SOLO_COMMANDS = (Play, Next)
