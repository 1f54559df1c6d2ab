"""A tree and its chances as the kernels take them, and a walk of it that threads share."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from queue import SimpleQueue

import numpy as np

from standpat.core.errors import InputError
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.tabular import walk as kernels
from standpat.kernels.tabular.lanes import LANES
from standpat.kernels.tabular.layout import MOST_MOVES, Game, Learning, Stored
from standpat.solver.tabular import model
from standpat.solver.tabular.tree import Tree

_NO_INTS, _NO_BYTES = np.zeros(0, np.int64), np.zeros(0, np.uint8)
_NO_FLOATS = np.zeros(0, np.float32)
NOT_LEARNING = Learning(_NO_INTS, _NO_FLOATS, _NO_FLOATS, 0, 0.0, 0.0, 0.0, 0.0, 0.0)
NOT_STORED = Stored(_NO_BYTES, _NO_INTS, _NO_INTS, _NO_INTS, np.zeros((0, 0), np.int64), _NO_BYTES)

# By street and cards drawn: matrices whose product takes one street's classes to the next's.
Draws = Sequence[Sequence[Sequence[Floats]]]


class Walker:
    """``dealt`` is the chance of each first-street class. With ``blocking``, each is one card."""

    def __init__(
        self, tree: Tree, dealt: Floats, draws: Draws = (), *, blocking: bool = False
    ) -> None:
        self.tree, self.dealt = tree, dealt
        self.widths = [_padded(len(dealt)), *(_padded(each[0][-1].shape[1]) for each in draws)]
        nodes, widths = np.array(tree.nodes), np.array(self.widths)
        self.game = Game(
            nodes, tree.root, tree.following, tree.paid, widths, float(blocking), *_sparse(draws)
        )
        self._deals = 1 - blocking * float(dealt @ dealt)

    def walk(
        self,
        seat: int,
        learning: Learning = NOT_LEARNING,
        stored: Stored = NOT_STORED,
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

        def visit(spot: int, part: int = kernels.WHOLE_WAY) -> None:
            scratch = free.get()
            kernels.walk(self.game, learning, stored, scratch, seat, spot, part, reaches, values)
            free.put(scratch)

        visit(0, kernels.GATHER)
        with ThreadPoolExecutor(workers) as pool:
            for done, _ in enumerate(pool.map(visit, below), 1):
                on_spot(done, len(below))
        visit(0, kernels.FINISH)
        return float(values[0, : len(self.dealt)] @ self.dealt) / self._deals


def require_workers(workers: int) -> None:
    if workers < 1:
        raise InputError(f"It takes at least one worker, not {workers}.")


def badugi_walker(tree: Tree, buckets: Ints) -> Walker:
    """The game in which each street's buckets are the classes of hand."""
    members = [np.eye(street.max() + 1)[street] for street in buckets]
    draws = []
    for street in range(len(tree.draws)):
        # A bucket draws as its values do, weighted by how often each is held.
        shares = members[street].T * model.usual_hands(street)
        shares /= shares.sum(axis=1, keepdims=True)
        draws.append([_factors(shares, cards, members[street + 1]) for cards in range(MOST_MOVES)])
    return Walker(tree, model.dealt() @ members[0], draws)


def _factors(shares: Floats, cards: int, members: Floats) -> list[Floats]:
    """A draw as one matrix, or as two by way of the kept cards, whichever is less work."""
    kept, made = model.draw_of(cards)
    if not cards:
        return [shares @ members]
    # Buckets that keep the same cards share a row.
    keeps, which = np.unique(shares @ np.eye(len(made))[kept], axis=0, return_inverse=True)
    ways = [[np.eye(len(keeps))[which], keeps @ made @ members]]
    ways.append([ways[0][1][which]])
    return min(ways, key=lambda factors: sum(map(np.count_nonzero, factors)))


def _padded(classes: int) -> int:
    return -(-classes // LANES) * LANES


def _sparse(draws: Draws) -> tuple[Ints, Ints, Ints, Ints, Floats]:
    """The last five arrays of a ``Game``."""
    which = np.full((len(draws), MOST_MOVES, 2, 2), -1)
    matrices: list[tuple[int, int]] = []
    inputs: list[Ints] = []
    weights: list[Floats] = []
    for street, cards in np.ndindex(len(draws), MOST_MOVES):
        forward = draws[street][cards]
        for direction, factors in enumerate((forward, [each.T for each in reversed(forward)])):
            for step, factor in enumerate(factors):
                which[street, cards, direction, step] = len(matrices)
                outputs = _padded(factor.shape[1])
                matrices.append((len(inputs), outputs))
                padded = np.pad(factor, ((0, 0), (0, outputs - factor.shape[1])))
                for block in np.hsplit(padded, outputs // LANES):
                    used = np.flatnonzero(block.any(axis=1))
                    inputs.append(np.append(used, [0] * (-len(used) % 4)))
                    weights.append(np.append(block[used], [0] * (-len(used) % 4 * LANES)))
    flat = kernels.aligned_zeros(sum(map(len, weights)))
    flat[:] = np.concatenate([_NO_FLOATS, *weights])
    return (
        which,
        np.array(matrices, np.int64).reshape(-1, 2),
        np.cumsum([0, *map(len, inputs)]),
        np.concatenate([_NO_INTS, *inputs]).astype(np.int32),
        flat,
    )
