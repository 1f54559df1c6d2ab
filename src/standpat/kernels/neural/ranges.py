"""The cards that each opponent may hold, given how a strategy would have played them.

A range is a particle filter: a list of equally likely holdings. Going through the hand's history,
each is dealt to as the opponent was, and survives each decision as often as the strategy would
have made it.
"""

from standpat.kernels.arrays import Array
from standpat.kernels.chance import below
from standpat.kernels.compiling import called, inlined
from standpat.kernels.limit_engine.bitsets import ONE_RANK, count, lowest_few, ranks_of
from standpat.kernels.limit_engine.hand import BET, DEAL, DISCARD, DRAW, TURN, HandRecord
from standpat.kernels.limit_engine.network import RAREST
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
from standpat.kernels.neural.policy import Policy, advance_policy, ask_policy

NEED, SEAT, CHOICE, DOWN, UP = range(5)  # The columns of a step in a hand's history.
HELD, THROWN = range(2)
_MISTAKE = 1e-4  # The chance of making a move with any hand.


@inlined
def _deal_to(particles: Array, number: int, given: int, unseen: int, streams: Array) -> None:
    for particle in particles:
        particle[HELD] |= given
        for _ in range(number - count(given)):
            particle[HELD] |= any_card(streams, 0, unseen & ~particle[HELD] & ~particle[THROWN])


@inlined
def thrown_by(cards: int, number: int) -> int:
    """A table may draw fewer cards than fail to count, so some of those then stay."""
    return lowest_few(discards_for(cards, number), number)


@called
def _weigh(
    policy: Policy,
    hand: HandRecord,
    choice: int,
    buffers: tuple[Array, Array, Decision],
) -> None:
    """Leave in ``likelihoods`` the running total of each particle's chance of making the choice."""
    particles, likelihoods, decision = buffers
    seat, total = hand.turn, 0.0
    for place, particle in enumerate(particles):
        cards = particle[HELD] | hand.up[seat]
        # Copies of one particle lie side by side.
        if not place or cards != hand.cards[seat] or particle[THROWN] != hand.thrown[seat]:
            hand.cards[seat], hand.thrown[seat] = cards, particle[THROWN]
            ask_policy(policy, hand, decision, RAREST)
        likelihoods[place] = total = total + decision.chances[choice] + _MISTAKE
        if hand.need == DRAW and choice:
            discards = thrown_by(particle[HELD], choice)
            particle[HELD] ^= discards
            particle[THROWN] |= discards
    hand.cards[seat], hand.thrown[seat] = hand.up[seat], 0


@called
def _resample(particles: Array, likelihoods: Array, spare: Array, streams: Array) -> None:
    """Systematic resampling, which keeps the particles in order."""
    size, source, offset = len(particles), 0, fraction(streams)
    for place in range(size):
        mark = (place + offset) / size * likelihoods[size - 1]
        while source < size - 1 and likelihoods[source] < mark:
            source += 1
        spare[place, HELD] = particles[source, HELD]
        spare[place, THROWN] = particles[source, THROWN]
    for place in range(size):
        particles[place, HELD], particles[place, THROWN] = spare[place, HELD], spare[place, THROWN]


@called
def find_ranges(
    policy: Policy,
    history: Array,
    now: HandRecord,
    hand: HandRecord,
    buffers: tuple[Array, Array, Array, Array],
) -> None:
    """Take ``hand`` from its start to ``now``, with only what the seat to act has seen."""
    ranges, likelihoods, decisions, streams = buffers
    own, taken = now.turn, 0
    unseen = now.deck & ~(now.exposed | now.cards[own] | now.thrown[own])
    for line in history:
        if line[NEED] == TURN and line[CHOICE] == DISCARD:
            taken = ranks_of(line[UP]) * ONE_RANK
    ranges[:] = 0
    for line in history:
        if line[NEED] == BET and line[SEAT] != hand.turn:
            hand.opener = hand.turn = line[SEAT]
        seat, down = hand.turn, line[DOWN] * (hand.turn == own)
        followed = seat != own and now.live >> seat & 1
        if line[NEED] == TURN:
            turn_card(hand, line[UP])
            for other in range(hand.seats if line[CHOICE] == DISCARD else 0):
                lose(hand, other, now.lost[other])
                for particle in ranges[other]:
                    particle[HELD] &= ~taken
            taken *= line[CHOICE] != DISCARD
        elif hand.need == DEAL:
            if followed:
                given, number = now.lost[seat] & taken & ~line[UP], hand.cards_due - cards_up(hand)
                _deal_to(ranges[seat], number, given, unseen & ~taken, streams)
            deal(hand, down, line[UP])
        else:
            if followed:
                _weigh(policy, hand, line[CHOICE], (ranges[seat], likelihoods, decisions[0]))
                _resample(ranges[seat], likelihoods, ranges[own], streams)
            advance_policy(policy, hand, line[CHOICE])
            if hand.need == BET:
                choose(hand, line[CHOICE])
            else:
                draw(hand, line[CHOICE], down)
    hand.left, hand.opener, hand.turn = unseen, now.opener, own


@inlined
def sample_hands(hand: HandRecord, ranges: Array, streams: Array) -> bool:
    """Give each opponent a hand from their range. False if two would share a card."""
    thrown = 0
    for seat in range(hand.seats):
        if seat != hand.turn and hand.live >> seat & 1:
            particle = ranges[seat, below(next_bits(streams, CHOOSING), ranges.shape[1])]
            held = particle[HELD]
            if held & (thrown | ~hand.left):
                return False
            hand.cards[seat] |= held
            hand.thrown[seat] = particle[THROWN] & ~held
            hand.left &= ~held
            thrown |= particle[THROWN]
    hand.left &= ~thrown
    return True
