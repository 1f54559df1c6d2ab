"""The deals of a spot, a batch at a time: sampled, or every one in turn."""

from collections.abc import Callable
from functools import cache
from itertools import permutations
from math import comb, factorial, prod

import numpy as np

from standpat.core.errors import InputError
from standpat.kernels import dealing
from standpat.kernels.arrays import Cards, Floats, Ints
from standpat.kernels.workspace import workspace
from standpat.odds.plan import DealPlan
from standpat.odds.rows import masks_of
from standpat.odds.spot import NO_DEAL

_WEIGHING = 300  # Nanoseconds a deal, to add up results that have weights.
_TRIALS = 4000
_MOST_RESTARTS = 300_000  # A few seconds, in which no time limit is looked at.

# Gives the batch for some numbered deals, and their weights unless all weigh the same.
Source = Callable[[int, int], tuple[Cards, Floats | None]]


def _batch(plan: DealPlan, count: int) -> Cards:
    cards = workspace("cards", (plan.rows, count), np.uint8)
    cards[: len(plan.known)] = np.array([card.code for card in plan.known], np.uint8)[:, None]
    return cards


def _ends(sizes: list[int]) -> Ints:
    return np.cumsum([0, *sizes], dtype=np.int64)


def _mixed(holdings: Cards, weights: Floats | None) -> tuple[Cards, Floats | None]:
    """So that any stretch of a range is like the whole.

    A heavy holding is listed more often, so that the weights left over add little to the error.
    """
    if weights is None:
        return holdings.take(np.random.default_rng(0).permutation(len(holdings)), 0), None
    copies = np.ceil(weights / weights.mean()).astype(np.int64)
    order = np.random.default_rng(0).permutation(np.repeat(np.arange(len(holdings)), copies))
    return holdings.take(order, 0), (weights / weights.mean() / copies)[order]


def _times(weights: Floats | None, more: Floats | None, places: Ints) -> Floats | None:
    if more is None:
        return weights
    return more[places] if weights is None else weights * more[places]


@cache
def _orders(size: int) -> Ints:
    return np.array(list(permutations(range(size))))


class Sampler:
    """Every deal that fits the ranges is equally likely, or else has a weight to make up for it."""

    def __init__(self, plan: DealPlan, keys: list[np.uint64]) -> None:
        self._plan = plan
        self._deck_key, self._range_key, self._order_key = keys
        # The first range is never shut out.
        narrowest_first = sorted(plan.ranges, key=lambda pair: len(pair[1]))
        mixed = {row: _mixed(holdings, plan.weights.get(row)) for row, holdings in narrowest_first}
        self._ranges = [(row, holdings) for row, (holdings, _) in mixed.items()]
        self._weights = {row: weights for row, (_, weights) in mixed.items()}
        self._ends = _ends([len(holdings) for _, holdings in self._ranges])
        self._weighted = False
        self.cost = 0.7 * sum(plan.groups) + 0.02 * plan.rows * (plan.rows - len(plan.known))
        self.cost += _WEIGHING * bool(plan.weights)
        if self._ranges:
            self._masks = np.concatenate([masks_of(holdings) for _, holdings in self._ranges])
            self.cost += self._choose_method()

    def _choose_method(self) -> float:
        """The trials have a seed of their own, so that the method depends on the spot alone."""
        seats, ends = len(self._ranges), self._ends
        tries = np.random.default_rng(0).integers(ends[:-1], ends[1:], (_TRIALS, seats))
        masks = self._masks[tries]
        fitting = float(np.mean(np.bitwise_or.reduce(masks, 1) == masks.sum(1)))
        in_turn = 0.25 * int(np.diff(ends).clip(max=dealing.WINDOW).sum()) + 100 * seats
        if fitting < 0.005:
            trials = min(50_000, int(5e7 / in_turn))
            weights = self._pick_in_turn(0, 0, trials)[1]
            if not weights.any():
                raise InputError(NO_DEAL)
            fitting = float(weights.mean())
            in_turn *= trials / int(np.count_nonzero(weights))
        together = (10 + 2 * seats) / fitting
        self._weighted = together > 3 * in_turn
        return 15 * seats + (in_turn if self._weighted else together)

    def _pick_in_turn(self, key: int, first: int, count: int) -> tuple[Ints, Floats]:
        picks, weights = np.zeros((len(self._ranges), count), np.int64), np.empty(count)
        dealing.pick_in_turn(picks, weights, self._masks, self._ends, np.uint64(key), first)
        return picks, weights

    def _weighted_picks(self, first: int, count: int) -> tuple[Ints, Floats]:
        """A deal that comes to a dead end starts again, which scales every weight alike."""
        key = int(self._range_key)
        picks, weights = self._pick_in_turn(key, first, count)
        for _ in range(_MOST_RESTARTS):
            if not len(stuck := np.flatnonzero(weights == 0)):
                return picks, weights
            key = (key + 1) % 2**64
            picks[:, stuck], weights[stuck] = self._pick_in_turn(key, first, len(stuck))
        raise InputError("The ranges fit together too seldom to sample: widen one, or use fewer.")

    def deal(self, first: int, last: int) -> tuple[Cards, Floats | None]:
        plan, weights = self._plan, None
        picks = workspace("picks", (len(self._ranges), last - first), np.int64)
        if self._weighted:
            picks, weights = self._weighted_picks(first, last - first)
        elif self._ranges:
            dealing.pick_together(picks, self._masks, self._ends, self._range_key, first)
        cards = _batch(plan, picks.shape[1])
        for (row, holdings), picked, start in zip(self._ranges, picks, self._ends, strict=False):
            held = holdings.take(places := picked - start, 0)
            weights = _times(weights, self._weights[row], places)
            if row in plan.shuffled:
                orders = _orders(held.shape[1])
                chance = np.random.default_rng([int(self._order_key), first, row])
                chosen = orders.take(chance.integers(len(orders), size=len(held)), 0)
                held = np.take_along_axis(held, chosen, 1)
            cards[row : row + held.shape[1]] = held.T
        dealing.random_places(cards, plan.fixed, self._deck_key, first)
        dealing.settle(cards, len(plan.known), plan.fixed)
        return cards, weights


