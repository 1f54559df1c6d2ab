"""The showdown once no draws are left: hands are dealt out from the live cards and compared."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from standpat.bots.general.cardsets import deal, joined, same_rank, spread
from standpat.kernels.arrays import Array
from standpat.kernels.strengths import strengths, wild_word, word_of
from standpat.poker.steps import Deal, Effect, Turn
from standpat.poker.view import PokerView

_SAMPLES = 520
_BOARDS = 40  # Runs of the table cards, each of which all the seats share.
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
