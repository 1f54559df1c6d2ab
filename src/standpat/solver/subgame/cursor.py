"""A decision in a solved subgame, in terms of the game's own holdings."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import CHOICES
from standpat.solver.model import Basis
from standpat.solver.subgame.cfr import Subgame


@dataclass(frozen=True, eq=False)
class Cursor:
    """A ``Solution``. ``classes`` gives, by side and round, the class of each holding."""

    subgame: Subgame
    classes: Sequence[Sequence[Ints]]
    basis: Basis
    masses: Sequence[Floats]
    place: int = 0

    def chances(self) -> Floats:
        return self._by_holding(self.subgame.chances(self.place), 0.0)

    def values(self) -> Floats:
        return self._values

    @cached_property
    def _values(self) -> Floats:
        values = self.subgame.values(self.place, self.masses)
        if (is_blocked := np.isnan(values[:, 0])).any():
            # Whoever holds these knows that the range is wrong, and can expect anything.
            anything = [np.ones(len(each)) for each in self.masses]
            values[is_blocked] = np.nan_to_num(self.subgame.values(self.place, anything))[
                is_blocked
            ]
        return self._by_holding(values, np.nan)

    def exploitability(self) -> float | None:
        return self.subgame.exploitability(self.place, self.masses)

    def after(self, choice: int) -> "Cursor | None":
        nodes, masses = self.subgame.tree.nodes, list(self.masses)
        if choice not in (node := nodes[self.place]).choices:
            return None
        column = node.choices.index(choice)
        played = masses[node.side] * self.subgame.chances(self.place)[:, column]
        if self.subgame.totals(node.round, node.side, masses[1 - node.side]) @ played > (
            1e-9 * masses[node.side].sum()
        ):
            masses[node.side] = played
        place = node.children[column]
        if nodes[place].kind == "deal":
            (place,) = nodes[place].children
            for number, side in enumerate(self.subgame.sides):
                assert side.dealing
                sources, targets, chances = side.dealing
                dealt = masses[number][sources] * chances
                masses[number] = np.bincount(targets, dealt, len(side.rounds[1].subsets))
        return replace(self, place=place, masses=masses) if nodes[place].choices else None

    def _by_holding(self, by_class: Floats, missing: float) -> Floats:
        node = self.subgame.tree.nodes[self.place]
        table = np.full((len(by_class), CHOICES), missing)
        table[:, list(node.choices)] = by_class
        return table[self.classes[node.side][node.round]]


def by_class(chances: Floats, classes: Ints, masses: Floats) -> Floats:
    """The mean of each class's holdings' chances, by their masses if they have any."""
    sums = np.zeros((classes.max() + 1, CHOICES))
    np.add.at(sums, classes, chances * (masses + 1e-12 * masses.max())[:, None])
    means: Floats = sums / np.maximum(sums.sum(1, keepdims=True), 1e-300)
    return means
