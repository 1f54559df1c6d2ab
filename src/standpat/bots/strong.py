"""The opponent that plays from trained strategies."""

from collections.abc import Iterator
from random import Random
from typing import TYPE_CHECKING

from standpat.baibuu.view import BaiBuuView
from standpat.bots.rules import RuleBot
from standpat.bots.styles import STYLES
from standpat.core.moves import Move
from standpat.games.arguments import require_turn
from standpat.odds.baibuu import best_for_wager, ways_to_set
from standpat.poker.view import PokerView
from standpat.solver.trained import has_trained

if TYPE_CHECKING:
    from standpat.solver.strategies import Strategy


class Strong:
    """At big-bet limits, and in a game with no trained strategy, it plays as ``steady`` does.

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

    def chances(self, view: PokerView) -> list[tuple[Move, float]] | None:
        """How often it makes each move, or None where it falls back on rules."""
        if view.stakes.limit != "fixed" or not has_trained(view.setup.variant):
            return None
        answers = (strategy.chances(view) for strategy in self._strategies(view))
        return next(filter(None, answers), None)

    def _strategies(self, view: PokerView) -> Iterator["Strategy"]:
        from standpat.solver.strategies import shipped_for  # The room opens without NumPy.

        if self.strategy:
            yield self.strategy
        yield from shipped_for(view.setup.variant, len(view.hands))
