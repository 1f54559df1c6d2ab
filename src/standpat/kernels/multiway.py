"""Discounted CFR on a last round of betting, for any number of players.

Brown and Sandholm, "Solving Imperfect-Information Games via Discounted Regret Minimization" (2019).
A range is a weight for each level of strength, weakest first, and ranges are independent. A node's
row of ``chances`` is how often each level makes the choice that leads to that node.
"""

from typing import NamedTuple

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.compiling import called, inlined, kernel

# Every choice keeps this chance while solving, so that the answers to a rare one are trained too.
TREMBLE = 0.001
# Gauss's two points. A tie with m others wins the integral of t**m, which is exact to m = 3.
_EARLY, _LATE = 0.21132486540518713, 0.7886751345948129


class Tree(NamedTuple):
    """By node, parents first. A node's children are side by side, and an end has none."""

    player: Ints
    first_child: Ints
    children: Ints
    live: Ints  # A bit for each player.
    paid: Floats  # By node and player, since the root.
    rows: Ints  # By node and player: the row of ``Work.reach`` with that player's range there.
    pots: Floats  # By node and pot, at an end.
    claimants: Ints


class Work(NamedTuple):
    """``reach`` has a row for each node, and after those the players' ranges at the root."""

    chances: Floats
    reach: Floats
    weaker: Floats  # Running sums of ``reach``, with one more column.
    values: Floats
    products: Floats  # Two rows.


@inlined
def _add_up(work: Work, row: int) -> None:
    total = 0.0
    for level in range(work.reach.shape[1]):
        total += work.reach[row, level]
        work.weaker[row, level + 1] = total


@called
def _spread(tree: Tree, work: Work, player: int) -> None:
    """Take one player's range down the tree."""
    _add_up(work, tree.rows[0, player])
    for node in range(len(tree.player)):
        if tree.player[node] == player:
            before, first = work.reach[tree.rows[node, player]], tree.first_child[node]
            meant = 1 - TREMBLE * tree.children[node]
            for child in range(first, first + tree.children[node]):
                for level in range(len(before)):
                    chance = meant * work.chances[child, level] + TREMBLE
                    work.reach[child, level] = before[level] * chance
                _add_up(work, child)


@inlined
def _weight(tree: Tree, work: Work, node: int, players: int) -> float:
    weight = 1.0
    for other in range(tree.rows.shape[1]):
        if players >> other & 1:
            weight *= work.weaker[tree.rows[node, other], -1]
    return weight


@inlined
def _settle(tree: Tree, work: Work, node: int, player: int) -> None:
    values, early, late = work.values[node], work.products[0], work.products[1]
    others = ~(1 << player)
    loss = tree.paid[node, player] * _weight(tree, work, node, others)
    for level in range(len(values)):
        values[level] = -loss
    for pot in range(tree.pots.shape[1]):
        if not tree.claimants[node, pot] >> player & 1:
            continue
        rivals = tree.claimants[node, pot] & others
        half = tree.pots[node, pot] / 2 * _weight(tree, work, node, others & ~rivals)
        for level in range(len(values)):
            early[level] = late[level] = half
        for other in range(tree.rows.shape[1]):
            if rivals >> other & 1:
                row = tree.rows[node, other]
                weaker, equal = work.weaker[row], work.reach[row]
                for level in range(len(values)):
                    early[level] *= weaker[level] + _EARLY * equal[level]
                    late[level] *= weaker[level] + _LATE * equal[level]
        for level in range(len(values)):
            values[level] += early[level] + late[level]


@called
def _collect(tree: Tree, work: Work, player: int, is_best: bool) -> None:
    """Leave in ``values`` what each level wins, times the others' chance of coming to the node."""
    for node in range(len(tree.player) - 1, -1, -1):
        if not tree.children[node] or not tree.live[node] >> player & 1:
            _settle(tree, work, node, player)
            continue
        values, first, is_own = (
            work.values[node],
            tree.first_child[node],
            tree.player[node] == player,
        )
        for level in range(len(values)):
            values[level] = work.values[first, level] if is_own and is_best else 0.0
        for child in range(first, first + tree.children[node]):
            after, chances = work.values[child], work.chances[child]
            if not is_own:
                for level in range(len(values)):
                    values[level] += after[level]
            elif is_best:
                for level in range(len(values)):
                    values[level] = max(values[level], after[level])
            else:
                for level in range(len(values)):
                    values[level] += after[level] * chances[level]


@called
def _update(tree: Tree, work: Work, regrets: Floats, sums: Floats, player: int, done: int) -> None:
    kept, weight, totals = done**1.5 / (done**1.5 + 1), float(done) ** 2, work.products[0]
    for node in range(len(tree.player)):
        if tree.player[node] != player:
            continue
        first, choices, usual = tree.first_child[node], tree.children[node], work.values[node]
        for level in range(len(usual)):
            totals[level] = 0.0
        for child in range(first, first + choices):
            before = work.reach[tree.rows[node, player]]
            for level in range(len(usual)):
                sums[child, level] += weight * before[level] * work.chances[child, level]
                regret = regrets[child, level] + work.values[child, level] - usual[level]
                regrets[child, level] = regret * (kept if regret > 0 else 0.5)
                totals[level] += max(regrets[child, level], 1e-200)
        for child in range(first, first + choices):
            for level in range(len(usual)):
                work.chances[child, level] = max(regrets[child, level], 1e-200) / totals[level]


@kernel
def iterate(tree: Tree, work: Work, regrets: Floats, sums: Floats, iterations: int) -> None:
    """The average strategy is in proportion to ``sums``. The players take turns to learn."""
    for player in range(tree.rows.shape[1]):
        _spread(tree, work, player)
    for done in range(1, iterations + 1):
        for player in range(tree.rows.shape[1]):
            _collect(tree, work, player, False)
            _update(tree, work, regrets, sums, player, done)
            _spread(tree, work, player)


@kernel
def evaluate(tree: Tree, work: Work, player: int, is_best: bool) -> None:
    """Leave in ``values`` those of ``chances``, or of a best response to them."""
    for other in range(tree.rows.shape[1]):
        _spread(tree, work, other)
    _collect(tree, work, player, is_best)
