"""Forecasts for the rankings in which the lowest cards win.

A hand's *kind* is the set of its ranks that count. A new card is a step from one kind to another,
so tables for any run of deals and draws follow by backward induction from the showdown.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from standpat.bots.general.cardsets import HIGHEST, RANK_SETS, by_suit
from standpat.bots.general.forecast import Drawing, Forecast, Future, beats, prize
from standpat.core.cards import RANKS, SUITS
from standpat.kernels.arrays import Array
from standpat.kernels.strengths import aces_low, counting_ranks
from standpat.poker.variant import Half
from standpat.rankings.catalog import Ranking

_RANKS = 1 << np.arange(13)
_TOP = (1 << HIGHEST) & RANK_SETS
_BLOCK = 64  # Kinds at a time, so that the temporary arrays stay in the cache.
_TABLES_KEPT = 160  # For all games together. The largest is half a megabyte.


class Kinds:
    """Kinds are numbered from the fewest ranks up."""

    def __init__(self, ranking: Ranking) -> None:
        self.ranking, size = ranking, ranking.size
        self.one_of_each_suit = size == len(SUITS)
        self.straights_count = ranking.suits_matter and not self.one_of_each_suit
        counts = np.bitwise_count(RANK_SETS)
        self.sets = sets = np.argsort(counts, kind="stable")[: np.count_nonzero(counts <= size)]
        self.sizes = counts[sets].astype(int)
        numbers = np.zeros_like(RANK_SETS)
        numbers[sets] = np.arange(len(sets))
        self.kind = numbers[self._counting()]
        self.less_top = self.kind[sets ^ _TOP[sets]]
        held = sets[:, None] & _RANKS != 0
        after, cards = self.kind[sets[:, None] | _RANKS], 4 - held
        if self.one_of_each_suit:
            after, cards = self._suited_steps(after, held)
        self.after, self.odds = after, (cards / cards.sum(1, keepdims=True)).astype(np.float32)
        self.made = (self.sizes == size) & ~self._is_straight(sets)
        self.labels = self._labels()

    def of(self, hands: Array) -> Array:
        if self.ranking.aces == "low":
            hands = aces_low(hands)
        if self.one_of_each_suit:
            return np.asarray(self.kind.take(counting_ranks(hands) >> 2))
        suits = by_suit(hands)
        kinds = np.asarray(self.kind.take(np.bitwise_or.reduce(suits)))
        if self.straights_count:  # A flush is a draw to its four lowest cards.
            flush = (np.bitwise_count(suits).max(0) == 5) & (np.bitwise_count(hands) == 5)
            kinds[flush] = self.less_top[kinds[flush]]
        return np.asarray(kinds)

    def up_to(self, cards: int) -> int:
        """How many kinds a hand of this many cards can be."""
        return int(self.sizes.searchsorted(cards, side="right"))

    def dealt(self, cards: int) -> Array:
        """The chance of each kind."""
        shares: Array = np.eye(1, len(self.sets))[0]
        for _ in range(cards):
            shares = np.bincount(self.after.ravel(), (shares[:, None] * self.odds).ravel())
        return shares

    def _is_straight(self, sets: Array) -> Array:
        return np.asarray((sets == 31 * (sets & -sets)) & (sets > 0) & self.straights_count)

    def _counting(self) -> Array:
        lowest = RANK_SETS
        for _ in range(13 - self.ranking.size):
            lowest = lowest ^ _TOP[lowest] * (np.bitwise_count(lowest) > self.ranking.size)
        rest = RANK_SETS ^ lowest
        mended = lowest ^ _TOP[lowest] | rest & -rest
        return np.where(self._is_straight(lowest) & (rest > 0), mended, lowest)

    def _suited_steps(self, added: Array, held: Array) -> tuple[Array, Array]:
        """A card of a new suit joins the hand, and one of a held suit may replace a higher one."""
        sets, rest = self.sets[:, None], self.sets[:, None]
        after, cards = [], []
        for _ in SUITS:
            rival = _TOP[rest]
            rest = rest ^ rival
            swapped = self.kind[np.where(~held & (rival > _RANKS), sets ^ rival | _RANKS, sets)]
            after.append(np.where(rival == 0, added, swapped))
            cards.append(rival != _RANKS)
        return np.hstack(after), np.hstack(cards)

    def _labels(self) -> Array:
        """In order of strength. Good hands are told apart by two cards, and poor ones roughly."""
        sizes, top = self.sizes, HIGHEST[self.sets]
        second = HIGHEST[self.sets[self.less_top]]
        often_wins = sizes >= self.ranking.size - self.one_of_each_suit
        second = np.where(often_wins & (top < sizes + 4 + self.straights_count), second, 0)
        top = np.where(often_wins, top, top // 3)
        labels = 1000 * sizes - 20 * top - second
        return np.where(self._is_straight(self.sets), 2500, labels)


kinds_of = cache(Kinds)


class _Aim(NamedTuple):
    """All that the tables depend on, so that games which agree on it share them."""

    half: Half
    usual_cards: int


@lru_cache(maxsize=64)
def _scale(aim: _Aim) -> tuple[Array, Array, Array]:
    """Each kind's grade, then ``made`` and ``usual``."""
    ranking, qualifier = aim.half.ranking, aim.half.qualifier
    kinds = kinds_of(ranking)
    labels, made = kinds.labels, kinds.made
    if qualifier:
        highest = (RANKS.index(qualifier) + (ranking.aces == "low")) % 13
        made = made & (HIGHEST[kinds.sets] <= highest)
        labels = labels * made
    grades = np.unique(labels, return_inverse=True)[1]
    usual = beats(np.bincount(grades, kinds.dealt(aim.usual_cards)))
    usual[0] *= not qualifier
    # Among hands that all seem hopeless, the better is still to be preferred.
    usual += np.linspace(0, 0.01, len(usual))
    return grades, np.bincount(grades, made) > 0, usual.astype(np.float32)


