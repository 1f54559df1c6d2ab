"""High hands with a wild rank, quick enough to try hundreds for one decision.

A set of cards is a number with 13 bits for each suit, the deuce lowest.
"""

from bisect import bisect_left
from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import accumulate, combinations_with_replacement
from math import comb, prod

from standpat.core.cards import DECK, Card
from standpat.rankings.high import Kind

_SUIT = (1 << 13) - 1
BIT = {card: 1 << 13 * (card.code % 4) + card.high - 2 for card in DECK}
OF_RANK = {card.rank: sum(1 << 13 * suit + card.high - 2 for suit in range(4)) for card in DECK}
# From the wheel, which has its ace at the top, to ace high.
_RUNS = [0b1000000001111, *(0b11111 << low for low in range(9))]
# A strength is the kind, then the rank that names the hand, then the rest.
_PAIR, _TWO_PAIR, _TRIPS, _STRAIGHT, _FLUSH, _FULL, _QUADS, _STRAIGHT_FLUSH, _FIVE = (
    kind << 20 for kind in range(1, 10)
)


def bits(cards: Iterable[Card]) -> int:
    return sum([BIT[card] for card in cards])


@cache
def _straight(ranks: int, wilds: int) -> int:
    """The best straight, from 1 for the wheel to 10, or 0 for none."""
    for top in range(10, 0, -1):
        if (ranks & _RUNS[top - 1]).bit_count() + wilds >= 5:
            return top
    return 0


def _highest(ranks: int, count: int) -> int:
    while ranks.bit_count() > count:
        ranks &= ranks - 1
    return ranks


def _flush(suited: int, wilds: int) -> int:
    if top := _straight(suited, wilds):
        return _STRAIGHT_FLUSH | top + 3 << 16
    for _ in range(wilds):
        suited |= 1 << (_SUIT ^ suited).bit_length() - 1
    return _FLUSH | _highest(suited, 5) << 7


def strength(cards: int, wild: int) -> int:
    """Orders hands of up to seven cards as the rules do. ``wild`` is the wild rank's four cards."""
    wilds = (cards & wild).bit_count()
    cards &= ~wild
    c, d, h, s = cards & _SUIT, cards >> 13 & _SUIT, cards >> 26 & _SUIT, cards >> 39
    ones = c | d | h | s
    twos = c & d | h & s | (c | d) & (h | s)
    threes = c & d & (h | s) | h & s & (c | d) if twos else 0
    best = _by_rank(ones, twos, threes, c & d & h & s, wilds)
    need = 5 - wilds
    for suited in (c, d, h, s):
        if suited.bit_count() >= need:
            best = max(best, _flush(suited, wilds))
    return best


@lru_cache(maxsize=1 << 15)
def _by_rank(ones: int, twos: int, threes: int, fours: int, wilds: int) -> int:
    most, held = (
        (4, fours) if fours else (3, threes) if threes else (2, twos) if twos else (1, ones)
    )
    size = most + wilds if held else wilds
    if size >= 5:
        return _FIVE | (ones, twos, threes, fours)[4 - wilds].bit_length() << 16
    rank = held.bit_length() or 13
    others = ~(1 << rank - 1)
    if size == 4:
        return _QUADS | rank << 16 | (ones & others).bit_length()
    if size == 3 and twos & others:
        return _FULL | rank << 16 | (twos & others).bit_length()
    if top := _straight(ones, wilds):
        return _STRAIGHT | top + 3 << 16
    if size == 3:
        return _TRIPS | rank << 16 | _highest(ones & others, 2)
    if size == 2 and twos & others:
        pairs = _highest(twos, 2)
        return _TWO_PAIR | pairs << 7 | (ones ^ pairs).bit_length()
    if size == 2:
        return _PAIR | rank << 16 | _highest(ones & others, 3)
    return _highest(ones, 5)


# By kind: its lowest grade, and how many grades it spans. Common winners get the most room.
_GRADES = ((0, 0), (0, 8), (8, 1), (9, 16), (25, 10), (35, 8), (44, 9), (53, 15), (69, 5), (75, 4))


