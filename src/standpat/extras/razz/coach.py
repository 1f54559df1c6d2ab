"""What the coach says of Razz hands, which are just their ranks."""

from standpat.coach.reasons import Reasons
from standpat.coach.spot import Spot
from standpat.core.cards import dashed, pretty
from standpat.rankings.value import HandValue

_EIGHT = 8


class RazzReasons(Reasons):
    def _own_hand(self) -> str:
        value = self._view.value(self._spot.seat)
        assert value
        return f"your {self._named(value)}"

    def _named(self, value: HandValue) -> str:
        return dashed(value.plays)

    def _read(self, hands: list[HandValue]) -> str:
        board = pretty(self._view.up_cards[self._spot.rival])
        return f"With {board} showing, {super()._read(hands)}"

    def _outlook(self) -> str | None:
        cards = self._view.cards
        lows = sorted({card.low for card in cards})
        if len(cards) + len(self._view.board) >= 7 or len(lows) < 4 or lows[3] > 10:
            return None
        aim = max(lows[3], _EIGHT)
        if len(lows) > 4 and lows[4] <= aim:
            return None
        outs = sum(card.low <= aim and card.low not in lows for card in self._unseen)
        return f"{self._outs(outs)} you {('an eight', 'a nine', 'a ten')[aim - _EIGHT]} or better"


SPOT, REASONS = Spot, RazzReasons
