"""Sums on whole ranges. Each range is a row of one scratch array, named by where it starts."""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import inlined
from standpat.kernels.tabular.lanes import LANES, load, running, spread, store, total
from standpat.kernels.tabular.layout import Game

FORWARD, BACKWARD = 0, 1


@inlined
def clear(rows: Array, at: int, width: int) -> None:
    for lane in range(0, width, LANES):
        store(rows, at + lane, spread(0.0))


@inlined
def copy(source: Array, start: int, target: Array, at: int, width: int, scale: float) -> None:
    for lane in range(0, width, LANES):
        store(target, at + lane, load(source, start + lane) * spread(scale))


@inlined
def mass_of(rows: Array, at: int, width: int) -> float:
    sums = spread(0.0)
    for lane in range(0, width, LANES):
        sums = sums + load(rows, at + lane)
    return total(sums)


@inlined
def add_fold(
    rows: Array, reach: int, out: int, width: int, mass: float, chips: float, blocking: float
) -> None:
    won, blocked = spread(chips * mass), spread(chips * blocking)
    for lane in range(0, width, LANES):
        store(rows, out + lane, load(rows, out + lane) + won - blocked * load(rows, reach + lane))


@inlined
def add_showdown(rows: Array, reach: int, out: int, width: int, mass: float, chips: float) -> None:
    """Each class wins from the classes before it and loses to those after."""
    before = spread(-0.5 * mass)
    for lane in range(0, width, LANES):
        here = load(rows, reach + lane)
        edge = before + running(here) - here * spread(0.5)
        store(rows, out + lane, load(rows, out + lane) + edge * spread(2 * chips))
        before = before + spread(total(here))


@inlined
def draw(
    game: Game, street: int, cards: int, direction: int, rows: Array, at: int, out: int, spare: int
) -> None:
    """Carry a range forward through a draw, or what each hand is worth backward."""
    inputs, weights = game.inputs, game.weights
    steps = 1 if game.draws[street, cards, direction, 1] < 0 else 2
    for step in range(steps):
        matrix = game.draws[street, cards, direction, step]
        source = spare if step else at
        target = out if step == steps - 1 else spare
        first = game.matrices[matrix, 0]
        for block in range(game.matrices[matrix, 1] // LANES):
            # Lists are padded to fours, and four sums keep the processor from waiting on one.
            a = b = c = d = spread(0.0)
            for n in range(game.lists[first + block], game.lists[first + block + 1], 4):
                a = a + spread(_at(rows, source, inputs, n)) * load(weights, LANES * n)
                b = b + spread(_at(rows, source, inputs, n + 1)) * load(weights, LANES * (n + 1))
                c = c + spread(_at(rows, source, inputs, n + 2)) * load(weights, LANES * (n + 2))
                d = d + spread(_at(rows, source, inputs, n + 3)) * load(weights, LANES * (n + 3))
            store(rows, target + LANES * block, (a + b) + (c + d))


@inlined
def _at(rows: Array, source: int, inputs: Array, entry: int) -> float:
    # Unsigned places spare Numba's check for counting from the end.
    found: float = rows[np.uint64(source + inputs[np.uint64(entry)])]
    return found
