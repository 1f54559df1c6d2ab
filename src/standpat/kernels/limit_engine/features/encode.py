"""Everything that a seat sees: the two most dangerous opponents in full, and the rest in summary.

Each ranking has a module with ``encode_own``, ``encode_opponent``, ``threat`` and ``summary``.
"""

from standpat.kernels.limit_engine.bitsets import lowest
from standpat.kernels.limit_engine.features import ace_to_five, badugi, high
from standpat.kernels.limit_engine.features.action import (
    aggression,
    encode_betting,
    encode_chips,
    encode_seats,
    relative_position,
)
from standpat.kernels.limit_engine.features.sparse_input import SparseInput, one_hot
from standpat.kernels.limit_engine.hand import ACE_TO_FIVE, BADUGI, DRAW, HandRecord
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline
from standpat.kernels.limit_engine.strengths import counting_cards, high_strength

# By ranking. Each betting round and each draw is a stage, with a network of its own.
STAGES = (7, 5, 5)
INPUTS = (2869, 2780, 3123)


@jitable_inline
def stage_of(hand: HandRecord) -> int:
    return 2 * hand.street - (hand.need == DRAW) if hand.ranking == BADUGI else hand.street


@jitable_inline
def _threat(hand: HandRecord, seat: int) -> int:
    if hand.ranking == BADUGI:
        return badugi.threat(hand, seat)
    if hand.ranking == ACE_TO_FIVE:
        return ace_to_five.threat(hand, seat)
    return high.threat(hand, seat)


@jitable_inline
def _summary(hand: HandRecord, seat: int) -> int:
    if hand.ranking == BADUGI:
        return badugi.summary(hand, seat)
    if hand.ranking == ACE_TO_FIVE:
        return ace_to_five.summary(hand, seat)
    return high.summary(hand, seat)


@jitable
def _most_dangerous(hand: HandRecord, seats: int) -> int:
    chosen, most = lowest(seats), -1
    seats = seats if seats & seats - 1 else 0
    while seats:
        seat = lowest(seats)
        seats &= seats - 1
        threat, now = _threat(hand, seat), aggression(hand, hand.street, seat)
        threat += (8 if hand.street == 0 else 4) * now * now + 2 * (seat == hand.aggressor)
        threat += aggression(hand, hand.street - 1, seat) if hand.street else 0
        chosen = seat if threat > most else chosen
        most = max(most, threat)
    return chosen


@jitable
def encode(features: SparseInput, hand: HandRecord, choices: int) -> None:
    features.length = features.base = 0
    one_hot(features, 0, 1)
    encode_chips(features, hand, choices)
    encode_seats(features, hand)
    cards, held = hand.cards[hand.turn], 0
    if hand.ranking == BADUGI:
        held = counting_cards(cards)
        badugi.encode_own(features, hand, held)
    elif hand.ranking == ACE_TO_FIVE:
        ace_to_five.encode_own(features, hand)
    else:
        held = high_strength(cards | hand.board, hand.wild)
        high.encode_own(features, hand, held)
    others = hand.live & ~(1 << hand.turn)
    for _ in range(2):
        if not others:
            return
        opponent = _most_dangerous(hand, others)
        others &= ~(1 << opponent)
        encode_betting(features, hand, opponent)
        if hand.ranking == BADUGI:
            badugi.encode_opponent(features, hand, opponent, held)
        elif hand.ranking == ACE_TO_FIVE:
            ace_to_five.encode_opponent(features, hand, opponent)
        else:
            high.encode_opponent(features, hand, opponent, held)
    shared_inputs = features.base
    while others:
        seat = lowest(others)
        others &= others - 1
        features.base = shared_inputs
        doing = aggression(hand, hand.street, seat) * 4 + relative_position(hand, seat)
        one_hot(features, _summary(hand, seat) * 12 + doing, 192)
