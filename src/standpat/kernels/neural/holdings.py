"""Asking the same thing of every holding that a seat may have."""

from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.compiling import kernel
from standpat.kernels.limit_engine.hand import CHOICES
from standpat.kernels.limit_engine.pots import strength_of
from standpat.kernels.neural.network import evaluate


@kernel
def find_chances(
    weights: Array, hands: Array, downs: Ints, rarest: float, decisions: Array, chances: Floats
) -> None:
    """The network's play for the seat to act in ``hands[0]``, with each of ``downs``."""
    hand, decision = hands[0], decisions[0]
    for place in range(len(downs)):
        hand.cards[hand.turn] = hand.up[hand.turn] | downs[place]
        evaluate(weights, hand, decision, rarest)
        for choice in range(CHOICES):
            chances[place, choice] = decision.chances[choice]


@kernel
def find_strengths(hands: Array, seat: int, downs: Ints, strengths: Ints) -> None:
    hand = hands[0]
    for place in range(len(downs)):
        hand.cards[seat] = hand.up[seat] | downs[place]
        strengths[place] = strength_of(hand, seat)
