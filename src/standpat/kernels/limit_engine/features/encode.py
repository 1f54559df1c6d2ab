"""Everything that a seat sees. The two most dangerous opponents are looked at closely."""

from standpat.kernels.limit_engine.bitsets import lowest
from standpat.kernels.limit_engine.features.action import (
    effort,
    note_chips,
    note_rival,
    note_seats,
    standing,
)
from standpat.kernels.limit_engine.features.badugi import (
    badugi_glance,
    badugi_threat,
    note_badugi_hand,
    note_badugi_rival,
)
from standpat.kernels.limit_engine.features.gbu import (
    gbu_glance,
    gbu_threat,
    note_gbu_hand,
    note_gbu_rival,
)
from standpat.kernels.limit_engine.features.razz import (
    note_razz_hand,
    note_razz_rival,
    razz_glance,
    razz_threat,
)
from standpat.kernels.limit_engine.features.sparse_input import Notes, note
from standpat.kernels.limit_engine.hand import BADUGI, DRAW, RAZZ, FlatHand
from standpat.kernels.limit_engine.shared import shared, small
from standpat.kernels.limit_engine.strengths import counting_cards, high_strength

# By ranking. Each betting round and each draw is a stage, with a network of its own.
STAGES = (7, 5, 5)
INPUTS = (2869, 2780, 3123)


@small
def stage_of(hand: FlatHand) -> int:
    return 2 * hand.street - (hand.need == DRAW) if hand.ranking == BADUGI else hand.street


@shared
def _most_dangerous(hand: FlatHand, seats: int) -> int:
    chosen, most = lowest(seats), -1
    seats = seats if seats & seats - 1 else 0
    while seats:
        seat = lowest(seats)
        seats &= seats - 1
        if hand.ranking == BADUGI:
            threat = badugi_threat(hand, seat)
        else:
            threat = razz_threat(hand, seat) if hand.ranking == RAZZ else gbu_threat(hand, seat)
        now = effort(hand, hand.street, seat)
        threat += (8 if hand.street == 0 else 4) * now * now + 2 * (seat == hand.aggressor)
        threat += effort(hand, hand.street - 1, seat) if hand.street else 0
        chosen = seat if threat > most else chosen
        most = max(most, threat)
    return chosen


@shared
def look(notes: Notes, hand: FlatHand, choices: int) -> None:
    notes.length = notes.base = 0
    note(notes, 0, 1)
    note_chips(notes, hand, choices)
    note_seats(notes, hand)
    cards, held = hand.cards[hand.turn], 0
    if hand.ranking == BADUGI:
        held = counting_cards(cards)
        note_badugi_hand(notes, hand, held)
    elif hand.ranking == RAZZ:
        note_razz_hand(notes, hand)
    else:
        held = high_strength(cards | hand.board, hand.wild)
        note_gbu_hand(notes, hand, held)
    others = hand.live & ~(1 << hand.turn)
    for _ in range(2):
        if not others:
            return
        rival = _most_dangerous(hand, others)
        others &= ~(1 << rival)
        note_rival(notes, hand, rival)
        if hand.ranking == BADUGI:
            note_badugi_rival(notes, hand, rival, held)
        elif hand.ranking == RAZZ:
            note_razz_rival(notes, hand, rival)
        else:
            note_gbu_rival(notes, hand, rival, held)
    shared_inputs = notes.base
    while others:
        seat = lowest(others)
        others &= others - 1
        if hand.ranking == BADUGI:
            glance = badugi_glance(hand, seat)
        else:
            glance = razz_glance(hand, seat) if hand.ranking == RAZZ else gbu_glance(hand, seat)
        notes.base = shared_inputs
        doing = effort(hand, hand.street, seat) * 4 + standing(hand, seat)
        note(notes, glance * 12 + doing, 192)
