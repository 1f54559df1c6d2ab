"""One pass over a public tree for one seat: to train it, or to find its best response.

The opponent's range goes down the tree, and what each of the seat's hands is worth against that
range comes back. Numba cannot cache recursion, so the walk keeps its own stack.
"""

from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.compiling import inlined, kernel
from standpat.kernels.tabular import choices, ranges
from standpat.kernels.tabular.layout import (
    CHIPS,
    DRAW,
    FIRST,
    FOLD,
    KIND,
    MOST_MOVES,
    MOVES,
    NEXT,
    ROW,
    SEAT,
    SHORT_ROW,
    SHOWDOWN,
    STREET,
    Game,
    Learning,
    Stored,
)

# The first street is walked twice, so that threads can share what lies below: once to GATHER the
# range at each way out, and once to FINISH with the values that they found.
WHOLE_WAY, GATHER, FINISH = range(3)

_DEEPEST = 40
_ROWS_EACH = 2 * MOST_MOVES  # A row for each move, on each side of a draw.
_REACH, _OUT, _SPARE, _RIVAL, _FIXED_ROWS = range(5)
_NODE, _SPOT, _REACH_AT, _OUT_AT, _DEPTH, _RETURNING = range(6)
_MIX = 0x9E3779B97F4A7C15


class Scratch(NamedTuple):
    rows: Array
    stride: int
    stack: Ints
    masses: Floats  # The opponent's chance of playing to each entry of the stack.


def scratch_for(game: Game) -> Scratch:
    stride, entries = int(game.widths.max()), _DEEPEST * (MOST_MOVES + 1)
    rows = aligned_zeros(stride * (_FIXED_ROWS + _DEEPEST * _ROWS_EACH))
    return Scratch(rows, stride, np.zeros((entries, 6), np.int64), np.zeros(entries))


def aligned_zeros(size: int) -> Array:
    """Floats that start on a cache line, so that no eight of them straddle two."""
    floats = np.zeros(size + 16, np.float32)
    start = -floats.ctypes.data % 64 // 4
    return floats[start : start + size]


@kernel
def walk(
    game: Game,
    learning: Learning,
    stored: Stored,
    scratch: Scratch,
    seat: int,
    start: int,
    part: int,
    reaches: Array,
    values: Array,
) -> None:
    """From spot ``start``, whose row of ``reaches`` is the opponent's range, fill in ``values``.

    With any regrets in ``learning`` it trains. Otherwise it responds to ``stored``.
    """
    nodes, rows, stride, stack = game.nodes, scratch.rows, scratch.stride, scratch.stack
    ranges.copy(reaches, start * stride, rows, _REACH * stride, stride, 1.0)
    ranges.clear(rows, _OUT * stride, stride)
    mass = ranges.mass_of(rows, _REACH * stride, stride)
    _put(scratch, 0, game.root[start], start, _REACH * stride, _OUT * stride, 0, 0, mass)
    top = 1 if mass > 0 else 0
    while top:
        top -= 1
        node, spot = stack[top, _NODE], stack[top, _SPOT]
        reach, out, mass = stack[top, _REACH_AT], stack[top, _OUT_AT], scratch.masses[top]
        kind, width = nodes[node, KIND], game.widths[nodes[node, STREET]]
        chips = game.paid[spot] + nodes[node, CHIPS]
        if kind == FOLD:
            won = -chips if nodes[node, SEAT] == seat else chips
            ranges.add_fold(rows, reach, out, width, mass, won, game.blocking)
        elif kind == SHOWDOWN:
            ranges.add_showdown(rows, reach, out, width, mass, chips)
        elif kind == NEXT:
            spot = game.following[spot] + nodes[node, FIRST]
            width = game.widths[nodes[node, STREET] + 1]
            if part == WHOLE_WAY:
                stack[top, _NODE], stack[top, _SPOT] = game.root[spot], spot
                top += 1
            elif part == GATHER:
                ranges.copy(rows, reach, reaches, spot * stride, width, 1.0)
            else:
                ranges.copy(values, spot * stride, rows, _SPARE * stride, width, 1.0)
                choices.add_best(rows, out, _SPARE * stride, stride, 1, width)
        elif nodes[node, SEAT] != seat:
            top = _opponent_moves(game, learning, stored, scratch, top, part)
        elif not stack[top, _RETURNING]:
            top = _try_each_move(game, scratch, top)
        elif part != GATHER:
            _choose(game, learning, stored, scratch, top)
    ranges.copy(rows, _OUT * stride, values, start * stride, stride, 1.0)


@inlined
def _put(
    scratch: Scratch,
    top: int,
    node: int,
    spot: int,
    reach: int,
    out: int,
    depth: int,
    returning: int,
    mass: float,
) -> None:
    stack = scratch.stack
    stack[top, _NODE], stack[top, _SPOT], stack[top, _DEPTH] = node, spot, depth
    stack[top, _REACH_AT], stack[top, _OUT_AT], stack[top, _RETURNING] = reach, out, returning
    scratch.masses[top] = mass


