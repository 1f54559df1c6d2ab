"""The cards that each opponent may hold, given how a strategy would have played them.

A range is a list of equally likely guesses. Going through the hand's story, each guess is dealt
to as the opponent was, and survives each decision as often as the strategy would have made it.
"""

from standpat.kernels.arrays import Array
from standpat.kernels.chance import below
from standpat.kernels.compiling import called, inlined
from standpat.kernels.limit_engine.bitsets import ONE_RANK, count, lowest_few, ranks_of
from standpat.kernels.limit_engine.hand import BET, DEAL, DISCARD, DRAW, RAISE, TURN, FlatHand
from standpat.kernels.limit_engine.play import (
    cards_up,
    choose,
    deal,
    discards_for,
    draw,
    lose,
    turn_card,
)
from standpat.kernels.neural.dealer import CHOOSING, any_card, fraction, next_bits
from standpat.kernels.neural.network import Decision
from standpat.kernels.neural.policy import Guide, consult, note_move

NEED, SEAT, CHOICE, DOWN, UP = range(5)  # A line of the story, as ``games`` writes it.
HELD, THROWN = range(2)
# For a check or call, a raise, and a draw: the least chance that counts as a strategy's own, and
# the chance of making the move with any hand, as a slip.
Doubt = tuple[tuple[float, float], tuple[float, float], tuple[float, float]]


@inlined
def _deal_to(guesses: Array, number: int, given: int, unseen: int, streams: Array) -> None:
    for guess in guesses:
        guess[HELD] |= given
        for _ in range(number - count(given)):
            guess[HELD] |= any_card(streams, 0, unseen & ~guess[HELD] & ~guess[THROWN])


@inlined
def thrown_by(cards: int, number: int) -> int:
    """A table may draw fewer cards than fail to count, so some of those then stay."""
    return lowest_few(discards_for(cards, number), number)


@called
def _weigh(
    guide: Guide, doubt: Doubt, hand: FlatHand, choice: int, space: tuple[Array, Array, Decision]
) -> None:
    """Leave in ``odds`` the running total of each guess's chance of making the choice."""
    guesses, odds, it = space
    seat, total = hand.turn, 0.0
    rarest, slip = doubt[2 if hand.need == DRAW else int(choice == RAISE)]
    for place, guess in enumerate(guesses):
        cards = guess[HELD] | hand.up[seat]
        # Copies of one guess lie side by side.
        if not place or cards != hand.cards[seat] or guess[THROWN] != hand.thrown[seat]:
            hand.cards[seat], hand.thrown[seat] = cards, guess[THROWN]
            consult(guide, hand, it, rarest)
        odds[place] = total = total + it.chances[choice] + slip
        if hand.need == DRAW and choice:
            discards = thrown_by(guess[HELD], choice)
            guess[HELD], guess[THROWN] = guess[HELD] ^ discards, guess[THROWN] | discards
    hand.cards[seat], hand.thrown[seat] = hand.up[seat], 0


@called
def _resample(guesses: Array, odds: Array, spare: Array, streams: Array) -> None:
    size, source, offset = len(guesses), 0, fraction(streams)
    for place in range(size):
        while source < size - 1 and odds[source] < (place + offset) / size * odds[size - 1]:
            source += 1
        spare[place, HELD], spare[place, THROWN] = guesses[source, HELD], guesses[source, THROWN]
    for place in range(size):
        guesses[place, HELD], guesses[place, THROWN] = spare[place, HELD], spare[place, THROWN]


@called
def find_ranges(
    guide: Guide,
    doubt: Doubt,
    story: Array,
    now: FlatHand,
    hand: FlatHand,
    space: tuple[Array, Array, Array, Array],
) -> None:
    """Take ``hand`` from its start to ``now``, with only what the seat to act has seen."""
    ranges, odds, decisions, streams = space
    own, taken = now.turn, 0
    unseen = now.deck & ~(now.exposed | now.cards[own] | now.thrown[own])
    for line in story:
        if line[NEED] == TURN and line[CHOICE] == DISCARD:
            taken = ranks_of(line[UP]) * ONE_RANK
    ranges[:] = 0
    for line in story:
        if line[NEED] == BET and line[SEAT] != hand.turn:
            hand.opener = hand.turn = line[SEAT]
        seat, down = hand.turn, line[DOWN] * (hand.turn == own)
        followed = seat != own and now.live >> seat & 1
        if line[NEED] == TURN:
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
                _weigh(guide, doubt, hand, line[CHOICE], (ranges[seat], odds, decisions[0]))
                _resample(ranges[seat], odds, ranges[own], streams)
            note_move(guide, hand, line[CHOICE])
            if hand.need == BET:
                choose(hand, line[CHOICE])
            else:
                draw(hand, line[CHOICE], down)
    hand.left, hand.opener, hand.turn = unseen, now.opener, own


@inlined
def guess_cards(hand: FlatHand, ranges: Array, streams: Array, mend: bool) -> bool:
    """Give each opponent a hand from their range. False if two would share a card.

    ``mend`` swaps such a card for any other, since at a full table nearly every try has one.
    """
    thrown = 0
    for seat in range(hand.seats):
        if seat != hand.turn and hand.live >> seat & 1:
            guess = ranges[seat, below(next_bits(streams, CHOOSING), ranges.shape[1])]
            held, clashes = guess[HELD] & hand.left, count(guess[HELD] & ~hand.left)
            if not mend and (clashes or held & thrown):
                return False
            for _ in range(clashes):
                held |= any_card(streams, CHOOSING, hand.left & ~held)
            hand.cards[seat] |= held
            hand.thrown[seat] = guess[THROWN] & ~held
            hand.left &= ~held
            thrown |= guess[THROWN]
    hand.left &= ~thrown
    return True
