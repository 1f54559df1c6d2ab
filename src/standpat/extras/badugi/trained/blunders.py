"""Moves that a table never makes, even in lines so rare that training left them to chance."""

import numpy as np

from standpat.extras.badugi.trained.values import PLACE
from standpat.kernels.arrays import Ints
from standpat.kernels.tabular.layout import AS_GROUP, DRAW, WHOLE
from standpat.solver.tabular.codes import Bytes, TableLayout
from standpat.solver.tabular.tree import Node

_WORST_SEVEN, _BEST_TWO_CARDS = PLACE[4, 5, 6, 7], PLACE[1, 2]
_FOLD, _CALL, _PAT = 0, 1, 0


def remove_blunders(layout: TableLayout, codes: Bytes) -> None:
    """Never fold or break a seven badugi or better, nor pay off a pat hand with two cards."""
    tree = layout.tree
    drew = np.array([summary[-2:] for summary in tree.summaries])[tree.group]
    for root in np.unique(tree.root):
        spots = np.flatnonzero(tree.root == root)
        for node in tree.decisions(spots[0]):
            buckets = layout.buckets[node.street]
            strong = np.unique(buckets[_WORST_SEVEN:])
            if node.kind == DRAW:
                for cards in range(1, node.moves):
                    _shift(layout, codes, spots, node, strong, cards, _PAT)
            elif tree.faces_bet(node):
                _shift(layout, codes, spots, node, strong, _FOLD, _CALL)
                if node.street == len(tree.draws):
                    against_pat = spots[drew[spots, 1 - node.seat] == 0]
                    weak = np.unique(buckets[: _BEST_TWO_CARDS + 1])
                    _shift(layout, codes, against_pat, node, weak, _CALL, _FOLD)


def _shift(
    layout: TableLayout,
    codes: Bytes,
    spots: Ints,
    node: Node,
    buckets: Ints,
    move: int,
    instead: int,
) -> None:
    starts = np.concatenate((layout.starts[spots], np.unique(layout.group_starts[spots])))
    rows = (node.short_row + np.arange(node.moves - 1)[:, None]) * layout.widths[node.street]
    cells = np.add.outer(starts, buckets).ravel()
    cells = rows + cells[codes[cells + rows[0]] != AS_GROUP]
    parts = np.vstack((codes[cells], WHOLE - codes[cells].sum(axis=0, dtype=np.uint8)))
    parts[instead] += parts[move]
    parts[move] = 0
    codes[cells] = parts[:-1]
