"""Forecasts for high hands. Sets of a rank, straights and flushes are taken to come independently.

The sets follow a *shape*: the wild cards, the size of the largest set, whether there is a second,
and the number of unmatched cards. With it goes the rank of the largest set.
"""

from functools import cache, lru_cache
from itertools import product
from typing import NamedTuple

import numpy as np

from standpat.bots.general.cardsets import HIGHEST, RANK_SETS, by_suit
from standpat.bots.general.forecast import Drawing, Forecast, Future, beats, prize
from standpat.kernels.arrays import Array
from standpat.rankings.high import Kind

# For each kind of hand, how many grades its thirteen ranks are put in.
_STEPS = np.array([7, 13, 7, 5, 1, 1, 4, 4, 1, 3])
_FIRST = np.cumsum([0, *_STEPS])
_GRADES = np.arange(_FIRST[-1])
_RUNS = np.array([0b1000000001111, *(0b11111 << low for low in range(9))], np.int16)
_IN_A_RUN = np.bitwise_count(RANK_SETS & _RUNS[:, None]).max(0)
_MOST_WILDS, _MOST_SINGLES, _MOST_TO_COME = 4, 6, 8
_UNSEEN = 47

# How the rank of the largest set changes: not at all, to a lower one, or to a higher if it comes.
_SAME, _LOWER, _HIGHER = range(3)
_BELOW = np.tri(13, k=-1) + np.diag(np.eye(1, 13)[0])
_RANK_STEPS = np.array(
    [
        np.eye(13),
        _BELOW / _BELOW.sum(1)[:, None],
        (np.tri(13, k=-1).T + np.diag(range(1, 14))) / 13,
    ],
    np.float32,
)


def _dimensions(wild_cards: int) -> tuple[int, int, int, int]:
    return _MOST_WILDS + 1 if wild_cards else 1, 5, 2, _MOST_SINGLES + 1


def _kind(wilds: int, size: int, second: int) -> Kind:
    return (
        Kind.HIGH_CARD,
        Kind.HIGH_CARD,
        Kind.TWO_PAIR if second else Kind.PAIR,
        Kind.FULL_HOUSE if second else Kind.TRIPS,
        Kind.QUADS,
        Kind.FIVE_OF_A_KIND,
    )[min(5, wilds + size)]


