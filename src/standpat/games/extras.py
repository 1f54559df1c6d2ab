"""Tuned code for one shipped game. Without it, a game still plays everywhere.

A game's extras are the modules of ``standpat.extras.KEY``, each named for the part that it plays.
They are found here by name, so the code that uses them need not import them.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from typing import Any

from standpat.core.game import Game


def has_extra(game: Game, part: str) -> bool:
    """Imports nothing of the part itself, which may be large."""
    return game.is_shipped and _exists(_package(game)) and _exists(f"{_package(game)}.{part}")


def extra(game: Game, part: str) -> Any:
    """The module, or None."""
    return import_module(f"{_package(game)}.{part}") if has_extra(game, part) else None


def _package(game: Game) -> str:
    return f"standpat.extras.{game.key.replace('-', '_')}"


@cache
def _exists(module: str) -> bool:
    return find_spec(module) is not None
