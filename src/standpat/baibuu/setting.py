"""Four cards set as a High hand and a Low hand."""

from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from standpat.core.cards import Card
from standpat.core.moves import Move
from standpat.rankings import baibuu
from standpat.rankings.value import HandValue


class Setting(NamedTuple):
    high: HandValue
    low: HandValue

    @property
    def foul(self) -> bool:
        return self.low > self.high

    @property
    def cards(self) -> tuple[Card, ...]:
        return self.high.plays + self.low.plays

    @property
    def move(self) -> Move:
        return Move("set", None, self.cards)


def as_set(cards: Sequence[Card]) -> Setting:
    """The first two cards High and the last two Low."""
    return Setting(baibuu.value(cards[:2]), baibuu.value(cards[2:]))


def settings(cards: Sequence[Card]) -> list[Setting]:
    """All six ways to set four cards, the fouls too."""
    return [
        as_set([*high, *(card for card in cards if card not in high)])
        for high in combinations(cards, 2)
    ]