def final_grade(value: int) -> float:
    kind = value >> 20
    lowest, span = _GRADES[kind]
    if kind == Kind.FLUSH:
        return lowest + span * max(0.0, (value & 0xFFFFF) / 0x40000 - 3)
    return lowest + span * (value >> 16 & 15) / 14


def grade(cards: int, wild: int, to_come: int) -> float:
    """The grade that a hand should end up with: what it has, and what its outs may add."""
    wilds = (cards & wild).bit_count()
    cards &= ~wild
    c, d, h, s = cards & _SUIT, cards >> 13 & _SUIT, cards >> 26 & _SUIT, cards >> 39
    twos = c & d | h & s | (c | d) & (h | s)
    threes = c & d & (h | s) | h & s & (c | d) if twos else 0
    suited = max(c.bit_count(), d.bit_count(), h.bit_count(), s.bit_count()) + wilds
    if suited >= 5:
        made = final_grade(strength(cards | _highest(wild, wilds), wild))
        return max(made + 2 * to_come, _promise(c | d | h | s, twos, threes, wilds, 4, to_come))
    return _promise(c | d | h | s, twos, threes, wilds, max(suited, 2), to_come)


@lru_cache(maxsize=1 << 15)
def _promise(ones: int, twos: int, threes: int, wilds: int, suited: int, to_come: int) -> float:
    value = _by_rank(ones, twos, threes, 0, wilds)
    made, kind, ranks = final_grade(value), value >> 20, ones.bit_count()
    # Outs, and the grade that they make.
    draws: list[tuple[float, float]] = [(4 - wilds, min(made + 28, 77))]
    if kind == Kind.PAIR:
        draws.append((3 * ranks, 18))
    elif kind < Kind.FULL_HOUSE and wilds > 1:
        draws.append((3 * ranks, 61))
    elif kind < Kind.FULL_HOUSE and twos:
        draws.append((3 * ranks - 1, 52))
    if suited + to_come >= 5:
        draws.append(((0.5, 2, 9)[suited - 2], 40))
    if kind < Kind.STRAIGHT and _straight(ones, wilds + 1):
        draws.append((10, 31))
    gain, missed = 0.0, 1.0
    for outs, makes in draws:
        if makes > made:
            hit = missed * (1 - (1 - outs / 46) ** to_come)
            gain, missed = gain + hit * (makes - made), missed - hit
    if kind >= Kind.FULL_HOUSE:
        return made + gain
    # Hands that take two cards to make, of which those with most room to grow have most.
    room = 8 if wilds > 1 else 7 if kind == Kind.PAIR else 3 if kind == Kind.TRIPS else 0
    return made + gain + (room + to_come - 1) * to_come * missed * 0.85


@cache
def start_share(ranks: tuple[int, ...], suited: int) -> float:
    """About how often three cards, lowest first and ``suited`` of one suit, beat a random hand.

    The figures are a least-squares fit to random showdowns. With wild cards about, cards that
    work together count for far more than high ones.
    """
    low, middle, high = ranks
    distinct = len(set(ranks))
    if distinct == 1:
        return 0.78 + 0.0114 * high
    suits = (0.0, 0.032, 0.129)[suited - 1]
    if distinct == 2:
        return 0.483 + 0.011 * middle + 0.001 * (low + high - middle) + suits
    held = sum(1 << rank - 2 for rank in ranks)
    runs = sum(held & run == held for run in _RUNS)
    return 0.365 + 0.001 * high + 0.0036 * middle + 0.0084 * low + 0.029 * runs + suits


def _starts() -> list[tuple[float, float]]:
    """Every starting hand's share, best first, with how many ways it is dealt."""
    starts = []
    for ranks in combinations_with_replacement(range(2, 15), 3):
        ways = prod(comb(4, ranks.count(rank)) for rank in set(ranks))
        by_suit = ((1.0,), (0.5, 0.5), (0.375, 0.5625, 0.0625))[len(set(ranks)) - 1]
        starts += [(-start_share(ranks, n), ways * part) for n, part in enumerate(by_suit, 1)]
    return sorted(starts)


_STARTS = _starts()
_BETTER = [0.0, *accumulate(ways for _, ways in _STARTS)]


@cache
def start_place(share: float) -> float:
    return _BETTER[bisect_left(_STARTS, (-share, 0.0))] / _BETTER[-1]
