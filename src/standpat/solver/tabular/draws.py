"""What each draw makes of each class of hand, as the sparse matrices that the kernels take."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from standpat.kernels.alignment import aligned
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.tabular.layout import MOST_MOVES, VECTOR
from standpat.solver.tabular.codes import padded


class Draws(NamedTuple):
    widths: list[int]  # Of a range after each draw.
    arrays: tuple[Ints, Ints, Ints, Array, Array]  # The last five of a ``GameArrays``.


def sparse_draws(draws: Sequence[Sequence[Sequence[Floats]]]) -> Draws:
    """By street and cards drawn: matrices whose product takes its classes to the next street's."""
    which = np.full((len(draws), MOST_MOVES, 2, 2), -1)
    matrices: list[tuple[int, int]] = []
    lengths, inputs = [0], [np.zeros(0, np.int32)]
    weights = [np.zeros((0, VECTOR), np.float32)]
    for street, cards in np.ndindex(len(draws), MOST_MOVES):
        forward = draws[street][cards]
        for direction, factors in enumerate((forward, [each.T for each in reversed(forward)])):
            for step, factor in enumerate(factors):
                which[street, cards, direction, step] = len(matrices)
                matrices.append((len(lengths) - 1, padded(factor.shape[1])))
                sizes, used, eights = _lists(factor)
                lengths += sizes.tolist()
                inputs.append(used)
                weights.append(eights)
    arrays = (
        which,
        np.array(matrices, np.int64).reshape(-1, 2),
        np.cumsum(lengths),
        np.concatenate(inputs),
        aligned(np.concatenate(weights).ravel()),
    )
    return Draws([padded(each[0][-1].shape[1]) for each in draws], arrays)


def _lists(matrix: Floats) -> tuple[Ints, Array, Array]:
    """For every eight outputs, a list padded to fours: the lengths, inputs and weights."""
    rows, columns = np.nonzero(matrix)
    entries, entry = np.unique(columns // VECTOR * len(matrix) + rows, return_inverse=True)
    blocks = entries // len(matrix)
    counts = np.bincount(blocks, minlength=padded(matrix.shape[1]) // VECTOR)
    padding = -counts % 4
    places = np.arange(len(entries)) + (np.cumsum(padding) - padding)[blocks]
    inputs = np.zeros(len(entries) + padding.sum(), np.int32)
    weights = np.zeros((len(inputs), VECTOR), np.float32)
    inputs[places] = entries % len(matrix)
    weights[places[entry], columns % VECTOR] = matrix[rows, columns]
    return counts + padding, inputs, weights


NO_DRAWS = sparse_draws(())
