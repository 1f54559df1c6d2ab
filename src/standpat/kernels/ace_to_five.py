"""Ranking seven-card Razz hands, with no table and no branch."""

from numpy import uint8

from standpat.kernels.arrays import Cards, Ints, Strengths
from standpat.kernels.compiling import inlined, kernel
from standpat.kernels.tiles import (
    FAULTS,
    OUT,
    N,
    digits,
    either,
    has_twice,
    load_rows,
    load_sevens,
    low_first,
    seven_in_order,
    unload,
)

_AGAIN = uint8(16)  # Added to a rank for each time that it has come before.


@inlined
def _after(before: uint8, card: uint8) -> uint8:
    rank = uint8(card >> 2)
    return either(uint8(before & 15) == rank, uint8(before + _AGAIN), rank)


@inlined
def _rank_tile(tile: Cards) -> None:
    for i in range(N):
        a, b, c = low_first(tile[i]), low_first(tile[N + i]), low_first(tile[2 * N + i])
        d, e = low_first(tile[3 * N + i]), low_first(tile[4 * N + i])
        f, g = low_first(tile[5 * N + i]), low_first(tile[6 * N + i])
        a, b, c, d, e, f, g = seven_in_order((a, b, c, d, e, f, g))
        tile[FAULTS + i] = has_twice((a, b, c, d, e, f, g)) | (g > uint8(51))
        a = uint8(a >> 2)
        b = _after(a, b)
        c = _after(b, c)
        d = _after(c, d)
        e = _after(d, e)
        f = _after(e, f)
        # Every rank once comes before any rank twice, so the first five are the hand.
        a, b, c, d, e, f, g = seven_in_order((a, b, c, d, e, f, _after(f, g)))
        pair, two_pair, full = e >= _AGAIN, d >= _AGAIN, c >= _AGAIN
        d, e = uint8(d & 15), uint8(e & 15)
        kicker = either(full, b, uint8(a + b + c - d - e))
        third = either(two_pair, either(full, a, d), either(pair & (e != d), d, c))
        fourth = either(two_pair, either(full, b, d), either(pair & (e < c), c, b))
        fifth = either(two_pair, kicker, either(pair & (e == a), b, a))
        tile[OUT + i] = 5
        tile[OUT + N + i] = digits(8 + pair + two_pair + 2 * full, e)
        tile[OUT + 2 * N + i] = digits(either(pair, e, d), third)
        tile[OUT + 3 * N + i] = digits(fourth, fifth)


@kernel
def rank_hands(cards: Cards, out: Strengths, tile: Cards) -> bool:
    """Rank each seven cards in a row, and say whether every hand was seven different cards."""
    faults = uint8(0)
    for start in range(0, len(out), N):
        strengths = out[start : start + N]
        load_sevens(tile, cards[7 * start :], len(strengths))
        _rank_tile(tile)
        faults = uint8(faults | unload(tile, strengths))
    return not faults


@kernel
def rank_deals(cards: Cards, rows: Ints, out: Strengths, tile: Cards) -> None:
    """Rank one seat's hand in every deal."""
    for start in range(0, len(out), N):
        load_rows(tile, cards, rows, start)
        _rank_tile(tile)
        unload(tile, out[start : start + N])
