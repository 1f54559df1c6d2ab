"""The opponents that play from trained strategies, and from solving the spot."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from standpat.baibuu.view import BaiBuuView
from standpat.bots.rules import RuleBot
from standpat.bots.styles import STYLES
from standpat.core.moves import RAISES, Move
from standpat.games.arguments import require_turn
from standpat.kernels.limit_engine.network import MOST_BETS
from standpat.odds.baibuu import best_for_wager, ways_to_set
from standpat.poker.steps import Bet
from standpat.poker.view import PokerView
from standpat.solver.refusals import why_no_strategy

if TYPE_CHECKING:
    from standpat.solver.strategies import Strategy


class Blueprint:
    """Plays the trained strategies as they are, at once and with nothing to compile.

    At big-bet limits, and in a game with no trained strategy, it plays as ``steady`` does.
    ``strategy`` is tried before those that ship.
    """

    def __init__(self, seed: int | None = None, strategy: "Strategy | None" = None) -> None:
        self._random, self.strategy = Random(seed), strategy
        self._fallback = RuleBot(STYLES["steady"], seed)

    def act(self, view: PokerView | BaiBuuView) -> Move:
        require_turn(view)
        if isinstance(view, BaiBuuView):
            ways = ways_to_set(view.cards, view.stakes) if view.cards else []
            wager = view.bets[view.seat or 0]
            best = best_for_wager(ways, view.stakes, wager).setting if ways else None
            return best.move if best else self._fallback.act(view)
        if not (chances := self.chances(view)):
            return self._fallback.act(view)
        moves, weights = zip(*chances, strict=True)
        move: Move = self._random.choices(moves, weights)[0]
        return move

    def chances(self, view: PokerView | BaiBuuView) -> list[tuple[Move, float]] | None:
        """How often it makes each move, or None where it falls back on rules."""
        require_turn(view)
        if isinstance(view, BaiBuuView) or why_no_strategy(view.setup):
            return None
        answers = (strategy.chances(view) for strategy in self._strategies(view))
        return next(filter(None, answers), None)

    def _strategies(self, view: PokerView) -> Iterator["Strategy"]:
        from standpat.solver.strategies import shipped_for  # The room opens without NumPy.

        if self.strategy:
            yield self.strategy
        yield from shipped_for(view.setup.variant, len(view.hands))


class Strong(Blueprint):
    """Solves what can be solved. Elsewhere, or without ``solves``, it plays the trained strategies
    less their dominated plays."""

    def __init__(self, seed: int | None = None, *, solves: bool = True) -> None:
        super().__init__(seed)
        self.solves = solves

    def chances(self, view: PokerView | BaiBuuView) -> list[tuple[Move, float]] | None:
        require_turn(view)
        if isinstance(view, BaiBuuView) or why_no_strategy(view.setup):
            return None
        if (best := next(self._strategies(view))).is_solved and (chances := best.chances(view)):
            return chances
        if self.solves and may_be_solved(view):
            from standpat.solver.real_cards import mix_of
            from standpat.solver.study import played_study

            if (study := played_study(view)) and study.position.is_solvable:
                mix = mix_of(study.position, view)
                return [(move, chance) for move, chance in mix.items() if chance]
        if not (chances := super().chances(view)):
            return None
        from standpat.solver.dominated import undominated_moves

        return undominated_moves(view, chances)


def may_be_solved(view: PokerView | BaiBuuView) -> bool:
    """False where ``strong`` is sure to play at once. It needs no NumPy, so the room may ask."""
    if not isinstance(view, PokerView) or why_no_strategy(view.setup):
        return False
    if sum(act.action in RAISES for act in view.actions[-1]) >= MOST_BETS:
        return False  # Each new solve would allow for more, and so never stop raising.
    last = len(view.setup.variant.steps_of(Bet)) - 1
    return view.street >= (1 if len(view.live) == 2 else last)
