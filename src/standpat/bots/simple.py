"""Two opponents that do not think, to measure the others against."""

from random import Random

from standpat.baibuu.view import BaiBuuView
from standpat.bots import baibuu
from standpat.bots.styles import Style
from standpat.core.moves import STAND_PAT, Move
from standpat.games.arguments import require_turn
from standpat.poker.view import PokerView

_LEAST_WAGER = Style(wagers=(1,), shakes=0)


class RandomBot:
    """Any action on offer is as likely as any other, and then any way of making it."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def act(self, view: PokerView | BaiBuuView) -> Move:
        require_turn(view)
        action = self._random.choice(list(dict.fromkeys(move.action for move in view.legal_moves)))
        moves = [move for move in view.legal_moves if move.action == action]
        least, most = moves[0].amount, moves[-1].amount
        if least is None or most is None:
            return self._random.choice(moves)
        return Move(action, self._random.randint(least, most))


class Caller:
    """Checks or calls to the end. At Badugi it keeps the cards that count and draws the rest."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def act(self, view: PokerView | BaiBuuView) -> Move:
        require_turn(view)
        if isinstance(view, BaiBuuView):
            return baibuu.decide(view, _LEAST_WAGER, self._random)
        if STAND_PAT in view.legal_moves:
            kept = view.setup.variant.value(view.cards, view.wild).plays
            spare = (move for move in view.legal_moves if not set(move.cards) & set(kept))
            return max(spare, key=lambda move: len(move.cards))
        return next(move for move in view.legal_moves if move.action != "fold")
