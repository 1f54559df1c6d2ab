"""Who wins between a player and the house."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from standpat.baibuu.setting import as_set
from standpat.baibuu.stakes import BaiBuuStakes, Ties
from standpat.core.cards import Card
from standpat.rankings.baibuu import natural
from standpat.rankings.value import HandValue

Meeting = Literal["win", "lose", "tie"]
Outcome = Literal["win", "lose", "push"]


class Verdict(NamedTuple):
    """``high`` and ``low`` are None when a natural or a foul decided it."""

    outcome: Outcome
    high: Meeting | None = None
    low: Meeting | None = None


def judge(player: Sequence[Card], house: Sequence[Card], ties: Ties) -> Verdict:
    """Each side's four cards as they were set, the High hand first."""
    mine, theirs = natural(player), natural(house)
    if mine or theirs:
        return Verdict("win" if mine and (not theirs or mine > theirs) else "lose")
    ours, its = as_set(player), as_set(house)
    if ours.foul:
        return Verdict("lose")
    high, low = _meet(ours.high, its.high), _meet(ours.low, its.low)
    points = {"win": 1, "lose": -1, "tie": -1 if ties == "house" else 0}
    score = points[high] + points[low]
    return Verdict("win" if score > 0 else "lose" if score < 0 else "push", high, low)


def payoff(outcome: Outcome, wager: int, stakes: BaiBuuStakes) -> int:
    if outcome == "win":
        return wager - stakes.commission_on(wager)
    return -wager if outcome == "lose" else 0


def _meet(player: HandValue, house: HandValue) -> Meeting:
    return "win" if player > house else "lose" if player < house else "tie"
