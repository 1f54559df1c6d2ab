"""What a value network is told of a seat's holdings and of the position. No card is an input.

Arrays by class are best first, and padded with zeros to a whole number of vectors. ``masses`` are
by seat and class, and each seat's add up to one.
"""

from typing import NamedTuple

import numpy as np
from numpy import float32

from standpat.kernels.alignment import aligned_zeros
from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, inlined, kernel
from standpat.kernels.simd import add_product, broadcast32, load32, store, total

INPUTS_VERSION = 1
LANES = 32
BANDS = 48  # Of final strength.

_CUTS = (0.0, 0.08, 0.25, 0.5, 0.78, 1.0)  # A range is cut into slices at these shares of it.
_TOPS = (0.03, 0.1, 0.25, 0.45, 0.65, 0.85)  # And its final hands at these.
_SLICES, _LEVELS = len(_CUTS) - 1, len(_TOPS)

# A holding's inputs: its edge over the other range and over each slice of it, the chances that it
# ends among the top of the other's final hands and of its own range's, and its place in that range.
_EDGE, _BY_SLICE = 0, 1
_AMONG_THEIRS = _BY_SLICE + _SLICES
_AMONG_OURS = _AMONG_THEIRS + _LEVELS
_PLACE = _AMONG_OURS + _LEVELS // 2
HOLDING_INPUTS = _PLACE + 2

# The position's: slice against slice, range against range both ways, and what the caller adds.
SETTINGS = 8
_RANGES = _SLICES * _SLICES
_SETTINGS = _RANGES + 2 * _LEVELS + 1
POSITION_INPUTS = _SETTINGS + SETTINGS


class Matchups(NamedTuple):
    """``pairs`` is by seat, vector of its classes and the other's class. Each entry is two vectors:
    the chance that the two can be dealt together, and that times the edge. ``tails`` is by seat,
    band and class: the chance of ending in a better band.
    """

    pairs: Array
    tails: Array


class Inputs(NamedTuple):
    holdings: Array  # By input and class.
    position: Array
    totals: Array  # By class, the other's mass that can be dealt beside it.
    slices: Array  # By seat, slice and class.
    spans: Array  # The classes that each slice runs from and to.
    curves: Array  # By seat and band, the whole range's tails.


def empty_inputs(width: int) -> Inputs:
    return Inputs(
        aligned_zeros(HOLDING_INPUTS, width),
        aligned_zeros(POSITION_INPUTS),
        aligned_zeros(width),
        aligned_zeros(2, _SLICES, width),
        np.zeros((2, _SLICES, 2), np.int64),
        aligned_zeros(2, BANDS + 1),
    )


@inlined
def dot_rows(one: Array, other: Array) -> float:
    sums = broadcast32(0.0)
    for at in range(0, len(one), LANES):
        sums = add_product(sums, load32(one, at), load32(other, at))
    return total(sums)


@called
def _cut(masses: Array, slices: Array, spans: Array) -> None:
    """A class on a boundary is shared."""
    slices[:] = 0
    place, before = 0, 0.0
    for part in range(_SLICES):
        spans[part, 0] = place
        while True:
            after = before + masses[place]
            slices[part, place] = max(min(after, _CUTS[part + 1]) - max(before, _CUTS[part]), 0)
            if after >= _CUTS[part + 1] or place == len(masses) - 1:
                break
            place, before = place + 1, after
        spans[part, 1] = place + 1


@called
def _edges(pairs: Array, slices: Array, spans: Array, rows: Array, totals: Array) -> None:
    zero, tiny = broadcast32(0.0), broadcast32(1e-20)
    for block in range(len(pairs)):
        entries, at, all_met, all_won = pairs[block], block * LANES, zero, zero
        for part in range(_SLICES):
            met, won, masses = zero, zero, slices[part]
            for other in range(spans[part, 0], spans[part, 1]):
                mass = broadcast32(masses[np.uint64(other)])
                met = add_product(met, mass, load32(entries, 2 * LANES * other))
                won = add_product(won, mass, load32(entries, 2 * LANES * other + LANES))
            store(rows[_BY_SLICE + part], at, won / (met + tiny))
            all_met, all_won = all_met + met, all_won + won
        store(rows[_EDGE], at, all_won / (all_met + tiny))
        store(totals, at, all_met)


@inlined
def _band_of(curve: Array, top: float) -> tuple[int, float]:
    """Where the best ``top`` of a range's final hands ends: a band, and how far through it."""
    band = 0
    while band < BANDS - 1 and curve[band + 1] < top:
        band += 1
    return band, min((top - curve[band]) / max(curve[band + 1] - curve[band], 1e-9), 1.0)


@called
def _among(tails: Array, curve: Array, top: float, row: Array) -> None:
    band, part = _band_of(curve, top)
    for at in range(0, len(row), LANES):
        low, high = load32(tails[band], at), load32(tails[band + 1], at)
        store(row, at, add_product(low, high - low, broadcast32(part)))


@inlined
def _range_among(ours: Array, theirs: Array, top: float) -> float:
    band, part = _band_of(theirs, top)
    return float(ours[band] + part * (ours[band + 1] - ours[band]))


@kernel
def describe(matchups: Matchups, seat: int, masses: Array, settings: Array, out: Inputs) -> None:
    rows, position, other = out.holdings, out.position, 1 - seat
    for each in range(2):
        _cut(masses[each], out.slices[each], out.spans[each])
        for band in range(BANDS + 1):
            out.curves[each, band] = dot_rows(masses[each], matchups.tails[each, band])
    _edges(matchups.pairs[seat], out.slices[other], out.spans[other], rows, out.totals)
    tails, ours, theirs = matchups.tails[seat], out.curves[seat], out.curves[other]
    for level in range(_LEVELS):
        _among(tails, theirs, _TOPS[level], rows[_AMONG_THEIRS + level])
        if level % 2:
            _among(tails, ours, _TOPS[level], rows[_AMONG_OURS + level // 2])
        position[_RANGES + level] = _range_among(ours, theirs, _TOPS[level])
        position[_RANGES + _LEVELS + level] = _range_among(theirs, ours, _TOPS[level])
    before = float32(0)
    for place, mass in enumerate(masses[seat]):
        rows[_PLACE, place] = middle = before + float32(0.5) * mass
        rows[_PLACE + 1, place] = np.sqrt(middle)
        before += mass
    for part in range(_SLICES):
        size = _CUTS[part + 1] - _CUTS[part]
        for against in range(_SLICES):
            edge = dot_rows(out.slices[seat, part], rows[_BY_SLICE + against])
            position[part * _SLICES + against] = edge / size
    position[_SETTINGS - 1] = dot_rows(masses[seat], rows[_EDGE])
    for setting in range(SETTINGS):
        position[_SETTINGS + setting] = settings[setting]
