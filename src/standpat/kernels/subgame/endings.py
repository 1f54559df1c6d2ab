"""What folds and showdowns are worth to each holding, with exact card removal in linear time.

The mass that can be dealt beside a holding follows by inclusion and exclusion over the subsets of
its cards, as in Johanson, Waugh, Bowling and Zinkevich, "Accelerating Best Response Calculation in
Large Extensive Games" (2011). Those sums hop about, so the vectors run across endings instead.
"""

from numpy import uint64

from standpat.kernels.arrays import Array, Ints
from standpat.kernels.compiling import called, inlined
from standpat.kernels.simd import (
    Vector,
    add_product,
    broadcast32,
    load8,
    load32,
    store,
    transposed,
)
from standpat.kernels.subgame.layout import (
    IS_SHOWDOWN,
    LANES,
    ROUND,
    USED,
    VECTOR,
    Cards,
    Plan,
    Rows,
    Scratch,
)


@inlined
def _into_lanes(rows: Array, starts: Ints, used: int, holdings: int, lanes: Array) -> None:
    for lane in range(0, used, VECTOR):
        a, b, c, d = starts[lane], starts[lane + 1], starts[lane + 2], starts[lane + 3]
        e, f, g, h = starts[lane + 4], starts[lane + 5], starts[lane + 6], starts[lane + 7]
        for at in range(0, holdings, VECTOR):
            low = load8(rows, a + at), load8(rows, b + at), load8(rows, c + at), load8(rows, d + at)
            top = load8(rows, e + at), load8(rows, f + at), load8(rows, g + at), load8(rows, h + at)
            tile = transposed(low + top)
            for n in range(VECTOR):
                store(lanes, (at + n) * LANES + lane, tile[n])


@inlined
def _add_from_lanes(lanes: Array, starts: Ints, used: int, holdings: int, rows: Array) -> None:
    for lane in range(0, used, VECTOR):
        for at in range(0, holdings, VECTOR):
            first = at * LANES + lane
            tile = transposed(_four(lanes, first) + _four(lanes, first + 4 * LANES))
            for n in range(VECTOR):
                to = starts[uint64(lane + n)] + at
                store(rows, to, load8(rows, to) + tile[n])


@inlined
def _four(lanes: Array, at: int) -> tuple[Vector, Vector, Vector, Vector]:
    second, third, fourth = at + LANES, at + 2 * LANES, at + 3 * LANES
    return load8(lanes, at), load8(lanes, second), load8(lanes, third), load8(lanes, fourth)


@inlined
def _count_in(cards: Cards, start: int, size: int, mass: Vector, sums: Array) -> None:
    for entry in range(start, start + size):
        at = cards.subsets[uint64(entry)]
        store(sums, at, load32(sums, at) + mass)


@inlined
def _beside(cards: Cards, start: int, size: int, sums: Array) -> Vector:
    total = broadcast32(0.0)
    for entry in range(start, start + size):
        factor = broadcast32(cards.factors[uint64(entry)])
        total = add_product(total, load32(sums, cards.subsets[uint64(entry)]), factor)
    return total


@called
def value_endings(plan: Plan, own: Cards, other: Cards, rows: Rows, scratch: Scratch) -> None:
    """Add each ending's value to the seat's last row before it."""
    masses, values, sums = scratch
    for number in range(len(plan.batches)):
        batch = plan.batches[number]
        start, holdings, size = own.sizes[batch[ROUND]]
        their_start, theirs, their_size = other.sizes[batch[ROUND]]
        chips, stakes = load32(plan.chips, number * LANES), load32(plan.stakes, number * LANES)
        _into_lanes(rows.reach, plan.other_rows[number], batch[USED], theirs, masses)
        for at in range(0, len(sums), LANES):
            store(sums, at, broadcast32(0.0))
        if batch[IS_SHOWDOWN]:
            for step in range(len(own.order)):
                holding, share = own.order[step], own.shares[step]
                if share:
                    mass = load32(masses, holding * LANES) * broadcast32(share)
                    _count_in(other, their_start + holding * their_size, their_size, mass, sums)
                else:
                    store(values, holding * LANES, _beside(own, start + holding * size, size, sums))
        else:
            for holding in range(theirs):
                mass = load32(masses, holding * LANES)
                _count_in(other, their_start + holding * their_size, their_size, mass, sums)
        for holding in range(holdings):
            value = _beside(own, start + holding * size, size, sums) * (chips - stakes)
            if batch[IS_SHOWDOWN]:
                value = add_product(value, load32(values, holding * LANES), stakes + stakes)
            store(values, holding * LANES, value)
        _add_from_lanes(values, plan.own_rows[number], batch[USED], holdings, rows.values)
