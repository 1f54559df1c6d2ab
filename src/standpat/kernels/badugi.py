"""Ranking Badugi hands, with no table and no branch."""

from numpy import uint8

from standpat.kernels.arrays import Cards, Ints, Strengths
from standpat.kernels.compiling import inlined, kernel
from standpat.kernels.tiles import (
    FAULTS,
    OUT,
    N,
    digits,
    either,
    in_order,
    load_rows,
    low_first,
    unload,
)


@inlined
def _apart(one: uint8, other: uint8) -> bool:
    difference = uint8(one ^ other)
    return bool((difference > uint8(3)) & (uint8(difference & 3) != uint8(0)))


@inlined
def _rank_tile(tile: Cards) -> None:
    for i in range(N):
        a, b = in_order(low_first(tile[i]), low_first(tile[N + i]))
        c, d = in_order(low_first(tile[2 * N + i]), low_first(tile[3 * N + i]))
        (a, c), (b, d) = in_order(a, c), in_order(b, d)
        b, c = in_order(b, c)
        tile[FAULTS + i] = (a == b) | (b == c) | (c == d) | (d > uint8(51))
        ab, ac, ad = _apart(a, b), _apart(a, c), _apart(a, d)
        bc, bd, cd = _apart(b, c), _apart(b, d), _apart(c, d)
        abc, abd, acd, bcd = ab & ac & bc, ab & ad & bd, ac & ad & cd, bc & bd & cd
        two, three, four = ab | ac | ad | bc | bd | cd, abc | abd | acd | bcd, abc & abd & cd
        a, b, c, d, none = uint8(a >> 2), uint8(b >> 2), uint8(c >> 2), uint8(d >> 2), uint8(13)
        # The cards run from a, the lowest, so the first subset that counts is the best of its size.
        top = either(ab, b, either(ac | bc, c, either(two, d, a)))
        second = either(ab | ac | (ad & ~bc), a, either(bc | bd, b, either(two, c, none)))
        top = either(four, d, either(abc, c, either(three, d, top)))
        second = either(four, c, either(abc | abd, b, either(three, c, second)))
        third = either(four, b, either(abc | abd | acd, a, either(three, b, none)))
        tile[OUT + i] = 0
        tile[OUT + N + i] = 1 + two + three + four
        tile[OUT + 2 * N + i] = digits(top, second)
        tile[OUT + 3 * N + i] = digits(third, either(four, a, none))


@kernel
def rank_hands(cards: Cards, out: Strengths, tile: Cards) -> bool:
    """Rank each four cards in a row, and say whether every hand was four different cards."""
    faults = uint8(0)
    for start in range(0, len(out), N):
        hands, strengths = cards[4 * start :], out[start : start + N]
        for hand in range(len(strengths)):
            for place in range(4):
                tile[place * N + hand] = hands[4 * hand + place]
        _rank_tile(tile)
        faults = uint8(faults | unload(tile, strengths))
    return not faults


@kernel
def rank_deals(cards: Cards, rows: Ints, out: Strengths, tile: Cards) -> None:
    """Rank one seat's hand in every deal. A short hand names one of its rows again."""
    for start in range(0, len(out), N):
        load_rows(tile, cards, rows, start)
        _rank_tile(tile)
        unload(tile, out[start : start + N])
