"""What a person can ask of a table. static/js/protocol.js describes the same messages."""

from typing import Annotated, Any, Literal

from pydantic import Field

from standpat.room.settings import GameKey, Strict


class _Command(Strict):
    id: Annotated[str, Field(min_length=1, max_length=40)]


class Play(_Command):
    type: Literal["play"]
    turn: str
    move: str


class Next(_Command):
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
    round: str | None = None


class Show(_Command):
    type: Literal["show"]
    hand: int


class Watch(_Command):
    type: Literal["watch"]
    name: str


class Chat(_Command):
    type: Literal["chat"]
    text: str


class Choose(_Command):
    type: Literal["choose"]
    game: GameKey


class MoveSeat(_Command):
    type: Literal["move_seat"]


class Pause(_Command):
    type: Literal["pause"]
    paused: bool


class Remove(_Command):
    """By name, as a seat may have changed hands since the host clicked."""

    type: Literal["remove"]
    name: str


class HandOver(_Command):
    type: Literal["hand_over"]
    name: str


class Configure(_Command):
    type: Literal["configure"]
    settings: dict[str, Any] = Field(default_factory=dict)
    evening: dict[str, Any] = Field(default_factory=dict)


class Close(_Command):
    type: Literal["close"]


HostCommand = Pause | Remove | HandOver | Configure | Close
SeatCommand = (
    Play | Next | SitOut | PostBlind | Leave | TopUp | CheckFold | Show | Choose | MoveSeat
)
Talk = Watch | Chat
Command = Sit | Talk | SeatCommand | HostCommand
SOLO_COMMANDS = (Play, Next)
