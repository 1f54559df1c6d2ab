"""How two seats' holdings fare against each other over the cards to come, if nobody folds."""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np

from standpat.kernels.alignment import aligned_zeros
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.limit_engine.bitsets import ONE_RANK, ranks_of
from standpat.kernels.limit_engine.hand import (
    DISCARD,
    FORCE_OUT,
    HIGH,
    LOWEST_BOARD,
    TURN,
    HandRecord,
)
from standpat.kernels.limit_engine.strengths import ace_high, ace_to_five_strength
from standpat.kernels.tables import ace_to_five_tables, high_tables
from standpat.kernels.value_networks.inputs import BANDS, LANES, Matchups
from standpat.kernels.value_networks.runouts import (
    compare_finishes,
    count_finishes,
    rank_finishes,
)
from standpat.solver.model import Holdings
from standpat.solver.public import live_seats
from standpat.solver.value_networks.classes import (
    classes_of,
    dealt_together,
    keys_of,
    steps_to_come,
    sums_by,
    unseen_cards,
)

MOST_RUNOUTS = 2**15 - 1  # The kernel counts in sixteen bits.
_FOR_TAILS, _FOR_BANDS = 1024, 48  # Run-outs.
_LEVELS = 1 << 14  # More than there are strengths.


class Runouts(NamedTuple):
    """For one seat. Cards are in the tables' order, with the ace highest."""

    used: Array  # By either seat or the table.
    added: Array  # All that it ends with besides its down cards.
    lost: Array  # The rank that it must throw away.
    stays: Array  # Whether no table card folds it.


