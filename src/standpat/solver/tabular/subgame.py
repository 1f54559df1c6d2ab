"""The rest of one hand, from both seats' ranges: training it, and valuing the result exactly.

A range here is each class's chance, and adds up to one. Values are a zero-sum game's: what the
seat gains over the whole hand, for which the ante stands for everything before the tree.
"""

from collections.abc import Mapping

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.tabular import walk as kernels
from standpat.kernels.tabular.averages import write_averages
from standpat.kernels.tabular.layout import MOST_MOVES, WHOLE, FixedStrategy
from standpat.kernels.tabular.rounding import Spots
from standpat.solver.tabular.codes import Bytes, padded
from standpat.solver.tabular.draws import Draws
from standpat.solver.tabular.trainer import Trainer
from standpat.solver.tabular.tree import Tree
from standpat.solver.tabular.walker import NO_CFR, NO_FIXED, Walker
from standpat.workers.child import report

# By the place of a node on the first street, chances that must be kept, by class and move.
Locked = Mapping[int, Floats]

# A short solve has no time to outweigh its first iterations, so it forgets faster than a table.
_NEGATIVE_DISCOUNT = 0.25
_UNCOUNTED, _WEIGHT_POWER = 4, 4
_TREMBLE, _LEAST_TREMBLE = 0.2, 5e-5  # Over the iteration's number.


class SubgameTrainer:
    """``rare`` is as in ``CfrState``. The tree's ``locked`` nodes are marked."""

    def __init__(
        self, tree: Tree, draws: Draws, ranges: Floats, rare: float, locked: Locked
    ) -> None:
        for place in locked:
            tree.nodes[place] = tree.nodes[place]._replace(locked=True)
        self._trainer = trainer = Trainer(Walker(tree, ranges[0], draws), rare)
        width, classes = trainer.walker.widths[0], ranges.shape[1]
        for place, chances in locked.items():
            # Regrets that never change are a fixed strategy.
            rows = trainer.regrets[tree.nodes[place].row * width :][: chances.shape[1] * width]
            rows.reshape(-1, width)[:, :classes] = chances.T
        self._scratch = kernels.scratch_for(trainer.walker.game)
        self._reaches = np.zeros((2, 1, self._scratch.stride), np.float32)
        self._reaches[:, 0, :classes] = ranges

    def train(self, iterations: int) -> None:
        """Until so many are done in all."""
        trainer, values = self._trainer, np.zeros_like(self._reaches[0])
        for count in range(trainer.iterations + 1, iterations + 1):
            cfr = trainer.state()._replace(
                negative_discount=_NEGATIVE_DISCOUNT,
                weight=float(max(count - _UNCOUNTED, 0) ** _WEIGHT_POWER),
                tremble=max(_TREMBLE / (count + 10), _LEAST_TREMBLE),
            )
            for seat in (0, 1):
                start = (seat, 0, kernels.FULL, self._reaches[1 - seat], values)
                kernels.walk(trainer.walker.game, cfr, NO_FIXED, self._scratch, *start)
            trainer.iterations = count
            if not count % 100:
                report()

    def codes(self) -> Bytes:
        """The average strategy, without the trembles."""
        trainer, tree = self._trainer, self._trainer.walker.tree
        starts = tree.starts(trainer.walker.widths, short=True)
        spots = Spots(tree.root, tree.end, trainer.starts, trainer.sums, starts)
        codes, work = np.zeros(starts[-1], np.uint8), np.zeros((2, MOST_MOVES))
        write_averages(trainer.walker.game, spots, trainer.regrets, codes, work)
        return codes


class SubgameStrategy:
    """Both seats' play. ``buckets`` gives, by street, where each class of ``draws`` is in a row."""

    def __init__(
        self, tree: Tree, draws: Draws, buckets: Ints, codes: Bytes, locked: Locked
    ) -> None:
        self.tree, self._classes, self._locked = tree, buckets.shape[1], locked
        self._game = Walker(tree, np.zeros(self._classes), draws).game
        widths = [padded(int(most) + 1) for most in buckets.max(axis=1)]
        starts = tree.starts(widths, short=True)
        places = np.pad(buckets, ((0, 0), (0, padded(self._classes) - self._classes)))
        self._fixed = FixedStrategy(
            codes, starts, starts, np.array(widths), places, NO_FIXED.response
        )

    def chances(self, spot: int, place: int) -> Floats:
        """By class and move."""
        if place in self._locked:
            return self._locked[place]
        fixed, node = self._fixed, self.tree.nodes[place]
        rows, width = node.moves - 1, fixed.widths[node.street]
        parts = fixed.codes[fixed.starts[spot] + node.short_row * width :][: rows * width]
        parts = parts.reshape(rows, width)[:, fixed.buckets[node.street, : self._classes]]
        chances: Floats = np.vstack((parts, WHOLE - parts.sum(axis=0))).T / WHOLE
        return chances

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
