"""A tree and its chances as the kernels take them, and a walk of it that threads share."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import numpy as np

from standpat.kernels.arrays import Floats
from standpat.kernels.tabular import walk as kernels
from standpat.kernels.tabular.layout import CfrState, FixedStrategy, GameArrays
from standpat.solver.tabular.codes import padded
from standpat.solver.tabular.draws import NO_DRAWS, Draws
from standpat.solver.tabular.tree import Tree

_NO_INTS, _NO_BYTES = np.zeros(0, np.int64), np.zeros(0, np.uint8)
_NO_FLOATS = np.zeros(0, np.float32)
NO_CFR = CfrState(_NO_INTS, _NO_FLOATS, _NO_FLOATS, 0, 0.0, 0.0, 0.0, 0.0, 0.0)
NO_FIXED = FixedStrategy(
    _NO_BYTES, _NO_INTS, _NO_INTS, _NO_INTS, np.zeros((0, 0), np.int64), _NO_BYTES
)


class Walker:
    """``dealt`` is the chance of each first-street class. With ``blocking``, each is one card."""

    def __init__(
        self, tree: Tree, dealt: Floats, draws: Draws = NO_DRAWS, *, blocking: bool = False
    ) -> None:
        self.tree, self.dealt = tree, dealt
        self.widths = [padded(len(dealt)), *draws.widths]
        nodes, widths = np.array(tree.nodes), np.array(self.widths)
        self.game = GameArrays(
            nodes, tree.root, tree.following, tree.paid, widths, float(blocking), *draws.arrays
        )
        self._deals = 1 - blocking * float(dealt @ dealt)

    def walk(
        self,
        seat: int,
        cfr: CfrState = NO_CFR,
        fixed: FixedStrategy = NO_FIXED,
        *,
        workers: int = 1,
        on_spot: Callable[[int, int], None] = lambda done, spots: None,
    ) -> float:
        """Train the seat or find its best response, and return the chips it wins in a hand."""
        below = range(1, 1 + int(np.count_nonzero(self.tree.street == 1)))
        reaches, values = np.zeros((2, 1 + len(below), max(self.widths)), np.float32)
        reaches[0, : len(self.dealt)] = self.dealt
        free: SimpleQueue[kernels.Scratch] = SimpleQueue()
        for _ in range(workers):
            free.put(kernels.scratch_for(self.game))

        def visit(spot: int, part: int = kernels.FULL) -> None:
            scratch = free.get()
            kernels.walk(self.game, cfr, fixed, scratch, seat, spot, part, reaches, values)
            free.put(scratch)

        visit(0, kernels.GATHER)
        with ThreadPoolExecutor(workers) as pool:
            for done, _ in enumerate(pool.map(visit, below), 1):
                on_spot(done, len(below))
        visit(0, kernels.FINISH)
        return float(values[0, : len(self.dealt)] @ self.dealt) / self._deals