@inlined
def _opponent_moves(
    game: Game, learning: Learning, stored: Stored, scratch: Scratch, top: int, part: int
) -> int:
    """Split the range. Every move's values add up in the same row, so nothing is left to do."""
    nodes, rows, stride, stack = game.nodes, scratch.rows, scratch.stride, scratch.stack
    node, spot, depth = stack[top, _NODE], stack[top, _SPOT], stack[top, _DEPTH]
    reach, out = stack[top, _REACH_AT], stack[top, _OUT_AT]
    street, moves = nodes[node, STREET], nodes[node, MOVES]
    width, first = game.widths[street], (_FIXED_ROWS + depth * _ROWS_EACH) * stride
    spare = _SPARE * stride
    if len(learning.regrets):
        at = learning.starts[spot] + nodes[node, ROW] * width
        weight = 0.0 if part == GATHER else learning.weight
        choices.split_by_regret(learning, at, rows, reach, first, stride, moves, width, weight)
    else:
        row = nodes[node, SHORT_ROW]
        choices.split_as_stored(
            stored, spot, street, row, rows, reach, first, stride, moves, width, spare
        )
    # One roll serves all the rare moves, which keeps the sampled range near the true one's size.
    rare = learning.rare if spot else 0.0
    roll = rare * _roll(learning.iteration, spot * len(nodes) + node)
    for move in range(moves):
        child, at = nodes[node, FIRST] + move, first + move * stride
        mass = ranges.mass_of(rows, at, width)
        if mass <= 0:
            continue
        if mass < rare and nodes[child, KIND] != FOLD and nodes[child, KIND] != SHOWDOWN:
            roll -= mass
            if roll >= 0:
                continue
            roll += rare
            ranges.copy(rows, at, rows, at, width, rare / mass)
            mass = rare
        if nodes[node, KIND] == DRAW:
            drawn = at + MOST_MOVES * stride
            ranges.draw(game, street, move, ranges.FORWARD, rows, at, drawn, spare)
            at = drawn
        _put(scratch, top, child, spot, at, out, depth + 1, 0, mass)
        top += 1
    return top


@inlined
def _roll(iteration: int, place: int) -> float:
    """From 0 to 1, and the same whichever thread asks."""
    word = np.uint64(place) * np.uint64(_MIX) + np.uint64(iteration)
    for _ in range(3):
        word = (word ^ (word >> np.uint64(31))) * np.uint64(_MIX)
    return float(word >> np.uint64(11)) / 2.0**53


@inlined
def _try_each_move(game: Game, scratch: Scratch, top: int) -> int:
    nodes, stride, stack = game.nodes, scratch.stride, scratch.stack
    node, spot, depth = stack[top, _NODE], stack[top, _SPOT], stack[top, _DEPTH]
    reach, mass = stack[top, _REACH_AT], scratch.masses[top]
    draws = 1 if nodes[node, KIND] == DRAW else 0
    first = (_FIXED_ROWS + depth * _ROWS_EACH + draws * MOST_MOVES) * stride
    stack[top, _RETURNING] = 1
    for move in range(nodes[node, MOVES]):
        top += 1
        out = first + move * stride
        ranges.clear(scratch.rows, out, game.widths[nodes[node, STREET] + draws])
        _put(scratch, top, nodes[node, FIRST] + move, spot, reach, out, depth + 1, 0, mass)
    return top + 1


@inlined
def _choose(game: Game, learning: Learning, stored: Stored, scratch: Scratch, top: int) -> None:
    nodes, rows, stride, stack = game.nodes, scratch.rows, scratch.stride, scratch.stack
    node, spot, out = stack[top, _NODE], stack[top, _SPOT], stack[top, _OUT_AT]
    street, moves = nodes[node, STREET], nodes[node, MOVES]
    width, first = game.widths[street], (_FIXED_ROWS + stack[top, _DEPTH] * _ROWS_EACH) * stride
    training, noting = len(learning.regrets) > 0, len(stored.response) > 0
    if nodes[node, KIND] == DRAW:
        # A strategy takes any larger draw for the largest in its tree, so the same values follow.
        for cards in range(moves if training or noting else MOST_MOVES):
            at = first + min(cards, moves - 1) * stride
            to = at if cards < moves else _RIVAL * stride
            drawn = at + MOST_MOVES * stride
            ranges.draw(game, street, cards, ranges.BACKWARD, rows, drawn, to, _SPARE * stride)
            if cards >= moves:
                choices.keep_better(rows, at, to, width)
    if training:
        at = learning.starts[spot] + nodes[node, ROW] * width
        choices.learn(learning, at, rows, out, first, stride, moves, width)
        return
    choices.add_best(rows, out, first, stride, moves, width)
    if noting:
        at = stored.starts[spot] + nodes[node, SHORT_ROW] * width
        choices.note_best(stored.response, at, rows, first, stride, moves, width)
