"""What the solver asks of Badugi. No card blocks another, so every seat's holdings are alike."""

from collections.abc import Mapping

import numpy as np

from standpat.extras.badugi.solving import holdings
from standpat.extras.badugi.solving.solving import solve
from standpat.extras.badugi.solving.trees import SECOND_ROUND
from standpat.extras.badugi.trained.table import HeadsUpTable
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.solver.blueprint import network_chances
from standpat.solver.model import Holdings, Locks, Meeting, Ranges, Solution
from standpat.solver.public import Public
from standpat.solver.strategies import Strategy, shipped_for


class BadugiModel:
    def holdings(self, hand: HandRecord, seat: int) -> Holdings:
        return holdings.holdings()

    def place_of(self, hand: HandRecord, seat: int, down: int) -> int:
        return holdings.place_of(down)

    def read_range(self, public: Public, seat: int, given: str | Mapping[str, float]) -> Floats:
        return holdings.read_range(given)

    def carried(self, before: HandRecord, after: HandRecord, seat: int, weights: Floats) -> Floats:
        deals, cards = holdings.holdings().deals, _cards_drawn(before, seat)
        return holdings.drawn(weights * deals, cards) / deals if cards else weights

    def carried_back(
        self, before: HandRecord, after: HandRecord, seat: int, worths: Floats
    ) -> Floats:
        """Each deal counts by its chance, as it does in ``carried``."""
        return holdings.before_drawing(worths, _cards_drawn(before, seat))

    def meeting(self, hand: HandRecord, seat: int, other: int, weights: Floats) -> Meeting:
        held = weights * holdings.holdings().deals
        up_to = np.cumsum(held)
        return Meeting(np.full(len(held), up_to[-1]), 2 * up_to - held - up_to[-1])

    def blueprint(self, public: Public, strategy: Strategy | None = None) -> Floats:
        """``strategy`` is tried before those that ship."""
        if strategy is None or isinstance(strategy, HeadsUpTable):
            for table in (strategy, _shipped_table(public)):
                if table and (chances := table.public_chances(public)) is not None:
                    return chances
        return network_chances(public, holdings.holdings().cards, strategy)

    def has_table(self, public: Public) -> bool:
        """Whether the blueprint here is the heads-up table, which no quick solve improves on."""
        return (table := _shipped_table(public)) is not None and table.find(public) is not None

    def can_solve(self, hand: HandRecord) -> bool:
        return hand.step >= SECOND_ROUND

    def solve(
        self, public: Public, ranges: Ranges, accuracy: float | None, locks: Locks | None = None
    ) -> Solution:
        return solve(public.hand, ranges, accuracy, locks or {})


def _cards_drawn(before: HandRecord, seat: int) -> int:
    """In the deal that the hand waits for. The first deal is no draw."""
    return before.cards_due if before.turn == seat and before.step else 0


def _shipped_table(public: Public) -> HeadsUpTable | None:
    first = next(shipped_for(public.setup.variant, public.hand.seats))
    return first if isinstance(first, HeadsUpTable) else None