@cache
def _steps(wild_cards: int) -> tuple[Array, Array, Array]:
    """For each shape and each sort of card: its chance, the change of rank and the new shape."""
    dimensions, rows = _dimensions(wild_cards), []
    for wilds, size, second, singles in product(*map(range, dimensions)):
        unheld = max(1, 13 - wild_cards // 4 - bool(size) - second - singles)
        paired = (2, 0, singles) if size == 1 else (size, 1, singles - 1)
        to_paired = _LOWER if size == 1 else _HIGHER if (size, second) == (2, 0) else _SAME
        unmatched = (max(size, 1), second, singles + bool(size))
        rows.append([
            (max(0, wild_cards - wilds), _SAME, wilds + 1, size, second, singles),
            (4 - size if size else 0, _SAME, wilds, size + 1, second, singles),
            (2 * second, _LOWER if size == 2 else _SAME, wilds, max(size, 3), 1, singles),
            (3 * singles, to_paired, wilds, *paired),
            (4 * unheld, _HIGHER if size < 2 else _SAME, wilds, *unmatched),
        ])  # fmt: skip
    cards, change, *shape = np.array(rows).T
    odds = (cards / cards.sum(0)).astype(np.float32)
    return odds, change, np.ravel_multi_index(tuple(shape), dimensions, mode="clip")


@lru_cache(maxsize=32)  # The largest is under a megabyte.
def _sets(wild_cards: int, to_come: int) -> Array:
    """By shape and rank, the chance that the sets end up no better than each grade."""
    if to_come:
        odds, change, after = _steps(wild_cards)
        later = _RANK_STEPS[:, None] @ _sets(wild_cards, to_come - 1)
        return np.asarray(np.einsum("cs,csrg->srg", odds, later[change, after]))
    shapes = product(*map(range, _dimensions(wild_cards)))
    kinds = np.array([_kind(*shape[:3]) for shape in shapes])[:, None]
    grades = _FIRST[kinds] + np.arange(13) * _STEPS[kinds] // 13
    return np.asarray((grades[..., None] <= _GRADES).astype(np.float32))


@cache
def _fills(wild_cards: int, to_come: int) -> Array:
    """The chance to fill one given straight, and one given flush, by the cards that each lacks."""
    lacks = np.arange(6)
    outs = np.array([4 * lacks, 8 + lacks]) + wild_cards * np.array([[0.9], [0.7]])
    hits, fills = np.minimum(1, outs[:, 1:] / _UNSEEN), np.array([lacks == 0] * 2, np.float32)
    for _ in range(to_come):
        fills[:, 1:] += hits * (fills[:, :-1] - fills[:, 1:])
    return fills


class _Features(NamedTuple):
    """Of each hand. ``lacks`` is how many natural cards make five with its wild ones."""

    row: Array
    lacks: Array
    suits: Array
    ranks: Array


def _features(hands: Array, wild: int) -> _Features:
    wilds = np.minimum(np.bitwise_count(hands & wild), _MOST_WILDS).astype(np.int8)
    c, d, h, s = suits = by_suit(hands & ~wild)
    ones, fours = c | d | h | s, c & d & h & s
    twos, threes = c & d | h & s | (c | d) & (h | s), c & d & (h | s) | h & s & (c | d)
    size = np.sign(ones) + np.sign(twos) + np.sign(threes) + np.sign(fours)
    rank = HIGHEST.take(np.choose(size, (8191 * (wilds > 0), ones, twos, threes, fours)))
    second = np.bitwise_count(twos) > 1
    singles = np.bitwise_count(ones).astype(int) - 1 - second
    dimensions = (*_dimensions(wild.bit_count()), 13)
    row = np.ravel_multi_index((wilds, size, second, singles, rank), dimensions, mode="clip")
    return _Features(row, 5 - wilds, suits, ones)


def _grades(hands: Array, to_come: int, wild: int) -> Array:
    wild_cards, to_come = wild.bit_count(), min(to_come, _MOST_TO_COME)
    row, lacks, suits, ranks = _features(hands, wild)
    at_most = _sets(wild_cards, to_come).reshape(-1, len(_GRADES)).take(row, 0)
    straights, flushes = 1 - _fills(wild_cards, to_come)
    no_straight = straights.take(lacks - np.bitwise_count(ranks & _RUNS[:, None]), mode="clip")
    no_flush = flushes.take(lacks - np.bitwise_count(suits), mode="clip")
    at_most[:, : _FIRST[Kind.STRAIGHT]] *= no_straight.prod(0)[:, None] ** 0.85  # Runs overlap.
    at_most[:, : _FIRST[Kind.FLUSH]] *= no_flush.prod(0)[:, None]
    at_most[_IN_A_RUN.take(suits).max(0) >= lacks, : _FIRST[Kind.STRAIGHT_FLUSH]] = 0
    return np.diff(at_most, prepend=np.float32(0))


class HighForecast(Forecast):
    """A showdown hand is about as good as the best of ``usual_cards``, with ``wild`` wild."""

    made = _FIRST[Kind.STRAIGHT] <= _GRADES

    def __init__(self, usual_cards: int, wild: int) -> None:
        usual = beats(_grades(np.zeros(1, np.int64), usual_cards, wild)[0])
        self.usual = (usual + np.linspace(0, 0.01, len(usual))).astype(np.float32)
        self._known: dict[tuple[int, int], Array] = {}

    def grades(self, hands: Array, future: Future, drawing: Drawing = 0) -> Array:
        if isinstance(drawing, int):
            return _grades(hands, _cards_to_come(future, drawing), future.wild)
        grades = np.empty((len(hands), len(_GRADES)), np.float32)
        for cards in set(drawing.tolist()):
            grades[drawing == cards] = self.grades(hands[drawing == cards], future, cards)
        return grades

    def worth(self, hands: Array, future: Future, drawing: Drawing = 0) -> Array:
        """Quicker than through every grade, and all but the same."""
        row, lacks, suits, ranks = _features(hands, future.wild)
        in_a_run, suited = _IN_A_RUN.take(ranks), np.bitwise_count(suits).max(0)
        runs = (np.bitwise_count(ranks & _RUNS[:, None]) == in_a_run).sum(0)
        worth, drawing = np.empty(len(hands), np.float32), np.broadcast_to(drawing, hands.shape)
        prizes, wild_cards = prize(self.usual), future.wild.bit_count()
        straight, flush = prizes[_FIRST[Kind.STRAIGHT]], prizes[_FIRST[Kind.FLUSH]]
        for cards in range(drawing.min(), drawing.max() + 1):
            these, to_come = drawing == cards, min(_cards_to_come(future, cards), _MOST_TO_COME)
            sets = self._worths(wild_cards, to_come).take(row[these])
            straights, flushes = _fills(wild_cards, to_come)
            misses = 1 - straights.take((lacks - in_a_run)[these], mode="clip")
            sets += (1 - misses ** (0.85 * runs[these])) * np.maximum(0, straight - sets)
            sets += flushes.take((lacks - suited)[these], mode="clip") * np.maximum(0, flush - sets)
            worth[these] = sets
        return worth

    def _worths(self, wild_cards: int, to_come: int) -> Array:
        if (wild_cards, to_come) not in self._known:
            gains = -np.diff(prize(self.usual), append=0).astype(np.float32)
            worths = np.einsum("srg,g->sr", _sets(wild_cards, to_come), gains)
            self._known[wild_cards, to_come] = worths.ravel()
        return self._known[wild_cards, to_come]


def _cards_to_come(future: Future, drawing: int) -> int:
    """A later draw improves a hand that is still drawing about as often as one more card would."""
    return drawing + len(future.draws) * (drawing > 0) + future.to_come
