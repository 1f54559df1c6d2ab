"""The compiled engine a step at a time, to compare it with the readable one."""

from standpat.fast.arrays import Table
from standpat.fast.compiling import kernel
from standpat.fast.selfplay.dealer import deal_next
from standpat.fast.selfplay.network import think
from standpat.flat.hand import DRAW, OVER
from standpat.flat.network import RAREST
from standpat.flat.play import choices_of, choose, start
from standpat.flat.pots import pay_pots

START = -1


@kernel
def step(hands: Table, streams: Table, weights: Table, seen: Table, choice: int) -> int:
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
    think(weights, hand, seen[0], RAREST)
    return choices_of(hand)
