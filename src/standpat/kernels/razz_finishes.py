"""Exact Razz equity, by weighing sets of ranks."""

from standpat.kernels.arrays import Cards, Floats, Ints, Strengths
from standpat.kernels.compiling import kernel
from standpat.kernels.tally import POT


@kernel
def weigh_finishes(
    first: int,
    last: int,
    options: tuple[Cards, Ints, Strengths, Ints, Ints],
    deck: Ints,
    scratch: tuple[Ints, Ints, Ints],
    sums: Floats,
    mass: Floats,
) -> None:
    """Weigh every way for the last seat to finish, against some ways for the others.

    An option is the ranks that a seat will get. Each of its cards is a *slot*, four times the rank
    plus the copies of that rank before it, and ``left[slot]`` is the number of cards that can fill
    it. ``sums`` gets each seat's wins, wins and ties, and shares, ``mass`` each option's weight.
    """
    slots, orders, strengths, ends, sizes = options
    left, picks, weights = scratch
    final = len(sizes) - 1
    start, count = ends[final], ends[final + 1] - ends[final]
    for number in range(first, last):
        for slot in range(52):
            left[slot] = deck[slot >> 2] - (slot & 3)
        weight, best, winners, rest = 1.0, -1, 0, number
        for seat in range(final):
            rest, pick = divmod(rest, ends[seat + 1] - ends[seat])
            pick += ends[seat]
            picks[seat] = pick
            weight *= orders[pick]
            for card in range(sizes[seat]):
                rank = slots[card, pick] & 60
                weight *= max(left[rank], 0)
                for slot in range(rank, rank + 4):
                    left[slot] -= 1
            winners = winners * (strengths[pick] <= best) + (strengths[pick] >= best)
            best = max(best, strengths[pick])
        if weight == 0:
            continue
        # A slot that has gone below zero follows one at zero, so the product is still right.
        theirs, finishes, masses = orders[start:], strengths[start:], mass[start:]
        for option in range(count):
            weights[option] = theirs[option]
        for card in range(sizes[final]):
            column = slots[card, start:]
            for option in range(count):
                weights[option] *= left[column[option]]
        total = above = equal = 0
        for option in range(count):
            total += weights[option]
            above += weights[option] * (finishes[option] > best)
            equal += weights[option] * (finishes[option] == best)
            masses[option] += weight * weights[option]
        beaten, tied = total - above - equal, equal * (POT // (winners + 1))
        sums[final, 0] += weight * above
        sums[final, 1] += weight * (above + equal)
        sums[final, 2] += weight * (above * POT + tied)
        for seat in range(final):
            mass[picks[seat]] += weight * total
            if strengths[picks[seat]] == best:
                sums[seat, 0] += weight * beaten * (winners == 1)
                sums[seat, 1] += weight * (beaten + equal)
                sums[seat, 2] += weight * (beaten * (POT // winners) + tied)
