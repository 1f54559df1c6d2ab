"""Playing out Badugi's draws."""

from typing import Any

from numpy import int64, uint32, uint64

from standpat.kernels.arrays import Array, Cards, Ints
from standpat.kernels.chance import STEP, below, scrambled
from standpat.kernels.compiling import count_bits, inlined, kernel

_DECK = (1 << 52) - 1


@inlined
def _kept(hand: Any, worst_pat: Any, tables: tuple[Array, ...]) -> int64:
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
    tables: tuple[Array, ...],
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
