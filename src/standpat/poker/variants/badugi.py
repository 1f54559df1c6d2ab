"""Badugi: four cards and three draws."""

from collections.abc import Sequence

from standpat.core.cards import Card
from standpat.poker.steps import Bet, Deal, Draw, Opener, Showdown, Variant
from standpat.rankings import badugi
from standpat.rankings.value import HandValue


def _value(cards: Sequence[Card], _wild: str | None) -> HandValue:
    return badugi.value(cards)


BADUGI = Variant(
    key="badugi",
    title="Badugi",
    steps=(
        Deal("The deal", down=4),
        Bet(Opener.AFTER_BLINDS),
        Draw("First draw", up_to=4),
        Bet(Opener.LEFT_OF_BUTTON),
        Draw("Second draw", up_to=4),
        Bet(Opener.LEFT_OF_BUTTON, big=True),
        Draw("Last draw", up_to=4),
        Bet(Opener.LEFT_OF_BUTTON, big=True),
        Showdown(),
    ),
    value=_value,
)
