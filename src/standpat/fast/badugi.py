"""Badugi: ranking hands, and playing out the draws."""

from typing import Any

from numpy import int32, int64, uint8, uint32, uint64

from standpat.fast.arrays import Cards, Ints, Strengths, Table
from standpat.fast.chance import STEP, below, scrambled
from standpat.fast.compiling import count_bits, inlined, kernel

_DECK = (1 << 52) - 1


@inlined
def _merit(card: Any) -> uint8:
    """The card's digit in a strength (13 for an ace, 1 for a king), and below that its suit."""
    return uint8((uint8(103) if uint8(card) >= uint8(48) else uint8(51)) - card)


@inlined
def _apart(one: uint8, other: uint8) -> bool:
    difference = uint8(one ^ other)
    return bool((difference > uint8(3)) & (uint8(difference & 3) != uint8(0)))


@inlined
def _strength(first: Any, second: Any, third: Any, fourth: Any) -> int32:
    """No table and no branch, so that the compiler can rank dozens of hands at once."""
    a, b, c, d = _merit(first), _merit(second), _merit(third), _merit(fourth)
    a, b, c, d = max(a, b), min(a, b), max(c, d), min(c, d)
    a, c, b, d = max(a, c), min(a, c), max(b, d), min(b, d)
    b, c = max(b, c), min(b, c)
    ab, ac, ad = _apart(a, b), _apart(a, c), _apart(a, d)
    bc, bd, cd = _apart(b, c), _apart(b, d), _apart(c, d)
    abc, abd, acd, bcd = ab & ac & bc, ab & ad & bd, ac & ad & cd, bc & bd & cd
    four, three = abc & abd & cd, abc | abd | acd | bcd
    two = ab | ac | ad | bc | bd | cd
    # From a, the lowest card, up to d. The first subset that counts is the best of its size.
    none = uint8(0)
    top2 = b if ab else c if ac | bc else d
    next2 = a if ab | ac | (ad & ~bc) else b if bc | bd else c
    top3, next3 = c if abc else d, b if abc | abd else c
    last3 = a if abc | abd | acd else b
    top = d if four else top3 if three else top2 if two else a
    after = c if four else next3 if three else next2 if two else none
    later = b if four else last3 if three else none
    last = a if four else none
    upper = uint8(uint8(top << 2) & 0xF0 | uint8(after >> 2))
    lower = uint8(uint8(later << 2) & 0xF0 | uint8(last >> 2))
    return int32(uint8(1 + two + three + four) << 16 | upper << 8 | lower)


@kernel
def rank_hands(cards: Cards, out: Strengths) -> bool:
    """Rank each four cards in a row, and say whether every hand was four different cards."""
    faults = uint8(0)
    for hand in range(len(out)):
        a, b, c, d = cards[4 * hand], cards[4 * hand + 1], cards[4 * hand + 2], cards[4 * hand + 3]
        twice = (a == b) | (a == c) | (a == d) | (b == c) | (b == d) | (c == d)
        faults = uint8(faults | twice | (max(a, b, c, d) > uint8(51)))
        out[hand] = _strength(a, b, c, d)
    return not faults


@kernel
def rank_deals(cards: Cards, rows: Ints, out: Strengths) -> None:
    """Rank one seat's hand in every deal. A short hand names one of its rows again."""
    a, b, c, d = cards[rows[0]], cards[rows[1]], cards[rows[2]], cards[rows[3]]
    for deal in range(len(out)):
        out[deal] = _strength(a[deal], b[deal], c[deal], d[deal])


@inlined
def _kept(hand: Any, worst_pat: Any, tables: tuple[Table, ...]) -> int64:
    """A bit for each card to keep. ``hand`` has a card in each byte, the oldest lowest."""
    orders, matches, keeps = tables
    ranks = suits = lows = 0
    for shift in range(0, 32, 8):
        rank = hand >> shift + 2 & 15
        ranks, suits = 13 * ranks + rank, 4 * suits + (hand >> shift & 3)
        lows |= 2 << rank
    keep = int64(keeps[orders[uint32(ranks)], matches[uint32(suits)]])
    breaks = (keep & 15 == 15) & ((lows | lows >> 13) & 0x1FFF > worst_pat)
    return int64(keep & 15 ^ (keep >> 4) * breaks)


@inlined
def _any_of(mask: Any, bits: uint64) -> int64:
    for _ in range(below(bits, count_bits(mask))):
        mask &= mask - 1
    return int64(count_bits((mask & -mask) - 1))


@kernel
def play_draws(
    cards: Cards,
    rows: Ints,
    stub: int,
    worst_pats: Ints,
    key: uint64,
    first: int,
    scratch: Ints,
    finals: Cards,
    tables: tuple[Table, ...],
) -> None:
    """Play each deal's draws from the rows after ``stub``, and reshuffle when those run out.

    ``worst_pats[draw, seat]`` is the worst badugi to stand on, with a bit for each rank from the
    ace up. ``finals`` gets four rows for each seat.
    """
    hands, seen = scratch[0], scratch[1]
    for deal in range(cards.shape[1]):
        for seat in range(len(rows)):
            hands[seat] = seen[seat] = 0
            for place in range(4):
                card = int64(cards[rows[seat, place], deal])
                hands[seat] |= card << 8 * place
                seen[seat] |= 1 << card
        top, deck, state = stub, int64(0), scrambled(key + uint64(first + deal) * STEP)
        for draw in range(len(worst_pats)):
            for seat in range(len(rows)):
                old = hands[seat]
                keep = _kept(old, worst_pats[draw, seat], tables)
                hand = size = int64(0)
                for place in range(4):
                    stays = keep >> place & 1
                    hand |= (old >> 8 * place & 63 * stays) << size
                    size += 8 * stays
                while size < 32:
                    if top < len(cards):
                        card = int64(cards[top, deal])
                        top += 1
                    else:
                        if deck & ~seen[seat] == 0:
                            deck = int64(_DECK)
                            for other in range(len(rows)):
                                held = hand if other == seat else hands[other]
                                for shift in range(0, size if other == seat else 32, 8):
                                    deck &= ~(1 << (held >> shift & 63))
                        state += STEP
                        card = _any_of(deck & ~seen[seat], scrambled(state))
                        deck ^= 1 << card
                    seen[seat] |= 1 << card
                    hand |= card << size
                    size += 8
                hands[seat] = hand
        for seat in range(len(rows)):
            for place in range(4):
                finals[4 * seat + place, deal] = hands[seat] >> 8 * place & 63
