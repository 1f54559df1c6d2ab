"""A hand in play that has come to a position, with real cards from the ranges there."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

import numpy as np

from standpat.core.cards import DECK, Card
from standpat.core.dealer import Dealer
from standpat.core.errors import InputError
from standpat.core.moves import STAND_PAT, Move
from standpat.kernels.limit_engine.bitsets import cards_of, count
from standpat.kernels.limit_engine.converting import choice_of, started
from standpat.kernels.limit_engine.hand import BET, DEAL, DRAW, OVER, TURN, HandRecord
from standpat.kernels.limit_engine.play import cards_up, discards_for
from standpat.poker.hand import PokerHand
from standpat.solver.deals import sample_deals
from standpat.solver.given_ranges import Given, read_ranges
from standpat.solver.position import Position, position_at
from standpat.solver.public import OPEN, Public, live_seats, stages

_DEALS = 32_768  # Of each range, to pick from.
_FAIR_TRIES, _TRIES = 200, 300
_SWAPS, _PASTS = 60, 200
_UNNATURAL = 1e-9  # The weight of a past with a draw that nobody would make.


class _Deal(NamedTuple):
    """One seat's cards, or a table card. ``step`` is the place of the latest step, or -1."""

    step: int
    seat: int | None
    down: int  # How many.
    up: int  # Bits.


def hand_at(position: Position, rng: Random, held: Given | None = None) -> PokerHand:
    """``held`` gives some seats a holding, or a range, in place of their own.

    A live seat's earlier cards fit how it played. Those who have folded get any cards.
    """
    public = position.public
    if public.hand.need == OVER:
        raise InputError("The hand is over.")
    if any(step.kind == OPEN for step in public.steps):
        raise InputError("This hand can't be dealt here: a round was opened by the wrong seat.")
    deals = list(_deals_of(public))
    if sum(deal.down + count(deal.up) for deal in deals) > len(DECK):
        raise InputError("This hand can't be dealt again: its draws used up the deck.")
    now = _holdings_now(position, rng, held or {})
    cards = _Cards(position, deals, rng, sum(now.values()))
    for seat, bits in now.items():
        cards.trace_back(seat, bits)
    # Those who met a table card go first, since they can't be given its rank.
    for seat in sorted(set(range(public.hand.seats)) - set(now), key=cards.barred, reverse=True):
        cards.give_any(seat)
    hand = PokerHand(public.setup, Dealer(rng.getrandbits(64), cards.in_order()))
    hand.state.layout.out.update(dead_cards(public))  # So that they are never dealt.
    for place, step in enumerate(public.steps):
        if step.kind == BET:
            hand.play(next(move for move in hand.legal_moves if choice_of(move) == step.choice))
        elif step.kind == DRAW:
            thrown = cards.thrown.get(place) or hand.state.layout.hands[step.seat][: step.choice]
            hand.play(Move("discard", None, tuple(thrown)) if thrown else STAND_PAT)
    return hand


def dead_cards(public: Public) -> tuple[Card, ...]:
    """Those that a student has taken out of the deck, which no step shows."""
    seen = sum(step.card for step in public.steps)
    return cards_of(public.hand.exposed & ~seen & ~sum(public.hand.lost))


def _records(public: Public) -> Iterator[tuple[int, HandRecord]]:
    """Each stage of the hand, with the place of the step that led to it."""
    yield -1, (hand := started(public.setup))
    for place, step in enumerate((None, *public.steps), -1):
        for hand in stages(hand, step):  # noqa: B020
            yield place, hand


def _deals_of(public: Public) -> Iterator[_Deal]:
    for (_, before), (place, _) in pairwise(_records(public)):
        if before.need == TURN:
            yield _Deal(place, None, 0, public.steps[place].card)
        elif before.need == DEAL:
            up = public.steps[place].card if cards_up(before) else 0
            yield _Deal(place, before.turn, before.cards_due - count(up), up)


def _holdings_now(position: Position, rng: Random, held: Given) -> dict[int, int]:
    """Each live seat's down cards, as bits."""
    seats = sorted(live_seats(position.hand), key=lambda seat: seat not in held)
    given = read_ranges(position, held)
    ranges = {seat: given[seat] if seat in given else position.weights(seat) for seat in seats}
    source = Position(position.public, given=ranges)
    offered = {seat: sample_deals(source, seat, _DEALS).cards for seat in seats}
    for attempt in range(_TRIES):
        found = dict[int, int]()
        for seat, deals in offered.items():
            taken = sum(found.values())
            # Starting again at a clash is exact, but a full table would seldom get through.
            deals = deals if attempt < _FAIR_TRIES else deals[deals & taken == 0]
            if not len(deals) or (cards := int(deals[rng.randrange(len(deals))])) & taken:
                break
            found[seat] = cards
        else:
            for seat, cards in found.items():
                found[seat] = _stirred(position, seat, cards, sum(found.values()), rng)
            return found
    raise InputError("These ranges need the same cards, so they cannot all be held.")


