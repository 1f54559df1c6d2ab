"""What happens at one decision: to the opponent's range going down, and to values coming back.

``moves`` rows start at ``first``, each ``stride`` after the last.
"""

import numpy as np

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import inlined
from standpat.kernels.tabular.lanes import LANES, load, positive, spread, store
from standpat.kernels.tabular.layout import AS_LIKE, WHOLE, Learning, Stored

_TINY = 1e-20  # Makes the moves equally likely when none is regretted.


@inlined
def split_by_regret(
    learning: Learning,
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
    regrets, sums = learning.regrets, learning.sums
    steady, slip = spread(1 - learning.tremble), spread(learning.tremble / moves)
    for lane in range(0, width, LANES):
        regretted = spread(_TINY * moves)
        for move in range(moves):
            regretted = regretted + positive(load(regrets, at + move * width + lane))
        here = load(rows, reach + lane)
        each = here / regretted
        for move in range(moves):
            cell = at + move * width + lane
            share = (positive(load(regrets, cell)) + spread(_TINY)) * each
            store(sums, cell, load(sums, cell) + share * spread(weight))
            store(rows, first + move * stride + lane, share * steady + here * slip)


@inlined
def learn(
    learning: Learning,
    at: int,
    rows: Array,
    out: int,
    first: int,
    stride: int,
    moves: int,
    width: int,
) -> None:
    """Add the current strategy's value to ``out``, and regret each move that beat it."""
    regrets = learning.regrets
    gains, losses = spread(learning.keep_gains), spread(learning.keep_losses)
    for lane in range(0, width, LANES):
        regretted = value = spread(0.0)
        for move in range(moves):
            share = positive(load(regrets, at + move * width + lane)) + spread(_TINY)
            regretted = regretted + share
            value = value + share * load(rows, first + move * stride + lane)
        value = value / regretted
        store(rows, out + lane, load(rows, out + lane) + value)
        for move in range(moves):
            cell = at + move * width + lane
            regret = load(regrets, cell) + load(rows, first + move * stride + lane) - value
            gain = positive(regret)
            store(regrets, cell, gain * gains + (regret - gain) * losses)


@inlined
def split_as_stored(
    stored: Stored,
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
    codes, buckets = stored.codes, stored.widths[street]
    own = stored.starts[spot] + short_row * buckets
    like = stored.like_starts[spot] + short_row * buckets
    for move in range(moves):
        for bucket in range(buckets):
            parts = WHOLE
            if moves > 1:
                at = (like if codes[own + bucket] == AS_LIKE else own) + bucket
                if move < moves - 1:
                    parts = codes[at + move * buckets]
                else:
                    for other in range(moves - 1):
                        parts -= codes[at + other * buckets]
            rows[spare + bucket] = parts / WHOLE
        for hand in range(width):
            chance = rows[np.uint64(spare + stored.buckets[street, np.uint64(hand)])]
            rows[np.uint64(first + move * stride + hand)] = rows[np.uint64(reach + hand)] * chance


@inlined
def keep_better(rows: Array, at: int, rival: int, width: int) -> None:
    for lane in range(0, width, LANES):
        held = load(rows, at + lane)
        store(rows, at + lane, held + positive(load(rows, rival + lane) - held))


@inlined
def add_best(rows: Array, out: int, first: int, stride: int, moves: int, width: int) -> None:
    for lane in range(0, width, LANES):
        best = load(rows, first + lane)
        for move in range(1, moves):
            best = best + positive(load(rows, first + move * stride + lane) - best)
        store(rows, out + lane, load(rows, out + lane) + best)


@inlined
def note_best(
    response: Array, at: int, rows: Array, first: int, stride: int, moves: int, width: int
) -> None:
    for hand in range(width):
        best = 0
        for move in range(1, moves):
            if rows[first + move * stride + hand] > rows[first + best * stride + hand]:
                best = move
        for move in range(moves - 1):
            response[at + move * width + hand] = WHOLE if move == best else 0
