"""A whole strategy for heads-up Badugi, looked up one decision at a time."""

import lzma
import threading
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from standpat.core.errors import InputError
from standpat.core.moves import Move
from standpat.extras.badugi.trained.tree import (
    KEY,
    PublicMove,
    badugi_tree,
    fits,
    follow,
    is_this_game,
    move_for,
    public_history,
    steps_at,
)
from standpat.extras.badugi.trained.values import VALUES, value_of
from standpat.games.arguments import require_turn
from standpat.kernels.limit_engine.hand import BET, CHOICES, DRAW
from standpat.kernels.tabular.layout import AS_GROUP, WHOLE
from standpat.poker.view import PokerView
from standpat.solver.public import OPEN, Public
from standpat.solver.strategy_files import Stamp, read_strategy, require_array, write_strategy
from standpat.solver.tabular.codes import PAGE, Bytes, Pages, TableLayout
from standpat.solver.tabular.tree import Node

if TYPE_CHECKING:
    from standpat.extras.badugi.trained.paging import Pager

_EVERY_CAP = 24  # Small bets.
LAYOUT = 1  # The order of the tree's spots and rows, and the meaning of a byte.


class HeadsUpTable:
    players = (2, 2)
    is_solved = True
    scope = f"{KEY} with 2 players and stacks of 14 small bets or more"

    def __init__(self, layout: TableLayout, pages: Pages, name: str = "The table") -> None:
        self.layout, self.tree = layout, layout.tree
        self._pages, self._name = pages, name
        self._pager: Pager | None = None
        self._paging = threading.Lock()  # A kernel changes the pager's arrays as it reads them.

    @classmethod
    def load(cls, path: str | Path) -> "HeadsUpTable":
        stamp, arrays = read_strategy(path, KEY, "table")
        if stamp.details.get("layout") != LAYOUT:
            raise InputError(f"{path} is a table for another version of Standpat.")
        draws = require_array(arrays, "draws", np.uint8, (None,), path).tolist()
        buckets = require_array(arrays, "buckets", np.uint16, (len(draws) + 1, len(VALUES)), path)
        if not 1 <= len(draws) <= 3 or max(draws) > 4 or buckets.max() >= len(VALUES):
            raise InputError(f"{path} is damaged: its draws or buckets make no sense.")
        layout = TableLayout(badugi_tree(draws), buckets.astype(np.int64))
        ends = require_array(arrays, "page_ends", np.int64, (-(-layout.size // PAGE),), path)
        packed = require_array(arrays, "pages", np.uint8, (int(ends[-1]),), path)
        return cls(layout, Pages(packed, ends), str(path))

    def save(self, path: str | Path, command: str, details: dict[str, int]) -> None:
        stamp = Stamp(KEY, "table", self.players, command, {**details, "layout": LAYOUT})
        arrays: dict[str, NDArray[np.integer]] = {
            "draws": np.array(self.tree.draws, np.uint8),
            "buckets": self.layout.buckets.astype(np.uint16),
            "page_ends": self._pages.ends,
            "pages": self._pages.packed,
        }
        write_strategy(path, stamp, arrays)

    def chances(self, view: PokerView) -> list[tuple[Move, float]] | None:
        """Each move that the seat to act might make, or None if the hand is not this game."""
        require_turn(view)
        if not is_this_game(self.tree, view):
            return None
        spot, node = follow(self.tree, public_history(view))
        chances = self._by_bucket(spot, node)[
            self.layout.buckets[node.street, value_of(view.cards)]
        ]
        return [
            (move_for(view, step), float(chance))
            for step, chance in zip(steps_at(self.tree, node), chances, strict=True)
            if chance
        ]

    def can_roll_out(self, public: Public) -> bool:
        """The tree has no all-ins, so only where there can be none."""
        deep = min(public.setup.stacks) >= _EVERY_CAP * public.hand.small_bet
        return deep and self.find(public) is not None

    def run(self, kernel: Callable[[Any], object]) -> None:
        from standpat.extras.badugi.trained.paging import Pager  # Playing does without Numba.

        with self._paging:
            self._pager = self._pager or Pager(self.layout, self.read)
            self._pager.run(kernel)

    def range_chances(
        self, history: Iterable[PublicMove]
    ) -> tuple[list[PublicMove], NDArray[np.float64]]:
        """The moves after a history such as ``["raise", "call", 2, 1]``, and their chances.

        The chances have a row for each of ``values.VALUES`` and a column for each move.
        """
        spot, node = follow(self.tree, history)
        chances = self._by_bucket(spot, node)[self.layout.buckets[node.street]]
        return steps_at(self.tree, node), chances

    def find(self, public: Public) -> tuple[int, Node] | None:
        """The spot and node of a decision, or None if the hand is not this game."""
        hand, tree = public.hand, self.tree
        stacks = [hand.stacks[seat] + hand.bets[seat] for seat in range(hand.seats)]
        most_bets = max(hand.bets_made, *hand.street_bets)
        if hand.need not in (BET, DRAW) or not fits(
            tree, public.setup, hand.street, stacks, most_bets
        ):
            return None
        spot, node = follow(tree, ())
        for step in public.steps:
            if step.kind == OPEN:
                return None
            move = min(step.choice - tree.first_choice(node), node.moves - 1)
            spot, node = tree.after(spot, node, move)
        return spot, node

    def public_chances(self, public: Public) -> NDArray[np.float64] | None:
        """By value and by the engine's choice, where ``find`` finds the decision."""
        if (found := self.find(public)) is None:
            return None
        spot, node = found
        chances, first = np.zeros((len(VALUES), CHOICES)), self.tree.first_choice(node)
        by_bucket = self._by_bucket(spot, node)
        chances[:, first : first + node.moves] = by_bucket[self.layout.buckets[node.street]]
        return chances

    def codes(self) -> Bytes:
        """The whole table unpacked, which for the full game is 300 MB."""
        return self.read(0, self.layout.size)

    def _by_bucket(self, spot: int, node: Node) -> NDArray[np.float64]:
        width, rows = self.layout.widths[node.street], node.moves - 1
        own, group = (
            self.read(int(starts[spot]) + node.short_row * width, rows * width).reshape(rows, width)
            for starts in (self.layout.starts, self.layout.group_starts)
        )
        parts = np.where(own[:1] == AS_GROUP, group, own).astype(np.int64)
        left = WHOLE - parts.sum(axis=0)
        if left.min() < 0:
            raise InputError(f"{self._name} is damaged: some chances add up to more than one.")
        return np.vstack((parts, left)).T / WHOLE

    def read(self, start: int, size: int) -> Bytes:
        try:
            return self._pages.read(start, size)
        except lzma.LZMAError as error:
            raise InputError(f"{self._name} is damaged: {str(error).lower()}.") from None
