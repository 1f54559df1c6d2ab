"""Playing batches of deals to the showdown, and adding up the results."""

import numpy as np

from standpat.kernels import tally
from standpat.kernels.arrays import Floats, Ints, Strengths
from standpat.kernels.workspace import workspace
from standpat.odds import jobs
from standpat.odds.classes import CLASSES
from standpat.odds.deals import Source
from standpat.odds.layout import Play
from standpat.odds.spot import Spot

# Large, so that threads seldom want the GIL. Not a power of two, or the rows would fight over the
# same places in the cache.
_BATCH = 1281 * 64


def showdowns(
    spot: Spot, play: Play, source: Source, size: int, cost: float, key: np.uint64
) -> jobs.Job:
    seats = len(spot.seats)
    floors = np.array([floor for _, floor in CLASSES[spot.game]], np.int32)

    def work(first: int, last: int) -> Floats:
        sums = jobs.empty_sums(seats, len(floors))
        counts = np.zeros((seats, 4 + len(floors)), np.int64)
        scratch = workspace("best", (2, tally.TILE), np.int32)
        for start in range(first, last, _BATCH):
            cards, weights = source(start, min(start + _BATCH, last))
            strengths = workspace("strengths", (seats, cards.shape[1]), np.int32)
            play.showdown(cards, start, key, strengths)
            if weights is None:
                tally.count_results(strengths, floors, scratch, counts)
            else:
                sums += _weighted(strengths, weights, floors)
                sums[:, jobs.DEALS] += min(_BATCH, last - start)
        return sums + _unweighted(counts)

    return jobs.Job(size, cost + play.cost + seats, work)


def _unweighted(counts: Ints) -> Floats:
    deals, shares = counts[:, -1], counts[:, 2] / tally.POT
    squares = counts[:, 3] / tally.POT**2
    return np.column_stack([*[deals] * 3, counts[:, :2], shares, shares, squares, counts[:, 4:]])


def _weighted(strengths: Strengths, weights: Floats, floors: Strengths) -> Floats:
    tops = strengths == strengths.max(0)
    shares, ones = tops / tops.sum(0), np.ones(strengths.shape)
    columns = [0 * ones, ones, weights * ones, shares == 1, tops, shares]
    columns += [weights * shares, weights * shares**2, *(strengths >= floor for floor in floors)]
    return np.column_stack([(column * weights).sum(1) for column in columns])
