"""What the best hand always does, even in lines that training left after its first iterations."""

import numpy as np

from standpat.kernels.arrays import Ints
from standpat.kernels.tabular.layout import BET, SHOWDOWN
from standpat.solver.tabular.codes import Bytes, padded
from standpat.solver.tabular.tree import Tree


def play_the_best_hand(tree: Tree, buckets: Ints, codes: Bytes) -> None:
    """It never folds, and it raises rather than end the hand. It has each street's last bucket."""
    best = buckets[:, -1].tolist()
    widths = [padded(bucket + 1) for bucket in best]
    starts = tree.starts(widths, short=True)
    for root in np.unique(tree.root):
        spots = np.flatnonzero(tree.root == root)
        for node in tree.decisions(spots[0]):
            if node.kind != BET or node.locked:
                continue
            width, call = widths[node.street], int(tree.faces_bet(node))
            cells = starts[spots] + node.short_row * width + best[node.street]
            # The last move has no row, and takes whatever the others leave.
            if call < node.moves - 1:
                ends = tree.nodes[node.first + call].kind == SHOWDOWN
                codes[cells + call * width] += codes[cells] * np.uint8(call)
                codes[cells + call * width] *= not ends
            if call:
                codes[cells] = 0
