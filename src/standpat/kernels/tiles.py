"""A small block of hands with a row for each card, on which a ranking needs only byte arithmetic.

With rows of a fixed length and nothing wider than a byte, the compiler ranks up to 64 hands in
each instruction. The cards go in rows 0 to 6, and each strength's four bytes come out from ``OUT``.
"""

from typing import Any

from numpy import int32, uint8

from standpat.kernels.arrays import Cards, Ints, Strengths
from standpat.kernels.compiling import inlined
from standpat.kernels.workspace import workspace

N = 1024
OUT = 7 * N
FAULTS = 11 * N  # Not zero where a hand has a card twice, or a code that is no card.

Seven = tuple[uint8, uint8, uint8, uint8, uint8, uint8, uint8]


def own_tile() -> Cards:
    return workspace("tile", (12 * N,), uint8)


@inlined
def low_first(card: Any) -> uint8:
    """A card's code with the ace moved to the bottom. What was no card is still above 51."""
    ace = uint8(card >> 2) == uint8(12)
    return either(ace, uint8(card & 3), max(uint8(card + 4), card))


@inlined
def in_order(one: uint8, other: uint8) -> tuple[uint8, uint8]:
    return min(one, other), max(one, other)


@inlined
def seven_in_order(seven: Seven) -> Seven:
    a, b, c, d, e, f, g = seven
    (a, g), (c, d), (e, f) = in_order(a, g), in_order(c, d), in_order(e, f)
    (a, c), (b, e), (d, g) = in_order(a, c), in_order(b, e), in_order(d, g)
    (a, b), (c, f), (d, e) = in_order(a, b), in_order(c, f), in_order(d, e)
    (b, c), (e, g) = in_order(b, c), in_order(e, g)
    (c, d), (e, f) = in_order(c, d), in_order(e, f)
    (b, c), (d, e), (f, g) = in_order(b, c), in_order(d, e), in_order(f, g)
    return a, b, c, d, e, f, g


@inlined
def has_twice(ordered: Seven) -> bool:
    a, b, c, d, e, f, g = ordered
    return bool((a == b) | (b == c) | (c == d) | (d == e) | (e == f) | (f == g))


@inlined
def either(condition: Any, one: uint8, other: uint8) -> uint8:
    return one if condition else other


@inlined
def digits(upper: Any, lower: Any) -> uint8:
    """Two ranks, from 0 for an ace, as they stand in a strength. 13 stands for no card."""
    return uint8(0xDD - uint8(upper << 4) - lower)


@inlined
def load_sevens(tile: Cards, hands: Cards, count: int) -> None:
    for hand in range(count):
        for place in range(7):
            tile[place * N + hand] = hands[7 * hand + place]


@inlined
def load_rows(tile: Cards, cards: Cards, rows: Ints, start: int) -> None:
    for place in range(len(rows)):
        source, target = cards[rows[place], start : start + N], tile[place * N :]
        for hand in range(len(source)):
            target[hand] = source[hand]


@inlined
def unload(tile: Cards, out: Strengths) -> uint8:
    faults = uint8(0)
    for hand in range(len(out)):
        upper = tile[OUT + hand] << 24 | tile[OUT + N + hand] << 16
        out[hand] = int32(upper | tile[OUT + 2 * N + hand] << 8 | tile[OUT + 3 * N + hand])
    for hand in range(len(out)):
        faults = uint8(faults | tile[FAULTS + hand])
    return faults
