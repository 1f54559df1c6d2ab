"""The Bai Buu hands where best play gains most over the house way."""

import re
from collections.abc import Iterator
from math import comb, prod
from typing import NamedTuple

from standpat.baibuu.house_way import house_way
from standpat.baibuu.setting import Setting, settings
from standpat.baibuu.stakes import Ties
from standpat.coach.charts.sheet import Form, Grid, Row, Sheet
from standpat.coach.wording import percent
from standpat.core.cards import Card, dashed
from standpat.odds.baibuu import HOUSE_DEALS, rank_hands, strengths_of
from standpat.odds.edge import results_by_hand

_LISTED = 20
_TIES = {"house": "To the house", "push": "To neither"}
_PICTURE = re.compile("[JQK]")


class Departure(NamedTuple):
    gain: float
    deals: int
    best: Setting
    usual: Setting


def departures(form: Form) -> Sheet:
    pushes = form.choose("ties", "An equal hand", _TIES) == "push"
    found = sorted(_departures("push" if pushes else "house"), key=lambda each: -each.gain)
    lines = [*dict.fromkeys(map(_written, found))][:_LISTED]
    grid = Grid(
        f"The {len(lines)} largest gains",
        "High comes first, then Low. P is any picture. The gain is a share of the wager.",
        "Hand",
        ["Best play", "House way", "Gain"],
        [Row(hand, [*cells]) for hand, *cells in lines],
    )
    often = sum(each.deals for each in found) / comb(52, 4)
    gain = sum(each.deals * each.gain for each in found) / comb(52, 4)
    summary = (
        f"Best play beats the house way in {percent(often)} of deals. "
        f"Over all deals that is worth {gain:.2%} of the wager."
    )
    return Sheet(summary, [grid], ["Exact, with no commission. Suits never matter."])


def _departures(ties: Ties) -> Iterator[Departure]:
    wins, losses, columns = results_by_hand(ties)
    for hand, nets in zip(rank_hands(), wins - losses, strict=True):
        if not (usual := house_way(hand.cards)):
            continue
        ways = (way for way in settings(hand.cards) if not way.foul)
        net, best = max((nets[columns[strengths_of(hand.cards, way)]], way) for way in ways)
        if gain := int(net - nets[columns[hand.by_house_way]]):
            deals = prod(comb(4, copies) for _, copies in hand.counts)
            yield Departure(gain / HOUSE_DEALS, deals, best, usual.setting)


def _written(departure: Departure) -> tuple[str, ...]:
    """Hands that differ only in which lone picture they hold are written alike."""
    gain, _, best, usual = departure
    ways = (f"{_ranks(way.high.plays)} / {_ranks(way.low.plays)}" for way in (best, usual))
    words = [_ranks(best.cards), *ways]
    if len(_PICTURE.findall(words[0])) == 1:
        words = [_PICTURE.sub("P", each) for each in words]
    return *words, f"+{gain:.1%}"


def _ranks(cards: tuple[Card, ...]) -> str:
    return dashed(sorted(cards, key=lambda card: -card.low))
