"""The rule-based opponent, in any style."""

from importlib import import_module
from random import Random

from standpat.baibuu.view import BaiBuuView
from standpat.bots import baibuu
from standpat.bots.betting import bet
from standpat.bots.styles import Style
from standpat.bots.turns import turns
from standpat.core.moves import STAND_PAT, Move
from standpat.games.arguments import require_turn
from standpat.games.extras import extra
from standpat.poker.view import PokerView


class RuleBot:
    """Reads the hand afresh at every decision, so it needs no memory."""

    def __init__(self, style: Style, seed: int | None = None) -> None:
        self._style, self._random = style, Random(seed)

    def act(self, view: PokerView | BaiBuuView) -> Move:
        require_turn(view)
        if isinstance(view, BaiBuuView):
            return baibuu.decide(view, self._style, self._random)
        # The room opens without NumPy, so the general player waits until a game needs it.
        player = extra(view.setup.variant, "steady") or import_module("standpat.bots.general")
        model = player.Model(view, self._random)
        past, now = turns(view, model.seat)
        decide = player.draw if view.legal_moves[0] == STAND_PAT else bet
        move: Move = decide(model, past, now, self._style)
        return move
