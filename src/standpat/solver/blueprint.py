"""How the trained networks play a whole range, and how far a play is believed."""

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.hand import CHOICES, DRAW, RAISE, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS, RAREST
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.holdings import find_chances
from standpat.solver.neural.network import Network
from standpat.solver.public import Public
from standpat.solver.strategies import Strategy, shipped_network

# The chance of any holding making a play, whatever the strategy says.
_ANY_SOLVED_PLAY = 0.004
_ANY_CALL, _ANY_RAISE, _ANY_DRAW = 0.015, 0.005, 0.0001


def network_chances(public: Public, cards: Ints, strategy: Strategy | None = None) -> Floats:
    """By choice, for the seat to act with each of these down cards.

    They come from ``strategy`` if that is a network, and otherwise from the one that ships.
    """
    game, hands = public.setup.variant, records(public.hand)
    network = (
        strategy if isinstance(strategy, Network) else shipped_network(game, public.hand.seats)
    )
    hands["cap"] = min(public.hand.cap, MOST_BETS)
    chances, decisions = np.zeros((len(cards), CHOICES)), playing_buffers()[1]
    find_chances(network.aligned_weights, hands, cards, RAREST, decisions, chances)
    return chances


def likelihoods(hand: HandRecord, chances: Floats, choice: int, is_solved: bool) -> Floats:
    """How likely each holding is taken to be to make the choice. Nothing is ruled out."""
    if hand.need == DRAW:
        return chances[:, choice] + _ANY_DRAW
    if is_solved:
        return chances[:, choice] + _ANY_SOLVED_PLAY
    return chances[:, choice] + (_ANY_RAISE if choice == RAISE else _ANY_CALL)
