"""The rule-based opponent, in any style."""

from collections.abc import Callable
from random import Random

from standpat.baibuu.view import BaiBuuView
from standpat.bots import baibuu
from standpat.bots.badugi.drawing import draw
from standpat.bots.badugi.model import BadugiModel
from standpat.bots.betting import bet
from standpat.bots.gbu.model import GbuModel
from standpat.bots.model import Model
from standpat.bots.razz import RazzModel
from standpat.bots.styles import Style
from standpat.bots.turns import turns
from standpat.core.moves import STAND_PAT, Move
from standpat.games.arguments import require_turn
from standpat.poker.view import PokerView

MODELS: dict[str, Callable[[PokerView, Random], Model]] = {
    "badugi": BadugiModel,
    "razz": RazzModel,
    "gbu": GbuModel,
}


class RuleBot:
    """Reads the hand afresh at every decision, so it needs no memory."""

    def __init__(self, style: Style, seed: int | None = None) -> None:
        self._style, self._random = style, Random(seed)

    def act(self, view: PokerView | BaiBuuView) -> Move:
        require_turn(view)
        if isinstance(view, BaiBuuView):
            return baibuu.decide(view, self._style, self._random)
        model = MODELS[view.game](view, self._random)
        past, now = turns(view, model.seat)
        if isinstance(model, BadugiModel) and view.legal_moves[0] == STAND_PAT:
            return draw(model, past, now, self._style)
        return bet(model, past, now, self._style)
