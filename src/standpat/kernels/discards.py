"""Which cards a player throws, in any game with a draw. docs/odds.md gives the rules in words.

A hand has an *aim*: a number for what it has made or is drawing to. The player throws every card
without which the aim is the same, the newest first.
"""

from typing import Any, NamedTuple

from standpat.kernels.elementwise import (
    Each,
    count,
    elementwise,
    highest,
    larger,
    narrow,
    row,
    set_row,
    where,
    wide,
)
from standpat.kernels.strengths import (
    ACE_TO_FIVE,
    BADUGI,
    DEUCE_TO_SEVEN,
    EVERY_SUIT,
    PAIR,
    QUADS,
    TRIPS,
    TWO_PAIR,
    above,
    aces_low,
    counting_ranks,
    high,
    low,
    only_suit,
    repeats,
    suits_of,
)

NONE = -1
_ACE = 1 << 14
_OPEN_ENDED = 0x7FC  # The lowest ranks of 2-3-4-5 to T-J-Q-K.
_GOOD_BADUGI = 1 << 11  # Ten-high or better with aces high, and nine-high with aces low.


class Rule(NamedTuple):
    """One seat's way to play one draw. Sets of ranks are bits, from bit 2 for the lowest rank."""

    most: int  # Cards that may be thrown.
    size: int  # Cards that can play, up to five.
    for_high: int
    low: int  # The number of the five-card low that is played for, or NONE.
    badugi: int  # The same for a badugi.
    pat: int  # The least strength of a low to stand on. With no low, the worst badugi's ranks.
    kept: int  # The ranks that are always worth keeping.
    kept_for_one: int  # Those worth keeping if the hand then lacks only one card.


@elementwise
def _high_aim(hand: Each, wild: Each, size: int) -> tuple[Each, Each]:
    """And the kind of hand that is made."""
    made = high(hand, wild)
    kind = made >> 20
    kickers = where(kind == TRIPS, 0xFF, where((kind == TWO_PAIR) | (kind == QUADS), 0xF, 0))
    aim = made & ~where(kind > PAIR, kickers, where(kind == PAIR, 0xFFF, 0xFFFF))
    if size < 5:
        return aim, kind
    c, d, h, s = suits_of(hand)
    suited = larger(where(count(c) == 4, c, 0), where(count(d) == 4, d, 0))
    suited = larger(suited, larger(where(count(h) == 4, h, 0), where(count(s) == 4, s, 0)))
    once = c | d | h | s
    runs = once & once >> 1 & once >> 2 & once >> 3 & _OPEN_ENDED
    drawing = where(suited > 0, 1 << 24 | suited, where(runs > 0, 2 << 24 | highest(runs), aim))
    return where(kind > 0, aim, drawing), kind


@elementwise
def _low_aim(hand: Each, rule: Rule) -> tuple[Each, Each, Each]:
    """And whether the hand stands pat, and the cards that it lacks if not."""
    once, most = repeats(hand)[0], rule.size - 1
    badugi = once & 0
    if rule.badugi != NONE:
        whole = counting_ranks(hand)
        is_good = (count(whole) == 4) & (whole < _GOOD_BADUGI)
        badugi = where(is_good, whole, counting_ranks(hand & rule.kept * EVERY_SUIT))
    is_close = count(once & rule.kept_for_one) >= most
    ranks, others = badugi, once & ~badugi & where(is_close, rule.kept_for_one, rule.kept)
    for _ in range(most):
        lowest = where(count(ranks) < most, others & -others, 0)
        ranks, others = ranks | lowest, others ^ lowest
    aim = ranks
    if rule.low == DEUCE_TO_SEVEN:
        # From 7-6-5-4-3, keep 7-5-4-3: 6-5-4-3 makes a straight at either end.
        top = (ranks & -ranks) << 3
        in_a_row = (ranks == (top >> 3) * 15) & (ranks & 4 | top & badugi == 0) & (others > 0)
        ranks = where(in_a_row, ranks ^ top | others & -others, ranks)
        aim = ranks | where((only_suit(hand, ranks) > 0) & (count(ranks) > 1), 1, 0)
    made = low(hand, rule.low == DEUCE_TO_SEVEN)
    is_pat = made >= rule.pat
    return wide(where(is_pat, made, aim)) << 16 | badugi, is_pat, rule.size - count(ranks)


