"""How each class of holdings finishes in a list of run-outs, and which classes beat which."""

from numpy import int16, uint64

from standpat.kernels.arrays import Array, Ints
from standpat.kernels.compiling import kernel
from standpat.kernels.high import word_strength

IMPOSSIBLE = -1  # In place of a strength: the run-out has one of the holding's own cards.


@kernel
def rank_finishes(
    deals: Array,
    starts: Ints,
    runouts: tuple[Array, Array, Array, Array],
    wild: int,
    tables: tuple[Array, ...],
    strengths: Array,
) -> None:
    """``strengths`` is by class and run-out. A class's ``deals`` take turns to stand for it."""
    used, added, lost, stays = runouts
    for row in range(len(strengths)):
        first, end = starts[row], starts[row + 1]
        deal, out = first, strengths[row]
        for runout in range(len(out)):
            down = deals[deal]
            is_possible = not down & used[runout]
            cards = down & ~lost[runout] | added[runout]
            strength = word_strength(cards, uint64(wild), tables) * stays[runout]
            out[runout] = strength if is_possible else IMPOSSIBLE
            deal = deal + 1 if deal + 1 < end else first


@kernel
def compare_finishes(ours: Array, theirs: Array, edges: Array) -> None:
    """The share of run-outs that each of our classes wins against each of theirs, less it loses.

    The sums are kept in sixteen bits, so that a vector holds twice as many.
    """
    for row in range(len(ours)):
        own = ours[row]
        for column in range(len(theirs)):
            other, lead, missed = theirs[column], int16(0), int16(0)
            for runout in range(len(own)):
                one, two = own[runout], other[runout]
                impossible = int16(int16(one | two) >> int16(15))  # All bits set, or none.
                sign = max(min(int16(one - two), int16(1)), int16(-1))
                lead = int16(lead + int16(sign & ~impossible))
                missed = int16(missed - impossible)
            edges[row, column] = lead / max(len(own) - int(missed), 1)


@kernel
def count_finishes(strengths: Array, bands: Array, runouts: int, counts: Array) -> None:
    """By class and band, how many of the first ``runouts`` end there. ``bands`` is by strength."""
    for row in range(len(strengths)):
        for strength in strengths[row, :runouts]:
            counts[row, bands[max(strength, 0)]] += strength != IMPOSSIBLE
