"""Filling a batch with deals, at random or every one in turn.

The rows are the known cards, highest code first, then the cards that come from ranges, then those
from the deck. A card from the deck is first chosen as a *place* among the cards that earlier rows
have left. ``settle`` turns places into cards, with no shuffle and no branch.
"""

from numpy import int64, uint8, uint64

from standpat.kernels.arrays import Cards, Floats, Ints
from standpat.kernels.chance import STEP, below, far_below, scrambled
from standpat.kernels.compiling import inlined, kernel

TILE = 2048  # Deals worked on together: few enough to stay in the nearest cache.
WINDOW = 2048


@kernel
def random_places(cards: Cards, fixed: int, key: uint64, first: int) -> None:
    """Fill the rows after ``fixed``, for the deals numbered from ``first``."""
    rows = len(cards)
    for row in range(fixed, rows, 2):
        state = key + (uint64(row) << uint64(48) | uint64(first)) * STEP
        one, other = cards[row], cards[min(row + 1, rows - 1)]
        if row + 1 == rows:
            for deal in range(len(one)):
                one[deal] = below(scrambled(state), 52 - row)
                state += STEP
            continue
        for deal in range(len(one)):
            bits = scrambled(state)
            one[deal] = below(bits, 52 - row)
            other[deal] = below(bits >> uint64(32), 51 - row)
            state += STEP


@kernel
def settle(cards: Cards, known: int, fixed: int) -> None:
    """Turn the places in the rows after ``fixed`` into cards. This decodes a Lehmer code."""
    rows = len(cards)
    for start in range(0, cards.shape[1], TILE):
        for earlier in range(fixed):
            taken = cards[earlier, start : start + TILE]
            for row in range(max(earlier + 1, known), fixed):
                places = cards[row, start : start + TILE]
                for deal in range(len(places)):
                    places[deal] -= uint8(places[deal] > taken[deal])
        for earlier in range(rows - 2, -1, -1):
            taken = cards[earlier, start : start + TILE]
            for row in range(max(earlier + 1, known), rows):
                places = cards[row, start : start + TILE]
                for deal in range(len(places)):
                    places[deal] += uint8(places[deal] >= taken[deal])


@kernel
def pick_together(picks: Ints, masks: Ints, ends: Ints, key: uint64, first: int) -> None:
    """Pick a holding from each range, and start again from the first whenever two clash.

    Picking again for the later player alone would favour the earlier one's blockers.
    """
    for deal in range(picks.shape[1]):
        state = scrambled(key + uint64(first + deal) * STEP)
        seat, used = int64(0), int64(0)
        while seat < len(picks):
            state += STEP
            pick = ends[seat] + far_below(scrambled(state), ends[seat + 1] - ends[seat])
            picks[seat, deal] = pick
            fits = int64(masks[pick] & used == 0)
            seat, used = (seat + 1) * fits, (used | masks[pick]) * fits


@inlined
def _fitting(masks: Ints, used: int64) -> int:
    count = 0
    for option in range(len(masks)):
        count += masks[option] & used == 0
    return count


@kernel
def pick_in_turn(
    picks: Ints, weights: Floats, masks: Ints, ends: Ints, key: uint64, first: int
) -> None:
    """Pick each holding from those still possible, for ranges that nearly always clash.

    A deal's weight is the share of each range that was open to it, which undoes the bias. Of a
    long range it sees one ``WINDOW``, which wraps round so that no holding is seen more often.
    """
    for deal in range(picks.shape[1]):
        state = scrambled(key + uint64(first + deal) * STEP)
        used, weight = int64(0), 1.0
        for seat in range(len(picks)):
            options = masks[ends[seat] : ends[seat + 1]]
            state += STEP
            start, size = far_below(scrambled(state), len(options)), min(WINDOW, len(options))
            front = options[start : start + size]
            fitting = _fitting(front, used) + _fitting(options[: size - len(front)], used)
            weight *= fitting / size
            while fitting:
                state += STEP
                pick = (start + far_below(scrambled(state), size)) % len(options)
                if options[pick] & used == 0:
                    picks[seat, deal] = ends[seat] + pick
                    used |= options[pick]
                    break
        weights[deal] = weight


@kernel
def pick_all(picks: Ints, digits: Ints, masks: Ints, ends: Ints, count: int) -> int:
    """Step through ``count`` combinations from ``digits``. Keep and count those with no clash."""
    kept = 0
    for _ in range(count):
        used, clash = int64(0), int64(0)
        for group in range(len(digits)):
            picks[group, kept] = digits[group]
            clash |= used & masks[digits[group]]
            used |= masks[digits[group]]
        kept += clash == 0
        for group in range(len(digits) - 1, -1, -1):
            digits[group] += 1
            if digits[group] < ends[group + 1]:
                break
            digits[group] = ends[group]
    return kept
