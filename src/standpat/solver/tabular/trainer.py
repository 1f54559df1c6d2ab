"""Discounted counterfactual regret minimisation, with whole ranges and alternating seats.

Brown and Sandholm, "Solving Imperfect-Information Games via Discounted Regret Minimization" (2019).
"""

import math

import psutil

from standpat.core.errors import InputError
from standpat.kernels.alignment import aligned_zeros
from standpat.kernels.tabular.layout import CfrState
from standpat.solver.tabular.walker import Walker

RARE = 1e-4
_TREMBLE = 0.05  # At first. Trembles reach lines that good play avoids, to learn these too.
_NEGATIVE_DISCOUNT = 0.5
_WEIGHT_POWER = 3
_ROOM_TO_PACK = 1.25


class Trainer:
    def __init__(self, walker: Walker, rare: float = RARE) -> None:
        self.walker, self.rare = walker, rare
        self.starts = walker.tree.starts(walker.widths)
        cells = int(self.starts[-1])
        _require_memory(8 * cells * _ROOM_TO_PACK)
        self.regrets, self.sums = aligned_zeros(cells), aligned_zeros(cells)
        self.iterations = 0
        self.seconds = 0.0

    @property
    def total_weight(self) -> float:
        """What turns ``sums`` into chances."""
        return float(sum(count**_WEIGHT_POWER for count in range(1, self.iterations + 1)))

    def iterate(self, workers: int = 1) -> None:
        for seat in (0, 1):
            self.walker.walk(seat, self.state(), workers=workers)
        self.iterations += 1

    def state(self) -> CfrState:
        """For the next iteration."""
        count = self.iterations + 1
        return CfrState(
            self.starts,
            self.regrets,
            self.sums,
            iteration=count,
            positive_discount=count**1.5 / (count**1.5 + 1),
            negative_discount=_NEGATIVE_DISCOUNT,
            weight=float(count**_WEIGHT_POWER),
            tremble=_TREMBLE / math.sqrt(count),
            rare=self.rare,
        )


def _require_memory(needed: float) -> None:
    free = psutil.virtual_memory().available
    if needed > free:
        raise InputError(
            f"Training this game takes {needed / 1e9:.1f} GB of memory, "
            f"and this machine has {free / 1e9:.1f} GB free."
        )
