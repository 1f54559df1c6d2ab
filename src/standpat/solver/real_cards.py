"""From every holding to the real cards of the seat to act. The view must be of that decision."""

from standpat.core.moves import Move
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.converting import move_of
from standpat.poker.view import PokerView
from standpat.solver.position import Position
from standpat.solver.public import choices_at


def holding_of(position: Position, view: PokerView) -> int:
    """The place of its cards among its holdings."""
    hand = position.hand
    return position.model.place_of(hand, hand.turn, bits_of(view.cards) & ~hand.exposed)


def mix_of(position: Position, view: PokerView) -> dict[Move, float]:
    """How often it makes each of its real moves."""
    chances, found = position.chances[holding_of(position, view)], dict[Move, float]()
    for choice in choices_at(position.hand):
        if move := move_of(view, choice):
            found[move] = found.get(move, 0.0) + float(chances[choice])
    return found