def _stirred(position: Position, seat: int, cards: int, taken: int, rng: Random) -> int:
    """Another deal of the same holding, since a range leaves out the cards that do not count."""
    hand, place_of = position.hand, position.model.place_of
    place, free = place_of(hand, seat, cards), _each(hand.deck & ~hand.exposed & ~taken)
    own = _each(cards)
    for _ in range(_SWAPS if own and free else 0):
        mine, other = rng.randrange(len(own)), rng.randrange(len(free))
        if place_of(hand, seat, sum(own) - own[mine] + free[other]) == place:
            own[mine], free[other] = free[other], own[mine]
    return sum(own)


def _each(bits: int) -> list[int]:
    return [1 << place for place in range(64) if bits >> place & 1]


class _Cards:
    """The down cards of each deal, and the discards of each draw, as they are settled."""

    def __init__(self, position: Position, deals: Sequence[_Deal], rng: Random, taken: int) -> None:
        self._position, self._public, self._deals, self._rng = position, position.public, deals, rng
        self._free = position.hand.deck & ~position.hand.exposed & ~taken
        self._down: dict[_Deal, int] = {}
        self.thrown: dict[int, tuple[Card, ...]] = {}  # By the place of the draw's step.

    def trace_back(self, seat: int, cards: int) -> None:
        """From the cards that a seat holds now to those that it was first dealt."""
        if not (deals := self._to(seat)):
            return
        for deal in deals[:0:-1]:
            new, thrown = self._past(deal, seat, cards)
            self._down[deal], cards = new, cards ^ new | thrown
            self._free &= ~thrown
            if thrown:
                self.thrown[deal.step] = cards_of(thrown)
        self._down[deals[0]] = cards | self._lost(seat)

    def give_any(self, seat: int) -> None:
        known, barred = self._lost(seat), self.barred(seat)
        for deal in self._to(seat):
            cards = sum(self._rng.sample(_each(self._free & ~barred), deal.down - count(known)))
            self._down[deal], self._free = cards | known, self._free & ~cards
            known = barred = 0

    def barred(self, seat: int) -> int:
        """The rank that a table card would have taken from the seat."""
        hands = (hand for _, hand in _records(self._public) if hand.barred)
        first = next(hands, None) if self._public.hand.barred else None
        return first.barred if first and first.live >> seat & 1 else 0

    def in_order(self) -> Iterator[Card]:
        for deal in self._deals:
            down = cards_of(self._down.get(deal, 0))
            yield from (*self._rng.sample(down, len(down)), *cards_of(deal.up))

    def _to(self, seat: int) -> list[_Deal]:
        return [deal for deal in self._deals if deal.seat == seat and deal.down]

    def _lost(self, seat: int) -> int:
        return self._public.hand.lost[seat] & ~sum(deal.up for deal in self._deals)

    def _before(self, step: int) -> Position:
        """Where ranges were given, the way there is read as usual."""
        position: Position | None = self._position
        while position and len(position.public.steps) > step:
            position = position.parent
        return position or position_at(self._public.setup, self._public.steps[:step])

    def _past(self, deal: _Deal, seat: int, cards: int) -> tuple[int, int]:
        """Which cards a deal brought, and which they replaced, as likely as the play makes it."""
        before, step, rng = self._before(deal.step), self._public.steps[deal.step], self._rng
        weights = before.read(seat)
        if step.seat == seat:
            weights = weights * before.chances[:, step.choice]
        is_possible = before.holdings(seat).deals > 0
        weights = (weights + _UNNATURAL * (weights.max() or 1)) * is_possible
        own, free, drawn = _each(cards), _each(self._free), deal.down * (step.kind == DRAW)
        pasts = [
            (sum(rng.sample(own, deal.down)), sum(rng.sample(free, drawn))) for _ in range(_PASTS)
        ]
        earlier = [cards ^ new | thrown for new, thrown in pasts]
        likely = weights[[before.model.place_of(before.hand, seat, each) for each in earlier]]
        if drawn:
            natural = [
                discards_for(e, drawn) == t for e, (_, t) in zip(earlier, pasts, strict=True)
            ]
            likely = likely * np.where(natural, 1, _UNNATURAL)
        return rng.choices(pasts, likely.tolist())[0]
