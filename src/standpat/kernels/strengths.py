"""Every ranking's ``HandValue.strength``, for many hands at once, with no table and no sorting.

A hand is one 64-bit word, with sixteen bits for each suit and in those a bit for each rank, from 2
to 14 for the ace. So ``|`` joins cards, and a hand may have any number of them. Nothing here needs
Numba, and the kernels compile this same source.
"""

from collections.abc import Iterable
from typing import Any

import numpy as np

from standpat.core.cards import DECK, RANKS, Card
from standpat.kernels.arrays import Array, Ints, Strengths
from standpat.kernels.elementwise import (
    Each,
    any_of,
    count,
    elementwise,
    highest,
    larger,
    narrow,
    where,
)
from standpat.rankings.catalog import RANKINGS, Ranking
from standpat.rankings.high import Kind

# The rankings, as a kernel is told of them: in the catalog's order.
HIGH, ACE_TO_FIVE, DEUCE_TO_SEVEN, BADUGI, BADUGI_ACES_HIGH = range(len(RANKINGS))
NUMBERS = {ranking: number for number, ranking in enumerate(RANKINGS.values())}

EVERY_RANK = 0x7FFC
EVERY_SUIT = 0x0001_0001_0001_0001  # Times some ranks, it gives all their cards.
EVERY_CARD = EVERY_RANK * EVERY_SUIT
# By ``Card.code``. Any other byte, and the unknown card's -1, is no card.
CARD_WORDS = np.zeros(256, np.int64)
CARD_WORDS[: len(DECK)] = [1 << 16 * (card.code % 4) + card.high for card in DECK]
# A play-out gives a folded hand less than this: the number of the card that folded it, so that
# those folded last share a pot that nobody else is left for.
LEAST_LIVE = 8

_ACES = EVERY_SUIT << 14
_, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE = map(int, Kind)
_BLOCK = 1 << 14  # Hands at a time, so that NumPy's temporary arrays stay in the cache.


def word_of(cards: Iterable[Card]) -> int:
    return sum({int(CARD_WORDS[card.code]) for card in cards})


def words_of(codes: Array) -> Ints:
    """Hands from ``Card.code``s, whose last axis is a hand's cards."""
    words = np.zeros(codes.shape[:-1], np.int64)
    for place in range(codes.shape[-1]):
        words |= CARD_WORDS[codes[..., place]]
    return words


def wild_word(ranks: str | None) -> int:
    """Every card of some ranks."""
    return sum({EVERY_SUIT << RANKS.index(rank) + 2 for rank in ranks or ""})


def strengths(ranking: Ranking, hands: Ints, wild: Any = 0) -> Strengths:
    """For an array of hands. ``wild`` is the wild cards as a word, or a word for each hand."""
    flat, wilds = hands.reshape(-1), np.broadcast_to(wild, hands.shape).reshape(-1)
    out = np.empty(len(flat), np.int32)
    for start in range(0, len(flat), _BLOCK):
        block = slice(start, start + _BLOCK)
        out[block] = strength(NUMBERS[ranking], flat[block], wilds[block])
    return out.reshape(hands.shape)


@elementwise
def strength(ranking: int, hand: Each, wild: Each) -> Each:
    if ranking == HIGH:
        return high(hand, wild)
    if ranking == ACE_TO_FIVE or ranking == BADUGI:  # noqa: SIM109 (Numba has no such ``in``)
        hand = aces_low(hand)
    if ranking >= BADUGI:
        ranks = counting_ranks(hand)
        size = count(ranks)
        return size << 16 | _low_digits(_spelled(ranks), size) >> 4
    return low(hand, ranking == DEUCE_TO_SEVEN)


@elementwise
def aces_low(hand: Each) -> Each:
    """The same cards, with each suit's bits running from the ace up to the king."""
    return (hand & ~_ACES) << 1 | (hand & _ACES) >> 12


@elementwise
def suits_of(hand: Each) -> tuple[Each, Each, Each, Each]:
    lower, upper = narrow(hand), narrow(hand >> 32)
    return lower & 0xFFFF, lower >> 16, upper & 0xFFFF, upper >> 16


@elementwise
def repeats(hand: Each) -> tuple[Each, Each, Each, Each]:
    """The ranks held at least once, twice, three times and four times."""
    c, d, h, s = suits_of(hand)
    twice = c & d | h & s | (c | d) & (h | s)
    return c | d | h | s, twice, c & d & (h | s) | h & s & (c | d), c & d & h & s


@elementwise
def above(ranks: Each, skipped: int) -> Each:
    """Without the lowest few."""
    for _ in range(skipped):
        ranks = ranks & ranks - 1
    return ranks


