"""A search from a seat's view: local best response to the shipped network."""

from functools import cache

import numpy as np

from standpat.bots.trained.strategies import shipped_network
from standpat.core.moves import Move
from standpat.fast.arrays import Table
from standpat.fast.selfplay.lookahead import better_choice
from standpat.fast.selfplay.sharing import records
from standpat.fast.selfplay.space import aligned, search_space
from standpat.flat import hand as flat
from standpat.flat.games import EFFECTS, choice_of, hand_of, move_of, unstarted
from standpat.flat.words import word_of
from standpat.poker import events as ev
from standpat.poker.view import PokerView

_GUESSES = 500


def searched(view: PokerView, seed: int) -> Move | None:
    """A move that is clearly better than the network's own mix, if there is one."""
    if (hand := hand_of(view)) is None:
        return None
    weights, space = _weights(view.game, len(view.hands)), search_space(_GUESSES)
    table = records(unstarted(view.setup))
    choice = better_choice(weights, table, records(hand), _story(view), seed, space)
    return move_of(view, choice) if choice >= 0 else None


@cache
def _weights(game: str, seats: int) -> Table:
    return aligned(shipped_network(game, seats).weights)


def _story(view: PokerView) -> Table:
    lines = []
    for event in view.events:
        match event:
            case ev.Acted():
                lines.append((flat.BET, choice_of(event), 0, 0))
            case ev.Drew(_, cards):
                lines.append((flat.DRAW, len(cards), word_of(cards), 0))
            case ev.Dealt(_, down, up):
                lines.append((flat.DEAL, 0, word_of(down), word_of(up)))
            case ev.Turned(card, effect):
                lines.append((flat.TURN, EFFECTS[effect] if effect else 0, 0, word_of([card])))
    return np.array(lines, np.int64)
