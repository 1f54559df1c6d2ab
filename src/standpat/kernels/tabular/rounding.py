"""Turning a trainer's sums into bytes, more coarsely where a hand seldom comes."""

from typing import NamedTuple

from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.compiling import called, kernel
from standpat.kernels.tabular.layout import (
    AS_GROUP,
    MOST_MOVES,
    MOVES,
    ROW,
    SEAT,
    SHORT_ROW,
    STREET,
    WHOLE,
    GameArrays,
)
from standpat.kernels.tabular.ranges import mass_of

_STEPS = (1, 2, 4, 8, 16, 48, WHOLE)
# A move is rounded up only from this far along, so that no hand is given a move it never makes.
_NEAR = 0.15
_SELDOM = 0.1  # A bucket that comes no more often than this part of a step plays as its group.


class Spots(NamedTuple):
    """Some spots' sums, and where their bytes go."""

    root: Ints
    end: Ints  # Each one's nodes run from its root to this.
    starts: Ints
    sums: Array
    short_starts: Ints


@kernel
def find_arrivals(game: GameArrays, spots: Spots, arrivals: Floats) -> None:
    """By spot and seat, how much of the seat's range comes there."""
    nodes = game.nodes
    for spot in range(len(spots.root)):
        width = game.widths[nodes[spots.root[spot], STREET]]
        for seat in range(2):
            node = spots.root[spot]
            while not nodes[node, MOVES] or nodes[node, SEAT] != seat:
                node += 1
            at = spots.starts[spot] + nodes[node, ROW] * width
            arrivals[spot, seat] = mass_of(spots.sums, at, nodes[node, MOVES] * width)


@kernel
def pool(
    game: GameArrays, spots: Spots, weights: Floats, group_starts: Ints, pooled: Array
) -> None:
    """Add each spot's sums to its group's, with a weight for each seat."""
    nodes = game.nodes
    for spot in range(len(spots.root)):
        width = game.widths[nodes[spots.root[spot], STREET]]
        for node in range(spots.root[spot], spots.end[spot]):
            weight, first = weights[spot, nodes[node, SEAT]], nodes[node, ROW] * width
            for cell in range(first, first + nodes[node, MOVES] * width):
                pooled[group_starts[spot] + cell] += weight * spots.sums[spots.starts[spot] + cell]


@kernel
def round_off(game: GameArrays, spots: Spots, steps: Floats, codes: Array, work: Floats) -> None:
    """Round each bucket's sums to its street's step, as far as bytes allow."""
    nodes = game.nodes
    for spot in range(len(spots.root)):
        width = game.widths[nodes[spots.root[spot], STREET]]
        for node in range(spots.root[spot], spots.end[spot]):
            moves = nodes[node, MOVES]
            if moves > 1:
                at = spots.starts[spot] + nodes[node, ROW] * width
                to = spots.short_starts[spot] + nodes[node, SHORT_ROW] * width
                step = steps[nodes[node, STREET]]
                _round_node(spots.sums, at, codes, to, moves, width, step, work)


@called
def _round_node(
    sums: Array,
    at: int,
    codes: Array,
    to: int,
    moves: int,
    width: int,
    step: float,
    work: Floats,
) -> None:
    """Each bucket's error is passed on to the next, so the range makes each move as often."""
    owed, units, rest = work[0], work[1], work[2]
    for move in range(MOST_MOVES):
        owed[move] = 0.0
    for bucket in range(width):
        reach = 0.0
        for move in range(moves):
            reach += sums[at + move * width + bucket]
        if reach <= _SELDOM * step:
            for move in range(moves - 1):
                codes[to + move * width + bucket] = AS_GROUP
            continue
        for steps in _STEPS:
            if reach <= step * steps:
                break
        unit, spare = reach / steps, steps
        for move in range(moves):
            exact = sums[at + move * width + bucket] / unit
            units[move] = int(exact)
            rest[move] = exact - units[move]
            owed[move] += rest[move] * unit
            spare -= int(exact)
        for _ in range(spare):
            best = -1
            for move in range(moves):
                if rest[move] > _NEAR and (best < 0 or owed[move] > owed[best]):
                    best = move
            units[best], rest[best], owed[best] = units[best] + 1, 0.0, owed[best] - unit
        for move in range(moves - 1):
            codes[to + move * width + bucket] = int(units[move]) * (WHOLE // steps)
