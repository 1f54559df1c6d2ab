"""The showdown once no draws are left: hands are dealt out from the live cards and compared."""

from collections.abc import Iterator, Mapping, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from standpat.bots.general.cardsets import deal, joined, same_rank, spread
from standpat.bots.general.prospects import Prospects
from standpat.bots.model import Outlook, Ranges
from standpat.kernels.arrays import Array
from standpat.kernels.strengths import strengths, wild_word, word_of
from standpat.poker.steps import Deal, Effect, Turn
from standpat.poker.view import PokerView

_SAMPLES = 520
_BOARDS = 40  # Runs of the table cards, each of which all the seats share.
_OUTCOMES = 8  # In an outlook.
_OUT = -1  # The strength of a hand that fails the qualifier or is forced out.


class Finals(NamedTuple):
    """A row of strengths for each half, and for each column its holding, weight and board."""

    strengths: Array
    holdings: Array
    weights: Array
    boards: Array


class Versus(NamedTuple):
    """How each of one's own final hands fares against one opponent, by half."""

    wins: Array  # A tie counts as half.
    unbeaten: Array
    unclaimed: Array  # Wins the half with no qualifier, against a hand that fails the other.


def run_out(
    view: PokerView,
    ranges: Mapping[int, tuple[Array, Array]],
    deck: Array,
    chance: np.random.Generator,
) -> dict[int, Finals]:
    """``ranges`` is each seat's whole hands and their weights."""
    variant = view.setup.variant
    steps = [step for step in variant.steps[view.step + 1 :] if isinstance(step, Deal | Turn)]
    picks = [
        chance.permutation(spread(chance, weights, _SAMPLES)) if steps else np.arange(len(weights))
        for _, weights in ranges.values()
    ]
    sizes = [len(pick) for pick in picks]
    hands = np.concatenate([h[pick] for (h, _), pick in zip(ranges.values(), picks, strict=True)])
    up = np.repeat([word_of(view.up_cards[seat]) for seat in ranges], sizes)
    has_table = any(isinstance(step, Turn) for step in steps)
    boards = np.arange(len(hands)) % (_BOARDS if has_table else 1)
    hands, wild, out = _dealt_out(view, steps, hands, up, boards, deck, chance)
    values = np.array([strengths(half.ranking, hands, wild) for half in variant.halves], np.int64)
    values[out | (values < np.array([[half.floor] for half in variant.halves]))] = _OUT
    finals, start = {}, 0
    for (seat, (_, weights)), pick in zip(ranges.items(), picks, strict=True):
        own = slice(start, start := start + len(pick))
        even = np.ones(len(pick))
        finals[seat] = Finals(values[:, own], pick, even if steps else weights, boards[own])
    return finals


def _dealt_out(
    view: PokerView,
    steps: Sequence[Deal | Turn],
    hands: Array,
    up: Array,
    boards: Array,
    deck: Array,
    chance: np.random.Generator,
) -> tuple[Array, Array, Array]:
    """The final hands, the cards that are wild for each, and which were forced out."""
    turns = sum(isinstance(step, Turn) for step in steps)
    # Cuts of one shuffled deck use every card evenly.
    table = chance.permutation(deck).take(np.arange(turns)[:, None] + boards, mode="wrap")
    turned, gone, shared = iter(table), hands | joined(table), word_of(view.shared)
    hands, wild = hands & ~shared, np.full(len(hands), wild_word(view.wild))
    playing, out = np.full(len(hands), shared), np.zeros(len(hands), bool)
    for step in steps:
        if isinstance(step, Deal):
            cards = deal(chance, deck, gone, step.down + step.up)
            hands, up = hands | joined(cards), up | joined(cards[step.down :])
            gone = gone | hands
            continue
        card = next(turned)
        rank = same_rank(card)
        playing |= card * step.plays
        if step.effect is Effect.WILD:
            wild |= rank
        elif step.effect is Effect.DISCARD:
            hands, up = hands & ~rank, up & ~rank
        elif step.effect is Effect.FOLD:
            out |= up & rank != 0
    return hands | playing, wild, out