@elementwise
def _spelled(ranks: Each) -> Each:
    """The five highest, as hexadecimal digits from the left."""
    digits = ranks & 0
    for _ in range(5):
        top = highest(ranks)
        digits, ranks = digits << 4 | top, ranks & ~(1 << top)
    return digits


@elementwise
def _grouped(first: Each, size: Each, pair: Each, ranks: Each) -> Each:
    """Five digits: ``size`` of one rank, any second pair, and then the highest of the others."""
    kickers = _spelled(ranks & ~(1 << first | 1 << pair))
    rest = where(pair > 0, pair * 0x11000 | kickers >> 8, kickers)
    shift = size << 2
    return first * (0x11111 ^ 0x11111 >> shift) | rest >> shift


@elementwise
def _runs(ranks: Each) -> Each:
    """A bit for the lowest rank of each straight."""
    ranks = ranks | ranks >> 13 & 2
    twos = ranks & ranks >> 1
    return twos & twos >> 2 & ranks >> 4


@elementwise
def _wild_runs(ranks: Each, wilds: Each) -> Each:
    """Four wild cards never play as a straight."""
    ranks = ranks | ranks >> 13 & 2
    none = one = two = three = ranks | 0x7FE  # The runs that lack at most so many ranks.
    for step in range(5):
        held = ranks >> step
        none, one, two, three = none & held, one & held | none, two & held | one, three & held | two
    return where(wilds > 1, where(wilds > 2, three, two), where(wilds > 0, one, none)) & 0x7FE


@elementwise
def _flush(suit: Each) -> Each:
    """Its ranks, or none."""
    return where(above(suit, 4) > 0, suit, 0)


@elementwise
def _wild_flush(suit: Each, wilds: Each) -> Each:
    """Three wild cards never play as a flush."""
    for used in range(2):
        suit = where(wilds > used, suit | 1 << highest(suit ^ EVERY_RANK), suit)
    return _flush(suit)


@elementwise
def high(hand: Each, wild: Each) -> Each:
    plain = hand & ~wild
    c, d, h, s = suits_of(plain)
    once, twice, thrice, four = repeats(plain)
    groups = where(four > 0, four, where(thrice > 0, thrice, where(twice > 0, twice, once)))
    size = where(four > 0, 4, where(thrice > 0, 3, where(twice > 0, 2, where(once > 0, 1, 0))))
    if any_of(plain != hand):
        wilds = narrow(count(hand & wild))
        # With wild cards to spare, a higher rank that is held less often makes five as well.
        fives = where(wilds > 2, where(wilds > 3, once, twice), where(wilds > 1, thrice, four))
        size = size + wilds
        groups = where(size > 5, fives, groups)
        groups = where((wilds > 4) | (once == 0) & (wilds > 0), EVERY_RANK, groups)
        size = where(size > 5, 5, size)
        flush = larger(_wild_flush(c, wilds), _wild_flush(d, wilds))
        flush = larger(flush, larger(_wild_flush(h, wilds), _wild_flush(s, wilds)))
        suited = _wild_runs(c, wilds) | _wild_runs(d, wilds) | _wild_runs(h, wilds)
        suited, runs = suited | _wild_runs(s, wilds), _wild_runs(once, wilds)
    else:
        c, d, h, s = _flush(c), _flush(d), _flush(h), _flush(s)
        flush = larger(larger(c, d), larger(h, s))
        suited, runs = _runs(flush), _runs(once)
        if any_of(c + d + h + s > flush):  # Two flushes at once.
            suited = _runs(c) | _runs(d) | _runs(h) | _runs(s)
    first = highest(groups)
    pair = where(size < 4, highest(twice & ~(1 << first)), 0)
    kind = where(size == 3, where(pair > 0, FULL_HOUSE, TRIPS), where(pair > 0, TWO_PAIR, PAIR))
    kind = where(size > 3, size * 2 - 1, where(size > 1, kind, 0))  # QUADS or FIVE, if over three.
    is_flush = (flush > 0) & (kind < FLUSH)
    first, size = where(is_flush, 0, first), where(is_flush, 0, size)
    digits = _grouped(first, size, where(is_flush, 0, pair), where(is_flush, flush, once))
    best = where(is_flush, FLUSH, kind) << 20 | digits
    runs = where(suited > 0, suited, runs)
    run = where(suited > 0, STRAIGHT_FLUSH, STRAIGHT) << 20 | highest(runs) * 0x11111 + 0x43210
    return larger(best, where(runs > 0, run, 0))


@elementwise
def unpaired_low(hand: Each) -> Each:
    """An ace-to-five low of five different ranks, or else 0. It is all that can qualify."""
    once = repeats(aces_low(hand))[0]
    from_fifth = above(once, 4)
    return where(from_fifth > 0, 0x55FFFFF - _spelled(once ^ above(from_fifth, 1)), 0)


