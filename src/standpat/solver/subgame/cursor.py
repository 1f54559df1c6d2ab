"""A decision in a solved subgame, in terms of the game's own holdings."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import CHOICES
from standpat.solver.model import Basis
from standpat.solver.subgame.cfr import Subgame


class Classed(NamedTuple):
    """A subgame, and by side and round, the class that each holding has in it."""

    subgame: Subgame
    classes: Sequence[Sequence[Ints]]

    def __hash__(self) -> int:
        return id(self.subgame)

    def by_holding(self, place: int, by_class: Floats, missing: float) -> Floats:
        node = self.subgame.tree.nodes[place]
        table = np.full((len(by_class), CHOICES), missing)
        table[:, list(node.choices)] = by_class
        return table[self.classes[node.side][node.round]]


@dataclass(frozen=True, eq=False)
class Cursor:
    """A ``Solution``. ``exact`` gives the same strategy with exact card removal."""

    solved: Classed
    exact: Callable[[], Classed]
    way: tuple[int, ...] = (0,)  # The nodes from the root to here.
    basis: Basis = "solved"

    def chances(self) -> Floats:
        return self.solved.by_holding(self.way[-1], self.solved.subgame.chances(self.way[-1]), 0.0)

    def values(self) -> Floats:
        return self._values

    @cached_property
    def _values(self) -> Floats:
        exact, place = self.exact(), self.way[-1]
        values = exact.subgame.values(place, self._masses)
        if (is_blocked := np.isnan(values[:, 0])).any():
            # Whoever holds these knows that the range is wrong, and can expect anything.
            anything = exact.subgame.values(place, [np.ones(len(each)) for each in self._masses])
            values[is_blocked] = np.nan_to_num(anything[is_blocked])
        return exact.by_holding(place, values, np.nan)

    def exploitability(self) -> float:
        return self._exploitability

    @cached_property
    def _exploitability(self) -> float:
        return self.exact().subgame.exploitability(self.way[-1], self._masses)

    def after(self, choice: int) -> "Cursor | None":
        nodes = self.solved.subgame.tree.nodes
        if choice not in (node := nodes[self.way[-1]]).choices:
            return None
        way = (*self.way, node.children[node.choices.index(choice)])
        if nodes[way[-1]].kind == "deal":
            way += nodes[way[-1]].children
        return replace(self, way=way) if nodes[way[-1]].choices else None

    @cached_property
    def _masses(self) -> list[Floats]:
        subgame = self.exact().subgame
        masses = list(subgame.masses)
        for place, child in pairwise(self.way):
            if (node := subgame.tree.nodes[place]).kind == "deal":
                masses = [
                    side.dealt(each) for side, each in zip(subgame.sides, masses, strict=True)
                ]
                continue
            own, other = masses[node.side], masses[1 - node.side]
            played = own * subgame.chances(place)[:, node.children.index(child)]
            # A play that no holding makes says nothing of the holding.
            if subgame.totals(node.round, node.side, other) @ played > 1e-9 * own.sum():
                masses[node.side] = played
        return masses


def by_class(chances: Floats, classes: Ints, masses: Floats) -> Floats:
    """The mean of each class's holdings' chances, by their masses if they have any."""
    sums = np.zeros((classes.max() + 1, CHOICES))
    np.add.at(sums, classes, chances * (masses + 1e-12 * masses.max())[:, None])
    means: Floats = sums / np.maximum(sums.sum(1, keepdims=True), 1e-300)
    return means
