"""Laying out a tree and the two sides' holdings as the kernels take them."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.subgame.layout import LANES, VECTOR, Cards, Plan
from standpat.solver.subgame.trees import Node, Pot, Tree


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

    def dealt(self, masses: Floats) -> Floats:
        assert self.dealing
        sources, targets, chances = self.dealing
        sums = np.bincount(targets, masses[sources] * chances, len(self.rounds[1].subsets))
        return np.asarray(sums, float)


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

    def block(self, rows: Array, side: int, number: int) -> Array:
        """All the side's rows in a round, with their padding."""
        count, width = self._numbering.counts[side, number], self.widths[side, number]
        return rows[self._bases[side, number] :][: count * width].reshape(count, width)

    def plan(self, root: int, side: int, locked: Collection[int] = ()) -> Plan:
        places, choices, batches, endings = _outline(self.tree, root, side)
        rounds = self._numbering.rounds[places] + (choices == 0)
        firsts = self._starts(rounds, self._numbering.firsts[places])[:, side]
        is_locked = np.isin(places, list(locked)) if locked else 0 * places
        widths = self.widths[side, rounds]
        turns = np.array([self.rows[places, side], firsts, choices, widths, is_locked])
        own, other = (
            np.where(endings < 0, self._spare, self.rows[endings, s]) for s in (side, 1 - side)
        )
        outcomes, which = _outcomes(self.tree)
        payoffs = np.array([self.pot.payoff(node, side) for node in outcomes]) / self.pot.total
        chips, stakes = (each[which[endings]].astype(np.float32) for each in payoffs.T)
        return Plan(turns.T.copy(), batches, own, other, chips, stakes)


@lru_cache(maxsize=256)
def _outcomes(tree: Tree) -> tuple[list[Node], Ints]:
    """The endings that pay differently, and for each node which of them it is like."""
    found: dict[Node, int] = {}
    which = [
        0 if n.children else found.setdefault(n._replace(round=0), len(found)) for n in tree.nodes
    ]
    return list(found), np.array(which)


@lru_cache(maxsize=1024)
def _outline(tree: Tree, root: int, side: int) -> tuple[Ints, Ints, Ints, Ints]:
    """A side's turns and their choices, and the batches with their endings, padded with -1."""
    places, groups = [], dict[tuple[int, bool], list[int]]()
    for place in range(root, _numbering(tree).ends[root]):
        node = tree.nodes[place]
        if not node.children:
            groups.setdefault((node.round, node.kind == "showdown"), []).append(place)
        elif node.kind == "deal" or node.side == side:
            places.append(place)
    batches, endings = [], []
    for (number, is_showdown), group in groups.items():
        for start in range(0, len(group), LANES):
            batch = group[start : start + LANES]
            batches.append((number, len(batch), is_showdown))
            endings.append(batch + [-1] * (LANES - len(batch)))
    choices = np.array([len(tree.nodes[place].choices) for place in places], np.int64)
    return np.array(places, np.int64), choices, np.array(batches), np.array(endings)


def cards_of(own: Side, other: Side, factors: Floats) -> Cards:
    subsets = np.concatenate([each.subsets.ravel() for each in own.rounds])
    shapes = [each.subsets.shape for each in own.rounds]
    starts = np.cumsum([0, *(holdings * size for holdings, size in shapes[:-1])])
    mine, theirs = own.rounds[-1].strengths, other.rounds[-1].strengths
    levels = np.sort(mine)
    is_tied = levels.take(levels.searchsorted(theirs), mode="clip") == theirs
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
