"""The last round of a pot of three or four, by CFR over whole ranges.

It is still an estimate. With three players CFR promises no equilibrium, one seat's cards are not
taken out of another's range, and hands of nearly equal strength play alike.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.hand import BET, CHOICES, RAISE, HandRecord
from standpat.kernels.limit_engine.play import choose
from standpat.kernels.multiway import Tree, Work, evaluate, iterate
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.holdings import find_strengths
from standpat.solver.model import Basis, Model, Ranges
from standpat.solver.public import Public, choices_at, copied, live_seats
from standpat.solver.showdown import is_last_round

_ITERATIONS = 150
# By the players left, the bets and raises that a tree has room for. A later one is solved anew.
_BETS = {3: 4, 4: 3}
# Where each range is cut into levels. Raising wars are among the best hands, so cuts crowd there.
_CUTS = 1 - np.linspace(0, 1, 28, endpoint=False)[1:] ** 1.7
_RARE = 0.02  # A choice made less often than this by a holding is dropped.


def can_solve(hand: HandRecord) -> bool:
    """With five players the tree is too large to solve at the table."""
    return is_last_round(hand) and count(hand.live) in _BETS


def solve(model: Model, public: Public, ranges: Ranges) -> "Decision":
    hand, strengths, weights = public.hand, [], []
    for seat in live_seats(hand):
        _, deals, cards = model.holdings(hand, seat)
        strengths.append(np.zeros_like(cards))
        find_strengths(
            records(hand), seat, np.where(deals, cards, cards[deals.argmax()]), strengths[-1]
        )
        # The floor gives a holding of no weight a strategy of its own.
        weights.append(deals * (ranges[seat] / (ranges[seat] @ deals) + 1e-6 / deals.sum()))
    return Decision(_Round(hand, strengths, weights), 0)


class _Round:
    """Players are the live seats in order, and ``strengths`` and ``weights`` are by holding."""

    def __init__(self, hand: HandRecord, strengths: list[Ints], weights: list[Floats]) -> None:
        self.hands, self.choices, self.tree = _tree_from(hand)
        self.strengths, self.weights = strengths, weights
        self.cuts = np.unique(np.concatenate([*map(_cuts_in, strengths, weights)]))
        work = self._work_for(self.cuts)
        regrets, sums = np.zeros((2, *work.chances.shape))
        iterate(self.tree, work, regrets, sums, _ITERATIONS)
        self.chances = self._shares(sums)

    def exact_work(self) -> tuple[Ints, Work]:
        """The solved strategy with a level for every strength, and the cuts for that."""
        cuts = np.unique(np.concatenate(self.strengths))
        work = self._work_for(cuts)
        work.chances[:, 1:] = self.chances[:, _levels(self.cuts, cuts)]
        return cuts, work

    def _work_for(self, cuts: Ints) -> Work:
        nodes, levels, players = len(self.hands), len(cuts) + 1, len(self.weights)
        reach = np.zeros((nodes + players, levels))
        for row, strengths, weights in zip(
            reach[nodes:], self.strengths, self.weights, strict=True
        ):
            row[:] = np.bincount(_levels(cuts, strengths), weights, levels) + 1e-30
        chances, weaker = self._shares(np.ones((nodes, levels))), np.zeros((len(reach), levels + 1))
        return Work(chances, reach, weaker, np.zeros((nodes, levels)), np.zeros((2, levels)))

    def _shares(self, sums: Floats) -> Floats:
        """Each node's part of what it and its siblings have. The root is an only child."""
        children = self.tree.children[self.tree.children > 0]
        totals = np.add.reduceat(sums[1:], np.cumsum(children) - children)
        return np.vstack([np.ones_like(sums[:1]), sums[1:] / np.repeat(totals, children, 0)])


