"""Razz, played out: card by card for sampling, and by ranks for an exact answer."""

from collections.abc import Iterator
from functools import cache
from math import comb, factorial, prod
from typing import NamedTuple

import numpy as np

from standpat.core.errors import InputError
from standpat.kernels import ace_to_five, razz_finishes, tables
from standpat.kernels.arrays import Cards, Floats, Ints, Strengths
from standpat.kernels.tally import POT
from standpat.kernels.tiles import own_tile
from standpat.odds import jobs
from standpat.odds.classes import classes_of
from standpat.odds.notation import ANY
from standpat.odds.plan import DealPlan, Play, as_rows, require_room
from standpat.odds.rows import by_blocks
from standpat.odds.spot import RANGED, Seat, Spot

_KEYS = tables.CARD_KEYS[:52:4].astype(np.int64)
_FACTORIALS = np.array([factorial(n) for n in range(8)])
# A set of ranks as one number: three bits for the count of each.
_SHIFTS = 3 * np.arange(13)


def rank_hands(cards: Cards, _wild: str | None, out: Strengths) -> bool:
    return ace_to_five.rank_hands(cards, out, own_tile())


def _hand_size(spot: Spot) -> int:
    """Six where the seventh card is common."""
    seats = len(spot.seats)
    require_room(spot, 6 * seats + 1)
    if not spot.board and spot.room >= 7 * seats:
        return 7
    if any(len(seat.slots) == 7 for seat in spot.seats):
        raise InputError(
            "Too few cards are left for seven each: give the common card as the board."
        )
    return 6


def play(spot: Spot) -> Play:
    size, plan = _hand_size(spot), DealPlan(spot)
    common = plan.place(-1, spot.board, ()) + plan.deal(7 - size - len(spot.board))
    hands = [(*seat.slots, *[ANY] * size)[:size] for seat in spot.seats]
    rows = as_rows([
        plan.place(seat, slots, plan.deal(slots.count(ANY))) + common
        for seat, slots in enumerate(hands)
    ])  # fmt: skip

    def showdown(cards: Cards, _first: int, _key: np.uint64, out: Strengths) -> None:
        for own, strengths in zip(rows, out, strict=True):
            ace_to_five.rank_deals(cards, own, strengths, own_tile())

    return Play(plan, showdown, cost=1.5 * len(rows), counting=lambda: ByRanks(spot))


class _Options(NamedTuple):
    """The sets of ranks that a seat may get. ``orders`` counts the sequences that make each, and
    every deal of actual cards is counted ``repeats`` times over."""

    counts: Ints
    orders: Ints
    repeats: int


def _counts(codes: Ints) -> Ints:
    return codes[:, None] >> _SHIFTS & 7


