"""The model of a game in which each player has up to three down cards and never draws."""

from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from standpat.core.cards import DECK
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.limit_engine.bitsets import bits_of, count
from standpat.kernels.limit_engine.hand import DEAL, DISCARD, TURN, HandRecord
from standpat.kernels.limit_engine.play import cards_up
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.holdings import find_strengths
from standpat.poker.variant import Variant
from standpat.solver.blueprint import network_chances
from standpat.solver.model import Holdings, Locks, Meeting, Ranges, Solution
from standpat.solver.public import Public
from standpat.solver.strategies import Strategy
from standpat.solver.subgame.holdings import (
    Matchup,
    Multisets,
    blocking_factors,
    multisets,
    places_of,
)
from standpat.solver.subgame.trees import rounds_left
from standpat.solver.value_networks import rounds

RANKS = 13
# By rank from the ace up, and then by suit. A card's kind is its place here, or its row's.
_CARDS = sorted(DECK, key=lambda card: (card.low, card.code))
_BITS = np.array([bits_of([card]) for card in _CARDS])


class Seat(NamedTuple):
    """All that decides a seat's holdings and their strengths. Sets of cards are bits."""

    kinds: int
    size: int
    exposed: int
    barred: int
    since_barred: int  # Down cards dealt since then, which may have that rank.
    ranking: int
    showing: int
    wild: int

    @property
    def sets(self) -> Multisets:
        return multisets(self.kinds, self.size)

    @property
    def unseen(self) -> Ints:
        """How many cards of each kind."""
        unseen: Ints = (_BITS & self.exposed == 0).reshape(self.kinds, -1).sum(1)
        return unseen

    def dealt_another(self) -> "Seat":
        return self._replace(size=self.size + 1, since_barred=self.since_barred + 1)


class StudModel:
    def __init__(self, game: Variant) -> None:
        self.game, self.kinds = game, len(DECK) if game.suits_matter else RANKS

    def seat(self, hand: HandRecord, seat: int) -> Seat:
        size = since = 0
        table_cards = count(hand.board)
        for step in range(hand.step + 1):
            is_waiting = step == hand.step and hand.need in (DEAL, TURN) and hand.queue >> seat & 1
            if hand.step_kinds[step] == TURN:
                table_cards -= 1
                since *= hand.step_firsts[step] != DISCARD
            elif hand.step_kinds[step] == DEAL and not is_waiting:
                size, since = size + hand.step_firsts[step], since + hand.step_firsts[step]
        size -= count(hand.lost[seat] & ~hand.first_up[seat]) + (table_cards > 0)  # A common card.
        showing = hand.up[seat] | hand.board
        facts = hand.exposed, hand.barred, since, hand.ranking, showing, hand.wild
        return Seat(self.kinds, size, *facts)

    def holdings(self, hand: HandRecord, seat: int) -> Holdings:
        return holdings_of(self.seat(hand, seat))

    def place_of(self, hand: HandRecord, seat: int, down: int) -> int:
        return int(places_of(self.kinds_of(down)[None])[0])

    def kinds_of(self, cards: int) -> Ints:
        return np.flatnonzero(_BITS & cards) // (len(DECK) // self.kinds)

    def read_range(self, public: Public, seat: int, given: str | Mapping[str, float]) -> Floats:
        from standpat.solver.subgame.range_text import read_range

        return read_range(self, public, seat, given)

    def carried(self, before: HandRecord, after: HandRecord, seat: int, weights: Floats) -> Floats:
        size = self.seat(before, seat).size
        if before.need == DEAL and before.turn == seat:
            for dealt in range(before.cards_due - cards_up(before)):
                weights = weights[multisets(self.kinds, size + dealt + 1).shrunk].mean(1)
        elif after.barred != before.barred:
            for kind in self.kinds_of(after.lost[seat] & ~after.first_up[seat]):
                size -= 1
                weights = weights[multisets(self.kinds, size).grown[:, kind]]
            weights = weights * (self.holdings(after, seat).deals > 0)
        return weights

    def carried_back(
        self, before: HandRecord, after: HandRecord, seat: int, worths: Floats
    ) -> Floats:
        if before.need != DEAL or before.turn != seat:
            return worths
        now = self.seat(before, seat)
        for dealt in reversed(range(before.cards_due - cards_up(before))):
            sets = multisets(self.kinds, now.size + dealt)
            worths = (worths[sets.grown] * sets.outs(now.unseen, np.arange(len(sets)))).sum(1)
        return worths

    def meeting(self, hand: HandRecord, seat: int, other: int, weights: Floats) -> Meeting:
        own, theirs = self.seat(hand, seat), self.seat(hand, other)
        masses = (weights * holdings_of(theirs).deals)[possible(theirs)]
        sums = np.zeros((2, len(own.sets)))
        sums[:, possible(own)] = _matchup(own, theirs).sums(masses)
        return Meeting(*sums)

    def blueprint(self, public: Public, strategy: Strategy | None = None) -> Floats:
        seat = self.seat(public.hand, public.hand.turn)
        found = network_chances(public, holdings_of(seat).cards[possible(seat)], strategy)
        chances = np.zeros((len(seat.sets), found.shape[1]))
        chances[possible(seat)] = found
        return chances

    def has_table(self, public: Public) -> bool:
        return False

    def can_solve(self, hand: HandRecord) -> bool:
        return rounds_left(hand) <= 2 or rounds.can_solve(self.game, hand)

    def solve(
        self, public: Public, ranges: Ranges, accuracy: float | None, locks: Locks | None = None
    ) -> Solution:
        from standpat.solver.subgame.last_rounds import solve

        if rounds_left(public.hand) > 2:
            return rounds.solve(self, public, ranges, accuracy, locks or {})
        return solve(self, public.hand, ranges, accuracy, locks or {})


