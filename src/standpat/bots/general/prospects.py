"""What hands are worth in one game, over both halves of the pot."""

from collections.abc import Sequence
from functools import cache, cached_property, lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from standpat.bots.general.cardsets import CARDS, deal, joined
from standpat.bots.general.forecast import Drawing, Forecast, Future
from standpat.bots.general.highs import HighForecast
from standpat.bots.general.lows import LowForecast
from standpat.core.cards import RANKS
from standpat.kernels.arrays import Array
from standpat.kernels.strengths import wild_word
from standpat.poker.steps import Bet, Deal, Draw, Effect, Turn
from standpat.poker.variant import Variant

_DRAWS_FORESEEN = 3
_USEFUL_CARDS = 1.7  # A draw helps about as much as being dealt this many more cards.
_FREELY_CHOSEN = 5  # Of more cards than this, only the worst are tried in every combination.
_STARTS = 3000


class Keeps(NamedTuple):
    """A row for each number of cards drawn: each hand's best cards to keep, and their worth."""

    hands: Array
    worths: Array


class Prospects:
    def __init__(self, variant: Variant) -> None:
        self.variant, halves = variant, variant.halves
        self._draws = [draw.up_to for draw in variant.steps_of(Draw)]
        drawn = sum(min(cards, _USEFUL_CARDS) for cards in self._draws[:_DRAWS_FORESEEN])
        self._first_bet = variant.steps.index(variant.steps_of(Bet)[0])
        early = variant.steps[: self._first_bet]
        turned = sum(isinstance(step, Turn) and step.effect is Effect.WILD for step in early)
        tame = [rank for rank in RANKS if rank not in variant.wild]
        self._first_wild = wild_word(variant.wild + "".join(tame[5 : 5 + turned]))
        high_cards = variant.most_cards + min(len(self._draws), _DRAWS_FORESEEN)
        self.forecasts: list[Forecast] = [
            HighForecast(high_cards, self._first_wild)
            if half.ranking.takes_wilds
            else LowForecast(half, variant.most_cards + round(drawn), is_split=len(halves) > 1)
            for half in halves
        ]
        # The place of the half that may go unclaimed.
        self.qualified = next((place for place, half in enumerate(halves) if half.qualifier), None)
        self._added = [_cards_added(step) for step in variant.steps]

    def future(self, step: int, draws_made: int, wild: int) -> Future:
        """For a whole hand, once it has the cards of this step."""
        draws = tuple(self._draws[draws_made:][:_DRAWS_FORESEEN])
        return Future(sum(self._added[: step + 1]), draws, sum(self._added[step + 1 :]), wild)

    def grades(self, hands: Array, future: Future, drawing: Drawing = 0) -> list[Array]:
        return [forecast.grades(hands, future, drawing) for forecast in self.forecasts]

    def worth(self, hands: Array, future: Future, drawing: Drawing = 0) -> Array:
        """Against ordinary hands. One that can scoop is worth more than its two halves."""
        worths = [forecast.worth(hands, future, drawing) for forecast in self.forecasts]
        if len(worths) == 1:
            return worths[0]
        return np.asarray((worths[0] + worths[1] + worths[0] * worths[1]) / 3)

    def is_made(self, hands: Array, future: Future) -> Array:
        """Whether each hand is one to stand pat on, for either half."""
        now = Future(future.held, wild=future.wild)
        made = [f.grades(hands, now)[:, f.made].sum(1) > 0.5 for f in self.forecasts]
        return np.asarray(np.any(made, axis=0))

    def share(self, wins: Sequence[Array], unclaimed: Array | float) -> Array:
        """Of the pot. ``unclaimed`` is the chance to win one half with nobody in for the other."""
        return wins[0] if len(wins) == 1 else np.asarray((wins[0] + wins[1] + unclaimed) / 2)

    def keeps(self, down: Array, showing: int, future: Future, most: int) -> list[Array]:
        """By the number of cards drawn: a row for each way to keep the rest, a column a hand."""
        if len(down) > _FREELY_CHOSEN:
            less_one = joined(down) ^ down | showing
            spare = self.worth(less_one.ravel(), future, 1).reshape(down.shape)
            down = np.take_along_axis(down, np.argsort(-spare, axis=0, kind="stable"), 0)
        whole = joined(down) | showing
        return [whole & ~joined(down[thrown]) for thrown in _discards(len(down))[: most + 1]]

    def best_keeps(self, down: Array, showing: int, future: Future) -> Keeps:
        """At the next draw of hands with this future."""
        later = future._replace(draws=future.draws[1:])
        keeps = self.keeps(down, showing, later, future.draws[0])
        edges = np.cumsum([0, *map(len, keeps)])
        every = np.concatenate(keeps)
        drawing = np.repeat(np.arange(len(keeps)), np.diff(edges) * down.shape[1])
        worths = self.worth(every.ravel(), later, drawing).reshape(every.shape)
        best = np.array([start + worths[start:end].argmax(0) for start, end in pairwise(edges)])
        return Keeps(np.take_along_axis(every, best, 0), np.take_along_axis(worths, best, 0))

    def after_keeps(self, keeps: Keeps, future: Future) -> list[Array]:
        """``grades``, if each hand makes the draw that is worth most."""
        later, counts = future._replace(draws=future.draws[1:]), keeps.worths.argmax(0)
        hands = np.take_along_axis(keeps.hands, counts[None], 0)[0]
        return self.grades(hands, later, counts)

    def must_choose(self, future: Future) -> bool:
        """Whether a hand's worth waits on the cards it keeps. A lone low's tables have chosen."""
        first, *second = self.forecasts
        return bool(future.draws) and (bool(second) or isinstance(first, HighForecast))

    def starting_worth(self, down: Array, showing: int, future: Future) -> Array:
        if self.must_choose(future) and len(down):
            return np.asarray(self.best_keeps(down, showing, future).worths.max(0))
        return self.worth(joined(down) | showing, future)

    def places(self, worth: Array) -> Array:
        """The share of all starting hands that are worth more."""
        starts = self._starts
        below = starts.searchsorted(worth) + starts.searchsorted(worth, side="right")
        return np.asarray(1 - below / (2 * len(starts)))

    @cached_property
    def _starts(self) -> Array:
        # Those who draw before they bet hold about what a hand with the draw to come is worth.
        future = self.future(self._first_bet, 0, self._first_wild)
        count = _STARTS // (5 if self.must_choose(future) else 1)
        cards = deal(np.random.default_rng(0), CARDS, np.zeros(count, np.int64), future.held)
        return np.sort(self.starting_worth(cards, 0, future))


prospects_of = lru_cache(maxsize=64)(Prospects)


def _cards_added(step: object) -> int:
    if isinstance(step, Deal):
        return step.down + step.up
    return int(isinstance(step, Turn) and step.plays)


@cache
def _discards(held: int) -> list[Array]:
    """By their size, the sets of places to try, each a column."""
    free = min(held, _FREELY_CHOSEN)
    sets = [[place for place in range(free) if n >> place & 1] for n in range(1 << free)]
    sets += [list(range(size)) for size in range(free + 1, held + 1)]
    return [np.array([s for s in sets if len(s) == size], int).T for size in range(held + 1)]
