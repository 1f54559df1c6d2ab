"""What every reader makes of a hand: its setup, its steps, and the result that it claims."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal, NamedTuple

from standpat.core.cards import Card
from standpat.core.errors import InputError
from standpat.poker.referee import Departure
from standpat.poker.setup import Setup

# In the hand's smallest unit. Only a recorded share of a split pot can have a fraction.
Amount = int | Decimal

Verb = Literal[
    "deal", "turn", "fold", "check", "call", "check or call", "bring in", "raise", "draw",
    "show", "muck", "holds", "reshuffle", "comment", "unreadable",
]  # fmt: skip


class Step(NamedTuple):
    """``holds`` names cards that the seat has, without showing them to the table."""

    verb: Verb
    seat: int = -1
    amount: int | None = None
    cards: tuple[Card, ...] = ()


class Block(NamedTuple):
    """One hand's lines. ``name`` is its PHH table, and ``fault`` says why it can't be read."""

    first_line: int
    lines: list[str]
    name: str = ""
    fault: str = ""


class HistoryError(InputError):
    """A fault in one hand, at a line of its file."""

    def __init__(self, cause: str, line: int | None = None) -> None:
        super().__init__(cause)
        self.line = line


class SkippedError(Exception):
    """A sound hand that is not for us, such as one of another game."""


class CutOffError(Exception):
    """The text stops before there is anything to replay."""


@dataclass(slots=True)
class Details:
    """What a history says about a hand, beside the play. Readers fill it in as they go."""

    number: int | str | None = None
    place: int | None = None  # In a PHH file, for a hand that has no number.
    game: str | None = None
    venue: str = ""
    event: str = ""
    table: str = ""
    day: datetime.date | None = None
    time: datetime.time | None = None
    time_zone: str = ""
    currency: str = ""  # Its sign, such as "$". Empty for chips.
    tournament: bool = False
    seats: Sequence[int] = ()  # Each player's place at the table, from 1.
    seat_count: int | None = None
    hero: int | None = None  # The player whose history this is.
    mucked: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # Named, but never shown.
    unknown_stacks: frozenset[int] = frozenset()
    extras: dict[str, str | int] = field(default_factory=dict)  # Other PHH fields, kept as read.


@dataclass(slots=True)
class Claim:
    """The result that a file records. Lists are by seat, and None is whatever it leaves out."""

    line: Callable[[], int]
    won: Sequence[Amount] | None = None
    stacks: Sequence[Amount | None] | None = None
    returned: Sequence[int] | None = None
    total: int | None = None
    pots: Sequence[int] = ()
    rake: Amount | None = None


@dataclass(slots=True)
class Script:
    """``place`` gives a step's line and text. ``cut_off`` means that the text stops early."""

    setup: Setup
    steps: list[Step]
    place: Callable[[int], tuple[int, str]]
    claim: Claim | None
    departures: list[Departure]
    cut_off: bool = False
    forfeits: bool = True  # Whether a player may be folded with no turn to bet, as sites do.
