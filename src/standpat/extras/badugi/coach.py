"""What the coach knows of Badugi's draws, and says of its hands."""

from collections.abc import Hashable

from standpat.coach.reasons import Reasons
from standpat.coach.spot import Spot
from standpat.coach.wording import how_often, percent
from standpat.core.cards import Card, dashed, rank_name
from standpat.core.moves import STAND_PAT, Move
from standpat.extras.badugi.trained.values import discards
from standpat.rankings.badugi import counting_cards
from standpat.rankings.value import HandValue


class BadugiSpot(Spot):
    def sensible_moves(self) -> list[Move]:
        """Every bet. Of draws, the best cards to keep for each number that could be wanted."""
        if not self.is_draw:
            return super().sensible_moves()
        spare = 4 - len(counting_cards(self.view.cards))
        moves = {len(move.cards): move for move in self.mix} | {0: STAND_PAT}
        for count in range(max(spare, 1), min(spare + 1 + (not spare), 4) + 1):
            moves.setdefault(count, Move("discard", None, discards(self.view.cards, count)))
        return [self.offered(moves[count]) for count in sorted(moves)]

    def made_hand(self) -> tuple[Card, ...]:
        counting = counting_cards(self.view.cards)
        return counting if len(counting) == 4 else ()

    def effect(self, move: Move) -> Hashable:
        """Two draws are one play if they keep the same ranks, whatever the suits."""
        counting = counting_cards(self.kept(move)) if move.cards else ()
        return super().effect(move), *(card.rank for card in counting)


class BadugiReasons(Reasons):
    def _own_hand(self) -> str:
        value = self._view.value(self._spot.seat)
        assert value
        words = self._named(value)
        has_article = words.startswith(("a ", "an ", "the "))
        return f"your {words.split(' ', 1)[1] if has_article else words}"

    def _read(self, hands: list[HandValue]) -> str | None:
        if not (draws := self._view.draws[self._spot.rival]):
            return super()._read(hands)
        name, made = self._rival, [len(hand.plays) == 4 for hand in hands]
        if draws[-1]:
            cards = ("one", "two", "three", "four")[draws[-1] - 1]
            return how_often(f"{name} drew {cards} and", "holds a badugi", made)
        if not any(made):
            return f"{name}'s pat hand is almost surely a snow"
        top = rank_name(hands[-(sum(made) + 1) // 2].plays[0].rank)
        return how_often(f"{name}'s pat hand is", "a badugi", made) + f", typically {top}-high"

    def _outlook(self) -> str | None:
        if self._best.action == "stand pat" or len(self._view.draws[self._spot.seat]) == 3:
            return None
        if len(kept := counting_cards(self._spot.kept(self._best))) != 3:
            return None
        outs = sum(all(c.rank != k.rank and c.suit != k.suit for k in kept) for c in self._unseen)
        return f"{self._outs(outs)} you a badugi"

    def _sentence(self) -> str:
        if not self._spot.is_draw:
            return super()._sentence()
        return self._draw() if self._best.cards else self._pat()

    def _pat(self) -> str:
        shares = self._findings.shares
        drawing = max(share for move, share in shares.items() if move.cards)
        if not self._spot.is_snow(STAND_PAT):
            return f"Stand pat: {self._wins}, and breaking it wins {percent(drawing)}."
        if self._equity >= drawing:
            return f"Stand pat: {self._wins}, and drawing wins {percent(drawing)}."
        return (
            f"Stand pat as a snow, to bet as if you had a badugi: a draw would win "
            f"{percent(drawing)} of showdowns{self._margin('discard')}."
        )

    def _draw(self) -> str:
        kept = counting_cards(self._spot.kept(self._best))
        wins = f"wins {percent(self._equity)} of showdowns {self._against()}"
        if self._spot.made_hand():
            pat = percent(self._findings.shares[STAND_PAT])
            return f"{self._play} and break the badugi: that {wins}, and standing pat {pat}."
        return f"{self._play}{f' and draw to {dashed(kept)}' if kept else ''}: that {wins}."


SPOT, REASONS = BadugiSpot, BadugiReasons
