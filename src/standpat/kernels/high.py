"""High hands with a wild rank, and the showdown of The Good, the Bad and the Ugly."""

from numpy import float32, int32, uint8, uint16, uint32, uint64

from standpat.kernels.arrays import Array, Cards, Ints, Strengths
from standpat.kernels.compiling import count_bits, inlined, kernel
from standpat.kernels.tables import LOW_BITS, LOW_MASK, ONE_RANK, WILD
from standpat.kernels.tiles import (
    FAULTS,
    OUT,
    N,
    Seven,
    either,
    has_twice,
    load_sevens,
    seven_in_order,
    unload,
)

NO_WILD = 15


@inlined
def _greater(one: float32, other: float32) -> float32:
    """The tables hold floats because for them, unlike integers, this compiles to no branch."""
    return one if one > other else other


@inlined
def _place(key: uint64, low: Array, high: Array) -> uint64:
    return uint64(low[uint32(key & LOW_MASK)] + high[uint32(uint32(key) >> LOW_BITS)])


@inlined
def word_strength(word: uint64, wild: uint64, tables: tuple[Array, ...]) -> int32:
    suit_keys, low, high, ranked, flushes = tables[1:6]
    wilds, plain = count_bits(word & wild), word & ~wild
    key, flush = uint64(0), float32(0)
    for shift in range(0, 64, 16):
        suit = plain >> uint64(shift) & uint64(0xFFFF)
        key += suit_keys[suit]
        flush = _greater(flush, flushes[wilds, suit])
    return int32(_greater(flush, ranked[wilds, _place(key, low, high)]))


@inlined
def _marked(card: uint8, wild: uint8) -> uint8:
    """A wild card moves up to the rank ``WILD``, and what is no card to the rank above that."""
    card = either(card > uint8(51), uint8(4 * WILD + 4), card)
    return either(uint8(card >> 2) == wild, uint8(uint8(card & 3) | uint8(4 * WILD)), card)


@inlined
def _suited(card: uint8, suit: int) -> uint8:
    """A count of four bits for each of two suits."""
    own = uint8(card & 3)
    plain = either(
        own == uint8(suit), uint8(1), either(own == uint8(suit + 1), uint8(16), uint8(0))
    )
    return either(card >= uint8(4 * WILD), uint8(17), plain)


@inlined
def _five_suited(seven: Seven, suit: int) -> uint8:
    a, b, c, d, e, f, g = seven
    counts = _suited(a, suit) + _suited(b, suit) + _suited(c, suit) + _suited(d, suit)
    counts += _suited(e, suit) + _suited(f, suit) + _suited(g, suit)
    return uint8(uint8(counts + 0x33) & 0x88)  # From three, a count reaches its top bit at five.


@inlined
def _sort_tile(tile: Cards, wild: uint8) -> None:
    """Leave the sorted ranks, four bits each, and below them whether a flush is possible."""
    for i in range(N):
        a, b, c = _marked(tile[i], wild), _marked(tile[N + i], wild), _marked(tile[2 * N + i], wild)
        d, e = _marked(tile[3 * N + i], wild), _marked(tile[4 * N + i], wild)
        f, g = _marked(tile[5 * N + i], wild), _marked(tile[6 * N + i], wild)
        a, b, c, d, e, f, g = seven = seven_in_order((a, b, c, d, e, f, g))
        tile[FAULTS + i] = has_twice(seven) | (g >= uint8(4 * WILD + 4))
        flush = uint8(_five_suited(seven, 0) | _five_suited(seven, 2)) != uint8(0)
        tile[OUT + i] = uint8(a << 2) & 0xF0 | uint8(b >> 2)
        tile[OUT + N + i] = uint8(c << 2) & 0xF0 | uint8(d >> 2)
        tile[OUT + 2 * N + i] = uint8(e << 2) & 0xF0 | uint8(f >> 2)
        tile[OUT + 3 * N + i] = uint8(g << 2) & 0xF0 | flush


@kernel
def rank_hands(
    cards: Cards, out: Strengths, wild: int, tile: Cards, aside: Array, tables: tuple[Array, ...]
) -> bool:
    """Rank each seven cards in a row, and say whether every hand was seven different cards.

    Few hands can make a flush, so those are put aside, with no branch, for a second look.
    """
    bits, _, _, _, _, _, fronts, backs, unsuited = tables
    faults, wilds = uint8(0), uint64(ONE_RANK << wild if wild < WILD else 0)
    for start in range(0, len(out), N):
        hands, strengths, count = cards[7 * start :], out[start : start + N], uint64(0)
        load_sevens(tile, hands, len(strengths))
        _sort_tile(tile, uint8(wild))
        faults = uint8(faults | unload(tile, strengths))
        for hand in range(len(strengths)):
            ranks = uint32(strengths[hand])
            strengths[hand] = unsuited[
                uint64(fronts[uint16(ranks >> 16)] + backs[uint16(ranks) >> uint8(4)])
            ]
            aside[count] = hand
            count += uint64(ranks & 1)
        for hand in aside[:count]:
            word = uint64(0)
            for place in range(7):
                word |= bits[hands[uint64(7 * hand + place)]]
            strengths[hand] = word_strength(word, wilds, tables)
    return not faults


@kernel
def rank_deals(cards: Cards, rows: Ints, out: Strengths, tables: tuple[Array, ...]) -> None:
    """Rank one seat's hand in every deal, with 0 for a hand that the Ugly folds."""
    bits = tables[0]
    first, second, up, last = cards[rows[0]], cards[rows[1]], cards[rows[2]], cards[rows[3]]
    good, bad, ugly = cards[rows[4]], cards[rows[5]], cards[rows[6]]
    for deal in range(len(out)):
        lost = uint64(ONE_RANK << (bad[deal] >> 2))
        word = (bits[first[deal]] | bits[second[deal]] | bits[up[deal]]) & ~lost
        word |= bits[last[deal]] | bits[good[deal]] | bits[bad[deal]] | bits[ugly[deal]]
        shown = up[deal] >> 2
        stays = (shown != ugly[deal] >> 2) | (shown == bad[deal] >> 2)
        out[deal] = stays * word_strength(word, uint64(ONE_RANK << (good[deal] >> 2)), tables)