@elementwise
def _low_digits(digits: Each, size: Each) -> Each:
    return (0xFFFFF ^ 0xFFFFF >> (size << 2)) - digits


@elementwise
def only_suit(hand: Each, ranks: Each) -> Each:
    """If some ranks are all held in one suit and no other, every rank that is. Otherwise none."""
    c, d, h, s = suits_of(hand)
    single = ~repeats(hand)[1]
    c, d, h, s = c & single, d & single, h & single, s & single
    found = where(ranks & ~h == 0, h, where(ranks & ~s == 0, s, 0))
    return where(ranks & ~c == 0, c, where(ranks & ~d == 0, d, found))


@elementwise
def low(hand: Each, straights_count: bool) -> Each:
    """The lowest five cards. With ``straights_count``, so do flushes."""
    once, twice, thrice, four = repeats(hand)
    from_fifth = above(once, 4)
    spare = above(from_fifth, 1)
    ranks = once ^ spare
    size = count(ranks)
    room = 5 - size
    is_straight = is_flush = room < 0
    if straights_count:
        fifth, lower = from_fifth ^ spare, once ^ from_fifth
        suit = only_suit(hand, lower)
        is_straight = (fifth > 0) & (ranks == (ranks & -ranks) * 31)
        is_flush = fifth & suit > 0
        if any_of((is_straight | is_flush) & (spare | twice > 0)):
            # A sixth card gives a way out: another suit, a gap, or at worst a pair.
            other, sixth = spare & ~suit, spare & -spare
            mends_flush, mends_straight = is_flush & (other > 0), is_straight & (spare > 0)
            needs_fifth = ~is_flush & (sixth & suit > 0)
            gapped = where(needs_fifth, ranks ^ 1 << highest(lower), lower) | sixth
            ranks = where(mends_flush, lower | other & -other, where(mends_straight, gapped, ranks))
            pairs_up = is_straight & (spare == 0) & (twice > 0)
            ranks = where(pairs_up, ranks ^ 1 << highest(ranks ^ twice & -twice), ranks)
            size, room = where(pairs_up, 4, size), where(pairs_up, 1, room)
            is_straight = is_straight & ~mends_straight & ~pairs_up
            is_flush = is_flush & ~mends_flush
    # Every rank once comes before any rank twice, and so on.
    pairs = where(room > 0, twice ^ where(room > 1, above(twice, 2), above(twice, 1)), 0)
    paired = where(above(pairs, 1) > 0, 2, where(pairs > 0, 1, 0))
    trips = where(room > paired, thrice & -thrice, 0)
    is_trips, is_quads = trips > 0, (room > paired + 1) & (four > 0)
    first = highest(where(is_trips, trips, pairs))
    copies = where(is_quads, 4, where(is_trips, 3, where(paired > 0, 2, 0)))
    digits = _grouped(first, copies, highest(pairs & ~(1 << first)), ranks)
    size = size + paired + larger(copies - 2, 0)
    if straights_count:
        kind = where(is_quads, QUADS, where(is_trips, where(paired > 1, FULL_HOUSE, TRIPS), paired))
        kind = where(is_straight, STRAIGHT, kind)
        shape = STRAIGHT_FLUSH - where(is_flush, where(is_straight, STRAIGHT_FLUSH, FLUSH), kind)
    else:
        shape = where(is_quads, 0, where(is_trips, 3, 5) - paired)
    return where(size > 0, size << 24 | shape << 20 | _low_digits(digits, size), 0)


@elementwise
def _crowded_out(ranks: Each, elsewhere: Each, suits: int) -> Each:
    """Of the ranks held only in some suits, no more than one for each suit can count."""
    return ranks ^ above(ranks & ~elsewhere, suits)


@elementwise
def counting_ranks(hand: Each) -> Each:
    """Those of the best badugi. By Hall's theorem, ranks can all have different suits unless too
    many are confined to too few suits, and then it is the highest that must go."""
    c, d, h, s = suits_of(hand)
    ranks = _crowded_out(_crowded_out(c | d | h | s, d | h | s, 1), c | h | s, 1)
    ranks = _crowded_out(_crowded_out(ranks, c | d | s, 1), c | d | h, 1)
    ranks = _crowded_out(_crowded_out(_crowded_out(ranks, c | d, 2), c | h, 2), c | s, 2)
    ranks = _crowded_out(_crowded_out(_crowded_out(ranks, d | h, 2), d | s, 2), h | s, 2)
    ranks = _crowded_out(_crowded_out(ranks, c, 3), d, 3)
    ranks = _crowded_out(_crowded_out(ranks, h, 3), s, 3)
    return ranks ^ above(ranks, 4)