@dataclass(frozen=True)
class Decision:
    """A ``Solution``."""

    round: _Round
    node: int

    @property
    def basis(self) -> Basis:
        return "estimate"

    def chances(self) -> Floats:
        levels = _levels(self.round.cuts, self.round.strengths[self._player])
        chances = self._by_choice(self.round.chances, levels, 0.0)
        chances[chances < _RARE] = 0
        chances /= chances.sum(1, keepdims=True)
        return chances

    def values(self) -> Floats:
        """With every strength told apart, and the seat playing its best from here on."""
        (cuts, work), player = self.round.exact_work(), self._player
        evaluate(self.round.tree, work, player, True)
        levels = _levels(cuts, self.round.strengths[player])
        values = self._by_choice(work.values, levels, np.nan)
        weight = np.delete(self._masses(work, self.node), player).prod()
        from_here: Floats = values / weight + self.round.tree.paid[self.node, player]
        return from_here

    def values_of_ranges(self) -> list[float]:
        """By seat."""
        solved, (_, work) = self.round, self.round.exact_work()
        values = [0.0] * solved.hands[0].seats
        for player, seat in enumerate(live_seats(solved.hands[0])):
            evaluate(solved.tree, work, player, False)
            won = work.reach[solved.tree.rows[self.node, player]] @ work.values[self.node]
            weight = self._masses(work, self.node).prod()
            values[seat] = float(won / weight + solved.tree.paid[self.node, player])
        return values

    def folds_to_a_raise(self) -> float:
        """How often everyone else does."""
        tree, (_, work) = self.round.tree, self.round.exact_work()
        evaluate(tree, work, self._player, False)
        end = raised = self._children[RAISE]
        while tree.children[end]:
            end = tree.first_child[end]  # The first choice is to fold.
        if tree.live[end] != 1 << self._player:
            return 0.0
        return float((self._masses(work, end) / self._masses(work, raised)).prod())

    def exploitability(self) -> None:
        return None

    def after(self, choice: int) -> "Decision | None":
        """It goes on when two are left: a new solve in mid-round is far more exploitable."""
        child = self._children[choice]
        is_whole = self.round.tree.children[child] >= max(
            len(choices_at(self.round.hands[child])), 1
        )
        return Decision(self.round, child) if is_whole else None

    @property
    def _player(self) -> int:
        return int(self.round.tree.player[self.node])

    @cached_property
    def _children(self) -> dict[int, int]:
        first, number = self.round.tree.first_child[self.node], self.round.tree.children[self.node]
        return {self.round.choices[child]: child for child in range(first, first + number)}

    def _masses(self, work: Work, node: int) -> Floats:
        """By player, the share of the range that comes to a node."""
        masses: Floats = work.weaker[self.round.tree.rows[node], -1]
        return masses

    def _by_choice(self, by_node: Floats, levels: Ints, missing: float) -> Floats:
        found = np.full((len(levels), CHOICES), missing)
        for choice, child in self._children.items():
            found[:, choice] = by_node[child, levels]
        return found


def _levels(cuts: Ints, strengths: Ints) -> Ints:
    """Each cut is the least strength of a level."""
    return np.searchsorted(cuts, strengths, "right")


def _cuts_in(strengths: Ints, weights: Floats) -> Ints:
    order = np.argsort(strengths)
    possible = strengths[weights > 0]
    inner = strengths[order][np.searchsorted(np.cumsum(weights[order]), _CUTS)]
    # What is sure to beat this seat, or to lose to it, is apart from what is not.
    return np.concatenate([inner, [possible.min(), possible.max(), possible.max() + 1]])


def _tree_from(root: HandRecord) -> tuple[list[HandRecord], list[int], Tree]:
    """With each node's hand, and the choice that leads to it."""
    seats = live_seats(root)
    most_bets = root.bets_made + _BETS[len(seats)]
    hands, choices, rows = [root], [0], [list(range(-len(seats), 0))]
    nodes = []
    for node, hand in enumerate(hands):  # The list grows as it is read.
        open_to = choices_at(hand) if hand.need == BET else []
        open_to = [choice for choice in open_to if choice != RAISE or hand.bets_made < most_bets]
        player = seats.index(hand.turn) if open_to else -1
        live = sum((hand.live >> seat & 1) << place for place, seat in enumerate(seats))
        nodes.append((player, len(hands), len(open_to), live))
        for choice in open_to:
            rows.append([*rows[node][:player], len(hands), *rows[node][player + 1 :]])
            choices.append(choice)
            hands.append(copied(hand))
            choose(hands[-1], choice)
    players, firsts, children, lives = np.array(nodes).T.copy()
    put_in = np.array([hand.put_in for hand in hands])
    paid = np.ascontiguousarray((put_in - put_in[0])[:, seats], float)
    pots, claimants = _pots(put_in, seats, lives)
    claimants[children > 0] = 0
    places = np.array(rows) % (len(hands) + len(seats))
    return hands, choices, Tree(players, firsts, children, lives, paid, places, pots, claimants)


def _pots(put_in: Ints, seats: list[int], live: Ints) -> tuple[Floats, Ints]:
    """By node and pot, its chips and who may win it. An empty pot has no claimants."""
    bits = 1 << np.arange(len(seats))
    staked = np.where(live[:, None] & bits, put_in[:, seats], 0)
    tops = np.sort(staked)
    under = np.minimum(put_in[:, None], tops[..., None]).sum(2)
    under[:, -1] = put_in.sum(1)
    pots = np.diff(under, prepend=0)
    return pots.astype(float), (staked[:, None] >= tops[..., None]) @ bits * (pots > 0)
