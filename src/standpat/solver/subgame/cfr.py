"""Discounted counterfactual regret minimisation on a subgame, with whole ranges.

Brown and Sandholm, "Solving Imperfect-Information Games via Discounted Regret Minimization" (2019).
Negative regrets are dropped, as in CFR+, which here converges sooner than halving them.

A *mass* is a class's weight times its number of deals. The kernels count chips in pots.
"""

from collections.abc import Sequence
from math import ceil

import numpy as np

from standpat.kernels.alignment import aligned, aligned_zeros
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.subgame.layout import FOLLOW, LANES, LEARN, RESPOND, Rows, Scratch
from standpat.kernels.subgame.passes import average, come_back, go_down
from standpat.solver.subgame.plans import Layout, Side, cards_of
from standpat.solver.subgame.trees import Pot, Tree, last_calls
from standpat.workers.child import report

MOST_ITERATIONS = 20_000
_TREMBLE = 0.01  # At first.
_RAREST = 0.002  # A rarer choice is left over from the first iterations.
_LEAST_MASS = 1e-8  # Lets a holding outside the range learn its play.
_LEAST_TOTAL = 1e-5  # Against less of a range than this, single precision gives noise.
_NEVER = 1e-16  # The kernels give a choice that is never made a little less than this.
_WEIGHT_POWER = 4
_FIRST_CHECK = 24


