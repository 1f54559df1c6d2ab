"""A Bai Buu table's settings."""

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from typing import Literal

from standpat.core.errors import InputError, quoted
from standpat.core.hand import require_chips
from standpat.core.numbers import plain

Ties = Literal["house", "push"]


@dataclass(frozen=True, kw_only=True, slots=True)
class BaiBuuStakes:
    """``ties`` says who takes an equal hand, and ``commission`` is a percentage of each win."""

    min_wager: int = 10
    max_wager: int = 500
    ties: Ties = "house"
    commission: float = 0

    def __post_init__(self) -> None:
        for name in ("min_wager", "max_wager", "commission"):
            object.__setattr__(self, name, plain(getattr(self, name)))
        require_chips("The least wager", self.min_wager)
        require_chips("The greatest wager", self.max_wager)
        if self.max_wager < self.min_wager:
            raise InputError(
                f"The greatest wager, {self.max_wager:,}, cannot be less than the least wager,"
                f" {self.min_wager:,}."
            )
        if not isinstance(self.ties, str) or self.ties not in ("house", "push"):
            raise InputError(f"Ties must be house or push, not {quoted(self.ties)}.")
        if type(self.commission) not in (int, float) or not 0 <= self.commission <= 100:
            raise InputError(
                f"The commission must be from 0 to 100 percent, not {quoted(self.commission)}."
            )

    def commission_on(self, wager: int) -> int:
        # By way of its text, so that 2.9% of 1,000 is 29 and not 28.999...
        return wager * Fraction(str(self.commission)) // 100

    def __str__(self) -> str:
        ties = ", ties push" if self.ties == "push" else ""
        percent = Decimal(str(self.commission)).normalize()
        commission = f", {percent:f}% commission" if self.commission else ""
        return f"Wagers {self.min_wager:,} to {self.max_wager:,}{ties}{commission}"
