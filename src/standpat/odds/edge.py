"""The house's edge at Bai Buu, over every pair of stacks."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from functools import cache
from math import comb, prod

import numpy as np

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import Setting, settings
from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.core.cards import Card
from standpat.core.errors import InputError, quoted
from standpat.kernels.arrays import Ints
from standpat.odds.baibuu import HOUSE_DEALS, Strengths, rank_hands, strengths_of, win_pays
from standpat.odds.simple_way import simple_way
from standpat.rankings.baibuu import natural

DEALS = comb(52, 4) * HOUSE_DEALS

# Gives the settings that a player would choose among, for four cards that are no natural.
Strategy = Callable[[Sequence[Card]], list[Setting]]


def _any_way(cards: Sequence[Card]) -> list[Setting]:
    return [setting for setting in settings(cards) if not setting.foul]


def _house_way(cards: Sequence[Card]) -> list[Setting]:
    way = house_way(cards)
    return [way.setting] if way else []


STRATEGIES: dict[str, Strategy] = {
    "best": _any_way,
    "house": _house_way,
    "simple": lambda cards: [simple_way(cards)],
}


def house_edge(*, ties: Ties = "house", commission: float = 0, strategy: str = "best") -> float:
    """What the house wins for each chip wagered: 0.076 is 7.6%.

    ``strategy`` is how the player sets: ``best``, ``house`` or the manual's ``simple``.
    """
    if not isinstance(strategy, str) or strategy not in STRATEGIES:
        raise InputError(f"The strategy is one of {', '.join(STRATEGIES)}, not {quoted(strategy)}.")
    stakes = BaiBuuStakes(ties=ties, commission=commission)
    return float(exact_edge(stakes, STRATEGIES[strategy]))


def exact_edge(stakes: BaiBuuStakes, strategy: Strategy) -> Fraction:
    wins, losses, columns = results_by_hand(stakes.ties)
    pays, total = win_pays(stakes), 0
    for row, hand in enumerate(rank_hands()):
        ways: Sequence[Setting | None] = [None] if natural(hand.cards) else strategy(hand.cards)
        choices = {columns[strengths_of(hand.cards, setting)] for setting in ways}
        gain = max(
            int(wins[row, way]) * pays.numerator - int(losses[row, way]) * pays.denominator
            for way in choices
        )
        total += gain * prod(comb(4, copies) for _, copies in hand.counts)
    return Fraction(-total, DEALS * pays.denominator)


@cache
def results_by_hand(ties: Ties) -> tuple[Ints, Ints, dict[Strengths, int]]:
    """For each hand and each pair of strengths, the house's deals that lose to it and beat it."""
    hands = rank_hands()
    counts = np.zeros((len(hands), 13), np.int64)
    for row, hand in enumerate(hands):
        for rank, copies in hand.counts:
            counts[row, rank] = copies
    choose = np.array([[comb(4 - held, n) for n in range(5)] for held in range(5)], np.int16)
    deals = np.ones((len(hands), len(hands)), np.int16)  # The house's hand by the player's.
    for column in counts.T:
        deals *= choose[column].T[column]
    singles = sorted({strength for hand in hands for strength in hand.by_house_way})
    ways = [(high, low) for high in singles for low in singles if low <= high]
    columns = {strengths: column for column, strengths in enumerate(ways)}
    house = np.zeros((len(ways), len(hands)))
    for hand, against in zip(hands, deals, strict=True):
        house[columns[hand.by_house_way]] += against
    used = house.any(1)
    signs = np.sign(np.array(ways)[None, :, :] - np.array(ways)[used, None, :])
    scores = np.where(signs == 0, -1 if ties == "house" else 0, signs).sum(2)
    wins, losses = (house[used].T @ outcome for outcome in (scores > 0, scores < 0))
    return wins.astype(np.int64), losses.astype(np.int64), columns