def _orders(codes: Ints) -> Ints:
    counts = _counts(codes)
    return np.asarray(_FACTORIALS[counts.sum(1)] // _FACTORIALS[counts].prod(1))


@cache
def _any_ranks(size: int) -> tuple[Ints, Ints]:
    if size == 0:
        return np.zeros(1, np.int64), np.ones(1, np.int64)
    codes = np.unique(_any_ranks(size - 1)[0][:, None] + (1 << _SHIFTS))
    return codes, _orders(codes)


class _Starts(NamedTuple):
    """The sets of ranks in a range, and the weight of each if they differ."""

    codes: Ints
    weights: Floats | None = None


def _range_ranks(seat: Seat) -> _Starts:
    if seat.holdings is None:
        return _Starts(np.zeros(1, np.int64))
    codes = by_blocks(seat.holdings, lambda block: (1 << _SHIFTS)[block >> 2].sum(1))
    if seat.weights is None:
        return _Starts(np.unique(codes))
    codes, firsts = np.unique(codes, return_index=True)
    return _Starts(codes, seat.weights[firsts])


def _options(starts: _Starts, ranged: int, dealt: int, deck: Ints) -> _Options:
    codes, orders = _any_ranks(dealt)
    if ranged:
        codes, places = np.unique((starts.codes[:, None] + codes).ravel(), return_inverse=True)
        each = _orders(starts.codes) * (1 if starts.weights is None else starts.weights)
        orders = np.bincount(places, (each[:, None] * orders).ravel()).astype(each.dtype)
    counts = _counts(codes)
    possible = (counts <= deck).all(1)
    return _Options(counts[possible], orders[possible], factorial(ranged) * factorial(dealt))


class ByRanks:
    """Suits never matter, so each set of ranks is looked at once, with a weight for the number of
    deals that give it. The seat with the most options goes last, where the kernel is fastest."""

    def __init__(self, spot: Spot) -> None:
        self._spot, size = spot, _hand_size(spot)
        self._deck = 4 - np.bincount([card.code >> 2 for card in spot.known], minlength=13)
        self._commons = (
            np.flatnonzero(self._deck).tolist() if size + len(spot.board) == 6 else [None]
        )
        self._parts = [
            (_range_ranks(seat), seat.slots.count(RANGED), size - len(seat.cards))
            for seat in spot.seats
        ]
        sizes = sorted(
            min(len(starts.codes) * comb(12 + new - ranged, 12), comb(12 + new, 12))
            for starts, ranged, new in self._parts
        )
        self.seconds = len(self._commons) * prod(sizes[:-1]) * _cost(sizes[-1], len(sizes)) / 1e9

    def job(self) -> jobs.Job:
        options = [
            _options(starts, ranged, new - ranged, self._deck)
            for starts, ranged, new in self._parts
        ]
        order = sorted(range(len(options)), key=lambda seat: len(options[seat].orders))
        lengths = [len(options[seat].orders) for seat in order]
        ends = np.cumsum([0, *lengths], dtype=np.int64)
        sizes = np.array([self._parts[seat][2] for seat in order], np.int64)
        slots = np.hstack([_slots(options[seat].counts, self._parts[seat][2]) for seat in order])
        orders = np.concatenate([options[seat].orders for seat in order])
        keys = np.concatenate([options[seat].counts @ _KEYS + self._key(seat) for seat in order])
        each, repeats = prod(lengths[:-1]), float(prod(option.repeats for option in options))
        floors = np.array([floor for _, floor in classes_of(self._spot.game)])

        def work(first: int, last: int) -> Floats:
            total = jobs.empty_sums(len(order), len(floors))
            for place, start, stop in _spans(first, last, each):
                deck, key, ways = self._after_common(self._commons[place])
                strengths = tables.ace_to_five_strengths(keys + key)
                sums, mass = np.zeros((len(order), 3)), np.zeros(len(keys))
                scratch = np.empty(52, np.int64), ends.copy(), np.empty(lengths[-1], orders.dtype)
                packed = slots, orders, strengths, ends, sizes
                razz_finishes.weigh_finishes(start, stop, packed, deck, scratch, sums, mass)
                reached = np.add.reduceat(mass * (strengths >= floors[:, None]), ends[:-1], 1).T
                total[order, jobs.WINS : jobs.WX + 1] += ways * sums / [1, 1, POT]
                total[order, jobs.REACHED :] += ways * reached
            total[:, jobs.DEALS] = total[:, jobs.W] = total[0, -1]
            return total / repeats

        return jobs.Job(each * len(self._commons), _cost(lengths[-1], len(order)), work)

    def _key(self, seat: int) -> int:
        cards = [*self._spot.seats[seat].cards, *self._spot.board]
        return sum(int(tables.CARD_KEYS[card.code]) for card in cards)

    def _after_common(self, rank: int | None) -> tuple[Ints, int, int]:
        if rank is None:
            return self._deck, 0, 1
        return self._deck - (np.arange(13) == rank), _KEYS[rank], self._deck[rank]


def _cost(options: int, seats: int) -> float:
    return 3 * options + 25 * seats


def _spans(first: int, last: int, each: int) -> Iterator[tuple[int, int, int]]:
    for place in range(first // each, (last - 1) // each + 1):
        yield place, max(first - place * each, 0), min(last - place * each, each)


def _slots(counts: Ints, size: int) -> Cards:
    slots = np.zeros((7, len(counts)), np.uint8)
    filled = (np.arange(4) < counts[:, :, None]).reshape(len(counts), 52)
    slots[:size] = np.nonzero(filled)[1].reshape(len(counts), size).T
    return slots