@elementwise
def _badugi_aim(hand: Each, rule: Rule) -> tuple[Each, Each, Each]:
    """As ``_low_aim``. Every card that counts is kept, but for the top of a badugi too high."""
    ranks, size = counting_ranks(hand), min(rule.size, 4)
    is_made = count(ranks) == size
    is_pat = is_made & (ranks <= rule.pat)
    ranks = where(is_made & ~is_pat, ranks ^ 1 << highest(ranks), ranks)
    return wide(ranks), is_pat, size - count(ranks & rule.kept)


@elementwise
def _has_low_aces(rule: Rule) -> bool:
    return rule.low == ACE_TO_FIVE if rule.low != NONE else rule.badugi == BADUGI


@elementwise
def _aims(hand: Each, wild: Each, rule: Rule) -> tuple[Each, Each]:
    """For high and for low. With both to play for, a hand goes the way that it is nearer to."""
    upper = kind = narrow(hand) & 0
    if rule.for_high:
        upper, kind = _high_aim(hand, wild, rule.size)
    if rule.low == NONE and rule.badugi == NONE:
        return upper, hand & 0
    ordered = aces_low(hand) if _has_low_aces(rule) else hand
    if rule.low == NONE:
        lower, is_pat, lacking = _badugi_aim(ordered, rule)
    else:
        lower, is_pat, lacking = _low_aim(ordered, rule)
    if not rule.for_high:
        return upper, lower
    goes_low = is_pat | (kind < TWO_PAIR) & (lacking + kind <= 2)
    return where(goes_low & (kind < TWO_PAIR), 0, upper), where(goes_low, lower, 0)


@elementwise
def _least_harmful(spare: Each, kept: Each, rule: Rule) -> Each:
    """The card to keep after all, where the draw does not allow them all to go."""
    ranks = repeats(spare)[0]
    if rule.low == NONE and rule.badugi == NONE:
        rank = 1 << highest(ranks)
    else:
        fresh = ranks & ~repeats(kept)[0]
        ranks = where(fresh > 0, fresh, ranks)
        rank = ranks & -ranks
        if _has_low_aces(rule):
            rank = where(ranks >= _ACE, _ACE, rank)
    cards = spare & wide(rank) * EVERY_SUIT
    return cards ^ above(cards, 1)


@elementwise
def discard(table: Any, first: int, places: int, fixed: Each, wild: Each, rule: Rule) -> Each:
    """Throw from the face-down cards, and return those thrown. ``fixed`` is the others that play.

    Each face-down card has a row of ``table``, the oldest at ``first``. Those kept close up.
    """
    hand = fixed
    for place in range(places):
        hand = hand | row(table, first + place)
    upper, lower, spare = narrow(hand), hand, hand & 0
    for place in range(places, -1, -1):
        # The first pass is for the whole hand, so that only one copy of the aims is compiled.
        card = row(table, first + place) & ~wild if place < places else hand & 0
        aims = _aims(hand ^ spare ^ card, wild, rule)
        if place == places:
            upper, lower = aims
        spare = spare | where((aims[0] == upper) & (aims[1] == lower), card, 0)
    for _ in range(places - rule.most):
        back = _least_harmful(spare, hand ^ spare, rule)
        spare = spare ^ where(count(spare) > rule.most, back, 0)
    for place in range(places):
        card = row(table, first + place) & ~spare
        set_row(table, first + place, card & 0)
        append(table, first, place + 1, card)
    return spare


@elementwise
def append(table: Any, first: int, places: int, card: Each) -> None:
    """Put a card in the first of a hand's rows that is empty."""
    for place in range(first, first + places):
        held = row(table, place)
        set_row(table, place, where(held == 0, card, held))
        card = where(held == 0, 0, card)
