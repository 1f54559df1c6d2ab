"""Opening a strategy file of either kind, and choosing among those that ship."""

import threading
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from standpat.solver.neural.network import Network
from standpat.solver.strategy_files import kind_of, shipped
from standpat.solver.tabular import HeadsUpTable

Strategy = HeadsUpTable | Network

_opening = threading.Lock()  # The room's bots think in threads, and a file is opened once.


def load(path: Path) -> Strategy:
    return HeadsUpTable.load(path) if kind_of(path) == "table" else Network.load(path)


@cache
def _shipped(name: str) -> Strategy:
    return load(shipped(name))


def shipped_for(game: str, seats: int) -> Iterator[Strategy]:
    """The best for the table first. The last is always a network."""
    for name in [f"{game}-heads-up"] * (seats == 2) + [f"{game}-ring"]:
        with _opening:
            strategy = _shipped(name)
        yield strategy


def shipped_network(game: str, seats: int) -> Network:
    return next(found for found in shipped_for(game, seats) if isinstance(found, Network))
