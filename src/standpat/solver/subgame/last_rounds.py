"""Solving to the showdown once only a down card is left to come.

Where suits matter, holdings of the same ranks that always end as strong as each other are merged,
and cards block each other by rank alone. Where they do not, nothing is lost.
"""

from math import sqrt

import numpy as np

from standpat.kernels.arrays import Ints
from standpat.kernels.limit_engine.hand import HandRecord
from standpat.solver.model import Locks, Ranges
from standpat.solver.public import live_seats
from standpat.solver.subgame.cfr import MOST_ITERATIONS, Subgame
from standpat.solver.subgame.cursor import Cursor, by_class
from standpat.solver.subgame.holdings import blocking_factors, multisets, places_of
from standpat.solver.subgame.plans import Classes, Dealing, Side
from standpat.solver.subgame.stud import RANKS, Seat, StudModel, holdings_of, possible, strengths_of
from standpat.solver.subgame.trees import pot_of, rounds_left, tree_from

# These solves are quick, so at the table they go well past the usual accuracy.
_ACCURACY, _ITERATIONS = 0.0005, 400
_MARKS = np.random.default_rng(0).integers(1 << 44, size=1 << 15)  # One for each class.


def solve(
    model: StudModel, hand: HandRecord, ranges: Ranges, accuracy: float | None, locks: Locks
) -> Cursor:
    subgame, classes = subgame_at(model, hand, ranges)
    for choices, chances in locks.items():
        place = subgame.tree.place_after(choices)
        side = subgame.tree.nodes[place].side
        seat = live_seats(hand)[side]
        masses = ranges[seat] * model.holdings(hand, seat).deals
        subgame.lock(place, by_class(chances, classes[side][0], masses))
    subgame.solve(accuracy or _ACCURACY, MOST_ITERATIONS if accuracy else _ITERATIONS)
    return Cursor(subgame, classes, "solved", subgame.masses)


def subgame_at(
    model: StudModel, hand: HandRecord, ranges: Ranges
) -> tuple[Subgame, list[list[Ints]]]:
    """Still to be solved. With it comes the class of each holding, by side and round."""
    numbers = live_seats(hand)
    seats = [model.seat(hand, number) for number in numbers]
    left = int(seats[0].unseen.sum()) - sum(seat.size for seat in seats)
    # The two last cards are dealt in this many ways, and each side's matrix takes a half share.
    ways = sqrt(left * (left - 1))
    merged = [_two_rounds(seat, ways) if rounds_left(hand) > 1 else _one(seat) for seat in seats]
    sides, classes = [side for side, _ in merged], [each for _, each in merged]
    masses = [
        np.bincount(each[0], ranges[number] * holdings_of(seat).deals)
        for each, number, seat in zip(classes, numbers, seats, strict=True)
    ]
    factors = blocking_factors(seats[0].unseen.reshape(RANKS, -1).sum(1))
    return Subgame(tree_from(hand), pot_of(hand), sides, factors, masses), classes


def merged_by(seat: Seat, keys: Ints) -> tuple[Ints, Ints, Ints]:
    """Merge the possible holdings that have the same ranks and key, in the order of the keys.

    Gives each holding's class, each class's subset numbers, and its first possible holding.
    """
    by_rank = multisets(RANKS, seat.size)
    ranks = places_of(seat.sets.members[possible(seat)] // (seat.kinds // RANKS))
    _, firsts, found = np.unique(keys * len(by_rank) + ranks, True, True)
    classes = np.zeros(len(seat.sets), np.int64)
    classes[possible(seat)] = found
    return classes, by_rank.subsets[ranks[firsts]], firsts


def _one(seat: Seat) -> tuple[Side, list[Ints]]:
    strengths = strengths_of(seat)
    classes, subsets, firsts = merged_by(seat, strengths)
    return Side([Classes(subsets, strengths[firsts])]), [classes]


def _two_rounds(seat: Seat, ways: float) -> tuple[Side, list[Ints]]:
    last, (finals,) = _one(seat.dealt_another())
    becomes, outs = (
        finals[seat.sets.grown[possible(seat)]],
        seat.sets.outs(seat.unseen, possible(seat)),
    )
    # Holdings that become the same classes as often have the same sum of marks.
    classes, subsets, firsts = merged_by(seat, (_MARKS[becomes] * outs).sum(1))
    # Entries go in order of their target, as one holding's would each wait for the last.
    cells = (becomes[firsts] * len(firsts) + np.arange(len(firsts))[:, None])[outs[firsts] > 0]
    cells, alike = np.unique(cells, return_inverse=True)
    chances = np.bincount(alike, outs[firsts][outs[firsts] > 0]) / ways
    dealing = Dealing(cells % len(firsts), cells // len(firsts), chances)
    return Side([Classes(subsets, firsts), *last.rounds], dealing), [classes, finals]
