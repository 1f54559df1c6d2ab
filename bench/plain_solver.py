"""Razz from sixth street by discounted CFR in plain NumPy, with dense matrices.

It is what the compiled solver is timed against and checked by, so it shares no code with it. The
stacks are deep, the cap is four, and seat 0 acts first.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from itertools import combinations_with_replacement
from math import comb
from typing import Any

import numpy as np

import standpat
from standpat.kernels.arrays import Array

RANKS = "A23456789TJQK"
NAMES = [list(map("".join, combinations_with_replacement(RANKS, size))) for size in (2, 3)]
_COUNTS = [np.array([[name.count(rank) for rank in RANKS] for name in names]) for names in NAMES]
_CHOOSE = np.array([[comb(n, k) for k in range(4)] for n in range(5)], np.float32)
# How many of a triple's cards can have been the last one, given the pair.
_LAST = np.einsum("ptr,tr->pt", np.maximum(_COUNTS[1] - _COUNTS[0][:, None], 0), _COUNTS[1])
_LAST = (_LAST * (_COUNTS[1] >= _COUNTS[0][:, None]).all(2)).astype(np.float32)
_CAP = 4

# A line is the plays so far, "f", "c" or "r", with "/" for the last card.
Strategy = Callable[[str], Array]
Combine = Callable[[str, Array, Array], Array]


def _deals(unseen: Array, counts: Array) -> Array:
    """The ways to deal each two holdings together."""
    ways = np.ones((len(counts), len(counts)), np.float32)
    for cards, held in zip(unseen, counts.T, strict=True):
        ways *= _CHOOSE[cards, held][:, None] * _CHOOSE[np.maximum(cards - held, 0)][:, held]
    return ways


def _shares(amounts: Array) -> Array:
    totals = amounts.sum(axis=1, keepdims=True)
    even = np.full_like(amounts, 1 / amounts.shape[1])
    shares: Array = np.divide(amounts, totals, out=even, where=totals > 0)
    return shares


class PlainSolver:
    """``boards`` and ``dead`` are ranks. Values are chips won beyond half the pot."""

    def __init__(
        self,
        boards: Sequence[str],
        dead: str,
        ranges: Sequence[Mapping[str, float]],
        pot: int,
        bet: int,
    ) -> None:
        seen = Counter("".join(boards) + dead)
        unseen = np.array([4 - seen[rank] for rank in RANKS])
        self.pot, self._bet, self.iterations = pot, bet, 0
        self._last_cards = int((unseen.sum() - 4) * (unseen.sum() - 5))
        self._deals = [_deals(unseen, counts) for counts in _COUNTS]
        possible = np.all(_COUNTS[1] <= unseen, axis=1)
        first, second = (
            np.array([
                standpat.rank("razz", board + name).strength if can_be else 0
                for name, can_be in zip(NAMES[1], possible, strict=True)
            ])
            for board in boards
        )  # fmt: skip
        edges = self._deals[1] * np.sign(first[:, None] - second).astype(np.float32)
        self._edges = edges, np.ascontiguousarray(-edges.T)
        self._ranges = [np.array([r.get(name, 0) for name in NAMES[0]], np.float32) for r in ranges]
        self._regrets: dict[str, Array] = {}
        self._sums: dict[str, Array] = {}

    def solve(self, accuracy: float) -> None:
        while not self.iterations or self.exploitability(self.average) > accuracy * self.pot:
            for _ in range(10):
                self.iterations += 1
                for seat in range(2):
                    self._value(seat, self._current, self._learn)

    def average(self, line: str) -> Array:
        return _shares(self._sums[line])

    def value(self, seat: int, strategy: Strategy) -> float:
        return self._value(seat, strategy, lambda line, _, each: (each * strategy(line)).sum(1))

    def exploitability(self, strategy: Strategy) -> float:
        return sum(self._value(s, strategy, lambda _, __, each: each.max(1)) for s in range(2)) / 2

    def _current(self, line: str) -> Array:
        if line not in self._regrets:
            shape = len(NAMES["/" in line]), len(plays_after(line))
            self._regrets[line], self._sums[line] = np.zeros((2, *shape), np.float32)
        return _shares(self._regrets[line])

    def _learn(self, line: str, reach: Array, each: Array) -> Array:
        """By the compiled solver's rule, so that both need about as many iterations."""
        mixed: Array = (each * self._mixes[line]).sum(1)
        regrets, sums, t = self._regrets[line], self._sums[line], self.iterations
        regrets += each - mixed[:, None]
        regrets[:] = np.maximum(regrets, 0) * (t**1.5 / (t**1.5 + 1))
        sums += reach[:, None] * self._mixes[line] * float(t**4)
        return mixed

    def _value(self, seat: int, strategy: Strategy, combine: Combine) -> float:
        self._mixes: dict[str, Array] = {}

        def walk(line: str, own: Array, other: Array, staked: float) -> Any:
            """``staked`` is what each had in the pot when the round began."""
            is_last, plays = "/" in line, line.rpartition("/")[2]
            bets = plays.count("r")
            if plays.endswith("f"):
                sign = 1 if len(plays) % 2 == seat else -1
                return sign * (staked + (bets - 1) * self._bet) * (self._deals[is_last] @ other)
            if len(plays) > 1 and plays.endswith("c"):
                staked += bets * self._bet
                if is_last:
                    return staked * (self._edges[seat] @ other)
                later = walk(f"{line}/", own @ _LAST, other @ _LAST, staked)
                return _LAST @ later / self._last_cards
            mix = self._mixes[line] = strategy(line)
            nexts = zip((line + play for play in plays_after(line)), mix.T, strict=True)
            if len(plays) % 2 != seat:
                return np.sum([walk(to, own, other * part, staked) for to, part in nexts], axis=0)
            each = np.array([walk(to, own * part, other, staked) for to, part in nexts]).T
            return combine(line, own, each)

        own, other = self._ranges[seat], self._ranges[1 - seat]
        return float(own @ walk("", own, other, self.pot / 2) / (own @ self._deals[0] @ other))


def plays_after(line: str) -> str:
    bets = line.rpartition("/")[2].count("r")
    return "cr" if not bets else "fcr" if bets < _CAP else "fc"
