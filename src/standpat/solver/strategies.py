"""What every strategy can do, opening one from its file, and choosing among those that ship."""

import threading
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path
from typing import Any, Protocol

from standpat.core.moves import Move
from standpat.games.catalog import VARIANTS, GameName, find_game
from standpat.poker.view import PokerView
from standpat.solver.neural.network import Network
from standpat.solver.public import Public
from standpat.solver.strategy_files import stamp_of
from standpat.solver.trained import has_table, has_trained, shipped_file, table_module

_opening = threading.Lock()  # The room's bots think in threads, and a file is opened once.


class Strategy(Protocol):
    @property
    def players(self) -> tuple[int, int]:
        """The least and most that it was trained for."""

    @property
    def is_solved(self) -> bool:
        """Whether it is so near an equilibrium that no quick solve improves on it."""

    @property
    def scope(self) -> str:
        """The hands that it is for, to end a sentence: "razz with 2 players"."""

    def chances(self, view: PokerView) -> list[tuple[Move, float]] | None:
        """Each move that the seat to act may make, or None for a hand that it cannot play."""

    def can_roll_out(self, public: Public) -> bool:
        """Whether it can play every seat to the hand's end, however the betting goes."""

    def run(self, kernel: Callable[[Any], object]) -> None:
        """Call a kernel, perhaps more than once, with this as a ``kernels.neural.policy``."""


def load(path: Path) -> Strategy:
    stamp = stamp_of(path)
    if stamp and stamp.kind == "table" and has_table(game := VARIANTS[stamp.game]):
        table: Strategy = table_module(game, "table").HeadsUpTable.load(path)
        return table
    return Network.load(path)


@cache
def _shipped(path: Path) -> Strategy:
    return load(path)


def shipped_for(game: GameName, seats: int) -> Iterator[Strategy]:
    """The best for the table first, and a network last. Most games have none."""
    if not has_trained(game := find_game(game)):
        return
    for path in [shipped_file(game, "heads-up")] * (seats == 2) + [shipped_file(game, "ring")]:
        with _opening:
            strategy = _shipped(path)
        yield strategy


def shipped_network(game: GameName, seats: int) -> Network:
    return next(found for found in shipped_for(game, seats) if isinstance(found, Network))


def strategy_for_rollouts(public: Public) -> Strategy:
    """The game must have trained strategies."""
    strategies = shipped_for(public.setup.variant, len(public.setup.stacks))
    return next(strategy for strategy in strategies if strategy.can_roll_out(public))
