"""What a computer opponent is."""

from typing import Protocol

from standpat.baibuu.view import BaiBuuView
from standpat.core.errors import InputError
from standpat.core.hand import Hand
from standpat.core.moves import Move
from standpat.games.arguments import described
from standpat.poker.view import PokerView


class Bot(Protocol):
    """Decides from the view alone, so a new bot can take over a seat at any point in a hand."""

    def act(self, view: PokerView | BaiBuuView) -> Move: ...


def require_turn(view: PokerView | BaiBuuView) -> None:
    if isinstance(view, Hand):
        raise InputError("A bot may not see the whole hand: give it hand.view(hand.turn).")
    if not isinstance(view, PokerView | BaiBuuView):
        raise InputError(f"A bot acts on a seat's view, not {described(view)}.")
    if not view.legal_moves:
        raise InputError("This seat has no move to make: give the bot the view of the seat to act.")
