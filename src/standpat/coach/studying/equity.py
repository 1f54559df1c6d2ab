"""Each holding's share of the showdowns against the other ranges, if nobody folds.

A game with draws has ``equities`` in its ``grid`` extra instead.
"""

from math import ceil
from typing import NamedTuple

import numpy as np

from standpat.games.extras import extra
from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.bitsets import ONE_RANK, RANKS
from standpat.kernels.limit_engine.hand import DEAL, DISCARD, FORCE_OUT, TURN, WILD, HandRecord
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.holdings import find_strengths
from standpat.solver.deals import sample_deals
from standpat.solver.position import Position
from standpat.solver.public import live_seats
from standpat.solver.showdown import is_last_round
from standpat.workers.child import report

_HANDS_RANKED, _MOST_DEALS = 1_600_000, 4000  # The first is for all seats together.
_OUT = np.iinfo(np.int64).min


class Equities(NamedTuple):
    by_seat: dict[int, Floats]
    note: str


def equities(position: Position) -> Equities:
    if own := getattr(extra(position.public.setup.variant, "grid"), "equities", None):
        found: Equities = own(position)
        return found
    seats = live_seats(position.hand)
    if is_last_round(position.hand):
        note = "Equity is the share of showdowns won"
        note += "." if len(seats) == 2 else ", taking the other ranges one at a time."
        return Equities({seat: _as_they_stand(position, seat) for seat in seats}, note)
    holdings = sum(np.count_nonzero(position.holdings(seat).deals) for seat in seats)
    deals = min(_HANDS_RANKED // int(holdings), _MOST_DEALS)
    return Equities(
        {seat: _dealt_out(position, seat, deals) for seat in seats},
        f"Equity is the share of showdowns won if nobody folds, from {deals:,} deals, "
        f"so it may be {ceil(100 / (0.6 * deals) ** 0.5)} points out.",
    )


def _as_they_stand(position: Position, seat: int) -> Floats:
    hand, shares = position.hand, np.ones(len(position.holdings(seat).names))
    for other in set(live_seats(hand)) - {seat}:
        total, edge = position.model.meeting(hand, seat, other, position.weights(other))
        shares *= np.divide(total + edge, 2 * total, np.full(len(total), np.nan), where=total > 0)
    return shares


def _dealt_out(position: Position, seat: int, deals: int) -> Floats:
    """Every holding meets the same deals, less those that need one of its own cards."""
    report()
    hand, rng = position.hand, np.random.default_rng(0)
    others = [other for other in live_seats(hand) if other != seat]
    downs = [rng.permutation(sample_deals(position, other, deals).cards) for other in others]
    taken = np.bitwise_or.reduce(downs)
    unseen = np.array([1 << bit for bit in range(64) if (hand.deck & ~hand.exposed) >> bit & 1])
    order = np.argsort(rng.random((deals, len(unseen))) + (taken[:, None] & unseen > 0))
    deck = unseen[order].T
    steps = range(hand.step + 1, len(hand.step_kinds))
    effects = [hand.step_firsts[step] for step in steps if hand.step_kinds[step] == TURN]
    due = sum(
        hand.step_firsts[s] + hand.step_seconds[s] for s in steps if hand.step_kinds[s] == DEAL
    )
    table = dict(zip(effects, deck, strict=False))
    own, *theirs = (
        deck.take(len(table) + due * n + np.arange(due), 0, mode="wrap").sum(0)
        for n in range(len(others) + 1)
    )
    rivals = np.column_stack(
        [
            _finishes(hand, other, down[:, None], more, table)
            for other, down, more in zip(others, downs, theirs, strict=True)
        ]
    )
    best = rivals.max(1, keepdims=True)
    split = 1 / (1 + (rivals == best).sum(1))
    # In a crowd, too few deals would be left if the others' later cards blocked as well.
    taken = taken | own | sum(table.values()) | theirs[0] * (len(others) == 1)
    _, ways, cards = position.holdings(seat)
    places = np.flatnonzero(ways)
    strengths, is_met = _finishes(hand, seat, cards[None, places], own, table), taken[:, None]
    is_met = is_met & cards[places] == 0
    wins = (is_met & (strengths > best)).sum(0) + split @ (is_met & (strengths == best))
    shares = np.full(len(ways), np.nan)
    shares[places] = wins / np.where(met := is_met.sum(0), met, np.nan)
    return shares


def _finishes(hand: HandRecord, seat: int, downs: Ints, more: Ints, table: dict[int, Ints]) -> Ints:
    """Strengths, by deal and then as ``downs`` goes. Table cards come before ``more`` do."""
    none = np.zeros_like(more)
    wilds, lost, fatal = (_rank_of(table.get(each, none)) for each in (WILD, DISCARD, FORCE_OUT))
    up = hand.up[seat] & ~lost
    cards = downs & ~lost[:, None] | (up | more | sum(table.values()))[:, None]
    hands, strengths = records(hand), np.zeros_like(cards)
    hands["up"] = 0
    for wild in np.unique(wilds):
        hands["wild"], rows = hand.wild | wild, wilds == wild
        some = cards[rows].ravel()
        find_strengths(hands, seat, some, found := np.zeros_like(some))
        strengths[rows] = found.reshape(-1, cards.shape[1])
    strengths[up & fatal > 0] = _OUT
    return strengths


def _rank_of(cards: Ints) -> Ints:
    """All four cards of each one's rank."""
    ranks: Ints = (cards | cards >> 16 | cards >> 32 | cards >> 48) & RANKS
    return ranks * ONE_RANK
