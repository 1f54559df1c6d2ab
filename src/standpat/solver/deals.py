"""Real cards from a range, whose holdings may leave out the suits."""

from itertools import combinations, permutations
from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.bitsets import RANKS, count
from standpat.kernels.limit_engine.hand import ACE_TO_FIVE, BADUGI
from standpat.solver.position import Position

_SUIT_ORDERS = 16 * np.array(list(permutations(range(4))))


class Deals(NamedTuple):
    cards: Ints  # Down cards, as bits.
    holdings: Ints  # The place of each.


def sample_deals(position: Position, seat: int, number: int, without: int = 0) -> Deals:
    """Equally likely deals from the seat's range, evenly spread over it and always the same.

    None has a card of ``without``. If those rule out the whole range, any holding will do.
    """
    (cards, holdings), ways = _every_deal(position, seat)
    ways = ways * (cards & without == 0)
    weights = ways * position.weights(seat)[holdings]
    running = np.cumsum(weights if weights.any() else ways)
    picks = running.searchsorted((np.arange(number) + 0.5) / number * running[-1])
    return Deals(cards[picks], holdings[picks])


def _every_deal(position: Position, seat: int) -> tuple[Deals, Floats]:
    """With how many deals each stands for. The cards that a badugi hand does not count are set."""
    hand, (_, deals, cards) = position.hand, position.holdings(seat)
    places = np.flatnonzero(deals)
    if hand.ranking == BADUGI:
        suits = cards[places, None] >> _SUIT_ORDERS[0] & RANKS
        renamed = (suits[:, None] << _SUIT_ORDERS).sum(2)
        # Each holding starts from another order, or an even spread would favour some suits.
        turns = np.random.default_rng(0).integers(0, 24, (len(places), 1)) + np.arange(24)
        holdings = np.repeat(places, 24)
        return Deals(np.take_along_axis(renamed, turns % 24, 1).ravel(), holdings), deals[holdings]
    if hand.ranking != ACE_TO_FIVE:
        return Deals(cards[places], places), deals[places]
    unseen = [1 << place for place in range(64) if (hand.deck & ~hand.exposed) >> place & 1]
    dealt = np.array([*map(sum, combinations(unseen, count(int(cards[places[0]]))))])
    keys = _rank_counts(cards[places])
    order = np.argsort(keys)
    holdings = places[order[keys[order].searchsorted(_rank_counts(dealt))]]
    order = np.argsort(holdings, kind="stable")
    return Deals(dealt[order], holdings[order]), np.ones(len(dealt))


def _rank_counts(cards: Ints) -> Ints:
    """Equal for cards of the same ranks."""
    held = sum(cards[:, None] >> (16 * suit + np.arange(13)) & 1 for suit in range(4))
    keys: Ints = held @ 5 ** np.arange(13)
    return keys
