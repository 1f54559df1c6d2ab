"""The compiled engine a step at a time, to compare it with the readable one."""

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import kernel
from standpat.kernels.limit_engine.hand import DRAW, OVER
from standpat.kernels.limit_engine.network import RAREST
from standpat.kernels.limit_engine.play import choices_of, choose, start
from standpat.kernels.limit_engine.pots import pay_pots
from standpat.kernels.neural.dealer import deal_next
from standpat.kernels.neural.network import evaluate

START = -1


@kernel
def step(hands: Array, streams: Array, weights: Array, seen: Array, choice: int) -> int:
    """Start, deal what is due, or make the choice. Give the choices of a seat that is to act."""
    hand = hands[0]
    if choice == START:
        start(hand)
    elif hand.need > DRAW:
        deal_next(hand, streams)
    else:
        choose(hand, choice)
    if hand.need == OVER:
        pay_pots(hand)
    if hand.need > DRAW:
        return 0
    evaluate(weights, hand, seen[0], RAREST)
    return choices_of(hand)
