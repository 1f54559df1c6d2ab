"""Counting who wins a batch of deals."""

from numpy import float32, int32

from standpat.kernels.arrays import Ints, Strengths
from standpat.kernels.compiling import kernel

POT = 840  # Any number of winners up to eight divides it.
TILE = 2048  # So few deals that the sum of their squared shares fits in 32 bits.


@kernel
def count_results(strengths: Strengths, floors: Strengths, scratch: Strengths, sums: Ints) -> None:
    """Add to each seat's sums: wins, wins and ties, shares of ``POT``, their squares, and then
    for each of ``floors``, the hands at least that strong."""
    for start in range(0, strengths.shape[1], TILE):
        count = min(TILE, strengths.shape[1] - start)
        best, share = scratch[0], scratch[1]
        for deal in range(count):
            best[deal] = share[deal] = 0
        for seat in range(len(strengths)):
            hands = strengths[seat, start:]
            for deal in range(count):
                hand, before = hands[deal], best[deal]
                share[deal] = share[deal] * (hand <= before) + (hand >= before)
                best[deal] = max(hand, before)
        for deal in range(count):
            share[deal] = int32(float32(POT) / float32(share[deal]))
        for seat in range(len(strengths)):
            hands = strengths[seat, start:]
            wins = tops = shares = squares = int32(0)
            for deal in range(count):
                won = int32(share[deal] * (hands[deal] == best[deal]))
                wins, tops = int32(wins + (won == POT)), int32(tops + (won > 0))
                shares, squares = int32(shares + won), int32(squares + won * won)
            sums[seat, 0] += wins
            sums[seat, 1] += tops
            sums[seat, 2] += shares
            sums[seat, 3] += squares
            for kind in range(len(floors)):
                floor, reached = floors[kind], int32(0)
                for deal in range(count):
                    reached = int32(reached + (hands[deal] >= floor))
                sums[seat, 4 + kind] += reached
