"""Solving one round between two ranges, with a value network for what follows it."""

from math import log

import numpy as np

from standpat.kernels.alignment import aligned
from standpat.kernels.arrays import Array, Floats
from standpat.kernels.limit_engine.hand import RAISE, HandRecord
from standpat.kernels.value_networks.cfr import END, Nodes, iterate, new_progress
from standpat.kernels.value_networks.inputs import SETTINGS, empty_inputs
from standpat.kernels.value_networks.network import Weights
from standpat.solver.blueprint import ANY_SOLVED_PLAY
from standpat.solver.public import live_seats
from standpat.solver.subgame.trees import Node, pot_of, tree_from
from standpat.solver.value_networks.prospects import Prospects

# In big bets. Beyond these the network has seen nothing, and little more changes.
_LEAST_POT, _MOST_POT, _DEEPEST = 0.5, 40.0, 8.0
_MOST_CAP = 4
_LOCKED_TREMBLE = 1e-5
_LEAST_MASS = 1e-7  # As a share, so that no holding has nothing to be dealt against.
# A play this many bets worse than the best is left over from earlier iterations. Rare plays that
# are closer must stay, since they make the range of a line that is seldom taken.
_CLEARLY_WORSE = 0.1


class Round:
    """``masses`` is by side and class. Values are chips won from the root on."""

    def __init__(
        self, hand: HandRecord, prospects: Prospects, weights: Weights, masses: Floats
    ) -> None:
        self.hand, self.prospects, self._weights = hand, prospects, weights
        self.tree = tree_from(hand, to_showdown=False)
        self.nodes = _nodes(hand, list(self.tree.nodes), prospects)
        shares = masses / np.maximum(masses.sum(1, keepdims=True), 1e-300)
        shares += _LEAST_MASS * prospects.sizes / prospects.sizes.sum(1, keepdims=True)
        self.masses = aligned((shares / shares.sum(1, keepdims=True)).astype(np.float32))
        self.state = new_progress(len(self.tree.nodes), prospects.width)
        self.iterations = 0
        self._locks: dict[int, Floats] = {}

    def lock(self, place: int, chances: Floats) -> None:
        """Before it runs, fix a decision's chances, by class and then by the node's choices."""
        self._locks[place], self.nodes.locked[place] = chances, True
        self.nodes.trembles[place] = _LOCKED_TREMBLE
        self.state.regrets[list(self.tree.nodes[place].children)] = chances.T

    def run(self, iterations: int) -> None:
        """Go on to this many in all. The first quarter do not count towards the result."""
        state, counts = self.state, np.arange(self.iterations + 1, iterations + 1)
        emphases = (np.maximum(counts / iterations - 0.25, 0) ** 2).astype(np.float32)
        for sums in (state.policy_sums, state.value_sums, state.total_sums):
            sums[:] = 0
        iterate(
            self.nodes,
            self.prospects.matchups,
            self._weights,
            self.masses,
            self.iterations,
            emphases,
            empty_inputs(self.prospects.width),
            state,
        )
        self.iterations = iterations
        self._sums, self._totals = state.value_sums.astype(float), state.total_sums.astype(float)
        for place, node in reversed(list(enumerate(self.tree.nodes))):
            if children := list(node.children):
                own, other = node.side, 1 - node.side
                for sums in (self._sums, self._totals):
                    sums[own, place] = sums[own, children].max(0)
                    sums[other, place] = sums[other, children].sum(0)
                if place in self._locks:
                    self._sums[own, place] = (self._sums[own, children] * self._locks[place].T).sum(
                        0
                    )

    def value(self, place: int, side: int) -> Floats:
        """By class, what its best play wins from a node on, against the other side's play."""
        value: Floats = self._sums[side, place] / np.maximum(self._totals[side, place], 1e-300)
        return value

    def values(self, place: int) -> Floats:
        """At a decision, by class and then by the node's choices: the chips won from there."""
        node = self.tree.nodes[place]
        by_choice = [self.value(child, node.side) for child in node.children]
        return np.column_stack(by_choice) + node.paid[node.side]

    def chances(self, place: int) -> Floats:
        """Likewise."""
        if place in self._locks:
            return self._locks[place]
        sums = self.state.policy_sums[list(self.tree.nodes[place].children)].T.astype(float)
        chances, values = sums / np.maximum(sums.sum(1, keepdims=True), 1e-300), self.values(place)
        loss = (values.max(1, keepdims=True) - values) / self.hand.size
        chances[loss > _CLEARLY_WORSE] = 0
        chances[np.arange(len(values)), values.argmax(1)] += chances.sum(1) == 0
        shares: Floats = chances / chances.sum(1, keepdims=True)
        return shares

    def exploitability(self, place: int, masses: Floats) -> float:
        """In chips, from a node on and within the round, taking the network's values as true."""
        gains = []
        for side in (0, 1):
            met = masses[side] * self._totals[side, place]
            lost = self._sums[side, place] - self._followed(place, side)
            gains.append(masses[side] @ lost / max(met.sum(), 1e-300))
        return max(float(np.mean(gains)), 0.0)

    def _followed(self, place: int, side: int) -> Floats:
        node = self.tree.nodes[place]
        if not node.children:
            return np.asarray(self._sums[side, place])
        parts = np.column_stack([self._followed(child, side) for child in node.children])
        return np.asarray((parts * (self.chances(place) if node.side == side else 1)).sum(1))


def _nodes(hand: HandRecord, tree: list[Node], prospects: Prospects) -> Nodes:
    pot, count = pot_of(hand), len(tree)
    turns, children = np.full(count, END), np.full((count, RAISE + 1), END)
    sure, settings = np.zeros((count, 2), np.float32), np.zeros((count, 2, SETTINGS), np.float32)
    pots, scales = np.zeros((2, count), np.float32)
    for place, node in enumerate(tree):
        if node.children:
            turns[place], children[place, : len(node.children)] = node.side, node.children
            continue
        ended = node._replace(kind="showdown") if node.kind == "leaf" else node
        for side in (0, 1):
            middle, gap = pot.payoff(ended, side)
            sure[place, side], pots[place] = middle - gap, 2 * gap
        if node.kind == "leaf":
            behind = min(
                hand.stacks[s] - n for s, n in zip(live_seats(hand), node.paid, strict=True)
            )
            # What betting can add to a share of the pot shrinks with the bets, or with the pot.
            scales[place] = scale = min(hand.big_bet, behind, 2 * gap / _LEAST_POT)
            if scale:
                settings[place] = _settings(2 * gap / scale, behind / scale, hand.cap, prospects)
    # The next round's solve reads each play with this floor, so its ranges are those valued here.
    trembles = np.full(count, ANY_SOLVED_PLAY)
    return Nodes(turns, children, np.zeros(count, bool), trembles, sure, pots, scales, settings)


def _settings(pot: float, behind: float, cap: int, prospects: Prospects) -> Array:
    """By side. The pot and the shorter stack are in bets."""
    pot = min(pot, _MOST_POT)
    shortness = 1 - min(behind, _DEEPEST) / _DEEPEST
    shared = log(pot / 4), 2 / (pot + 1), shortness, shortness**4, 1 / min(cap, _MOST_CAP) - 0.25
    outs = prospects.forced_out
    return np.array(
        [(*shared, prospects.opens[side], 8 * outs[side], 8 * outs[1 - side]) for side in (0, 1)]
    )
