"""Sums on whole ranges. Each range is a row of one scratch array, named by where it starts."""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import inlined
from standpat.kernels.simd import broadcast8, load8, prefix_sums, store, total
from standpat.kernels.tabular.layout import VECTOR, GameArrays

FORWARD, BACKWARD = 0, 1


@inlined
def clear(rows: Array, at: int, width: int) -> None:
    for column in range(0, width, VECTOR):
        store(rows, at + column, broadcast8(0.0))


@inlined
def copy(source: Array, start: int, target: Array, at: int, width: int, scale: float) -> None:
    for column in range(0, width, VECTOR):
        store(target, at + column, load8(source, start + column) * broadcast8(scale))


@inlined
def mass_of(rows: Array, at: int, width: int) -> float:
    sums = broadcast8(0.0)
    for column in range(0, width, VECTOR):
        sums = sums + load8(rows, at + column)
    return total(sums)


@inlined
def add_fold(
    rows: Array, reach: int, out: int, width: int, mass: float, chips: float, blocking: float
) -> None:
    won, blocked = broadcast8(chips * mass), broadcast8(chips * blocking)
    for column in range(0, width, VECTOR):
        store(
            rows,
            out + column,
            load8(rows, out + column) + won - blocked * load8(rows, reach + column),
        )


@inlined
def add_showdown(rows: Array, reach: int, out: int, width: int, mass: float, chips: float) -> None:
    """Each class wins from the classes before it and loses to those after."""
    before = broadcast8(-0.5 * mass)
    for column in range(0, width, VECTOR):
        here = load8(rows, reach + column)
        edge = before + prefix_sums(here) - here * broadcast8(0.5)
        store(rows, out + column, load8(rows, out + column) + edge * broadcast8(2 * chips))
        before = before + broadcast8(total(here))


@inlined
def draw(
    game: GameArrays,
    street: int,
    cards: int,
    direction: int,
    rows: Array,
    at: int,
    out: int,
    spare: int,
) -> None:
    """Carry a range forward through a draw, or what each hand is worth backward."""
    inputs, weights = game.inputs, game.weights
    steps = 1 if game.draws[street, cards, direction, 1] < 0 else 2
    for step in range(steps):
        matrix = game.draws[street, cards, direction, step]
        source = spare if step else at
        target = out if step == steps - 1 else spare
        first = game.matrices[matrix, 0]
        for block in range(game.matrices[matrix, 1] // VECTOR):
            # Lists are padded to fours, and four sums keep the processor from waiting on one.
            a = b = c = d = broadcast8(0.0)
            for n in range(game.lists[first + block], game.lists[first + block + 1], 4):
                a = a + broadcast8(_at(rows, source, inputs, n)) * load8(weights, VECTOR * n)
                b = b + broadcast8(_at(rows, source, inputs, n + 1)) * load8(
                    weights, VECTOR * (n + 1)
                )
                c = c + broadcast8(_at(rows, source, inputs, n + 2)) * load8(
                    weights, VECTOR * (n + 2)
                )
                d = d + broadcast8(_at(rows, source, inputs, n + 3)) * load8(
                    weights, VECTOR * (n + 3)
                )
            store(rows, target + VECTOR * block, (a + b) + (c + d))


@inlined
def _at(rows: Array, source: int, inputs: Array, entry: int) -> float:
    # Unsigned places spare Numba's check for counting from the end.
    found: float = rows[np.uint64(source + inputs[np.uint64(entry)])]
    return found
