"""Deals hand records. Each seat has its own random stream, so duplicate deals stay alike."""

from numpy import int64, uint64

from standpat.kernels.arrays import Array
from standpat.kernels.chance import STEP, below, scrambled
from standpat.kernels.compiling import called, inlined
from standpat.kernels.limit_engine.bitsets import count, lowest, up_to_four
from standpat.kernels.limit_engine.hand import DEAL, DRAW, OVER, SEATS, HandRecord
from standpat.kernels.limit_engine.play import cards_up, choose, deal, start, turn_card
from standpat.kernels.limit_engine.pots import pay_pots

TABLE, CHOOSING, STREAMS = SEATS, SEATS + 1, SEATS + 2


@inlined
def seed_streams(streams: Array, seed: int, deal: int) -> None:
    key = scrambled(scrambled(uint64(seed)) + uint64(deal) * STEP)
    for stream in range(STREAMS):
        streams[stream] = scrambled(key + uint64(stream) * STEP)


@inlined
def next_bits(streams: Array, stream: int) -> uint64:
    streams[stream] += STEP
    return scrambled(streams[stream])


@inlined
def fraction(streams: Array) -> float:
    return float(int64(next_bits(streams, CHOOSING) >> uint64(11)) * 2.0**-53)


@inlined
def _card_at(bits: uint64) -> int:
    place = int64(bits & uint64(63))
    return int(1 << place)


@inlined
def any_card(streams: Array, stream: int, cards: int) -> int:
    """Four tries at once, since a try that may fail is a branch that cannot be predicted."""
    while True:
        bits, card = next_bits(streams, stream), 0
        for shift in (18, 12, 6, 0):
            tried = _card_at(bits >> uint64(shift)) & cards
            card = tried if tried else card
        if card:
            return card


@inlined
def _next_card(hand: HandRecord, streams: Array, taken: int) -> int:
    barred = hand.thrown[hand.turn] | taken
    if not hand.left & ~barred:
        hand.left = hand.deck
        for seat in range(hand.seats):
            hand.left &= ~(hand.cards[seat] * (hand.live >> seat & 1))
    return any_card(streams, hand.turn, hand.left & ~barred)


@inlined
def deal_next(hand: HandRecord, streams: Array) -> None:
    if hand.need != DEAL:
        turn_card(hand, any_card(streams, TABLE, hand.left))
        return
    down = 0
    for _ in range(hand.cards_due - cards_up(hand)):
        down |= _next_card(hand, streams, down)
    deal(hand, down, _next_card(hand, streams, down) if cards_up(hand) else 0)


@called
def deal_on(hand: HandRecord, streams: Array) -> None:
    """Deal until a seat has a decision, or the hand is over and paid."""
    while DRAW < hand.need < OVER:
        deal_next(hand, streams)
    if hand.need == OVER:
        pay_pots(hand)


@called
def play_on(hand: HandRecord, streams: Array, choice: int) -> None:
    choose(hand, choice)
    if hand.need > DRAW:
        deal_on(hand, streams)


@called
def begin(hand: HandRecord, streams: Array) -> None:
    start(hand)
    deal_on(hand, streams)


@inlined
def any_choice(streams: Array, choices: int) -> int:
    passed = int(below(next_bits(streams, CHOOSING), count(choices)))
    return lowest(choices ^ up_to_four(choices, passed))
