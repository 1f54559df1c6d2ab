"""How the trained networks play a whole range, and how far a play is believed."""

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.betting import call_cost
from standpat.kernels.limit_engine.hand import CHOICES, DRAW, RAISE, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS, RAREST
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.holdings import find_chances
from standpat.solver.neural.network import Network
from standpat.solver.public import Public
from standpat.solver.strategies import Strategy, shipped_network

# The chance of any holding making a play, whatever the strategy says.
ANY_SOLVED_PLAY = 0.004
_ANY_CALL, _ANY_RAISE, _ANY_DRAW = 0.015, 0.005, 0.0001
# In the loose reading, the share of decisions that are made as the loose bots would make them.
_STRAYING = 0.25
# By the strategy's choice, how often those bots fold, call and raise. Fitted to 11,000 decisions.
_IN_THE_FIRST_ROUND = np.array([[0.42, 0.43, 0.15], [0.01, 0.70, 0.29], [0.0, 0.37, 0.63]])
_FACING_A_BET = np.array([[0.40, 0.57, 0.03], [0.02, 0.85, 0.13], [0.01, 0.44, 0.55]])
_FREE_TO_CHECK = np.array([[1.0, 0.0, 0.0], [0.0, 0.75, 0.25], [0.0, 0.18, 0.82]])
_ONE_CARD_MORE_OR_LESS = 0.02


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
    """How likely each holding is taken to be to make the choice. Nothing is ruled out.

    A two-handed solve starts from this reading, and is more exploitable for any looser one.
    """
    if hand.need == DRAW:
        return chances[:, choice] + _ANY_DRAW
    if is_solved:
        return chances[:, choice] + ANY_SOLVED_PLAY
    return chances[:, choice] + (_ANY_RAISE if choice == RAISE else _ANY_CALL)


def loose_likelihoods(hand: HandRecord, chances: Floats, choice: int) -> Floats:
    """The same for an estimate, allowing that people bluff, and bet and call with worse."""
    meant = chances[:, choice]
    if hand.need == DRAW:
        near = chances[:, max(choice - 1, 0) : choice + 2].sum(1) - meant
        strayed: Floats = meant + _ONE_CARD_MORE_OR_LESS * near
    else:
        later = _FACING_A_BET if call_cost(hand) else _FREE_TO_CHECK
        strayed = (
            chances[:, : RAISE + 1] @ (later if hand.street else _IN_THE_FIRST_ROUND)[:, choice]
        )
    return (1 - _STRAYING) * meant + _STRAYING * strayed + _ANY_DRAW
