"""What every reader makes of a hand: its setup, its steps, and the result that it claims."""

import datetime
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from typing import Any, Literal, NamedTuple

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
    above: Sequence[str] = ()  # The TOML comments that stand just over it.


class Comment(NamedTuple):
    """``at`` is a place in the play. One that is ``alone`` comes before it; others are on it."""

    at: int
    text: str
    alone: bool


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
    zone_abbreviation: str = ""
    part_of_date: dict[str, int] = field(default_factory=dict)  # Such as a lone year.
    currency: str = ""  # Its sign, such as "$" or "CAD". Empty for chips.
    currency_code: str = ""  # This and the symbol are as the file has them.
    currency_symbol: str = ""
    tournament: bool = False
    seats: Sequence[int] = ()  # Each player's place at the table, from 1.
    seat_count: int | None = None
    hero: int | None = None  # The player whose history this is.
    mucked: dict[int, tuple[Card, ...]] = field(default_factory=dict)  # Named, but never shown.
    unknown_stacks: frozenset[int] = frozenset()
    unnamed: frozenset[int] = frozenset()
    extras: dict[str, str | int] = field(default_factory=dict)  # PHH's author, city and the like.
    other_fields: dict[str, Any] = field(default_factory=dict)  # Those that nothing here reads.
    comments: list[Comment] = field(
        default_factory=list
    )  # On the play: by event, or in Bai Buu by action.
    remarks: list[tuple[str, str]] = field(default_factory=list)  # Other comments, by field.
    doubts: list[str] = field(default_factory=list)  # Notes on any of these.
    # What the first release made of some of these, on which its archive's keys depend.
    first_release: dict[str, Any] = field(default_factory=dict, compare=False)

    @property
    def in_tournament(self) -> bool:
        """PHH has no field that says so, but only a tournament has a ``level``."""
        return self.tournament or "level" in self.extras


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
    won_at_least: Sequence[int] = ()  # By lines that may leave out the side pots.
    may_be_raked: bool = False  # Whether chips missing from ``stacks`` alone can be a rake.
    cash_outs: dict[int, int] = field(default_factory=dict)  # Paid by the site in place of a pot.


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
    comments: Sequence[Comment] = ()  # By step.
