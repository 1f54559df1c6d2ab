"""What the coach says of Razz hands, which are just their ranks."""

from standpat.coach.reasons import Reasons
from standpat.coach.spot import Spot
from standpat.coach.wording import how_often
from standpat.core.cards import dashed
from standpat.rankings.value import HandValue

_EIGHT = 8
_DOWN_CARDS = "Both of {rival}'s down cards are unpaired and eight or lower {how_often}."
_OUTS = "{outs} of the {unseen} unseen cards would make you the favourite."
_NO_OUTS = "No last card would make you the favourite."
_SIXTH_STREET = 3  # Rounds of betting finished.


class RazzReasons(Reasons):
    def _named(self, value: HandValue) -> str:
        return dashed(value.plays)

    def _read(self) -> str | None:
        if self._spot.is_last_round or not self._view.to_call:
            return super()._read()
        lows = set(range(1, _EIGHT + 1)) - {c.low for c in self._view.up_cards[self._spot.rival]}
        good = [len(lows & {card.low for card in down}) == 2 for down in self._showdown.likely()]
        return _DOWN_CARDS.format(rival=self._rival, how_often=how_often(good))

    def _outlook(self) -> str | None:
        """Earlier, the others' next cards matter as much as one's own."""
        if self._view.street != _SIXTH_STREET or self._equity >= 0.5:
            return None
        unseen = self._spot.unseen
        outs = self._showdown.outs(unseen)
        return _OUTS.format(outs=outs, unseen=len(unseen)) if outs else _NO_OUTS


SPOT, REASONS = Spot, RazzReasons
