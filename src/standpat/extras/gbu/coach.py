"""What the coach says of hands in The Good, the Bad and the Ugly."""

from standpat.coach.reasons import Reasons
from standpat.coach.spot import Spot
from standpat.coach.wording import how_often

_UGLY_IS_NEXT = 2  # Rounds of betting finished.
_WILD = "{rival} has a wild card in the hole {how_often}."
_UGLY = "As the Ugly, {cards} of the {unseen} unseen cards would put you out."


class GbuReasons(Reasons):
    def _read(self) -> str | None:
        wild = self._view.wild or ""
        if self._spot.is_last_round or not self._view.to_call:
            return super()._read()
        holds = [any(card.rank in wild for card in down) for down in self._showdown.likely()]
        return _WILD.format(rival=self._rival, how_often=how_often(holds)) if any(holds) else None

    def _outlook(self) -> str | None:
        ranks, unseen = {c.rank for c in self._view.up_cards[self._spot.seat]}, self._spot.unseen
        cards = sum(card.rank in ranks for card in unseen)
        if self._view.street != _UGLY_IS_NEXT or not cards:
            return None
        return _UGLY.format(cards=cards, unseen=len(unseen))


SPOT, REASONS = Spot, GbuReasons
