"""What a person can ask of a table."""

from typing import Annotated, Literal

from pydantic import Field

from standpat.room.definitions import Files
from standpat.room.settings import GameKey, SomeOptions, SomeSettings, Strict


class Open(Strict):
    """A socket's first message. A ``claim`` takes a seat from another device, once."""

    type: Literal["open"]
    table: str
    claim: str | None = None


class Ping(Strict):
    type: Literal["ping"]


class _Command(Strict):
    # Unique, so that a command is safe to send again until it is answered.
    id: Annotated[str, Field(min_length=1, max_length=40)]


class Play(_Command):
    type: Literal["play"]
    turn: str
    move: str


class Next(_Command):
    """Deal at a solo table. ``after`` is the hand that has just ended."""

    type: Literal["next"]
    after: int


class Sit(_Command):
    type: Literal["sit"]
    name: str
    seat: int | None = None


class SitOut(_Command):
    type: Literal["sit_out"]
    out: bool


class PostBlind(_Command):
    """Post a missed big blind to come in, or with ``on`` false go back to waiting for it."""

    type: Literal["post_blind"]
    on: bool


class Leave(_Command):
    type: Literal["leave"]


class TopUp(_Command):
    type: Literal["top_up"]


class CheckFold(_Command):
    type: Literal["check_fold"]
    on: bool
    hand: int
    step: int | None = None  # The scene's, so that a late click is not taken for the next round.
    round: str | None = None  # The first release's way to say the same.


class Show(_Command):
    type: Literal["show"]
    hand: int


class Watch(_Command):
    """Give a name to chat under. This and chat still work at a closed table."""

    type: Literal["watch"]
    name: str


class Chat(_Command):
    type: Literal["chat"]
    text: str


class Choose(_Command):
    type: Literal["choose"]
    game: GameKey


class MoveSeat(_Command):
    """Answered with a claim: opening ``table#ID/CLAIM`` on another device takes the seat there."""

    type: Literal["move_seat"]


class Pause(_Command):
    type: Literal["pause"]
    paused: bool


class Remove(_Command):
    """By name, as a seat may have changed hands since the host clicked."""

    type: Literal["remove"]
    name: str


class HandOver(_Command):
    """As ``move_seat``, for a player who is offline. Their cards and past hands stay behind."""

    type: Literal["hand_over"]
    name: str


class Configure(_Command):
    type: Literal["configure"]
    settings: SomeSettings = Field(default_factory=dict)
    evening: SomeOptions = Field(default_factory=dict)
    definitions: Files = Field(default_factory=list)  # Added to the mix, unless games are given.


class Close(_Command):
    type: Literal["close"]


HostCommand = Pause | Remove | HandOver | Configure | Close
SeatCommand = (
    Play | Next | SitOut | PostBlind | Leave | TopUp | CheckFold | Show | Choose | MoveSeat
)
Talk = Watch | Chat
Command = Sit | Talk | SeatCommand | HostCommand
SOLO_COMMANDS = (Play, Next)
