"""The solver's way in: which rounds have a value network, and a decision in one as a solution."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import CHOICES, HandRecord
from standpat.poker.variant import Variant
from standpat.solver.model import Basis, Locks, Model, Ranges
from standpat.solver.public import Public
from standpat.solver.subgame.cursor import by_class
from standpat.solver.trained import value_network_file
from standpat.solver.value_networks.files import shipped_weights
from standpat.solver.value_networks.one_round import Round
from standpat.solver.value_networks.prospects import Prospects
from standpat.workers.child import report

RUNOUTS, ITERATIONS = 4096, 100
MOST_ITERATIONS = 1600  # However fine the accuracy. The network's own error is larger by then.


def can_solve(game: Variant, hand: HandRecord) -> bool:
    return value_network_file(game, hand.street).exists()


def solve(
    model: Model, public: Public, ranges: Ranges, accuracy: float | None, locks: Locks
) -> "Decision":
    hand, weights = public.hand, shipped_weights(public.setup.variant, public.hand.street)
    prospects, places, masses = Prospects(hand, RUNOUTS), [], []
    for side, seat in enumerate(prospects.seats):
        holdings = model.holdings(hand, seat)
        places.append(prospects.places(side, holdings))
        masses.append(np.bincount(places[side], ranges[seat] * holdings.deals, prospects.width))
    solved = Round(hand, prospects, weights, np.array(masses))
    for choices, chances in locks.items():
        place = solved.tree.place_after(choices)
        node = solved.tree.nodes[place]
        seat, table = prospects.seats[node.side], np.zeros((prospects.width, CHOICES))
        dealt = ranges[seat] * model.holdings(hand, seat).deals
        found = by_class(chances, places[node.side], dealt)
        table[: len(found)] = found
        solved.lock(place, table[:, list(node.choices)])
    solved.run(ITERATIONS)
    decision = Decision(solved, places, solved.masses.astype(float))
    while accuracy and solved.iterations < MOST_ITERATIONS:
        if decision.exploitability() <= accuracy * hand.pot:
            break
        report()
        solved.run(2 * solved.iterations)
    return decision


@dataclass(frozen=True, eq=False)
class Decision:
    """A ``Solution``. Its exploitability is within the round, by the network's values."""

    solved: Round
    classes: Sequence[Ints]
    masses: Floats
    place: int = 0
    basis: Basis = "solved to this round's end"

    def chances(self) -> Floats:
        return self._by_holding(self.solved.chances(self.place), 0.0)

    def values(self) -> Floats:
        return self._by_holding(self.solved.values(self.place), np.nan)

    def exploitability(self) -> float:
        return self.solved.exploitability(self.place, self.masses)

    def after(self, choice: int) -> "Decision | None":
        nodes = self.solved.tree.nodes
        if choice not in (node := nodes[self.place]).choices:
            return None
        column, masses = node.choices.index(choice), self.masses.copy()
        if not nodes[node.children[column]].choices:
            return None
        if (played := masses[node.side] * self.solved.chances(self.place)[:, column]).any():
            masses[node.side] = played
        return replace(self, place=node.children[column], masses=masses)

    def _by_holding(self, by_class: Floats, missing: float) -> Floats:
        node = self.solved.tree.nodes[self.place]
        table = np.full((len(by_class), CHOICES), missing)
        table[:, list(node.choices)] = by_class
        return table[self.classes[node.side]]