def versus(own: Finals, other: Finals, weights: Array, qualified: int | None) -> Versus:
    """Hands are compared only with those that had the same table cards."""
    wins, unbeaten, unclaimed = [], [], np.zeros(len(own.boards))
    totals = np.bincount(other.boards, weights)
    weights = weights / totals[other.boards]
    for half, (mine, theirs) in enumerate(zip(own.strengths, other.strengths, strict=True)):
        keys, sought = (other.boards << 32) + theirs, (own.boards << 32) + mine
        order = keys.argsort(kind="stable")
        keys = keys[order]
        places = [keys.searchsorted(x) for x in ((own.boards << 32) + _OUT, sought, sought + 1)]
        none, below, level = np.concatenate([[0], weights[order].cumsum()])[np.array(places)]
        counts = (mine != _OUT) | (half != qualified)
        wins.append(((below + level) / 2 - none) * counts)
        unbeaten.append((level - none) * counts)
        if qualified is not None and half != qualified:
            failing = (weights * (other.strengths[qualified] == _OUT))[order]
            none, below, level = np.concatenate([[0], failing.cumsum()])[np.array(places)]
            unclaimed = ((below + level) / 2 - none) * (own.strengths[qualified] == _OUT)
    return Versus(np.array(wins), np.array(unbeaten), unclaimed)


class Contest:
    """One seat's final hands against its opponents', for each half of each pot."""

    def __init__(
        self, view: PokerView, prospects: Prospects, own: Finals, theirs: dict[int, Finals]
    ) -> None:
        self._prospects, self._own, self._theirs = prospects, own, theirs
        self._results = {seat: self._versus(seat, f.weights) for seat, f in theirs.items()}
        self._pots = list(_pots(view, list(theirs)))

    def _versus(self, seat: int, weights: Array) -> Versus:
        return versus(self._own, self._theirs[seat], weights, self._prospects.qualified)

    def unbeaten(self, pot: int) -> float:
        """The chance to win or tie in a pot's likelier half."""
        results = [self._results[seat].unbeaten for seat in self._pots[pot][1]]
        return float(np.prod(results, 0).mean(1).max())

    def outlook(self, stays: Ranges) -> Outlook:
        results = dict(self._results)
        for seat, stay in stays.items():
            other = self._theirs[seat]
            results[seat] = self._versus(seat, other.weights * np.take(stay, other.holdings))
        shares = np.zeros(len(self._own.weights))
        for part, seats in self._pots:
            wins = np.prod([results[seat].wins for seat in seats], 0)
            unclaimed = prod(results[seat].unclaimed for seat in seats)
            shares += part * self._prospects.share(list(wins), unclaimed)
        return outcomes(self._own.weights / self._own.weights.sum(), shares)


def _pots(view: PokerView, opponents: list[int]) -> Iterator[tuple[float, list[int]]]:
    """From the main pot up: each one's part of all that can be won, and who else is in it."""
    paid = [chips + view.to_call * (s == view.seat) for s, chips in enumerate(view.chips.put_in)]
    level = paid[view.seat or 0]
    reach = {seat: min(level, paid[seat] + view.stacks[seat]) for seat in opponents}
    caps = sorted(set(reach.values()))
    pots = [max(1, view.chips.dead + sum(min(cap, chips) for chips in paid)) for cap in caps]
    for cap, up_to, below in zip(caps, pots, [0, *pots], strict=False):
        yield (up_to - below) / pots[-1], [seat for seat in opponents if reach[seat] >= cap]


def outcomes(likely: Array, wins: Array) -> Outlook:
    """Outcomes that win about as often are taken together."""
    groups = (np.clip(wins, 0, 1) * _OUTCOMES).astype(int)
    totals, won = np.bincount(groups, likely).tolist(), np.bincount(groups, likely * wins).tolist()
    return [(total, share / total) for total, share in zip(totals, won, strict=True) if total > 0]
