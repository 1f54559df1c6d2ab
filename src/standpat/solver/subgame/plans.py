"""Laying out a tree and the two sides' holdings as the kernels take them."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.subgame.layout import LANES, VECTOR, Cards, Plan
from standpat.solver.subgame.trees import Pair, Pot, Tree


class Classes(NamedTuple):
    """One side's holdings in one round, with those that play alike as one."""

    subsets: Ints  # Each one's subset numbers.
    strengths: Ints  # Needed only at a showdown.


class Dealing(NamedTuple):
    """A down card, as the entries of a matrix from one round's classes to the next's."""

    sources: Ints
    targets: Ints
    chances: Floats


class Side(NamedTuple):
    rounds: Sequence[Classes]
    dealing: Dealing | None = None


class _Numbering(NamedTuple):
    """Rows are numbered within each side and round."""

    rows: Ints  # By node and side, the latest row.
    firsts: Ints  # By node and side, the first row that it adds.
    counts: Ints  # By side and round.
    ends: Ints  # By node, where the nodes under it end.
    rounds: Ints


@lru_cache(maxsize=256)
def _numbering(tree: Tree) -> _Numbering:
    nodes = tree.nodes
    rows, firsts = np.zeros((2, len(nodes), 2), np.int64)
    counts, ends = np.array([[1, 0], [1, 0]]), np.arange(len(nodes)) + 1
    for place, node in enumerate(nodes):
        rows[list(node.children)] = rows[place]
        for side in (0, 1) if node.kind == "deal" else (node.side,) * len(node.children[:1]):
            number = node.round + (node.kind == "deal")
            firsts[place, side] = counts[side, number]
            rows[list(node.children), side] = counts[side, number] + np.arange(len(node.children))
            counts[side, number] += len(node.children)
    for place in reversed(range(len(nodes))):
        ends[place] = ends[(nodes[place].children or (place,))[-1]]
    return _Numbering(rows, firsts, counts, ends, np.array([node.round for node in nodes]))


class Layout:
    """Where each row starts, and what the kernels do from any node down."""

    def __init__(self, tree: Tree, pot: Pot, sides: Sequence[Side]) -> None:
        self.tree, self.pot, self._numbering = tree, pot, _numbering(tree)
        numbering = self._numbering
        self.holdings = np.zeros((2, 2), np.int64)  # By side and round.
        for side in (0, 1):
            self.holdings[side, : len(sides[side].rounds)] = [len(c[0]) for c in sides[side].rounds]
        self.widths = self.holdings + -self.holdings % VECTOR
        sizes = (numbering.counts * self.widths).ravel()
        self._bases = (sizes.cumsum() - sizes).reshape(2, 2)
        self._spare = int(sizes.sum())  # A row for the lanes that no ending uses.
        self.size = self._spare + int(self.widths.max())
        self.rows: Ints = self._starts(numbering.rounds, numbering.rows)

    def _starts(self, rounds: Ints, numbers: Ints) -> Ints:
        starts: Ints = self._bases.T[rounds] + numbers * self.widths.T[rounds]
        return starts

    def row(self, rows: Array, place: int, side: int) -> Array:
        """The side's latest row at a node."""
        start = self.rows[place, side]
        return rows[start : start + self.holdings[side, self.tree.nodes[place].round]]

    def plan(self, root: int, side: int) -> Plan:
        nodes, under = self.tree.nodes, range(root, self._numbering.ends[root])
        kinds = [nodes[place].kind for place in under]
        places = [
            place
            for place, kind in zip(under, kinds, strict=True)
            if kind == "deal" or (kind == "decision" and nodes[place].side == side)
        ]
        choices = np.array([len(nodes[place].choices) for place in places], np.int64)
        rounds = self._numbering.rounds[places] + (choices == 0)
        firsts = self._starts(rounds, self._numbering.firsts[places])[:, side]
        turns = np.column_stack(
            [self.rows[places, side], firsts, choices, self.widths[side, rounds]]
        )
        groups: dict[tuple[int, bool], list[int]] = {}
        for place, kind in zip(under, kinds, strict=True):
            if not nodes[place].children:
                groups.setdefault((nodes[place].round, kind == "showdown"), []).append(place)
        return Plan(turns, *self._batched(groups, side))

    def _batched(
        self, groups: dict[tuple[int, bool], list[int]], side: int
    ) -> tuple[Ints, Ints, Ints, Array, Array]:
        batches = [
            (number, places[start : start + LANES], is_showdown)
            for (number, is_showdown), places in groups.items()
            for start in range(0, len(places), LANES)
        ]
        rows = np.full((2, len(batches), LANES), self._spare)
        chips = np.zeros((2, len(batches), LANES), np.float32)
        for batch, (_, places, _) in enumerate(batches):
            rows[:, batch, : len(places)] = self.rows[places].T
            payoffs = [self.pot.payoff(self.tree.nodes[place], side) for place in places]
            chips[:, batch, : len(places)] = np.transpose(payoffs) / self.pot.total
        table = np.array([(number, len(places), shown) for number, places, shown in batches])
        return table, rows[side], rows[1 - side], chips[0], chips[1]


def cards_of(own: Side, other: Side, factors: Floats) -> Cards:
    subsets = np.concatenate([each.subsets.ravel() for each in own.rounds])
    shapes: list[Pair] = [each.subsets.shape for each in own.rounds]  # type: ignore[misc]
    starts = np.cumsum([0, *(holdings * size for holdings, size in shapes[:-1])])
    mine, theirs = own.rounds[-1].strengths, other.rounds[-1].strengths
    is_tied = np.isin(theirs, mine)
    tied = np.flatnonzero(is_tied)
    order = np.argsort(np.concatenate([theirs, mine, theirs[tied]]), kind="stable")
    holdings = np.concatenate([np.arange(len(theirs)), np.arange(len(mine)), tied])
    shares = np.concatenate([1 - is_tied / 2, np.zeros(len(mine)), np.full(len(tied), 0.5)])
    sources, targets, chances = own.dealing or np.zeros((3, 0))
    return Cards(
        np.column_stack([starts, shapes]),
        (subsets * LANES).astype(np.int32),
        factors[subsets].astype(np.float32),
        holdings[order].astype(np.int32),
        shares[order].astype(np.float32),
        sources.astype(np.int32),
        targets.astype(np.int32),
        chances.astype(np.float32),
    )
