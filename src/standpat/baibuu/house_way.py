"""How the house sets its cards."""

from collections.abc import Sequence
from typing import NamedTuple

from standpat.baibuu.setting import Setting, settings
from standpat.core.cards import Card
from standpat.rankings.baibuu import KONG, PICTURES, natural

# The side cards with which a pair is split. Z is a ten or a picture.
_SPLITS = {
    "2": ("37", "47", "57", "67", "56"),
    "3": ("46", "56"),
    "6": ("A2", "A3", "2Z", "3Z"),
    "7": ("A2", "AZ", "29"),
    "8": ("AZ",),
    "9": ("AZ",),
}


class HouseWay(NamedTuple):
    setting: Setting
    rule: str


def house_way(cards: Sequence[Card]) -> HouseWay | None:
    """The first rule that applies, or None for a natural, which is not set."""
    if natural(cards):
        return None
    # Best Low hand first, then best High, so the first that fits a rule is the one to play.
    ways = sorted(
        (way for way in settings(cards) if not way.foul),
        key=lambda way: (way.low, way.high),
        reverse=True,
    )
    ranks = [card.rank for card in cards]
    pairs = {rank for rank in ranks if ranks.count(rank) == 2}
    if len(pairs) == 2:
        return HouseWay(ways[0], "Two pairs play as two pairs")
    if pairs:
        (pair,) = pairs
        sides = sorted((card for card in cards if card.rank != pair), key=lambda card: card.low)
        if "".join("Z" if card.low >= 10 else card.rank for card in sides) in _SPLITS.get(pair, ()):
            apart = next(way for way in ways if way.high.strength <= PICTURES)
            return HouseWay(apart, "This pair is split with these side cards")
        return HouseWay(max(ways), "A pair stays together")
    for way in ways:
        if way.high.strength == PICTURES:
            return HouseWay(way, "Two pictures stay together")
    for way in ways:
        if way.high.strength == KONG:
            return HouseWay(way, "Ace-nine stays together")
    for way in ways:
        if way.high.strength == 9 and way.low.strength >= 4:
            return HouseWay(way, "Nine points high with four or more low")
    return HouseWay(ways[0], "The best Low hand, then the best High")
