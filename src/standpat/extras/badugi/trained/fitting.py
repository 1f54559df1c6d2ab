"""A table that imitates a bot, fitted to the moves that it was seen to make."""

from collections import defaultdict
from collections.abc import Hashable
from functools import partial

import numpy as np

from standpat.core.moves import Move
from standpat.extras.badugi.trained.tree import follow, move_number, public_history
from standpat.extras.badugi.trained.values import VALUES, value_of
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.tabular.layout import DRAW, MOST_MOVES
from standpat.poker.view import PokerView
from standpat.solver.tabular.codes import Bytes, TableLayout
from standpat.solver.tabular.packing import by_group
from standpat.solver.tabular.tree import Node, Tree
from standpat.solver.tabular.walker import Walker

_PRIOR_WEIGHT = 3.0  # A rougher estimate counts as this many moves seen.


def _kinds(keys: list[tuple[int, ...]]) -> Ints:
    return np.unique(keys, axis=0, return_inverse=True)[1]


_SIZE = _kinds([(len(ranks),) for ranks in VALUES])
_ROUGH = _kinds([(len(ranks), min(ranks[-1] // 2, 2 + len(ranks))) for ranks in VALUES])
_FINE = _kinds([(len(ranks), ranks[-1], ranks[-2:][0] // 3) for ranks in VALUES])
# How hands are told apart for each of the ``_situations``.
_HANDS = (_SIZE, _ROUGH, _ROUGH, _ROUGH, _ROUGH, _FINE)


class Imitation:
    """Counts moves in ever finer situations. Where one is seldom seen, the rougher ones speak."""

    def __init__(self, walker: Walker, layout: TableLayout) -> None:
        self._walker, self._layout, self._tree = walker, layout, layout.tree
        self._counts: list[defaultdict[Hashable, Floats]] = [
            defaultdict(partial(np.zeros, (MOST_MOVES, hands.max() + 1))) for hands in _HANDS
        ]

    def see(self, view: PokerView, move: Move) -> None:
        spot, node = follow(self._tree, public_history(view))
        step = len(move.cards) if node.kind == DRAW else move.action
        number, value = move_number(self._tree, node, step), value_of(view.cards)
        situations = _situations(self._tree, spot, node)
        for counts, situation, hands in zip(self._counts, situations, _HANDS, strict=True):
            counts[situation][number, hands[value]] += 1

    def codes(self) -> Bytes:
        tree, widths = self._tree, self._layout.widths
        starts = tree.group_starts(widths)
        sums = np.zeros(starts[-1], np.float32)
        typical = [np.unique(street, return_index=True)[1] for street in self._layout.buckets]
        for group, spot in enumerate(tree.samples):
            for node in tree.decisions(spot):
                width, values = widths[node.street], typical[node.street]
                rows = sums[starts[group] + node.row * width :][: node.moves * width]
                rows.reshape(-1, width)[:, : len(values)] = self._chances(spot, node, values)
        return by_group(self._walker, self._layout, sums)

    def _chances(self, spot: int, node: Node, values: Ints) -> Floats:
        chances = np.full((node.moves, len(values)), 1 / node.moves)
        situations = _situations(self._tree, spot, node)
        for counts, situation, hands in zip(self._counts, situations, _HANDS, strict=True):
            seen = counts[situation][: node.moves, hands[values]]
            chances = (seen + _PRIOR_WEIGHT * chances) / (seen.sum(axis=0) + _PRIOR_WEIGHT)
        return chances


def _situations(tree: Tree, spot: int, node: Node) -> list[Hashable]:
    """Summaries of the history, from the roughest to the finest."""
    street, pot, raiser, *drew = tree.summaries[tree.group[spot]]
    choice = (street, node.kind, node.moves, tree.faces_bet(node))
    # Once the opponent has drawn again, that says more than the draw before.
    theirs = node.after_drawing if node.after_drawing >= 0 else drew[1 - node.seat]
    draws = (*choice, drew[node.seat], theirs, node.after_drawing >= 0)
    place = (*draws, node.seat, node.row)
    return [choice, choice, draws, place, (place, raiser), (place, raiser, pot)]
