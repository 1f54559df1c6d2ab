"""What the coach knows of Badugi's draws, and says of its hands."""

from collections.abc import Sequence

import numpy as np

from standpat.coach.reasons import Reasons
from standpat.coach.spot import Aim, Spot
from standpat.coach.wording import how_often, percent
from standpat.core.cards import Card, dashed, rank_name
from standpat.core.moves import STAND_PAT, Move
from standpat.extras.badugi.trained.values import discards
from standpat.kernels.arrays import Floats
from standpat.rankings.badugi import counting_cards

_WORTH_KEEPING = 6  # Drawing more is valued until only cards this low are kept.
_DRAWS = 3
_NUMBERS = ("no", "one", "two", "three", "four")
_PLAYS = {
    "pat": "Stand pat.",
    "snow": "Stand pat as a snow: it is a bluff, to bet as if you had a badugi.",
    "break": "{play} and break the badugi.",
    "draw": "{play} and draw to {kept}.",
    "all": "{play} and draw four.",
    "bluff": "{play} as a {number}-card bluff: this draw cannot make a badugi.",
}
_AFTER = "That has {equity} equity {against}."
_AFTER_BREAKING = "That has {equity} equity {against}, and standing pat has {other}."
_AS_IT_IS = "With {hand}, you have {equity} equity {against}, and {doing} has {other}."
_DREW = "{rival} drew {number} and holds a badugi {how_often}."
_PAT = "{rival}'s pat hand is a badugi {how_often}, typically {top}-high."
_SNOW = "{rival}'s pat hand is almost surely a snow."
_OUTS = "{outs} of the {unseen} unseen cards would make a badugi that is the favourite."
_NO_OUTS = "No badugi that one card makes would be the favourite."


def _is_badugi(cards: Sequence[Card]) -> bool:
    return len({card.rank for card in cards}) == len({card.suit for card in cards}) == 4


class BadugiSpot(Spot):
    def sensible_moves(self) -> list[Move]:
        """Every bet. Of draws, the best cards to keep for each number that could be wanted."""
        if not self.is_draw:
            return super().sensible_moves()
        counting = counting_cards(self.view.cards)
        least = max(4 - len(counting), 1)
        most = 4 - sum(card.low <= _WORTH_KEEPING for card in counting)
        if len(counting) == 4 or len(self.view.draws[self.seat]) == _DRAWS - 1:
            most = min(most, least + 1)
        draws = map(self._best_draw, range(least, max(most, least) + 1))
        moves = {len(move.cards): move for move in (STAND_PAT, *draws, *self.mix)}
        return [self.offered(moves[count]) for count in sorted(moves)]

    def _best_draw(self, count: int) -> Move:
        return Move("discard", None, discards(self.view.cards, count))

    def made_hand(self) -> tuple[Card, ...]:
        counting = counting_cards(self.view.cards)
        return counting if len(counting) == 4 else ()

    def aim(self, move: Move, equity: float) -> Aim:
        if not self.is_draw:
            return super().aim(move, equity)
        kept = self.kept(move)
        if len(counting_cards(kept)) == len(kept):
            return "plain"
        return "bluff" if move.cards else "snow"

    def any_holding(self, seat: int) -> Floats:
        """A draw is still taken at its word, though a pat hand is not."""
        drew = self.view.draws[seat][-1:]
        kept = 4 - drew[0] if any(drew) else 0
        return np.array([len(name) >= kept for name in self.position.holdings(seat).names], float)


class BadugiReasons(Reasons):
    def _doing(self, move: Move) -> str:
        return f"drawing {_NUMBERS[len(move.cards)]}" if move.cards else super()._doing(move)

    def _play(self) -> str:
        if not self._spot.is_draw:
            return super()._play()
        best, kept = self._best, counting_cards(self._spot.kept(self._best))
        kind: str = self._findings.aims[best]
        if kind == "plain" and self._spot.made_hand():
            kind = "break" if best.cards else "pat"
        elif kind == "plain":
            kind = "draw" if kept else "all"
        number = _NUMBERS[len(best.cards)]
        return _PLAYS[kind].format(play=self._spot.label(best), kept=dashed(kept), number=number)

    def _standing(self) -> str:
        if not self._spot.is_draw:
            return super()._standing()
        facts = {"equity": percent(self._equity), "against": self._against()}
        if not self._best.cards:
            draws = [move for move in self._spot.sensible_moves() if move.cards]
            draw = self._findings.richest(draws)
            other, doing = percent(self._showdown.equity(draw)), self._doing(draw)
            return _AS_IT_IS.format(**facts, hand=self._own_hand(), doing=doing, other=other)
        if self._spot.made_hand():
            return _AFTER_BREAKING.format(**facts, other=percent(self._showdown.equity(STAND_PAT)))
        return _AFTER.format(**facts)

    def _read(self) -> str | None:
        if not (draws := self._view.draws[self._spot.rival]):
            return None
        hands = self._showdown.likely()
        made = [_is_badugi(hand) for hand in hands]
        facts = {"rival": self._rival, "how_often": how_often(made)}
        if draws[-1]:
            return _DREW.format(**facts, number=_NUMBERS[draws[-1]])
        if not any(made):
            return _SNOW.format(**facts)
        top = counting_cards(hands[-(sum(made) + 1) // 2])[0]
        return _PAT.format(**facts, top=rank_name(top.rank))

    def _outlook(self) -> str | None:
        """For a one-card draw that is being made, or that a bet is the price of."""
        spot, draw = self._spot, self._best
        if self._view.to_call and self._view.street and not spot.is_last_round:
            draw = Move("discard", None, discards(self._view.cards, 1))
        if len(draw.cards) != 1 or (spot.made_hand() and not spot.is_draw):
            return None
        if len(kept := counting_cards(spot.kept(draw))) != 3:
            return None
        unseen = spot.unseen
        outs = self._showdown.outs([card for card in unseen if _is_badugi((*kept, card))], draw)
        return _OUTS.format(outs=outs, unseen=len(unseen)) if outs else _NO_OUTS


SPOT, REASONS = BadugiSpot, BadugiReasons
