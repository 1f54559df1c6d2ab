"""From a trainer's average strategy to a table small enough to ship."""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.tabular import rounding
from standpat.kernels.tabular.layout import AS_GROUP, MOST_MOVES
from standpat.solver.tabular.codes import Bytes, TableLayout
from standpat.solver.tabular.trainer import Trainer
from standpat.solver.tabular.tree import Node, Tree
from standpat.solver.tabular.walker import Walker

# By street, the most of a seat's dealt hands that one unit of a rounded chance may stand for.
_STEPS = (1e-6, 1e-6, 1e-5, 3e-5)
_GROUP_STEP = 1 / 40


def coded(trainer: Trainer, layout: TableLayout) -> Bytes:
    tree, game, whole = layout.tree, trainer.walker.game, trainer.total_weight
    spots = rounding.Spots(tree.root, tree.end, trainer.starts, trainer.sums, layout.starts)
    arrivals = np.zeros((len(tree.root), 2))
    rounding.find_arrivals(game, spots, arrivals)
    starts = tree.group_starts(layout.widths)
    pooled = np.zeros(starts[-1], np.float32)
    # A spot speaks for its group as often as the opponent comes there to teach it.
    rounding.pool(game, spots, arrivals[:, ::-1] / whole, starts[tree.group], pooled)
    codes = by_group(trainer.walker, layout, pooled)
    rounding.round_off(game, spots, whole * np.array(_STEPS), codes, _work())
    return codes


def by_group(walker: Walker, layout: TableLayout, sums: Array) -> Bytes:
    """Codes in which every spot plays as its group, given each group's sums for each move."""
    tree, codes = layout.tree, np.full(layout.size, AS_GROUP, np.uint8)
    starts, samples = tree.group_starts(layout.widths), tree.samples
    for group, spot in enumerate(samples):
        for node in tree.decisions(spot):
            width = layout.widths[node.street]
            rows = sums[starts[group] + node.row * width :][: node.moves * width].reshape(-1, width)
            rows[:] = _filled(tree, node, rows)
    groups = rounding.Spots(
        tree.root[samples], tree.end[samples], starts, sums, layout.group_starts[samples]
    )
    rounding.round_off(walker.game, groups, np.full(len(_STEPS), _GROUP_STEP), codes, _work())
    return codes


def _filled(tree: Tree, node: Node, rows: Array) -> Array:
    """Chances for every bucket: a neighbour's if it never came, or else check, call or pat."""
    totals = rows.sum(axis=0)
    seen = np.flatnonzero(totals)
    if not len(seen):
        return np.eye(node.moves)[:, [int(tree.faces_bet(node))]]
    nearest = seen[np.searchsorted((seen[:-1] + seen[1:]) / 2, np.arange(len(totals)))]
    chances: Array = rows[:, nearest] / totals[nearest]
    return chances


def _work() -> Array:
    return np.zeros((3, MOST_MOVES))
