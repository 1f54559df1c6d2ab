"""What the coach says of hands in The Good, the Bad and the Ugly."""

from standpat.coach.reasons import Reasons
from standpat.coach.spot import Spot
from standpat.coach.wording import percent
from standpat.rankings.value import HandValue

_UGLY_IS_NEXT = 2  # Rounds of betting finished.


class GbuReasons(Reasons):
    def _read(self, hands: list[HandValue]) -> str | None:
        # Until a rank is wild, a hand's name says little.
        return super()._read(hands) if self._view.street else None

    def _outlook(self) -> str | None:
        ranks = {card.rank for card in self._view.up_cards[self._spot.seat]}
        if self._view.street != _UGLY_IS_NEXT or not ranks:
            return None
        risk = sum(card.rank in ranks for card in self._unseen) / len(self._unseen)
        return f"the Ugly puts you out {percent(risk)} of the time"


SPOT, REASONS = Spot, GbuReasons
