"""Features for the ace-to-five ranking, tuned on Razz: own cards, boards and dead cards."""

from standpat.kernels.limit_engine.bitsets import (
    ONE_RANK,
    RANKS,
    count,
    highest,
    lowest,
    lowest_few,
    nth_rank,
    ranks_of,
)
from standpat.kernels.limit_engine.features.sparse_input import (
    SparseInput,
    one_hot,
    one_hot_if,
    scalar,
)
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline

_FIVE, _EIGHT = 0x1F, 0xFF  # That rank or lower.


@jitable_inline
def _showing(hand: HandRecord, seat: int) -> int:
    return ranks_of(hand.up[seat] | hand.board)


@jitable_inline
def _at_best(ranks: int) -> int:
    """A board's hand with two perfect hole cards."""
    return lowest_few(ranks | lowest_few(RANKS ^ ranks, 2), 5)


@jitable_inline
def _lead(own: int, theirs: int) -> int:
    """One of 12: who is ahead, and at which of the five cards that is settled."""
    if count(own) != count(theirs):
        return 10 + (count(own) > count(theirs))
    split = max(highest(own ^ theirs), 0)
    return min(count(own >> split >> 1), 4) * 2 + (own <= theirs)


@jitable_inline
def threat(hand: HandRecord, seat: int) -> int:
    ranks = _showing(hand, seat)
    return 2 * count(ranks & 0x3F) + 3 * count(ranks & _EIGHT) + count(ranks & 0x3FF)


@jitable_inline
def summary(hand: HandRecord, seat: int) -> int:
    if hand.street == 0:
        return lowest(_showing(hand, seat) | 1 << 13)
    return threat(hand, seat) * 5 // 8


@jitable_inline
def _encode_board(features: SparseInput, hand: HandRecord, seat: int) -> None:
    ranks, street = _showing(hand, seat), hand.street
    for place in range(4):
        one_hot_if(features, place <= street, nth_rank(ranks, place), 14)
    last = ranks_of(hand.last_up[seat])
    paired = count(hand.up[seat] & last * ONE_RANK) > 1
    one_hot_if(features, street > 0, 13 if paired else lowest(last | 1 << 13), 14)
    one_hot_if(features, street > 0, lowest(ranks_of(hand.first_up[seat]) | 1 << 13), 14)


@jitable
def encode_own(features: SparseInput, hand: HandRecord) -> None:
    seat = hand.turn
    cards = hand.cards[seat] | hand.board
    ranks, held = ranks_of(cards), min(hand.street + 3, 5)
    for place in range(5):
        one_hot_if(features, place < held, nth_rank(ranks, place), 14)
    top, second = nth_rank(ranks, held - 1), nth_rank(ranks, held - 2)
    one_hot(features, top * 14 + second, 196)
    scalar(features, (top - 9) / 3)
    scalar(features, (second - 6) / 3)
    _encode_board(features, hand, seat)
    dead = hand.exposed & ~cards
    for wanted in (_FIVE, _EIGHT, (1 << top) - 1):
        outs = (wanted & ~ranks) * ONE_RANK
        scalar(features, count(outs & dead) / 3)
    scalar(features, count(ranks * ONE_RANK & dead) / 3)
    lower = low = 0
    for other in range(hand.seats):
        if other != seat and hand.live >> other & 1:
            low += threat(hand, other) >= 4 * count(hand.up[other])
            lower += threat(hand, other) >= threat(hand, seat)
    one_hot(features, min(low, 4) * 5 + min(lower, 4), 25)


@jitable
def encode_opponent(features: SparseInput, hand: HandRecord, opponent: int) -> None:
    seat, held = hand.turn, min(hand.street + 3, 5)
    _encode_board(features, hand, opponent)
    own, showing = lowest_few(ranks_of(hand.cards[seat] | hand.board), 5), _showing(hand, opponent)
    theirs = _at_best(showing)
    one_hot(features, nth_rank(own, held - 1) * 14 + nth_rank(theirs, held - 1), 196)
    one_hot(features, nth_rank(own, held - 2) * 14 + nth_rank(theirs, held - 2), 196)
    one_hot(features, _lead(own, theirs) * 12 + _lead(_at_best(_showing(hand, seat)), theirs), 144)
    seen = (hand.exposed | hand.cards[seat]) & ~hand.up[opponent]
    scalar(features, count(seen & (showing & _EIGHT) * ONE_RANK) / 3)
    scalar(features, count(seen & (_EIGHT & ~showing) * ONE_RANK) / 4 - 1)
