"""What happens at one decision: to the opponent's range going down, and to values coming back.

``moves`` rows start at ``first``, each ``stride`` after the last.
"""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import inlined
from standpat.kernels.simd import broadcast8, load8, positive, store
from standpat.kernels.tabular.layout import AS_GROUP, VECTOR, WHOLE, CfrState, FixedStrategy

_TINY = 1e-20  # Makes the moves equally likely when none is regretted.


@inlined
def split_by_regret(
    cfr: CfrState,
    at: int,
    rows: Array,
    reach: int,
    first: int,
    stride: int,
    moves: int,
    width: int,
    weight: float,
) -> None:
    """Share a range among the moves by regret matching, and add that to the average strategy."""
    regrets, sums = cfr.regrets, cfr.sums
    steady, tremble = broadcast8(1 - cfr.tremble), broadcast8(cfr.tremble / moves)
    for column in range(0, width, VECTOR):
        regretted = broadcast8(_TINY * moves)
        for move in range(moves):
            regretted = regretted + positive(load8(regrets, at + move * width + column))
        here = load8(rows, reach + column)
        each = here / regretted
        for move in range(moves):
            cell = at + move * width + column
            share = (positive(load8(regrets, cell)) + broadcast8(_TINY)) * each
            store(sums, cell, load8(sums, cell) + share * broadcast8(weight))
            store(rows, first + move * stride + column, share * steady + here * tremble)


@inlined
def learn(
    cfr: CfrState,
    at: int,
    rows: Array,
    out: int,
    first: int,
    stride: int,
    moves: int,
    width: int,
    is_locked: bool,
) -> None:
    """Add the current strategy's value to ``out``, and regret each move that beat it."""
    regrets = cfr.regrets
    gains, losses = broadcast8(cfr.positive_discount), broadcast8(cfr.negative_discount)
    for column in range(0, width, VECTOR):
        regretted = value = broadcast8(0.0)
        for move in range(moves):
            share = positive(load8(regrets, at + move * width + column)) + broadcast8(_TINY)
            regretted = regretted + share
            value = value + share * load8(rows, first + move * stride + column)
        value = value / regretted
        store(rows, out + column, load8(rows, out + column) + value)
        for move in range(0 if is_locked else moves):
            cell = at + move * width + column
            regret = load8(regrets, cell) + load8(rows, first + move * stride + column) - value
            gain = positive(regret)
            store(regrets, cell, gain * gains + (regret - gain) * losses)


@inlined
def split_as_fixed(
    fixed: FixedStrategy,
    spot: int,
    street: int,
    short_row: int,
    rows: Array,
    reach: int,
    first: int,
    stride: int,
    moves: int,
    width: int,
    spare: int,
) -> None:
    for move in range(moves):
        _read_chances(fixed, spot, street, short_row, move, moves, rows, spare)
        for hand in range(width):
            chance = rows[np.uint64(spare + fixed.buckets[street, np.uint64(hand)])]
            rows[np.uint64(first + move * stride + hand)] = rows[np.uint64(reach + hand)] * chance


@inlined
def add_as_fixed(
    fixed: FixedStrategy,
    spot: int,
    street: int,
    short_row: int,
    rows: Array,
    out: int,
    first: int,
    stride: int,
    moves: int,
    width: int,
    spare: int,
) -> None:
    """Add the fixed strategy's value to ``out``."""
    for move in range(moves):
        _read_chances(fixed, spot, street, short_row, move, moves, rows, spare)
        for hand in range(width):
            chance = rows[np.uint64(spare + fixed.buckets[street, np.uint64(hand)])]
            rows[np.uint64(out + hand)] += rows[np.uint64(first + move * stride + hand)] * chance


@inlined
def _read_chances(
    fixed: FixedStrategy,
    spot: int,
    street: int,
    short_row: int,
    move: int,
    moves: int,
    rows: Array,
    to: int,
) -> None:
    """Each bucket's chance of one move."""
    codes, buckets = fixed.codes, fixed.widths[street]
    own = fixed.starts[spot] + short_row * buckets
    group = fixed.group_starts[spot] + short_row * buckets
    for bucket in range(buckets):
        parts = WHOLE
        if moves > 1:
            at = (group if codes[own + bucket] == AS_GROUP else own) + bucket
            if move < moves - 1:
                parts = codes[at + move * buckets]
            else:
                for other in range(moves - 1):
                    parts -= codes[at + other * buckets]
        rows[to + bucket] = parts / WHOLE


@inlined
def keep_better(rows: Array, at: int, other: int, width: int) -> None:
    for column in range(0, width, VECTOR):
        held = load8(rows, at + column)
        store(rows, at + column, held + positive(load8(rows, other + column) - held))


@inlined
def add_best(rows: Array, out: int, first: int, stride: int, moves: int, width: int) -> None:
    for column in range(0, width, VECTOR):
        best = load8(rows, first + column)
        for move in range(1, moves):
            best = best + positive(load8(rows, first + move * stride + column) - best)
        store(rows, out + column, load8(rows, out + column) + best)


@inlined
def record_best(
    response: Array, at: int, rows: Array, first: int, stride: int, moves: int, width: int
) -> None:
    for hand in range(width):
        best = 0
        for move in range(1, moves):
            if rows[first + move * stride + hand] > rows[first + best * stride + hand]:
                best = move
        for move in range(moves - 1):
            response[at + move * width + hand] = WHOLE if move == best else 0
