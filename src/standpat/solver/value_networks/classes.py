"""A seat's down cards in classes: those of the same ranks, and as near to a flush as each other."""

from typing import NamedTuple

import numpy as np

from standpat.kernels.arrays import Floats, Ints
from standpat.kernels.limit_engine.bitsets import RANKS, count
from standpat.kernels.limit_engine.hand import DEAL, HIGH, SHOWDOWN, TURN, HandRecord

# By rank and then suit, so that nothing but a flush can depend on which suits are gone.
CARDS = np.array([1 << 16 * suit + rank for rank in range(13) for suit in range(4)])
_FLUSH = 5


class Classes(NamedTuple):
    keys: Ints  # Rising.
    deals: Ints  # Every deal of down cards, class by class.
    starts: Ints  # Where each class's begin, and then where the last one's end.

    @property
    def sizes(self) -> Ints:
        return np.diff(self.starts)


def sums_by(places: Ints, figures: Floats, count: int) -> Floats:
    return np.asarray(np.bincount(places, figures, count), float)


def unseen_cards(hand: HandRecord) -> Ints:
    unseen: Ints = CARDS[CARDS & hand.exposed == 0]
    return unseen


def steps_to_come(hand: HandRecord) -> list[int]:
    """The deals and table cards."""
    later = range(hand.step + 1, hand.step_kinds.index(SHOWDOWN))
    return [step for step in later if hand.step_kinds[step] in (DEAL, TURN)]


def classes_of(hand: HandRecord, seat: int, *, merged: bool = True) -> Classes:
    """For a seat that has had only its first two down cards."""
    cards = unseen_cards(hand)
    cards = cards[cards & hand.barred == 0]
    firsts, seconds = np.triu_indices(len(cards), 1)
    lost = count(hand.lost[seat] & ~hand.first_up[seat])
    deals = (cards[firsts] | cards[seconds], cards, np.zeros(1, np.int64))[lost]
    keys = keys_of(hand, seat, deals, merged=merged)
    order = np.argsort(keys, kind="stable")
    distinct, starts = np.unique(keys[order], return_index=True)
    return Classes(distinct, deals[order], np.append(starts, len(deals)))


def keys_of(hand: HandRecord, seat: int, downs: Ints, *, merged: bool = True) -> Ints:
    """Unless ``merged``, only holdings that are truly alike share a key."""
    a, b, c, d = (downs >> 16 * suit & RANKS for suit in range(4))
    ranks: Ints = a + b + c + d | (a | b | c | d) << 14  # The sum tells a pair from one card.
    if hand.ranking != HIGH:
        return ranks
    if not merged:
        return downs
    cards = downs | hand.up[seat] | hand.board
    suits = (cards & ~hand.wild)[:, None] >> 16 * np.arange(4) & RANKS
    suited = np.bitwise_count(suits).max(1) + np.bitwise_count(cards & hand.wild)
    # A flush that needs every card to come is as good as none.
    least = _FLUSH - len(steps_to_come(hand))
    keys: Ints = ranks << 3 | np.clip(suited, least, _FLUSH)
    return keys


def dealt_together(ours: Classes, theirs: Classes) -> Floats:
    """By our class and theirs, the chance that a deal of each has no card in common."""
    held = [
        np.add.reduceat((each.deals[:, None] & CARDS > 0).astype(np.float32), each.starts[:-1])
        for each in (ours, theirs)
    ]
    clashes = held[0] @ held[1].T
    both, *places = np.intersect1d(ours.deals, theirs.deals, True, return_indices=True)
    rows, columns = (
        each.starts.searchsorted(found, "right") - 1
        for each, found in zip((ours, theirs), places, strict=True)
    )
    np.subtract.at(clashes, (rows, columns), np.bitwise_count(both) == 2)  # Counted for each card.
    chances: Floats = 1 - clashes / np.outer(ours.sizes, theirs.sizes)
    return chances
