"""Razz: seven-card stud for low."""

from collections.abc import Sequence

from standpat.core.cards import Card
from standpat.poker.steps import Bet, Deal, Opener, Showdown, Variant
from standpat.rankings import ace_to_five
from standpat.rankings.value import HandValue


def _value(cards: Sequence[Card], _wild: str | None) -> HandValue:
    return ace_to_five.value(cards)


RAZZ = Variant(
    key="razz",
    title="Razz",
    steps=(
        Deal("Third street", down=2, up=1),
        Bet(Opener.HIGHEST_CARD),
        Deal("Fourth street", up=1),
        Bet(Opener.LOWEST_BOARD),
        Deal("Fifth street", up=1),
        Bet(Opener.LOWEST_BOARD, big=True),
        Deal("Sixth street", up=1),
        Bet(Opener.LOWEST_BOARD, big=True),
        Deal("Seventh street", down=1),
        Bet(Opener.LOWEST_BOARD, big=True),
        Showdown(),
    ),
    value=_value,
    ante=2,
    big_bet_games=False,
)
