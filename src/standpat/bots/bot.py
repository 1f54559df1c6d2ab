"""What a computer opponent is."""

from typing import Protocol

from standpat.baibuu.view import BaiBuuView
from standpat.core.moves import Move
from standpat.poker.view import PokerView


class Bot(Protocol):
    """Decides from the view alone, so a new bot can take over a seat at any point in a hand."""

    def act(self, view: PokerView | BaiBuuView) -> Move: ...
