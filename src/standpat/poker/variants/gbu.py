"""The Good, the Bad and the Ugly: three table cards, each with an effect."""

from standpat.poker.steps import Bet, Deal, Effect, Opener, Showdown, Turn, Variant
from standpat.rankings import high

GBU = Variant(
    key="gbu",
    title="The Good, the Bad and the Ugly",
    steps=(
        Deal("The deal", down=2, up=1),
        Bet(Opener.AFTER_BLINDS),
        Turn("The Good", Effect.WILD),
        Bet(Opener.LEFT_OF_BUTTON),
        Turn("The Bad", Effect.DISCARD),
        Bet(Opener.LEFT_OF_BUTTON, big=True),
        Turn("The Ugly", Effect.FOLD),
        Bet(Opener.LEFT_OF_BUTTON, big=True),
        Deal("Last card", down=1),
        Bet(Opener.LEFT_OF_BUTTON, big=True),
        Showdown(),
    ),
    value=high.value,
)
