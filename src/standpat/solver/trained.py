"""Which games have trained strategies. It needs no NumPy, so the room may ask.

Such a game has the extra ``trained``: a package that holds ``heads-up.strategy`` and
``ring.strategy``. If its heads-up strategy is a table, the package also has the modules ``table``,
``training`` and ``best_response``.
"""

from functools import cache
from pathlib import Path
from typing import Any, Literal

from standpat.core.errors import InputError
from standpat.core.game import Game
from standpat.games.catalog import VARIANTS, GameName, find_game
from standpat.games.extras import extra, has_extra
from standpat.poker.steps import Bet, Draw
from standpat.poker.variant import Variant


def has_trained(game: Game) -> bool:
    """Never for a user's game, even a copy of one that has."""
    return has_extra(game, "trained")


def has_table(game: Game) -> bool:
    return has_trained(game) and has_extra(game, "trained.table")


def table_module(game: Game, name: Literal["table", "training", "best_response"]) -> Any:
    return extra(game, f"trained.{name}")


def trained_games() -> list[Variant]:
    return [game for game in VARIANTS.values() if has_trained(game)]


def table_titles() -> str:
    """For messages."""
    return " and ".join(game.title for game in trained_games() if has_table(game))


def find_trained(name: GameName, purpose: str) -> Variant:
    """``purpose`` begins the refusal of any other game, as in "Training"."""
    game = find_game(name)
    if not isinstance(game, Variant) or not has_trained(game):
        keys = ", ".join(other.key for other in trained_games())
        which = game.title if game.is_shipped else f"{game.title} as this file defines it"
        hint = " To compare bots at it, use standpat match." if isinstance(game, Variant) else ""
        raise InputError(f"{purpose} is for one of {keys}, not {which}.{hint}")
    return game


@cache
def shipped_file(game: Game, name: Literal["heads-up", "ring"]) -> Path:
    return Path(extra(game, "trained").__file__).with_name(f"{name}.strategy")


@cache
def value_network_file(game: Game, street: int) -> Path:
    """For a round of betting, counted from 0. Few rounds have one."""
    return shipped_file(game, "ring").with_name(f"values-{street + 1}.strategy")


def valued_streets(game: Variant) -> range:
    """The rounds that can have one: neither the first, nor the two that are solved to the end."""
    return range(0) if game.steps_of(Draw) else range(1, len(game.steps_of(Bet)) - 2)
