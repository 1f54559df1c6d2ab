"""Two opponents that do not think, to measure the others against."""

from random import Random

from standpat.baibuu.view import BaiBuuView
from standpat.bots import baibuu
from standpat.bots.styles import Style
from standpat.core.cards import SUITS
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
    """Checks or calls to the end. It draws by its own cards alone."""

    def __init__(self, seed: int | None = None) -> None:
        self._random = Random(seed)

    def act(self, view: PokerView | BaiBuuView) -> Move:
        require_turn(view)
        if isinstance(view, BaiBuuView):
            return baibuu.decide(view, _LEAST_WAGER, self._random)
        if STAND_PAT in view.legal_moves:
            return _plain_draw(view)
        return next(move for move in view.legal_moves if move.action != "fold")


def _plain_draw(view: PokerView) -> Move:
    """Where only cards of different suits count, it keeps those, however high."""
    halves = view.setup.variant.halves
    if any(half.ranking.size > len(SUITS) for half in halves):
        from standpat.bots.general.drawing import usual_draw  # The room opens without NumPy.

        return usual_draw(view)
    kept = set(halves[0].ranking.value(view.cards, None).plays)
    spare = (move for move in view.legal_moves if kept.isdisjoint(move.cards))
    return max(spare, key=lambda move: len(move.cards))
