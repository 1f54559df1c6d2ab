"""Whole hands played in compiled code: by networks, or at random."""

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import kernel
from standpat.kernels.limit_engine.hand import BET, CHOICES, DRAW, OVER
from standpat.kernels.limit_engine.network import RAREST
from standpat.kernels.limit_engine.play import choices_of, choose, start
from standpat.kernels.limit_engine.pots import pay_pots
from standpat.kernels.neural.dealer import any_choice, begin, deal_next, play_on, seed_streams
from standpat.kernels.neural.network import evaluate, sample_choice


@kernel
def duel(
    hero: Array,
    opponent: Array,
    table: Array,
    seed: int,
    first_deal: int,
    won: Array,
    buffers: tuple[Array, Array, Array],
) -> None:
    """Give the hero each seat of each deal in turn, and record its small bets a hand by deal."""
    hands, decisions, streams = buffers
    hand, decision, seats = hands[0], decisions[0], table[0].seats
    for deal in range(len(won)):
        chips = 0
        for seat in range(seats):
            seed_streams(streams, seed, first_deal + deal)
            hands[0] = table[0]
            begin(hand, streams)
            while hand.need != OVER:
                evaluate(hero if hand.turn == seat else opponent, hand, decision, RAREST)
                play_on(hand, streams, sample_choice(decision, streams))
            chips += hand.won[seat] - hand.put_in[seat]
        won[deal] = chips / seats / hand.small_bet


@kernel
def weigh_choices(
    weights: Array, deals: Array, seed: int, amounts: Array, buffers: tuple[Array, Array, Array]
) -> None:
    """Multiply each deal's amount for each choice by the chips that the seat to act wins,
    if it makes that choice and the network plays on."""
    hands, decisions, streams = buffers
    hand, decision = hands[0], decisions[0]
    for deal in range(len(deals)):
        seat = deals[deal].turn
        for choice in range(CHOICES):
            if amounts[deal, choice]:
                seed_streams(streams, seed, deal)
                hands[0] = deals[deal]
                play_on(hand, streams, choice)
                while hand.need != OVER:
                    evaluate(weights, hand, decision, RAREST)
                    play_on(hand, streams, sample_choice(decision, streams))
                amounts[deal, choice] *= hand.won[seat] - hand.put_in[seat]


@kernel
def random_hands(table: Array, number: int, won: Array, hands: Array, streams: Array) -> int:
    """Add each seat's result to ``won``, and count the decisions."""
    hand, decisions = hands[0], 0
    hands[0] = table[0]
    for _ in range(number):
        for seat in range(hand.seats):
            hand.stacks[seat] = table[0].stacks[seat]
        start(hand)
        while hand.need != OVER:
            while hand.need == BET:
                choose(hand, any_choice(streams, choices_of(hand)))
                decisions += 1
            if hand.need == DRAW:
                choose(hand, any_choice(streams, choices_of(hand)))
                decisions += 1
            if DRAW < hand.need < OVER:
                deal_next(hand, streams)
        pay_pots(hand)
        for seat in range(hand.seats):
            won[seat] += hand.won[seat] - hand.put_in[seat]
    return decisions