class Subgame:
    """``factors`` is by subset number, and ``masses`` by side and class of the first round."""

    def __init__(
        self,
        tree: Tree,
        pot: Pot,
        sides: Sequence[Side],
        factors: Floats,
        masses: Sequence[Floats],
    ) -> None:
        self.tree, self.pot, self.sides, self.factors = tree, pot, sides, factors
        self.masses, self.layout = masses, Layout(tree, pot, sides)
        self.iterations = 0
        self._cards = [cards_of(sides[side], sides[1 - side], factors) for side in (0, 1)]
        self._plans = [self.layout.plan(0, side) for side in (0, 1)]
        self._strategy = aligned_zeros(self.layout.size)
        self._locked: list[int] = []
        self._training: tuple[Rows, Scratch] | None = None

    def lock(self, place: int, chances: Floats) -> None:
        """Before solving, fix a decision's chances, which are by class and choice."""
        node = self.tree.nodes[place]
        for choice, child in zip(node.choices, node.children, strict=True):
            self.layout.row(self._strategy, child, node.side)[:] = chances[:, choice]
        self._locked.append(place)
        self._plans[node.side] = self.layout.plan(0, node.side, self._locked)

    def copy_strategy(self, other: "Subgame", parents: Sequence[Sequence[Ints]]) -> None:
        """From the same tree with fewer classes. ``parents`` is by side, round and class."""
        for side, number in np.ndindex(2, len(parents[0])):
            rows = self.layout.block(self._strategy, side, number)
            theirs = other.layout.block(other._strategy, side, number)
            theirs.take(np.resize(parents[side][number], rows.shape[1]), 1, rows, "clip")

    def solve(self, accuracy: float, most: int = MOST_ITERATIONS) -> None:
        """Iterate until the exploitability is ``accuracy`` of the pot, or ``most`` times."""
        until = _FIRST_CHECK
        while self.iterations < most:
            self.iterate(min(until, most) - self.iterations)
            if (excess := self.exploitability() / self.pot.total / accuracy) <= 1:
                break
            # It falls a little more slowly than with the square of the iterations.
            until = ceil(self.iterations * min(max(excess**0.55, 1.1), 3))
            report()
        self.finish()

    def iterate(self, iterations: int) -> None:
        if not self._training:
            self._training = self._rows(aligned(self._strategy), 0, self.masses, _LEAST_MASS)
            for side in (0, 1):
                go_down(self._plans[side].turns, self._cards[side], self._training[0], 0.0, 0.0)
        rows, scratch = self._training
        for count in range(self.iterations + 1, self.iterations + iterations + 1):
            discount = count**1.5 / (count**1.5 + 1)
            weight, tremble = float(count**_WEIGHT_POWER), _TREMBLE / count
            for side, plan in enumerate(self._plans):
                own, other = self._cards[side], self._cards[1 - side]
                come_back(plan, own, other, rows, scratch, LEARN, discount)
                go_down(plan.turns, own, rows, weight, tremble)
        self.iterations += iterations
        for plan in self._plans:
            average(plan.turns, rows.sums, self._strategy, _RAREST)

    def finish(self) -> None:
        """Keep only the strategy, and have it raise last with a hand that cannot lose.

        If a raise is never called, a call is worth as much. But people do call.
        """
        if self._training:
            self._forget_averages_off_the_path(self._training[0])
        self._training = None
        for side in (0, 1):
            own, other = (self.sides[each].rounds[-1].strengths for each in (side, 1 - side))
            lasts = [
                each[1:] for each in last_calls(self.tree, side) if each[0] not in self._locked
            ]
            starts = self.layout.rows[np.array(lasts, np.int64).reshape(-1, 2).T, side]
            calls, raises = starts[:, :, None] + np.flatnonzero(own >= other.max())
            self._strategy[raises] += self._strategy[calls]
            self._strategy[calls] = 0

    def _forget_averages_off_the_path(self, learnt: Rows) -> None:
        """Where a class's own play never takes it, its average is mostly of the first iterations,
        which played at random. There it plays as it last did."""
        rows, _ = self._rows(self._strategy, 0, self.masses, 1.0)
        for cards, plan in zip(self._cards, self._plans, strict=True):
            go_down(plan.turns, cards, rows, 0.0, 0.0)
            for before, first, choices, width, _ in plan.turns.tolist():
                sums, regrets = (
                    each[first : first + choices * width].reshape(choices, width)
                    for each in (learnt.sums, learnt.policy)
                )
                np.copyto(sums, regrets, where=rows.reach[before : before + width] < _NEVER)
            average(plan.turns, learnt.sums, self._strategy, _RAREST)

    def chances(self, place: int) -> Floats:
        """At a decision, by class and then by the node's choices."""
        chances = self._by_choice(self._strategy, place)
        chances[chances < _RAREST / 2] = 0
        chances /= chances.sum(1, keepdims=True)
        return chances

    def values(self, place: int, masses: Sequence[Floats]) -> Floats:
        """Likewise, the chips that each choice wins from there. NaN for a class that cannot be
        dealt beside the other side's ``masses``."""
        node = self.tree.nodes[place]
        rows = self._evaluated(place, masses, [node.side], FOLLOW)
        totals = self.totals(node.round, node.side, masses[1 - node.side])
        totals[totals < _LEAST_TOTAL] = np.nan
        values = self._by_choice(rows.values, place) * self.pot.total / totals[:, None]
        return values + node.paid[node.side]

    def exploitability(self, place: int = 0, masses: Sequence[Floats] | None = None) -> float:
        """From a decision on, in chips."""
        masses, node = masses or self.masses, self.tree.nodes[place]
        values = self._evaluated(place, masses, [0, 1], RESPOND).values
        won = sum(self.layout.row(values, place, s) @ masses[s] / masses[s].sum() for s in (0, 1))
        pairs = self.totals(node.round, 0, masses[1]) @ masses[0] / masses[0].sum()
        return max(float(won / pairs - 1) * self.pot.total / 2, 0.0)

    def best_values(self) -> list[Floats]:
        """By side and class, the chips that a best response wins from the root."""
        values, found = self._evaluated(0, self.masses, [0, 1], RESPOND).values, []
        for side in (0, 1):
            totals = np.maximum(self.totals(0, side, self.masses[1 - side]), _LEAST_TOTAL)
            found.append(self.layout.row(values, 0, side) * self.pot.total / totals)
        return found

    def totals(self, number: int, side: int, masses: Floats) -> Floats:
        """In a round, the share of the other side's ``masses`` that can be beside each class."""
        own, other = (self.sides[each].rounds[number].subsets for each in (side, 1 - side))
        shares = np.repeat(masses / masses.sum(), other.shape[1])
        sums = np.bincount(other.ravel(), shares, len(self.factors))
        totals: Floats = (sums * self.factors)[own].sum(1)
        return totals

    def _by_choice(self, rows: Array, place: int) -> Floats:
        node = self.tree.nodes[place]
        columns = [self.layout.row(rows, child, node.side) for child in node.children]
        return np.column_stack(columns).astype(float)

    def _rows(
        self, policy: Array, place: int, masses: Sequence[Floats], least: float
    ) -> tuple[Rows, Scratch]:
        rows = Rows(policy, *aligned_zeros(3, self.layout.size))
        for side in (0, 1):
            self.layout.row(rows.reach, place, side)[:] = masses[side] / masses[side].sum() + least
        lanes, values = aligned_zeros(2, int(self.layout.widths.max()) * LANES)
        return rows, Scratch(lanes, values, aligned_zeros(len(self.factors) * LANES))

    def _evaluated(self, place: int, masses: Sequence[Floats], sides: list[int], way: int) -> Rows:
        rows, scratch = self._rows(self._strategy, place, masses, 0.0)
        plans = [
            self.layout.plan(place, s, self._locked) if place else self._plans[s] for s in (0, 1)
        ]
        for side, plan in enumerate(plans):
            go_down(plan.turns, self._cards[side], rows, 0.0, 0.0)
        for side in sides:
            own, other = self._cards[side], self._cards[1 - side]
            come_back(plans[side], own, other, rows, scratch, way, 1.0)
        return rows
