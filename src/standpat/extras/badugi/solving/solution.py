"""One decision of a solved pot. Its values tell all 1,092 holdings apart in every round."""

from functools import cached_property

import numpy as np

from standpat.extras.badugi.solving import holdings
from standpat.extras.badugi.solving.trees import HALVES, THIRD_ROUND, in_chips
from standpat.extras.badugi.trained.model import draw_of
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.hand import CHOICES, DRAW, HandRecord
from standpat.solver.model import Basis
from standpat.solver.public import Step, choices_at, cost_of, is_decision, stages
from standpat.solver.tabular.subgame import SubgameStrategy


class BadugiSolution:
    """``ranges`` is each holding's chance, for the tree's two seats."""

    basis: Basis = "solved"

    def __init__(
        self, strategy: SubgameStrategy, hand: HandRecord, ranges: Floats, spot: int, place: int
    ) -> None:
        self._strategy, self._hand, self._ranges = strategy, hand, ranges
        self._spot, self._place, self._node = spot, place, strategy.tree.nodes[place]
        self._first = strategy.tree.first_choice(self._node)

    def chances(self) -> Floats:
        chances = np.zeros((self._ranges.shape[1], CHOICES))
        last = self._first + self._node.moves
        chances[:, self._first : last] = self._strategy.chances(self._spot, self._place)
        return chances

    def values(self) -> Floats:
        values = np.full((self._ranges.shape[1], CHOICES), np.nan)
        for choice, worths in enumerate(self._worths, self._first):
            values[:, choice] = holdings.before_drawing(worths, choice * (self._hand.need == DRAW))
        return values

    def value_of_draw(self, kept: int, thrown: int) -> float:
        """For any discard, with cards as bits. A kept card that does not count is ignored."""
        place, cards = holdings.place_of(kept) if kept else 0, count(thrown)
        if not cards:
            return float(self._worths[0][place])
        rows, made = draw_of(cards)
        return float(made[rows[place]] @ self._worths[cards])

    def exploitability(self) -> float:
        return self._exploitability

    def after(self, choice: int) -> "BadugiSolution | None":
        """The second draw and the third round are each solved afresh, in more detail."""
        hand, node, tree = self._hand, self._node, self._strategy.tree
        move = choice - self._first
        if not 0 <= move < node.moves:
            return None
        *_, following = stages(hand, Step(hand.need, hand.turn, choice))
        if not is_decision(following) or _stage(following) != _stage(hand):
            return None
        spot, place = tree.place_after(self._spot, node, move)
        if tree.nodes[place].moves < len(choices_at(following)):
            return None
        ranges = self._ranges.copy()
        played = ranges[node.seat] * self._strategy.chances(self._spot, self._place)[:, move]
        # A play that no holding makes says nothing of the holding.
        played = played / played.sum() if played.any() else ranges[node.seat]
        ranges[node.seat] = holdings.drawn(played, choice * (hand.need == DRAW))
        return BadugiSolution(self._strategy, following, ranges, spot, place)

    @cached_property
    def _worths(self) -> list[Floats]:
        """By move, the chips that each holding wins. In a draw, each holding that comes of it."""
        node, stake = self._node, in_chips(self._hand, self._hand.turn)
        start, worths = (node.seat, self._ranges[1 - node.seat]), []
        for move in range(node.moves):
            played = self._strategy.values(self._spot, node.first + move, *start, best=False)
            # A holding that its bucket's later play would lose with can always give up instead.
            given_up = -cost_of(self._hand, self._first + move)
            worths.append(np.maximum(played / HALVES + stake, given_up))
        return worths

    @cached_property
    def _exploitability(self) -> float:
        gains = (
            own @ self._strategy.values(self._spot, self._place, seat, other, best=True)
            for seat, (own, other) in enumerate((self._ranges, self._ranges[::-1]))
        )
        return max(float(sum(gains)) / 2 / HALVES, 0.0)


def _stage(hand: HandRecord) -> int:
    return min(hand.step, THIRD_ROUND)
