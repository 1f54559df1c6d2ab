"""A search from a seat's view: local best response to the shipped network."""

from functools import cache

import numpy as np

from standpat.bots.trained.strategies import shipped_network
from standpat.core.moves import Move
from standpat.fast.arrays import Table
from standpat.fast.selfplay.lookahead import better_choice
from standpat.fast.selfplay.sharing import records
from standpat.fast.selfplay.space import aligned, search_space
from standpat.flat.games import hand_of, move_of, started, story_of
from standpat.poker.view import PokerView

_GUESSES = 500


def searched(view: PokerView, seed: int) -> Move | None:
    """A move that is clearly better than the network's own mix, if there is one."""
    if (hand := hand_of(view)) is None:
        return None
    weights, space = _weights(view.game, len(view.hands)), search_space(_GUESSES)
    table, story = records(started(view.setup)), np.array(story_of(view), np.int64)
    choice = better_choice(weights, table, records(hand), story, seed, space)
    return move_of(view, choice) if choice >= 0 else None


@cache
def _weights(game: str, seats: int) -> Table:
    return aligned(shipped_network(game, seats).weights)
