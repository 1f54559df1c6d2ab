"""What a person can ask of a tournament, beside the commands of the table that they see.

A table's ``pause``, ``remove``, ``hand_over`` and ``close`` apply to the whole tournament, and
``close`` cancels it. ``leave`` withdraws before the start, and declines to enter again after it.
"""

from typing import Annotated, Any, Literal

from pydantic import Field

from standpat.room.commands import Numbered
from standpat.room.settings import PartOf, SomeOptions
from standpat.room.tournament.state import DealMethod
from standpat.room.tournament.structure import MOST_PLAYERS, Structure

SomeStructure = Annotated[dict[str, Any], PartOf(Structure)]
LARGEST_STRUCTURE = 20_000  # Characters in a message that has one.


class Enter(Numbered):
    """Before the start, late, or again. Someone who has entered before keeps their name."""

    type: Literal["enter"]
    name: str = ""


class Visit(Numbered):
    """Show this page a table, counted from 1. Someone who is still in always sees their own."""

    type: Literal["visit"]
    table: int


class Skip(Numbered):
    """Once only computers are left, play to the end at once. The host's, while entry is open."""

    type: Literal["skip"]


class ProposeDeal(Numbered):
    """At the final table, once a level each. Play stops when the hand ends."""

    type: Literal["propose_deal"]
    method: DealMethod


class AnswerDeal(Numbered):
    type: Literal["answer_deal"]
    accept: bool
    points: int  # Your share as you were shown it, so that a late click accepts no other deal.


class Start(Numbered):
    type: Literal["start"]


class NextLevel(Numbered):
    """The host ends a break, or else the level. Both are as the page showed them."""

    type: Literal["next_level"]
    level: int
    on_break: bool


class Restructure(Numbered):
    """After the start, only levels to come, late entry while it is open, and ``evening``'s clock,
    time bank and hints can change. Prizes can until someone is out.
    """

    type: Literal["restructure"]
    structure: SomeStructure = Field(default_factory=dict)
    evening: SomeOptions = Field(default_factory=dict)  # Not the games.
    players: Annotated[int, Field(ge=2, le=MOST_PLAYERS)] | None = None
    computers: Annotated[int, Field(ge=0, lt=MOST_PLAYERS)] | None = None


TournamentCommand = (
    Enter | Visit | Skip | ProposeDeal | AnswerDeal | Start | NextLevel | Restructure
)
