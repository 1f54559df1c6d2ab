"""The cards that each opponent may hold, given how a network would have played them.

A range is a list of equally likely guesses. Going through the hand's story, each guess is dealt
to as the opponent was, and survives each decision as often as the network would have made it.
"""

from standpat.fast.arrays import Table
from standpat.fast.compiling import called, inlined
from standpat.fast.selfplay.dealer import any_card, fraction
from standpat.fast.selfplay.network import Decision, think
from standpat.flat.hand import BET, DEAL, DISCARD, DRAW, TURN, FlatHand
from standpat.flat.network import RAREST
from standpat.flat.play import cards_up, choose, deal, discards_for, draw, lose, start, turn_card
from standpat.flat.words import ONE_RANK, count, lowest_few, ranks_of

# A line of the story: what was needed, the choice or effect, own cards face down, cards face up.
NEED, CHOICE, DOWN, UP = range(4)
HELD, THROWN = range(2)
_SLIP = 1e-4  # The chance of a move that the network never makes.


@inlined
def _deal_to(guesses: Table, number: int, given: int, unseen: int, streams: Table) -> None:
    for guess in guesses:
        guess[HELD] |= given
        for _ in range(number - count(given)):
            guess[HELD] |= any_card(streams, 0, unseen & ~guess[HELD] & ~guess[THROWN])


@called
def _weigh(
    weights: Table, hand: FlatHand, choice: int, guesses: Table, odds: Table, it: Decision
) -> None:
    """Leave in ``odds`` the running total of each guess's chance of making the choice."""
    seat, total = hand.turn, 0.0
    for place, guess in enumerate(guesses):
        hand.cards[seat], hand.thrown[seat] = guess[HELD] | hand.up[seat], guess[THROWN]
        think(weights, hand, it, RAREST)
        odds[place] = total = total + it.chances[choice] + _SLIP
        if hand.need == DRAW and choice:
            discards = lowest_few(discards_for(guess[HELD], choice), choice)
            guess[HELD], guess[THROWN] = guess[HELD] ^ discards, guess[THROWN] | discards
    hand.cards[seat], hand.thrown[seat] = hand.up[seat], 0


@called
def _resample(guesses: Table, odds: Table, spare: Table, streams: Table) -> None:
    size, source, offset = len(guesses), 0, fraction(streams)
    for place in range(size):
        while source < size - 1 and odds[source] < (place + offset) / size * odds[size - 1]:
            source += 1
        spare[place, HELD], spare[place, THROWN] = guesses[source, HELD], guesses[source, THROWN]
    for place in range(size):
        guesses[place, HELD], guesses[place, THROWN] = spare[place, HELD], spare[place, THROWN]


@called
def find_ranges(
    weights: Table,
    story: Table,
    now: FlatHand,
    hand: FlatHand,
    space: tuple[Table, Table, Table, Table],
) -> None:
    """Take ``hand`` from unstarted to ``now``, with only what the seat to act has seen."""
    ranges, odds, decisions, streams = space
    own, taken = now.turn, 0
    unseen = now.deck & ~(now.exposed | now.cards[own] | now.thrown[own])
    for line in story:
        if line[NEED] == TURN and line[CHOICE] == DISCARD:
            taken = ranks_of(line[UP]) * ONE_RANK
    ranges[:] = 0
    start(hand)
    for line in story:
        seat, down = hand.turn, line[DOWN] * (hand.turn == own)
        followed = seat != own and now.live >> seat & 1
        if hand.need == TURN:
            turn_card(hand, line[UP])
            for other in range(hand.seats if line[CHOICE] == DISCARD else 0):
                lose(hand, other, now.lost[other])
                for guess in ranges[other]:
                    guess[HELD] &= ~taken
            taken *= line[CHOICE] != DISCARD
        elif hand.need == DEAL:
            if followed:
                given, number = now.lost[seat] & taken & ~line[UP], hand.cards_due - cards_up(hand)
                _deal_to(ranges[seat], number, given, unseen & ~taken, streams)
            deal(hand, down, line[UP])
        else:
            if followed:
                _weigh(weights, hand, line[CHOICE], ranges[seat], odds, decisions[0])
                _resample(ranges[seat], odds, ranges[own], streams)
            if hand.need == BET:
                choose(hand, line[CHOICE])
            else:
                draw(hand, line[CHOICE], down)
    hand.left = unseen
