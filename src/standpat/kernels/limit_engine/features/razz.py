"""What a Razz player sees: their own cards, the boards, and the cards that are dead."""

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
from standpat.kernels.limit_engine.features.sparse_input import Notes, measure, note, note_if
from standpat.kernels.limit_engine.hand import FlatHand
from standpat.kernels.limit_engine.shared import shared, small

_FIVE, _EIGHT = 0x1F, 0xFF  # That rank or lower.


@small
def _showing(hand: FlatHand, seat: int) -> int:
    return ranks_of(hand.up[seat] | hand.board)


@small
def _at_best(ranks: int) -> int:
    """A board's hand with two perfect hole cards."""
    return lowest_few(ranks | lowest_few(RANKS ^ ranks, 2), 5)


@small
def _lead(own: int, theirs: int) -> int:
    """One of 12: who is ahead, and at which of the five cards that is settled."""
    if count(own) != count(theirs):
        return 10 + (count(own) > count(theirs))
    split = max(highest(own ^ theirs), 0)
    return min(count(own >> split >> 1), 4) * 2 + (own <= theirs)


@small
def razz_threat(hand: FlatHand, seat: int) -> int:
    ranks = _showing(hand, seat)
    return 2 * count(ranks & 0x3F) + 3 * count(ranks & _EIGHT) + count(ranks & 0x3FF)


@small
def razz_glance(hand: FlatHand, seat: int) -> int:
    if hand.street == 0:
        return lowest(_showing(hand, seat) | 1 << 13)
    return razz_threat(hand, seat) * 5 // 8


@small
def _note_board(notes: Notes, hand: FlatHand, seat: int) -> None:
    ranks, street = _showing(hand, seat), hand.street
    for place in range(4):
        note_if(notes, place <= street, nth_rank(ranks, place), 14)
    last = ranks_of(hand.last_up[seat])
    paired = count(hand.up[seat] & last * ONE_RANK) > 1
    note_if(notes, street > 0, 13 if paired else lowest(last | 1 << 13), 14)
    note_if(notes, street > 0, lowest(ranks_of(hand.first_up[seat]) | 1 << 13), 14)


@shared
def note_razz_hand(notes: Notes, hand: FlatHand) -> None:
    seat = hand.turn
    cards = hand.cards[seat] | hand.board
    ranks, held = ranks_of(cards), min(hand.street + 3, 5)
    for place in range(5):
        note_if(notes, place < held, nth_rank(ranks, place), 14)
    top, second = nth_rank(ranks, held - 1), nth_rank(ranks, held - 2)
    note(notes, top * 14 + second, 196)
    measure(notes, (top - 9) / 3)
    measure(notes, (second - 6) / 3)
    _note_board(notes, hand, seat)
    dead = hand.exposed & ~cards
    for wanted in (_FIVE, _EIGHT, (1 << top) - 1):
        outs = (wanted & ~ranks) * ONE_RANK
        measure(notes, count(outs & dead) / 3)
    measure(notes, count(ranks * ONE_RANK & dead) / 3)
    lower = low = 0
    for other in range(hand.seats):
        if other != seat and hand.live >> other & 1:
            low += razz_threat(hand, other) >= 4 * count(hand.up[other])
            lower += razz_threat(hand, other) >= razz_threat(hand, seat)
    note(notes, min(low, 4) * 5 + min(lower, 4), 25)


@shared
def note_razz_rival(notes: Notes, hand: FlatHand, rival: int) -> None:
    seat, held = hand.turn, min(hand.street + 3, 5)
    _note_board(notes, hand, rival)
    own, showing = lowest_few(ranks_of(hand.cards[seat] | hand.board), 5), _showing(hand, rival)
    theirs = _at_best(showing)
    note(notes, nth_rank(own, held - 1) * 14 + nth_rank(theirs, held - 1), 196)
    note(notes, nth_rank(own, held - 2) * 14 + nth_rank(theirs, held - 2), 196)
    note(notes, _lead(own, theirs) * 12 + _lead(_at_best(_showing(hand, seat)), theirs), 144)
    seen = (hand.exposed | hand.cards[seat]) & ~hand.up[rival]
    measure(notes, count(seen & (showing & _EIGHT) * ONE_RANK) / 3)
    measure(notes, count(seen & (_EIGHT & ~showing) * ONE_RANK) / 4 - 1)
