"""One pass over a public tree for one seat: an iteration of CFR, or its best response.

The opponent's range goes down the tree, and the counterfactual value of each of the seat's hands
comes back, as in Johanson, Waugh, Bowling and Zinkevich, "Accelerating Best Response Calculation
in Large Extensive Games" (2011). Numba cannot cache recursion, so the walk keeps its own stack.
"""

from typing import NamedTuple

import numpy as np

from standpat.kernels.alignment import aligned_zeros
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
    CfrState,
    FixedStrategy,
    GameArrays,
)

# The first street is walked twice, so that threads can share what lies below: once to GATHER the
# range at each exit, and once to FINISH with the values that they found.
# FOLLOW is a full walk in which the seat plays the fixed strategy too.
FULL, GATHER, FINISH, FOLLOW = range(4)
LOCKED = 9  # A node's column: whether its seat must keep to the chances that it has there.

_DEEPEST = 40
_ROWS_EACH = 2 * MOST_MOVES  # A row for each move, on each side of a draw.
_REACH, _OUT, _SPARE, _LARGER, _FIXED_ROWS = range(5)
_NODE, _SPOT, _REACH_AT, _OUT_AT, _DEPTH, _RETURNING = range(6)
_MIX = 0x9E3779B97F4A7C15


class Scratch(NamedTuple):
    rows: Array
    stride: int
    stack: Ints
    masses: Floats  # The opponent's chance of playing to each entry of the stack.


def scratch_for(game: GameArrays) -> Scratch:
    stride, entries = int(game.widths.max()), _DEEPEST * (MOST_MOVES + 1)
    rows = aligned_zeros(stride * (_FIXED_ROWS + _DEEPEST * _ROWS_EACH))
    return Scratch(rows, stride, np.zeros((entries, 6), np.int64), np.zeros(entries))


@kernel
def walk(
    game: GameArrays,
    cfr: CfrState,
    fixed: FixedStrategy,
    scratch: Scratch,
    seat: int,
    start: int,
    part: int,
    reaches: Array,
    values: Array,
) -> None:
    """From spot ``start``, whose row of ``reaches`` is the opponent's range, fill in ``values``.

    With any regrets in ``cfr`` it trains. Otherwise it responds to ``fixed``.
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
            if part in (FULL, FOLLOW):
                stack[top, _NODE], stack[top, _SPOT] = game.root[spot], spot
                top += 1
            elif part == GATHER:
                ranges.copy(rows, reach, reaches, spot * stride, width, 1.0)
            else:
                ranges.copy(values, spot * stride, rows, _SPARE * stride, width, 1.0)
                choices.add_best(rows, out, _SPARE * stride, stride, 1, width)
        elif nodes[node, SEAT] != seat:
            top = _opponent_moves(game, cfr, fixed, scratch, top, part)
        elif not stack[top, _RETURNING]:
            top = _try_each_move(game, scratch, top)
        elif part != GATHER:
            _choose(game, cfr, fixed, scratch, top, part)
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
    game: GameArrays, cfr: CfrState, fixed: FixedStrategy, scratch: Scratch, top: int, part: int
) -> int:
    """Split the range. Every move's values add up in the same row, so nothing is left to do."""
    nodes, rows, stride, stack = game.nodes, scratch.rows, scratch.stride, scratch.stack
    node, spot, depth = stack[top, _NODE], stack[top, _SPOT], stack[top, _DEPTH]
    reach, out = stack[top, _REACH_AT], stack[top, _OUT_AT]
    street, moves = nodes[node, STREET], nodes[node, MOVES]
    width, first = game.widths[street], (_FIXED_ROWS + depth * _ROWS_EACH) * stride
    spare = _SPARE * stride
    if len(cfr.regrets):
        at = cfr.starts[spot] + nodes[node, ROW] * width
        weight = 0.0 if part == GATHER else cfr.weight
        choices.split_by_regret(cfr, at, rows, reach, first, stride, moves, width, weight)
    else:
        row = nodes[node, SHORT_ROW]
        choices.split_as_fixed(
            fixed, spot, street, row, rows, reach, first, stride, moves, width, spare
        )
    # One roll serves all the rare moves, which keeps the sampled range near the true one's size.
    rare = cfr.rare if spot else 0.0
    roll = rare * _roll(cfr.iteration, spot * len(nodes) + node)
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
    bits = np.uint64(place) * np.uint64(_MIX) + np.uint64(iteration)
    for _ in range(3):
        bits = (bits ^ (bits >> np.uint64(31))) * np.uint64(_MIX)
    return float(bits >> np.uint64(11)) / 2.0**53


@inlined
def _try_each_move(game: GameArrays, scratch: Scratch, top: int) -> int:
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
def _choose(
    game: GameArrays, cfr: CfrState, fixed: FixedStrategy, scratch: Scratch, top: int, part: int
) -> None:
    nodes, rows, stride, stack = game.nodes, scratch.rows, scratch.stride, scratch.stack
    node, spot, out = stack[top, _NODE], stack[top, _SPOT], stack[top, _OUT_AT]
    street, moves = nodes[node, STREET], nodes[node, MOVES]
    width, first = game.widths[street], (_FIXED_ROWS + stack[top, _DEPTH] * _ROWS_EACH) * stride
    training, recording = len(cfr.regrets) > 0, len(fixed.response) > 0
    follows = part == FOLLOW or nodes[node, LOCKED] != 0
    if nodes[node, KIND] == DRAW:
        # A strategy takes any larger draw for the largest in its tree, so the same values follow.
        for cards in range(moves if training or recording or follows else MOST_MOVES):
            at = first + min(cards, moves - 1) * stride
            to = at if cards < moves else _LARGER * stride
            drawn = at + MOST_MOVES * stride
            ranges.draw(game, street, cards, ranges.BACKWARD, rows, drawn, to, _SPARE * stride)
            if cards >= moves:
                choices.keep_better(rows, at, to, width)
    if training:
        at = cfr.starts[spot] + nodes[node, ROW] * width
        choices.learn(cfr, at, rows, out, first, stride, moves, width, follows)
        return
    if follows:
        row, spare = nodes[node, SHORT_ROW], _SPARE * stride
        choices.add_as_fixed(
            fixed, spot, street, row, rows, out, first, stride, moves, width, spare
        )
        return
    choices.add_best(rows, out, first, stride, moves, width)
    if recording:
        at = fixed.starts[spot] + nodes[node, SHORT_ROW] * width
        choices.record_best(fixed.response, at, rows, first, stride, moves, width)
