"""A seat's equity against the ranges that its opponents are read for, by the odds calculator."""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache

import numpy as np

from standpat.coach.spot import Spot
from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.core.moves import Move
from standpat.kernels.arrays import Cards, Floats, Ints
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.odds import spot as odds
from standpat.odds.equity import Method, solve
from standpat.odds.moment import Moment
from standpat.odds.notation import ALWAYS_PAT, ANY, usual_pats
from standpat.poker import events as ev
from standpat.poker.steps import Draw, Effect
from standpat.solver.deals import sample_deals
from standpat.solver.showdown import strength_with

_BITS = np.array([bits_of([card]) for card in DECK])
_LISTED = 4096  # The hands that stand for a range.
_EVERY = 4  # Of those, for one that is described.
_SAMPLES = 40_000  # For a standard error of a quarter of a point.
_SAMPLES_FOR_A_CARD = 10_000


class Showdown:
    """What happens if nobody bets again. Later draws are the calculator's."""

    def __init__(self, spot: Spot) -> None:
        self._spot, self._view = spot, spot.view
        self._listed = lru_cache(None)(self._list)
        self._share = lru_cache(None)(self._find_share)

    def equity(self, move: Move | None = None, *, bluffing: bool = False) -> float:
        """At a draw it is after ``move``. If ``bluffing``, the rival's bets are not believed."""
        return self._share(move if self._spot.is_draw else None, bluffing, None)

    def outs(self, cards: Sequence[Card], draw: Move | None = None) -> int:
        """How many of these, as its next card, would leave the seat winning more often than not."""
        hand, kept = self._spot.position.hand, bits_of(self._spot.kept(draw))
        ranked = sorted(cards, key=lambda card: -strength_with(hand, kept | bits_of([card])))
        # Cards of one rank are equally good, so they are asked about together.
        first = {card.rank: card for card in reversed(ranked)}
        return bisect_left(
            ranked, True, key=lambda c: self._share(draw, False, first[c.rank]) <= 0.5
        )

    def likely(self) -> list[tuple[Card, ...]]:
        """Down cards for the rival, each as likely as the next, from the worst to the best."""
        hand, rival = self._spot.position.hand, self._spot.rival
        rows = self._listed(rival, False)[_EVERY // 2 :: _EVERY].tolist()
        downs = [tuple(DECK[code] for code in row) for row in rows]
        return sorted(downs, key=lambda down: strength_with(hand, hand.up[rival] | bits_of(down)))

    def _range(self, seat: int, bluffing: bool) -> Floats:
        spot = self._spot
        is_unread = bluffing and seat == spot.rival
        return spot.any_holding(seat) if is_unread else spot.position.weights(seat)

    def _list(self, seat: int, bluffing: bool) -> Cards:
        position = self._spot.position
        if bluffing:
            position = position.restarted({seat: self._range(seat, bluffing)})
        cards = sample_deals(position, seat, _LISTED, bits_of(self._view.seen)).cards
        codes = np.nonzero(cards[:, None] & _BITS)[1].reshape(_LISTED, int(cards[0]).bit_count())
        return self._in_order(codes.astype(np.uint8))

    def _in_order(self, rows: Cards) -> Cards:
        """A card of a rank that a table card took can only have come after that."""
        turned = (event for event in self._view.events if isinstance(event, ev.Turned))
        taken = [event.card.code // 4 for event in turned if event.effect is Effect.DISCARD]
        order: Ints = np.isin(rows // 4, taken).argsort(axis=1, kind="stable")
        return np.take_along_axis(rows, order, 1)

    def _find_share(self, move: Move | None, bluffing: bool, card: Card | None) -> float:
        spot = self._spot
        if spot.is_last_round:
            # These are the solver's own sums, so a call's value follows from them exactly.
            shares = [self._counted(seat, self._range(seat, bluffing)) for seat in spot.against]
            if len(shares) == 1 and shares[0] is not None:
                return shares[0]
            limits = [self._counted(seat, spot.any_holding(seat)) for seat in spot.against]
            if 0 in limits or set(limits) == {1}:
                return min(limit or 0.0 for limit in limits)
        if card and any((self._listed(s, False) == card.code).any(1).all() for s in spot.against):
            return 0.0  # An opponent is sure to have that card.
        samples = _SAMPLES_FOR_A_CARD if card else _SAMPLES
        method = Method(samples=samples, seed=0, threads=1)
        share = solve(self._question(move, bluffing, card), method).players[0].equity
        return min(max(share, 1 / samples), 1 - 1 / samples)  # A sample shows nothing certain.

    def _counted(self, other: int, weights: Floats) -> float | None:
        position, seat = self._spot.position, self._spot.seat
        down = bits_of(self._view.cards) & ~position.hand.up[seat]
        place = position.model.place_of(position.hand, seat, down)
        total, edge = position.model.meeting(position.hand, seat, other, weights)
        return round(float(1 + edge[place] / total[place]) / 2, 9) if total[place] > 0 else None

    def _question(self, move: Move | None, bluffing: bool, card: Card | None) -> odds.Spot:
        view, spot, game = self._view, self._spot, self._view.setup.variant
        own: list[str] = self._slots(spot.seat) if move is None else [*spot.kept(move)]
        own += [card] if card else []
        own += [ANY] * (len(view.cards) - len(own))
        draws = len(game.steps_of(Draw)) - len(view.draws[spot.seat])
        seats = [odds.Seat("", tuple(own), None, self._pats(draws, has_drawn=move is not None))]
        seats += [self._opponent(seat, draws, bluffing, card) for seat in spot.against]
        held = {slot for each in seats for slot in each.slots}
        dead = tuple(sorted(view.seen.difference(view.board, held)))
        moment = Moment(game, len(view.board), draws if game.steps_of(Draw) else None)
        return odds.Spot(game, tuple(seats), tuple(view.board), dead, 0, moment)

    def _opponent(self, seat: int, draws: int, bluffing: bool, card: Card | None) -> odds.Seat:
        view, slots = self._view, self._slots(seat)
        pats = self._pats(draws, len(view.draws[seat]) > len(view.draws[self._spot.seat]))
        if self._spot.is_unopened or odds.RANGED not in slots:
            return odds.Seat("", tuple(ANY if s == odds.RANGED else s for s in slots), None, pats)
        rows = self._listed(seat, bluffing)
        rows = rows[(rows != card.code).all(1)] if card else rows
        return odds.Seat("", tuple(slots), rows, pats)

    def _pats(self, draws: int, has_drawn: bool) -> tuple[int, ...]:
        """A seat that has had the draw that is going round stands pat for the calculator's."""
        usual = usual_pats(self._view.setup.variant, draws)
        return (ALWAYS_PAT, *usual[1:]) if has_drawn else usual

    def _slots(self, seat: int) -> list[str]:
        """As the calculator takes a hand: in the order dealt, with any that a table card took."""
        view = self._view
        if view.draws[seat]:
            return [odds.RANGED if card is UNKNOWN else card for card in view.hands[seat]]
        slots: list[str] = []
        for event in view.events:
            if isinstance(event, ev.Dealt) and event.seat == seat:
                slots += [odds.RANGED if c is UNKNOWN else c for c in (*event.down, *event.up)]
            elif isinstance(event, ev.Lost) and event.seat == seat:
                for card in (card for card in event.cards if card not in slots):
                    slots[slots.index(odds.RANGED)] = card
        return slots
