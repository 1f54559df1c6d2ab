"""Playing batches of deals to the showdown, and adding up the results."""

import numpy as np

from standpat.kernels import tally
from standpat.kernels.arrays import Floats, Ints, Strengths
from standpat.kernels.workspace import workspace
from standpat.odds import jobs
from standpat.odds.classes import classes_of
from standpat.odds.deals import Source
from standpat.odds.plan import Play
from standpat.odds.spot import Spot

# Large, so that threads seldom want the GIL. Not a power of two, or the rows would fight over the
# same places in the cache.
_BATCH = 1281 * 64


def showdowns(
    spot: Spot, play: Play, source: Source, size: int, cost: float, key: np.uint64
) -> jobs.Job:
    seats = len(spot.seats)
    floors = [
        np.array([floor for _, floor in classes_of(spot.game, half)], np.int32)
        for half in range(len(spot.game.halves))
    ]
    is_split, classes = len(floors) > 1, sum(map(len, floors))

    def work(first: int, last: int) -> Floats:
        sums = jobs.empty_sums(seats, classes + 6 * is_split)
        counts = np.zeros((seats, 4 + (6 if is_split else classes)), np.int64)
        reached = [np.zeros((seats, len(each)), np.int64) for each in floors]
        scratch = workspace("best", (6, tally.TILE + 16), np.int32)
        for start in range(first, last, _BATCH):
            cards, weights = source(start, min(start + _BATCH, last))
            strengths = workspace("strengths", (len(floors) * seats, cards.shape[1]), np.int32)
            play.showdown(cards, start, key, strengths)
            halves = strengths.reshape(len(floors), seats, cards.shape[1])
            if weights is not None:
                sums += _weighted(halves, weights, floors)
                sums[:, jobs.DEALS] += len(weights)
            elif is_split:
                tally.count_split(strengths, scratch, counts)
                for half in zip(halves, floors, reached, strict=True):
                    tally.count_classes(*half)
            else:
                tally.count_results(strengths, floors[0], scratch, counts)
        if not is_split:
            return sums + _unweighted(counts, tally.POT)
        by_half = counts[:, 4:] / ([1, 1, 2 * tally.POT] * 2)
        totals = _unweighted(np.hstack([counts[:, :4], *reached]), 2 * tally.POT)
        return sums + np.hstack([totals, by_half])

    return jobs.Job(size, cost + play.cost + seats, work)


def _unweighted(counts: Ints, pot: int) -> Floats:
    deals, shares, squares = counts[:, -1], counts[:, 2] / pot, counts[:, 3] / pot**2
    return np.column_stack([*[deals] * 3, counts[:, :2], shares, shares, squares, counts[:, 4:]])


def _weighted(halves: Strengths, weights: Floats, floors: list[Strengths]) -> Floats:
    is_split = len(halves) > 1
    tops = halves == halves.max(1, keepdims=True).clip(int(is_split))
    winners = tops.sum(1, keepdims=True)
    parts = tops / winners.clip(1) / (winners > 0).sum(0)
    shares, ones = parts.sum(0), np.ones(halves.shape[1:])
    columns = [0 * ones, ones, weights * ones, shares == 1, shares > 0, shares]
    columns += [weights * shares, weights * shares**2]
    columns += [half >= floor for half, own in zip(halves, floors, strict=True) for floor in own]
    for half in range(2 * is_split):
        columns += [tops[half] & (winners[half] == 1), tops[half], parts[half]]
    return np.column_stack([(column * weights).sum(1) for column in columns])
