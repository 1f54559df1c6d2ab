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


@kernel
def count_split(strengths: Strengths, scratch: Strengths, sums: Ints) -> None:
    """The same for a split pot, of ``2 * POT``. The first half's rows come first, and a strength
    of 0 has no claim. Add to each seat's sums: scoops, pots won or shared, shares, their squares,
    and then for each half, wins, wins and ties, and shares."""
    seats = len(sums)
    best, other_best, share, other_share = scratch[0], scratch[1], scratch[2], scratch[3]
    for start in range(0, strengths.shape[1], TILE // 4):
        count = min(TILE // 4, strengths.shape[1] - start)
        for half in range(2):
            top, winners = scratch[half], scratch[2 + half]
            for deal in range(count):
                top[deal], winners[deal] = 1, 0
            for seat in range(seats):
                hands = strengths[half * seats + seat, start:]
                for deal in range(count):
                    hand, before = hands[deal], top[deal]
                    winners[deal] = winners[deal] * (hand <= before) + (hand >= before)
                    top[deal] = max(hand, before)
        alone, other_alone = scratch[4], scratch[5]
        for deal in range(count):
            alone[deal], other_alone[deal] = share[deal] == 1, other_share[deal] == 1
        for deal in range(count):
            one, other = float32(share[deal]), float32(other_share[deal])
            pot = float32(POT) if one * other > 0 else float32(2 * POT)
            share[deal] = int32(pot / max(one, float32(1)))
            other_share[deal] = int32(pot / max(other, float32(1)))
        for seat in range(seats):
            hands, other_hands = strengths[seat, start:], strengths[seats + seat, start:]
            scoops = paid = squares = wins = tops = shares = int32(0)
            other_wins = other_tops = other_shares = int32(0)
            for deal in range(count):
                is_top = int32(hands[deal] == best[deal])
                is_other = int32(other_hands[deal] == other_best[deal])
                part, other_part = int32(share[deal] * is_top), int32(other_share[deal] * is_other)
                won = int32(part + other_part)
                scoops, paid = int32(scoops + (won == 2 * POT)), int32(paid + (won > 0))
                squares = int32(squares + won * won)
                wins, tops = int32(wins + (is_top & alone[deal])), int32(tops + is_top)
                other_wins = int32(other_wins + (is_other & other_alone[deal]))
                other_tops = int32(other_tops + is_other)
                shares, other_shares = int32(shares + part), int32(other_shares + other_part)
            found = (scoops, paid, int32(shares + other_shares), squares, wins, tops, shares)
            for place, number in enumerate((*found, other_wins, other_tops, other_shares)):
                sums[seat, place] += number


@kernel
def count_classes(strengths: Strengths, floors: Strengths, sums: Ints) -> None:
    """Add to each seat's sums, for each of ``floors``, the hands at least that strong."""
    for start in range(0, strengths.shape[1], TILE):
        for seat in range(len(strengths)):
            hands = strengths[seat, start : start + TILE]
            for kind in range(len(floors)):
                floor, reached = floors[kind], int32(0)
                for deal in range(len(hands)):
                    reached = int32(reached + (hands[deal] >= floor))
                sums[seat, kind] += reached
