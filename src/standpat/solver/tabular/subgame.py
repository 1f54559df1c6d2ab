"""The rest of one hand, from both seats' ranges: training it, and valuing the result exactly.

A range here is each class's chance, and adds up to one. Values are a zero-sum game's: what the
seat gains over the whole hand, for which the ante stands for everything before the tree.
"""

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.tabular import walk as kernels
from standpat.kernels.tabular.averages import write_averages
from standpat.kernels.tabular.layout import MOST_MOVES, WHOLE, FixedStrategy
from standpat.kernels.tabular.rounding import Spots
from standpat.solver.tabular.codes import Bytes, padded
from standpat.solver.tabular.draws import Draws
from standpat.solver.tabular.trainer import Trainer
from standpat.solver.tabular.tree import Node, Tree
from standpat.solver.tabular.walker import NO_CFR, NO_FIXED, Walker

TREMBLE = 0.01  # At first. It teaches answers to lines that good play avoids.
UNCOUNTED = 8  # The first iterations are left out of the average, or they would fill those lines.
POWER = 2


class SubgameTrainer:
    """``rare`` is as in ``CfrState``."""

    def __init__(self, tree: Tree, draws: Draws, ranges: Floats, rare: float) -> None:
        self._trainer = Trainer(Walker(tree, ranges[0], draws), rare)
        self._scratch = kernels.scratch_for(self._trainer.walker.game)
        self._reaches = np.zeros((2, 1, self._scratch.stride), np.float32)
        self._reaches[:, 0, : ranges.shape[1]] = ranges

    def train(self, iterations: int) -> None:
        """Until so many are done in all."""
        trainer, values = self._trainer, np.zeros_like(self._reaches[0])
        while trainer.iterations < iterations:
            count = trainer.iterations + 1
            weight = float(max(count - UNCOUNTED, 0) ** POWER)
            cfr = trainer.state()._replace(weight=weight, tremble=TREMBLE / count**0.5)
            for seat in (0, 1):
                start = (seat, 0, kernels.FULL, self._reaches[1 - seat], values)
                kernels.walk(trainer.walker.game, cfr, NO_FIXED, self._scratch, *start)
            trainer.iterations = count

    def codes(self) -> Bytes:
        """The average strategy, without the trembles."""
        trainer, tree = self._trainer, self._trainer.walker.tree
        starts = tree.starts(trainer.walker.widths, short=True)
        spots = Spots(tree.root, tree.end, trainer.starts, trainer.sums, starts)
        codes = np.zeros(starts[-1], np.uint8)
        write_averages(trainer.walker.game, spots, trainer.regrets, codes, np.zeros(MOST_MOVES))
        return codes


class SubgameStrategy:
    """Both seats' play. ``buckets`` gives, by street, where each class of ``draws`` is in a row."""

    def __init__(self, tree: Tree, draws: Draws, buckets: Ints, codes: Bytes) -> None:
        self.tree, self._classes = tree, buckets.shape[1]
        self._game = Walker(tree, np.zeros(self._classes), draws).game
        widths = [padded(int(most) + 1) for most in buckets.max(axis=1)]
        starts = tree.starts(widths, short=True)
        places = np.pad(buckets, ((0, 0), (0, padded(self._classes) - self._classes)))
        self._fixed = FixedStrategy(
            codes, starts, starts, np.array(widths), places, NO_FIXED.response
        )

    def chances(self, spot: int, node: Node) -> Floats:
        """By class and move."""
        fixed, rows = self._fixed, node.moves - 1
        width = fixed.widths[node.street]
        parts = fixed.codes[fixed.starts[spot] + node.short_row * width :][: rows * width]
        parts = parts.reshape(rows, width)[:, fixed.buckets[node.street, : self._classes]]
        return np.vstack((parts, WHOLE - parts.sum(axis=0))).T / WHOLE

    def values(self, spot: int, place: int, seat: int, other: Floats, *, best: bool) -> Floats:
        """From the node at ``place`` on, against the ``other`` range, for each of a seat's classes.

        The seat follows the strategy, or with ``best`` it responds and may draw any number.
        """
        scratch = kernels.scratch_for(self._game)
        reaches, values = np.zeros((2, 1, scratch.stride), np.float32)
        reaches[0, : self._classes] = other
        # The kernel starts at a spot's root, so this place is made the first spot.
        game, fixed = self._game, self._fixed
        game = game._replace(
            root=_first(game.root, place),
            following=_first(game.following, game.following[spot]),
            paid=_first(game.paid, game.paid[spot]),
        )
        fixed = fixed._replace(starts=_first(fixed.starts, fixed.starts[spot]))
        part = kernels.FULL if best else kernels.FOLLOW
        kernels.walk(game, NO_CFR, fixed, scratch, seat, 0, part, reaches, values)
        return values[0, : self._classes].astype(np.float64)


def _first(array: Ints, first: int) -> Ints:
    return np.concatenate(([first], array[1:]))
