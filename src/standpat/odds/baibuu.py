"""Bai Buu, exactly: what each way to set a hand is worth against the house's unseen stack.

Suits never matter, so the house has only 1,820 hands, each weighted by the deals that give it.
One hand is quick enough in plain Python, so a table can offer best play without NumPy.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from itertools import combinations_with_replacement
from math import comb, prod
from typing import NamedTuple

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import Setting, settings
from standpat.baibuu.settlement import payoff
from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.core.cards import DECK, Card
from standpat.games.ranking import read_four
from standpat.rankings.baibuu import natural

HOUSE_DEALS = comb(48, 4)

# High and Low strengths. A natural is its own strength twice over, which beats any set hand.
Strengths = tuple[int, int]


class RankHand(NamedTuple):
    cards: tuple[Card, ...]
    counts: tuple[tuple[int, int], ...]  # A rank's place in RANKS, and its copies.
    by_house_way: Strengths


@dataclass(frozen=True, slots=True)
class Way:
    """One way to play four cards. ``ev`` is the average gain for each chip wagered.
    ``setting`` is None for a natural, which is not set."""

    setting: Setting | None
    ev: float
    win: float
    push: float
    lose: float


def strengths_of(cards: Sequence[Card], setting: Setting | None) -> Strengths:
    if setting:
        return setting.high.strength, setting.low.strength
    value = natural(cards)
    assert value
    return value.strength, value.strength


@cache
def rank_hands() -> tuple[RankHand, ...]:
    hands = []
    for ranks in combinations_with_replacement(range(13), 4):
        cards = tuple(DECK[4 * rank + suit] for suit, rank in enumerate(ranks))
        way = house_way(cards)
        strengths = strengths_of(cards, way.setting if way else None)
        hands.append(RankHand(cards, tuple(Counter(ranks).items()), strengths))
    return tuple(hands)


def score(player: Strengths, house: Strengths, ties: Ties) -> int:
    """Above zero is a win, and below it a loss."""
    tie = -1 if ties == "house" else 0
    high, low = player[0] - house[0], player[1] - house[1]
    return ((high > 0) - (high < 0) or tie) + ((low > 0) - (low < 0) or tie)


def win_pays(stakes: BaiBuuStakes) -> Fraction:
    return 1 - Fraction(str(stakes.commission)) / 100


def best_play(
    cards: str | Iterable[str], *, ties: Ties = "house", commission: float = 0
) -> list[Way]:
    """Every different way to set four cards or ranks without a foul, the best first.

    Between equals the house way comes first. ``commission`` is a percentage of each win.
    """
    return ways_to_set(read_four(cards), BaiBuuStakes(ties=ties, commission=commission))


def best_for_wager(ways: Sequence[Way], stakes: BaiBuuStakes, wager: int) -> Way:
    """At a table the commission is rounded down to whole chips, which can tip a close hand."""
    return max(ways, key=lambda way: chips_for(way, stakes, wager))


def chips_for(way: Way, stakes: BaiBuuStakes, wager: int) -> float:
    return way.win * payoff("win", wager, stakes) - way.lose * wager


def ways_to_set(cards: Sequence[Card], stakes: BaiBuuStakes) -> list[Way]:
    choices = _choices(cards)
    ranks = tuple(sorted(card.code // 4 for card in cards))
    results, ways = _results(ranks, frozenset(choices), stakes.ties), []
    for strengths, setting in choices.items():
        wins, losses = results[strengths]
        counts = (wins * win_pays(stakes) - losses, wins, HOUSE_DEALS - wins - losses, losses)
        ways.append(Way(setting, *(float(count / HOUSE_DEALS) for count in counts)))
    return sorted(ways, key=lambda way: -way.ev)


def _choices(cards: Sequence[Card]) -> dict[Strengths, Setting | None]:
    usual = house_way(cards)
    choices: dict[Strengths, Setting | None] = {}
    for setting in [usual.setting, *settings(cards)] if usual else [None]:
        if not (setting and setting.foul):
            choices.setdefault(strengths_of(cards, setting), setting)
    return choices


@cache  # At most 1,820 hands, under two rules for ties.
def _results(
    ranks: tuple[int, ...], choices: frozenset[Strengths], ties: Ties
) -> dict[Strengths, tuple[int, int]]:
    """For each choice, the house's deals that lose to it and that beat it."""
    left = [4 - ranks.count(rank) for rank in range(13)]
    choose = {(rank, n): comb(left[rank], n) for rank in range(13) for n in range(1, 5)}.__getitem__
    house: defaultdict[Strengths, int] = defaultdict(int)
    for hand in rank_hands():
        house[hand.by_house_way] += prod(map(choose, hand.counts))
    results = {}
    for strengths in choices:
        scores = [(score(strengths, its, ties), deals) for its, deals in house.items()]
        wins = sum(deals for points, deals in scores if points > 0)
        results[strengths] = wins, sum(deals for points, deals in scores if points < 0)
    return results