@lru_cache(maxsize=32)
def holdings_of(seat: Seat) -> Holdings:
    sets, by_kind = seat.sets, _BITS.reshape(seat.kinds, -1)
    is_barred = by_kind[:, 0] & seat.barred > 0
    deals = sets.deals(seat.unseen) * (is_barred[sets.members].sum(1) <= seat.since_barred)
    unseen_first = np.argsort(by_kind & seat.exposed > 0, axis=1, kind="stable")
    cards = np.take_along_axis(by_kind, unseen_first, 1)[sets.members, sets.copies % len(by_kind.T)]
    return Holdings(_names(seat.kinds, seat.size), deals, cards.sum(1))


@lru_cache(maxsize=32)
def possible(seat: Seat) -> Ints:
    """The places of the holdings that the seat can have."""
    return np.flatnonzero(holdings_of(seat).deals)


def strengths_of(seat: Seat) -> Ints:
    """Of the possible holdings."""
    hands = _record().copy()
    hands["ranking"], hands["board"], hands["wild"] = seat.ranking, seat.showing, seat.wild
    downs = holdings_of(seat).cards[possible(seat)]
    find_strengths(hands, 0, downs, strengths := np.zeros_like(downs))
    return strengths


@cache
def _record() -> Array:
    return records(HandRecord())


@lru_cache(maxsize=4)
def _matchup(own: Seat, other: Seat) -> Matchup:
    subsets = own.sets.subsets[possible(own)], other.sets.subsets[possible(other)]
    factors = blocking_factors(own.unseen, max(own.size, other.size))
    return Matchup(factors, subsets, (strengths_of(own), strengths_of(other)))


@cache
def _names(kinds: int, size: int) -> list[str]:
    """Ranks rise from the ace, and cards fall from it."""
    rows = multisets(kinds, size).members.tolist()
    if kinds == RANKS:
        return ["".join(_CARDS[4 * kind].rank for kind in row) for row in rows]
    codes = [card.code for card in _CARDS]
    ordered = (sorted(row, key=codes.__getitem__, reverse=True) for row in rows)
    return ["".join(_CARDS[kind] for kind in row) for row in ordered]