class Prospects:
    """Each side's classes are best first. Arrays by class are padded to ``width``."""

    def __init__(self, hand: HandRecord, runouts: int, *, merged: bool = True) -> None:
        self.hand, self.seats, self._merged = hand, live_seats(hand), merged
        classes = [classes_of(hand, seat, merged=merged) for seat in self.seats]
        self._keys = [each.keys for each in classes]
        self.width = -(-max(map(len, self._keys)) // LANES) * LANES
        dealt, tables, strengths = _runouts(hand, runouts), _tables(hand.ranking), []
        for each, cards in zip(classes, dealt, strict=True):
            strengths.append(found := np.empty((len(each.keys), runouts), np.int16))
            deals = _word(each.deals)
            rank_finishes(deals, each.starts, cards, ace_high(hand.wild), tables, found)
        edges = np.empty((len(strengths[0]), len(strengths[1])), np.float32)
        compare_finishes(strengths[0], strengths[1], edges)
        orders = [
            np.argsort(worst_first, kind="stable")
            for worst_first in (-edges @ classes[1].sizes, classes[0].sizes @ edges)
        ]
        self._places = [np.argsort(order) for order in orders]
        self.sizes = np.zeros((2, self.width))  # Deals in each class.
        self.matchups = Matchups(
            aligned_zeros(2, self.width // LANES, self.width, 2, LANES),
            aligned_zeros(2, BANDS + 1, self.width),
        )
        # By side 0's class and side 1's: the chance of both, and that times side 0's edge.
        self.together, self.edges = np.zeros((2, self.width, self.width), np.float32)
        filled, ordered = np.s_[: len(orders[0]), : len(orders[1])], np.ix_(*orders)
        self.together[filled] = dealt_together(*classes)[ordered]
        self.edges[filled] = edges[ordered]
        self.edges *= self.together
        bands = _bands(strengths)
        for side, order in enumerate(orders):
            self.sizes[side, : len(order)] = classes[side].sizes[order]
            self.matchups.tails[side, 1:, : len(order)] = _tails(strengths[side], bands)[order].T
            for part, table in enumerate(self.facing(side)):
                blocks = table.reshape(-1, LANES, self.width)
                self.matchups.pairs[side, :, :, part] = blocks.transpose(0, 2, 1)
        self.forced_out = [1 - float(cards.stays.mean()) for cards in dealt]
        self.opens = _chances_to_open(hand)

    def facing(self, side: int) -> tuple[Array, Array]:
        """``together`` and ``edges`` from either side's point of view."""
        return (self.together.T, -self.edges.T) if side else (self.together, self.edges)

    def places(self, side: int, holdings: Holdings) -> Ints:
        """The class of each holding. One that the seat cannot have gets any."""
        keys = keys_of(self.hand, self.seats[side], holdings.cards, merged=self._merged)
        found: Ints = self._places[side].take(self._keys[side].searchsorted(keys), mode="clip")
        return found

    def masses(self, side: int, holdings: Holdings, weights: Floats) -> Floats:
        """A range by class."""
        return sums_by(self.places(side, holdings), weights * holdings.deals, self.width)


def _ranks(cards: Ints) -> Ints:
    return np.asarray(ranks_of(cards.copy()))  # type: ignore[arg-type]


def _word(cards: Array) -> Array:
    return np.asarray(ace_high(cards)).astype(np.uint64)  # type: ignore[arg-type]


@cache
def _tables(ranking: int) -> tuple[Array, ...]:
    """As ``word_strength`` takes them, with strengths numbered from one."""
    bits, suit_keys, low, high, ranked, flushes = high_tables()[:6]
    if ranking != HIGH:
        ranked, flushes = ace_to_five_tables()[2][None], np.zeros_like(flushes[:1])
    levels = np.union1d(ranked, flushes)
    numbered = (levels.searchsorted(each).astype(np.float32) for each in (ranked, flushes))
    return bits, suit_keys, low, high, *numbered


@lru_cache(maxsize=64)
def _picks(unseen: int, cards: int, runouts: int) -> Ints:
    """By card to come and run-out, its place among the unseen.

    Roberts's sequence covers the run-outs more evenly than chance would, and needs no seed.
    """
    ratio = 2.0
    for _ in range(60):
        ratio = (1 + ratio) ** (1 / (cards + 1))
    points = (0.5 + np.outer(ratio ** -np.arange(1.0, cards + 1), np.arange(runouts))) % 1
    picks: Ints = (points * (unseen - np.arange(cards))[:, None]).astype(np.int64)
    for card in reversed(range(cards - 1)):
        picks[card + 1 :] += picks[card + 1 :] >= picks[card]
    return picks


def _runouts(hand: HandRecord, count: int) -> list[Runouts]:
    steps, unseen = steps_to_come(hand), unseen_cards(hand)
    needed = sum(1 if hand.step_kinds[step] == TURN else 2 for step in steps)
    dealt = unseen[_picks(len(unseen), needed, count)]
    used, found = _word(np.bitwise_or.reduce(dealt)), []
    for side, seat in enumerate(live_seats(hand)):
        cards, table, own = iter(dealt), hand.board, np.full(count, hand.up[seat])
        lost, stays = np.zeros(count, np.int64), np.ones(count, np.uint8)
        for step in steps:
            if hand.step_kinds[step] != TURN:
                own = own | (next(cards), next(cards))[side]
                continue
            table = table | (card := next(cards))
            rank = _ranks(card) * ONE_RANK
            if hand.step_firsts[step] == DISCARD:
                own, lost = own & ~rank, lost | rank
            elif hand.step_firsts[step] == FORCE_OUT:
                stays &= own & hand.up[seat] & rank == 0
        found.append(Runouts(used, _word(own | table), _word(lost), stays))
    return found


def _bands(strengths: list[Array]) -> Array:
    """By strength, its band, from the best. They are finer at the top, where ranges are."""
    seen = np.sort(np.concatenate([each[:, :_FOR_BANDS].ravel() for each in strengths]))
    seen = seen[seen.searchsorted(0) :]
    tops = (np.arange(1, BANDS) / BANDS) ** 1.6
    floors = seen[((1 - tops) * len(seen)).astype(int)]
    return np.bincount(floors, minlength=_LEVELS + 1)[::-1].cumsum()[::-1][1:].astype(np.uint8)


def _tails(strengths: Array, bands: Array) -> Array:
    counts = np.zeros((len(strengths), BANDS), np.int32)
    count_finishes(strengths, bands, _FOR_TAILS, counts)
    running = counts.cumsum(1)
    tails: Array = running / np.maximum(running[:, -1:], 1)
    return tails


def _chances_to_open(hand: HandRecord) -> tuple[float, float]:
    """That each side acts first in the next round."""
    if hand.step_firsts[hand.step + 2] != LOWEST_BOARD:
        return 1.0, 0.0
    unseen = unseen_cards(hand)
    _, firsts, outs = np.unique(_ranks(unseen), True, return_counts=True)
    ours, theirs = (
        np.array([ace_to_five_strength(hand.up[seat] | card) for card in unseen[firsts].tolist()])
        for seat in live_seats(hand)
    )
    ways = np.outer(outs, outs) - np.diag(outs)
    first = float(ways[ours[:, None] >= theirs].sum() / ways.sum())
    return first, 1 - first