@lru_cache(maxsize=_TABLES_KEPT)
def _table(aim: _Aim, future: Future, drawing: int) -> tuple[Array, Array]:
    """For each kind, the chance of each grade, and its worth."""
    kinds, (grades, _, usual) = kinds_of(aim.half.ranking), _scale(aim)
    held, draws, to_come, _ = future
    count = kinds.up_to(held - drawing)
    if drawing:
        later = _table(aim, future, drawing - 1)[0]
        odds, after = kinds.odds[:count, None], kinds.after[:count]
        blocks = [slice(start, start + _BLOCK) for start in range(0, count, _BLOCK)]
        table = np.concatenate([odds[b] @ later.take(after[b], 0) for b in blocks])[:, 0]
    elif draws:
        table = _best_draws(aim, future)
    elif to_come:
        return _table(aim, Future(held + to_come), to_come)
    else:
        table = np.eye(len(usual), dtype=np.float32)[grades[:count]]
    return table, np.einsum("kg,g->k", table, prize(usual))


def _best_draws(aim: _Aim, future: Future) -> Array:
    """Each kind throws its spare cards, and as many of its highest as is best."""
    kinds, held = kinds_of(aim.half.ranking), future.held
    most, later = min(future.draws[0], held), future._replace(draws=future.draws[1:])
    tables, worths = zip(*(_table(aim, later, cards) for cards in range(most + 1)), strict=True)
    starts = np.cumsum([0, *map(len, tables)])
    kept, options = np.arange(kinds.up_to(held)), []
    for _ in range(most + 1):
        options.append(starts[np.minimum(held - kinds.sizes[kept], most)] + kept)
        kept = kinds.less_top[kept]
    rows = np.array(options)
    best = np.take_along_axis(rows, np.concatenate(worths)[rows].argmax(0)[None], 0)[0]
    return np.asarray(np.concatenate(tables)[best])


@lru_cache(maxsize=_TABLES_KEPT)
def _best_grades(aim: _Aim, cards: int) -> Array:
    """For each kind, with this many perfect cards."""
    if not cards:
        return _scale(aim)[0].astype(np.int8)
    return np.asarray(_best_grades(aim, cards - 1).take(kinds_of(aim.half.ranking).after).max(1))


@lru_cache(maxsize=_TABLES_KEPT // 2)
def _table_keeping(aim: _Aim, future: Future, drawing: int) -> tuple[Array, Array]:
    """For a hand that holds on to the cards it has, and changes only those that it is drawing.

    In a split pot, a card that is useless for this half may be kept for the other.
    """
    kinds, usual = kinds_of(aim.half.ranking), _scale(aim)[2]
    first = min(drawing, 2)
    rest = 1 if kinds.one_of_each_suit else first
    draws = tuple(map(min, future.draws, (first, rest, rest))) if drawing else ()
    table = _table(aim, future._replace(draws=draws), drawing)[0]
    best = _best_grades(aim, min(drawing + future.to_come, kinds.ranking.size))[: len(table)]
    kept = table * np.tri(len(usual), dtype=np.float32).take(best, 0)
    kept[np.arange(len(table)), best] += 1 - np.einsum("kg->k", kept)
    return kept, np.einsum("kg,g->k", kept, prize(usual))


class LowForecast(Forecast):
    """A showdown hand is about as good as the best of ``usual_cards``."""

    def __init__(self, half: Half, usual_cards: int, *, is_split: bool) -> None:
        self._aim, self._kinds = _Aim(half, usual_cards), kinds_of(half.ranking)
        _, self.made, self.usual = _scale(self._aim)
        self._is_split = is_split

    def grades(self, hands: Array, future: Future, drawing: Drawing = 0) -> Array:
        kinds = self._kinds.of(hands)
        if isinstance(drawing, int):
            return self._tables(future, drawing)[0].take(kinds, 0)
        grades = np.empty((len(hands), len(self.usual)), np.float32)
        for cards in set(drawing.tolist()):
            grades[drawing == cards] = self._tables(future, cards)[0][kinds[drawing == cards]]
        return grades

    def worth(self, hands: Array, future: Future, drawing: Drawing = 0) -> Array:
        kinds = self._kinds.of(hands)
        if isinstance(drawing, int):
            return self._tables(future, drawing)[1].take(kinds)
        tables = [self._tables(future, cards)[1] for cards in range(drawing.max() + 1)]
        starts = np.cumsum([0, *map(len, tables)])
        return np.asarray(np.concatenate(tables).take(starts.take(drawing) + kinds))

    def _tables(self, future: Future, drawing: int) -> tuple[Array, Array]:
        tables = _table_keeping if self._is_split and future.draws else _table
        return tables(self._aim, Future(*future[:3]), drawing)
