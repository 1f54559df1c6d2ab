"""The way in, which can be imported without PettingZoo."""

from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from typing import TYPE_CHECKING

from standpat.baibuu.stakes import BaiBuuStakes
from standpat.core.errors import InputError
from standpat.games.catalog import GameName
from standpat.poker.stakes import Stakes

if TYPE_CHECKING:
    from standpat.matches.rl.environment import Environment


def make_env(
    game: GameName,
    players: int | None = None,
    *,
    stacks: int | Sequence[int] = 1000,
    render_mode: str | None = None,
    stakes: Stakes | BaiBuuStakes | None = None,
    opponents: str | Mapping[int, str] | None = None,
) -> "Environment":
    """A PettingZoo AEC environment whose episode is one hand. The table is as for ``deal``.

    ``opponents`` is a built-in bot for every seat but 0, or a bot by seat. The rest are the agents.
    """
    if not find_spec("pettingzoo"):
        raise InputError("An environment needs PettingZoo. Install Standpat with its [rl] extra.")
    from standpat.matches.rl.environment import Environment

    return Environment(game, players, stacks, render_mode, stakes, opponents)
