"""The chips, the seats and the betting so far: the facts that every game has."""

from math import sqrt

from standpat.kernels.limit_engine.betting import call_cost
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.features.sparse_input import Notes, measure, note, note_if
from standpat.kernels.limit_engine.hand import BET, CALLED, RAISED, RAZZ, SEATS, STREETS, FlatHand
from standpat.kernels.limit_engine.shared import shared, small

LINES = 12


@small
def line_of(hand: FlatHand, street: int, seat: int) -> int:
    line = hand.lines[street * SEATS + seat]
    return min(line >> 2, 2) << 2 | line & 3


@small
def effort(hand: FlatHand, street: int, seat: int) -> int:
    """2 for a bet or raise, 1 for a call, and otherwise 0."""
    line = hand.lines[street * SEATS + seat]
    return 2 if line >= RAISED else int(line & CALLED > 0)


@small
def behind(hand: FlatHand) -> int:
    """The live seats that have position on the seat to act."""
    later = -2 << hand.turn
    if hand.ranking == RAZZ:
        from_opener = -1 << hand.opener
        later = later | ~from_opener if hand.turn >= hand.opener else later & ~from_opener
    return later & hand.live


@small
def standing(hand: FlatHand, seat: int) -> int:
    """Whether an opponent has position, and whether they are still to act: one of four."""
    return (behind(hand) >> seat & 1) * 2 + (hand.queue >> seat & 1)


@shared
def note_chips(notes: Notes, hand: FlatHand, choices: int) -> None:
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
    note(notes, int(6 * sqrt(bets) - 3) if bets > 0.25 else 0, 36)
    measure(notes, sqrt(bets) - 1.2 - 0.5 * hand.street)
    measure(notes, 5 * cost / (pot + cost + 1e-9))
    depth = (max(min(hand.stacks[seat], deepest) - cost, 0) + hand.size - 1) // hand.size
    note_if(notes, depth < 8, depth, 8)
    all_in = count(hand.live & ~hand.funded)
    note_if(notes, all_in > 0, all_in, 3)
    note_if(notes, betting, min(2 * cost // hand.size, 8) * 2 + (choices >> 2 & 1), 18)
    measure(notes, 2 - hand.big_bet / hand.small_bet)
    measure(notes, min(hand.cap, 5) - 4.0)


@shared
def note_seats(notes: Notes, hand: FlatHand) -> None:
    seat, street = hand.turn, hand.street
    bets = min(hand.bets_made, 4) if hand.need == BET else 0
    note(notes, (count(hand.live) - 2) * 8 + count(behind(hand)), 56)
    note(notes, (count(hand.queue) - 1) * 5 + bets, 40)
    note(notes, (hand.seats - 2) * 8 + (0 if hand.ranking == RAZZ else seat), 56)
    entered = 0
    for other in range(hand.seats):
        entered += (other != seat) & (hand.live >> other & 1) & (effort(hand, street, other) > 0)
    note(notes, min(entered, 4) * 5 + bets, 25)
    for past in range(STREETS):
        made = min(hand.street_bets[past], 4) if past < street else bets
        note_if(notes, past <= street, made * LINES + line_of(hand, past, seat), 5 * LINES)


@shared
def note_rival(notes: Notes, hand: FlatHand, rival: int) -> None:
    """An opponent's betting, each street's beside this seat's own."""
    seat = hand.turn
    place = (rival - hand.opener) % hand.seats if hand.ranking == RAZZ else rival
    note(notes, (hand.seats - 1 - place) * 2 + (hand.funded >> rival & 1), 16)
    note(notes, standing(hand, rival) * LINES + line_of(hand, hand.street, rival), 4 * LINES)
    for past in range(STREETS - 1):
        both = line_of(hand, past, rival) * 3 + effort(hand, past, seat)
        note_if(notes, past < hand.street, both, 3 * LINES)
