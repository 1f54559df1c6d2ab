"""The chips, the seats and the betting so far: the features that every game has."""

from math import sqrt

from standpat.kernels.limit_engine.betting import call_cost
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.features.sparse_input import (
    SparseInput,
    one_hot,
    one_hot_if,
    scalar,
)
from standpat.kernels.limit_engine.hand import (
    BET,
    CALLED,
    RAISED,
    SEATS,
    STREETS,
    HandRecord,
)
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline
from standpat.kernels.limit_engine.play import has_bring_in

LINES = 12


@jitable_inline
def line_of(hand: HandRecord, street: int, seat: int) -> int:
    line = hand.lines[street * SEATS + seat]
    return min(line >> 2, 2) << 2 | line & 3


@jitable_inline
def aggression(hand: HandRecord, street: int, seat: int) -> int:
    """2 for a bet or raise, 1 for a call, and otherwise 0."""
    line = hand.lines[street * SEATS + seat]
    return 2 if line >= RAISED else int(line & CALLED > 0)


@jitable_inline
def behind(hand: HandRecord) -> int:
    """The live seats that have position on the seat to act."""
    later = -2 << hand.turn
    if has_bring_in(hand):
        from_opener = -1 << hand.opener
        later = later | ~from_opener if hand.turn >= hand.opener else later & ~from_opener
    return later & hand.live


@jitable_inline
def relative_position(hand: HandRecord, seat: int) -> int:
    """Whether an opponent has position, and whether they are still to act: one of four."""
    return (behind(hand) >> seat & 1) * 2 + (hand.queue >> seat & 1)


@jitable
def encode_chips(features: SparseInput, hand: HandRecord, choices: int) -> None:
    seat, betting = hand.turn, hand.need == BET
    cost = call_cost(hand) if betting else 0
    deepest = 0
    for other in range(hand.seats):
        if other != seat and hand.live >> other & 1:
            deepest = max(deepest, hand.stacks[other] + hand.bets[other] - hand.bets[seat])
    pot = 0  # Only what this seat can win.
    for other in range(hand.seats):
        pot += min(hand.put_in[other], hand.put_in[seat] + hand.stacks[seat])
    bets = pot / hand.small_bet
    one_hot(features, int(6 * sqrt(bets) - 3) if bets > 0.25 else 0, 36)
    scalar(features, sqrt(bets) - 1.2 - 0.5 * hand.street)
    scalar(features, 5 * cost / (pot + cost + 1e-9))
    depth = (max(min(hand.stacks[seat], deepest) - cost, 0) + hand.size - 1) // hand.size
    one_hot_if(features, depth < 8, depth, 8)
    all_in = count(hand.live & ~hand.funded)
    one_hot_if(features, all_in > 0, all_in, 3)
    one_hot_if(features, betting, min(2 * cost // hand.size, 8) * 2 + (choices >> 2 & 1), 18)
    scalar(features, 2 - hand.big_bet / hand.small_bet)
    scalar(features, min(hand.cap, 5) - 4.0)


@jitable
def encode_seats(features: SparseInput, hand: HandRecord) -> None:
    seat, street = hand.turn, hand.street
    bets = min(hand.bets_made, 4) if hand.need == BET else 0
    one_hot(features, (count(hand.live) - 2) * 8 + count(behind(hand)), 56)
    one_hot(features, (count(hand.queue) - 1) * 5 + bets, 40)
    one_hot(features, (hand.seats - 2) * 8 + (0 if has_bring_in(hand) else seat), 56)
    entered = 0
    for other in range(hand.seats):
        entered += (
            (other != seat) & (hand.live >> other & 1) & (aggression(hand, street, other) > 0)
        )
    one_hot(features, min(entered, 4) * 5 + bets, 25)
    for past in range(STREETS):
        made = min(hand.street_bets[past], 4) if past < street else bets
        one_hot_if(features, past <= street, made * LINES + line_of(hand, past, seat), 5 * LINES)


@jitable
def encode_betting(features: SparseInput, hand: HandRecord, opponent: int) -> None:
    """An opponent's betting, each street's beside this seat's own."""
    seat = hand.turn
    place = (opponent - hand.opener) % hand.seats if has_bring_in(hand) else opponent
    one_hot(features, (hand.seats - 1 - place) * 2 + (hand.funded >> opponent & 1), 16)
    one_hot(
        features,
        relative_position(hand, opponent) * LINES + line_of(hand, hand.street, opponent),
        4 * LINES,
    )
    for past in range(STREETS - 1):
        both = line_of(hand, past, opponent) * 3 + aggression(hand, past, seat)
        one_hot_if(features, past < hand.street, both, 3 * LINES)
