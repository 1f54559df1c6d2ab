"""A hand from a file, once it has been through the engine."""

from dataclasses import dataclass, field
from decimal import Decimal
from typing import Literal

from standpat.baibuu.state import BaiBuuState
from standpat.history.script import Details
from standpat.poker.state import PokerState

Status = Literal["ok", "unfinished", "skipped", "error"]


@dataclass(slots=True)
class History:
    """One hand of a history file. Lists follow ``players``, and amounts are in the file's unit.

    A file that can't be read at all gives one of these too, whose ``number`` is None.
    """

    file: str
    line: int | None = None
    status: Status = "ok"
    players: tuple[str, ...] = ()
    won: tuple[Decimal, ...] | None = None  # From the pots after rake, or for cashing out.
    finishing_stacks: tuple[Decimal | None, ...] | None = None  # None where a stack is unknown.
    payoffs: tuple[Decimal, ...] | None = None
    rake: Decimal = Decimal(0)
    # By seat, for whoever cashed out: what the pots would have paid them.
    forgone: dict[int, Decimal] = field(default_factory=dict, repr=False)
    notes: list[str] = field(default_factory=list)
    error: str | None = None
    details: Details = field(default_factory=Details, repr=False)
    state: PokerState | BaiBuuState | None = field(default=None, repr=False)

    @property
    def number(self) -> int | str | None:
        """The site's number for the hand, PHH's ``hand``, or else its place in the file."""
        return self.details.place if self.details.number is None else self.details.number

    @property
    def game(self) -> str | None:
        """Our name for the game, or for a skipped hand the file's own."""
        return self.details.game

    def fail(self, cause: str, line: int | None = None) -> None:
        self.status, self.line = "error", line or self.line
        self.won = self.finishing_stacks = self.payoffs = self.state = None
        hand = "" if self.number is None else f", hand {self.number}"
        place = "" if self.line is None else f", line {self.line}"
        self.error = f"{self.file}{hand}{place}: {cause}"