class Enumerator:
    """``size`` counts the deals, with those in which two ranges clash."""

    def __init__(self, plan: DealPlan) -> None:
        self._plan = plan
        starts = plan.fixed + np.cumsum([0, *plan.groups])
        self._groups = [(int(row), size) for row, size in zip(starts, plan.groups, strict=False)]
        self._sizes = [
            len(holdings) * (factorial(holdings.shape[1]) if row in plan.shuffled else 1)
            for row, holdings in plan.ranges
        ] + [comb(52 - row, size) for row, size in self._groups]
        self.size = prod(self._sizes)
        self.cost = 3 * len(self._sizes) + plan.rows - len(plan.known)
        self.cost += _WEIGHING * bool(plan.weights)

    def source(self) -> Source:
        plan, sizes = self._plan, self._sizes
        lists = [(row, self._in_every_order(row, holdings)) for row, holdings in plan.ranges]
        ends = _ends(sizes)
        masks = np.zeros(ends[-1], np.int64)
        for (_, holdings), start in zip(lists, ends, strict=False):
            masks[start : start + len(holdings)] = masks_of(holdings)
        lists += [(row, _places(52 - row, size)) for row, size in self._groups]

        def deal(first: int, last: int) -> tuple[Cards, Floats | None]:
            digits = np.array(np.unravel_index(first, sizes), np.int64) + ends[:-1]
            picks = workspace("picks", (len(sizes), last - first), np.int64)
            count = dealing.pick_all(picks, digits, masks, ends, last - first)
            cards, weights = _batch(plan, count), None
            for (row, options), picked, start in zip(lists, picks, ends, strict=False):
                cards[row : row + options.shape[1]] = options.take(picked[:count] - start, 0).T
                if (own := plan.weights.get(row)) is not None:
                    orders = len(options) // len(own)
                    weights = _times(weights, own, (picked[:count] - start) // orders)
            dealing.settle(cards, len(plan.known), plan.fixed)
            return cards, weights

        return deal

    def _in_every_order(self, row: int, holdings: Cards) -> Cards:
        if row not in self._plan.shuffled:
            return holdings
        return holdings[:, _orders(holdings.shape[1])].reshape(-1, holdings.shape[1])


def _places(left: int, size: int) -> Cards:
    """Every choice of places, highest first, so that taking one does not move the next."""
    places = np.arange(left, dtype=np.uint8)
    rows = places[:, None]
    for _ in range(size - 1):
        old, new = np.nonzero(rows[:, -1:] > places)
        rows = np.column_stack([rows[old], places[new]])
    return rows
