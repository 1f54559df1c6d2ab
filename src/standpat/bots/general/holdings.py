"""A seat's possible down cards: a weighted sample, moved on by each deal and draw.

It is a particle filter. Good hands are rare and matter most, so more of them are sampled than their
share, at lower weights.
"""

import numpy as np

from standpat.bots.general.cardsets import deal, joined, spread
from standpat.bots.general.forecast import Future
from standpat.bots.general.prospects import Keeps, Prospects
from standpat.kernels.arrays import Array

_POOL = 5  # Hands dealt for each one kept in the sample.
_ODD_DRAW = 0.01  # Anyone may draw to anything.
_CARE = 12  # How sharply players prefer the draw that is worth most.
_PAT_BONUS = 1.1
_SNOWS = 0.13  # Suspected for each real hand that a player first stands pat on.


class Holdings:
    """``down`` has a column for each holding, and ``weights`` a row for each view of the range."""

    def __init__(
        self, prospects: Prospects, chance: np.random.Generator, deck: Array, size: int
    ) -> None:
        self._prospects, self._chance, self._deck, self._size = prospects, chance, deck, size
        self.down = np.zeros((0, 1), np.int64)
        self.weights = np.ones((1, 1))
        self.showing = 0  # Its cards that are face up, and the table cards that play.
        self.draws: list[int] = []
        self._keeps: Keeps | None = None
        self._kept_for = Future(0), 0
        self.snows: Array | None = None  # Which holdings are standing pat on nothing.

    @property
    def hands(self) -> Array:
        return joined(self.down) | self.showing

    @property
    def is_pat(self) -> bool:
        return self.draws[-1:] == [0]

    def deal(self, count: int, future: Future, *, will_stand_pat: bool = False) -> None:
        """``future`` is that of the hand with its new cards."""
        pool = self._size * _POOL * (3 if will_stand_pat else 1)
        mixed = (self.weights / self.weights.sum(1, keepdims=True)).sum(0)
        parents = spread(self._chance, mixed, pool)
        new = deal(self._chance, self._deck, self.hands[parents], count)
        down = np.concatenate([self.down[:, parents], new])
        worth = self._prospects.worth(joined(down) | self.showing, future)
        order = np.argsort(-worth, kind="stable")
        interest = 1 / (np.arange(pool) / pool + (0.03 if will_stand_pat else 0.15))
        picks = spread(self._chance, interest, self._size)
        kept = parents[order[picks]]
        self.down, self.snows, self._keeps = down[:, order[picks]], None, None
        self.weights = self.weights[:, kept] / (mixed[kept] * interest[picks])

    def keeps(self, future: Future) -> Keeps:
        if self._keeps is None or self._kept_for != (future, self.showing):
            self._keeps = self._prospects.best_keeps(self.down, self.showing, future)
            self._kept_for = future, self.showing
        return self._keeps

    def grades(self, future: Future) -> list[Array]:
        prospects = self._prospects
        if self.is_pat or not len(self.down):  # Whoever has stood pat is taken to stay so.
            future = future._replace(draws=())
        if prospects.must_choose(future):
            return prospects.after_keeps(self.keeps(future), future)
        return prospects.grades(self.hands, future)

    def worth(self, future: Future) -> Array:
        if self._prospects.must_choose(future) and len(self.down):
            return np.asarray(self.keeps(future).worths.max(0))
        return self._prospects.worth(self.hands, future)

    def draw(self, count: int, before: Future, after: Future, *, faces_pat: bool) -> None:
        """Each holding keeps its best cards, and is likelier the better this draw suits it."""
        keeps = self.keeps(before)
        likely = self._likelihoods(keeps.worths, after, faces_pat=faces_pat)
        if not count:
            self._stand_pat(likely[0])
        else:
            self.down = np.sort(self.down & keeps.hands[count], axis=0)[count:]
            self.weights = self.weights * (likely[count] + _ODD_DRAW)
            self.deal(count, after)
        self.draws.append(count)

    def lose(self, count: int) -> None:
        """Down cards that a table card took, which nobody had been put on."""
        order = self._chance.random(self.down.shape).argsort(0)
        self.down, self._keeps = np.take_along_axis(self.down, order[count:], 0), None

    def rule_out(self, cards: int) -> None:
        self.weights = self.weights * np.where(joined(self.down) & cards, 1e-6, 1.0)
        self.down, self._keeps = self.down & ~cards, None

    def _likelihoods(self, worths: Array, future: Future, *, faces_pat: bool) -> Array:
        best = np.array(worths, float) + 1e-9
        made = self._prospects.is_made(self.hands, future)
        best[0] *= np.where(made, 1.0 if faces_pat else _PAT_BONUS, best[0] >= best.max(0))
        likely = (best / best.max(0)) ** _CARE
        likely /= likely.sum(0)
        # Many players keep a poor made hand against those who are drawing.
        keeps_anyway = made * (0.6 if self.is_pat else 0.05 if faces_pat else 0.2)
        keeps_anyway /= len(self._prospects.forecasts) ** 2
        likely *= 1 - keeps_anyway
        likely[0] += keeps_anyway
        return np.asarray(likely)

    def _stand_pat(self, likely: Array) -> None:
        if self.snows is None:
            self.snows = likely < 1e-3
            real = (self.weights * likely).sum(1, keepdims=True)
            empty = (self.weights * self.snows).sum(1, keepdims=True)
            snowing = _SNOWS * real / (empty + 1e-12)
        else:
            snowing = np.array(0.9)
        self.weights = self.weights * (np.where(self.snows, snowing, likely) + 1e-9)
