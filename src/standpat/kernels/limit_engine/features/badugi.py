"""What a Badugi player sees: their own cards, and how many the others drew."""

from standpat.kernels.limit_engine.bitsets import (
    ALL_CARDS,
    ONE_RANK,
    RANKS,
    count,
    highest,
    lowest_few,
    nth_rank,
    ranks_of,
    suit_of,
)
from standpat.kernels.limit_engine.features.sparse_input import Notes, measure, note
from standpat.kernels.limit_engine.hand import DRAW, FlatHand
from standpat.kernels.limit_engine.shared import shared, small

_EIGHT_OR_LOWER = 0xFF * ONE_RANK


@small
def _last_draw(hand: FlatHand, seat: int) -> int:
    """0 to 2 for the number of cards and 3 for more. Four more for a seat still to draw."""
    return min(hand.draws[seat] % 6, 3) + 4 * ((hand.need == DRAW) & (hand.queue >> seat & 1))


@small
def _grade(counting: int) -> int:
    """One of 16: badugis and three-card hands by their top card, and then the rest."""
    top = highest(ranks_of(counting))
    if count(counting) == 4:
        return max(top - 4, 0)
    return 9 + min(max(top - 3, 0), 5) if count(counting) == 3 else 15


@small
def badugi_threat(hand: FlatHand, seat: int) -> int:
    last = min(hand.draws[seat] % 6, 3)
    return 12 if last == 0 else 3 - last


@small
def badugi_glance(hand: FlatHand, seat: int) -> int:
    return _last_draw(hand, seat) * 2 + (hand.draws[seat] // 6 % 6 == 0 and hand.street > 1)


@shared
def note_badugi_hand(notes: Notes, hand: FlatHand, counting: int) -> None:
    seat, ranks = hand.turn, ranks_of(counting)
    first, second, third = nth_rank(ranks, 0), nth_rank(ranks, 1), nth_rank(ranks, 2)
    note(notes, first, 13)
    note(notes, second * 3 + max(count(ranks) - 2, 0), 42)
    note(notes, third * 2 + (count(ranks) == 4), 28)
    note(notes, nth_rank(ranks, 3), 14)
    note(notes, third * 14 + second, 196)
    measure(notes, (highest(ranks) - 9) / 3 * (count(ranks) == 4))
    measure(notes, (third - 6) / 3 * (count(ranks) > 2))
    kept = counting & lowest_few(ranks, 3) * ONE_RANK
    outs = ALL_CARDS & ~(ranks_of(kept) * ONE_RANK)
    for suit in range(4):
        outs &= ~((RANKS << 16 * suit) * (suit_of(kept, suit) > 0))
    seen = hand.cards[seat] | hand.thrown[seat]
    measure(notes, count(outs & seen & ~counting) / 2)
    measure(notes, count(outs & seen & ~counting & _EIGHT_OR_LOWER) / 2)
    measure(notes, count(seen & ~counting & _EIGHT_OR_LOWER) / 3)
    note(notes, hand.draws[seat] % 216, 216)
    pat = one = 0
    for other in range(hand.seats):
        if other != seat and hand.live >> other & 1:
            pat += hand.draws[other] % 6 == 0
            one += hand.draws[other] % 6 == 1
    note(notes, (min(pat, 2) * 4 + min(one, 3)) * 16 + _grade(counting), 192)


@shared
def note_badugi_rival(notes: Notes, hand: FlatHand, rival: int, counting: int) -> None:
    last = _last_draw(hand, rival)
    note(notes, hand.draws[rival] % 216, 216)
    note(notes, last * 4 + _last_draw(hand, hand.turn) % 4, 32)
    note(notes, badugi_glance(hand, rival) * 16 + _grade(counting), 256)
