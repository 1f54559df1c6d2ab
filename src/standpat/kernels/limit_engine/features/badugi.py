"""Features for the badugi ranking with draws: own cards, and how many the others drew."""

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
from standpat.kernels.limit_engine.features.sparse_input import SparseInput, one_hot, scalar
from standpat.kernels.limit_engine.hand import DRAW, HandRecord
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline

_EIGHT_OR_LOWER = 0xFF * ONE_RANK


@jitable_inline
def _last_draw(hand: HandRecord, seat: int) -> int:
    """0 to 2 for the number of cards and 3 for more. Four more for a seat still to draw."""
    return min(hand.draws[seat] % 6, 3) + 4 * ((hand.need == DRAW) & (hand.queue >> seat & 1))


@jitable_inline
def _grade(counting: int) -> int:
    """One of 16: badugis and three-card hands by their top card, and then the rest."""
    top = highest(ranks_of(counting))
    if count(counting) == 4:
        return max(top - 4, 0)
    return 9 + min(max(top - 3, 0), 5) if count(counting) == 3 else 15


@jitable_inline
def threat(hand: HandRecord, seat: int) -> int:
    last = min(hand.draws[seat] % 6, 3)
    return 12 if last == 0 else 3 - last


@jitable_inline
def summary(hand: HandRecord, seat: int) -> int:
    return _last_draw(hand, seat) * 2 + (hand.draws[seat] // 6 % 6 == 0 and hand.street > 1)


@jitable
def encode_own(features: SparseInput, hand: HandRecord, counting: int) -> None:
    seat, ranks = hand.turn, ranks_of(counting)
    first, second, third = nth_rank(ranks, 0), nth_rank(ranks, 1), nth_rank(ranks, 2)
    one_hot(features, first, 13)
    one_hot(features, second * 3 + max(count(ranks) - 2, 0), 42)
    one_hot(features, third * 2 + (count(ranks) == 4), 28)
    one_hot(features, nth_rank(ranks, 3), 14)
    one_hot(features, third * 14 + second, 196)
    scalar(features, (highest(ranks) - 9) / 3 * (count(ranks) == 4))
    scalar(features, (third - 6) / 3 * (count(ranks) > 2))
    kept = counting & lowest_few(ranks, 3) * ONE_RANK
    outs = ALL_CARDS & ~(ranks_of(kept) * ONE_RANK)
    for suit in range(4):
        outs &= ~((RANKS << 16 * suit) * (suit_of(kept, suit) > 0))
    seen = hand.cards[seat] | hand.thrown[seat]
    scalar(features, count(outs & seen & ~counting) / 2)
    scalar(features, count(outs & seen & ~counting & _EIGHT_OR_LOWER) / 2)
    scalar(features, count(seen & ~counting & _EIGHT_OR_LOWER) / 3)
    one_hot(features, hand.draws[seat] % 216, 216)
    pat = one = 0
    for other in range(hand.seats):
        if other != seat and hand.live >> other & 1:
            pat += hand.draws[other] % 6 == 0
            one += hand.draws[other] % 6 == 1
    one_hot(features, (min(pat, 2) * 4 + min(one, 3)) * 16 + _grade(counting), 192)


@jitable
def encode_opponent(features: SparseInput, hand: HandRecord, opponent: int, counting: int) -> None:
    last = _last_draw(hand, opponent)
    one_hot(features, hand.draws[opponent] % 216, 216)
    one_hot(features, last * 4 + _last_draw(hand, hand.turn) % 4, 32)
    one_hot(features, summary(hand, opponent) * 16 + _grade(counting), 256)
