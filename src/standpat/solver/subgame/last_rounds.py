"""Solving to the showdown once only a down card is left to come.

Where suits matter, holdings of the same ranks that always end as strong as each other are merged,
and cards block each other by rank alone. The strategy is then valued on real cards, and solved
again on them if it falls short of an accuracy that was asked for.
"""

from collections.abc import Callable
from functools import lru_cache, partial
from math import sqrt

import numpy as np

from standpat.kernels.arrays import Ints
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.solver.model import Locks, Ranges
from standpat.solver.public import live_seats
from standpat.solver.subgame.cfr import MOST_ITERATIONS, Subgame
from standpat.solver.subgame.cursor import Classed, Cursor, by_class
from standpat.solver.subgame.holdings import blocking_factors, multisets, places_of
from standpat.solver.subgame.plans import Classes, Dealing, Side
from standpat.solver.subgame.stud import RANKS, Seat, StudModel, holdings_of, possible, strengths_of
from standpat.solver.subgame.trees import pot_of, rounds_left, tree_from

# These solves are quick, so at the table they go well past the usual accuracy.
_ACCURACY, _ITERATIONS = 0.0005, 400
_ITERATIONS_ON_REAL_CARDS = 1000
_MARKS = np.random.default_rng(0).integers(1 << 44, size=1 << 15)  # One for each class.


def solve(
    model: StudModel, hand: HandRecord, ranges: Ranges, accuracy: float | None, locks: Locks
) -> Cursor:
    def locked(kinds: int) -> Classed:
        subgame, classes = classed = subgame_at(model, hand, ranges, kinds)
        for choices, chances in locks.items():
            place = subgame.tree.place_after(choices)
            seat = live_seats(hand)[side := subgame.tree.nodes[place].side]
            masses = ranges[seat] * model.holdings(hand, seat).deals
            subgame.lock(place, by_class(chances, classes[side][0], masses))
        return classed

    merged = locked(RANKS)
    if model.kinds == RANKS:
        merged.subgame.solve(accuracy or _ACCURACY, MOST_ITERATIONS if accuracy else _ITERATIONS)
        return Cursor(merged, lambda: merged)
    merged.subgame.solve(_ACCURACY, _ITERATIONS)
    cursor = Cursor(merged, partial(_on_real_cards, merged, locked, model.kinds))
    if not accuracy or cursor.exploitability() <= accuracy * hand.pot:
        return cursor
    real = locked(model.kinds)
    real.subgame.solve(accuracy, _ITERATIONS_ON_REAL_CARDS)
    return Cursor(real, lambda: real)


@lru_cache(maxsize=1)  # It takes 15 MB.
def _on_real_cards(merged: Classed, subgame_for: Callable[[int], Classed], kinds: int) -> Classed:
    """The same strategy, with every card told apart."""
    real = subgame_for(kinds)
    parents = [[np.zeros(len(each), np.int64) for each in side] for side in real.classes]
    for side, number in np.ndindex(2, len(parents[0])):
        fine, coarse = real.classes[side][number], merged.classes[side][number]
        # Impossible holdings are in class 0 of both, so only the greatest is sure to be right.
        np.maximum.at(parents[side][number], fine, coarse)
    real.subgame.copy_strategy(merged.subgame, parents)
    return real


def subgame_at(model: StudModel, hand: HandRecord, ranges: Ranges, kinds: int = RANKS) -> Classed:
    """Still to be solved. Cards block each other by rank, or with 52 ``kinds``, as they are."""
    numbers = live_seats(hand)
    seats = [model.seat(hand, number) for number in numbers]
    left = int(seats[0].unseen.sum()) - sum(seat.size for seat in seats)
    # The two last cards are dealt in this many ways, and each side's matrix takes a half share.
    ways = sqrt(left * (left - 1))
    merged = [
        _two_rounds(seat, kinds, ways) if rounds_left(hand) > 1 else _one(seat, kinds)
        for seat in seats
    ]
    sides, classes = [side for side, _ in merged], [each for _, each in merged]
    masses = [
        np.bincount(each[0], ranges[number] * holdings_of(seat).deals).astype(float)
        for each, number, seat in zip(classes, numbers, seats, strict=True)
    ]
    factors = blocking_factors(seats[0].unseen.reshape(kinds, -1).sum(1))
    return Classed(Subgame(tree_from(hand), pot_of(hand), sides, factors, masses), classes)


def _merged(seat: Seat, kinds: int, keys: Ints) -> tuple[Ints, Ints, Ints]:
    """Merge the possible holdings that have the same kinds and key, in the order of the keys.

    Gives each holding's class, each class's subset numbers, and its first possible holding.
    """
    sets = multisets(kinds, seat.size)
    places = places_of(seat.sets.members[possible(seat)] // (seat.kinds // kinds))
    _, firsts, found = np.unique(keys * len(sets) + places, True, True)
    classes = np.zeros(len(seat.sets), np.int64)
    classes[possible(seat)] = found
    return classes, sets.subsets[places[firsts]], firsts


def _one(seat: Seat, kinds: int) -> tuple[Side, list[Ints]]:
    strengths = strengths_of(seat)
    classes, subsets, firsts = _merged(seat, kinds, strengths)
    return Side([Classes(subsets, strengths[firsts])]), [classes]


def _two_rounds(seat: Seat, kinds: int, ways: float) -> tuple[Side, list[Ints]]:
    last, (finals,) = _one(seat.dealt_another(), kinds)
    becomes = finals[seat.sets.grown[possible(seat)]]
    outs = seat.sets.outs(seat.unseen, possible(seat))
    # Holdings that become the same classes as often have the same sum of marks.
    classes, subsets, firsts = _merged(seat, kinds, (_MARKS[becomes] * outs).sum(1))
    # Entries go in order of their target, as one holding's would each wait for the last.
    cells = (becomes[firsts] * len(firsts) + np.arange(len(firsts))[:, None])[outs[firsts] > 0]
    cells, alike = np.unique(cells, return_inverse=True)
    chances = np.bincount(alike, outs[firsts][outs[firsts] > 0]) / ways
    dealing = Dealing(cells % len(firsts), cells // len(firsts), chances)
    return Side([Classes(subsets, firsts), *last.rounds], dealing), [classes, finals]
