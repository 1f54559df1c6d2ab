"""Sets as bits. Cards have sixteen bits a suit, with the ace lowest. Seats have a bit each."""

from collections.abc import Iterable

from standpat.core.cards import DECK, UNKNOWN, Card
from standpat.kernels.limit_engine.jitable import jitable_inline

RANKS = 0x1FFF
ONE_RANK = 0x0001_0001_0001_0001
ALL_CARDS = RANKS * ONE_RANK
NO_RANK = 13

_BITS = {card: 1 << 16 * (card.code % 4) + card.low - 1 for card in DECK} | {UNKNOWN: 0}


def bits_of(cards: Iterable[Card]) -> int:
    return sum(_BITS[card] for card in cards)


def cards_of(bits: int) -> tuple[Card, ...]:
    return tuple(card for card in DECK if _BITS[card] & bits)


# Compiled, each of the next three is one instruction.
def count(bits: int) -> int:
    return bits.bit_count()


def lowest(bits: int) -> int:
    """The place of the lowest bit. There must be one."""
    return (bits & -bits).bit_length() - 1


def highest(bits: int) -> int:
    """The place of the highest bit, or -1."""
    return bits.bit_length() - 1


@jitable_inline
def ranks_of(cards: int) -> int:
    cards |= cards >> 32
    return (cards | cards >> 16) & RANKS


@jitable_inline
def suit_of(cards: int, suit: int) -> int:
    return cards >> 16 * suit & RANKS


@jitable_inline
def repeats(cards: int) -> tuple[int, int, int, int]:
    """The ranks held at least once, twice, three times and four times."""
    a, b, c, d = suit_of(cards, 0), suit_of(cards, 1), suit_of(cards, 2), suit_of(cards, 3)
    twice = a & b | c & d | (a | b) & (c | d)
    return a | b | c | d, twice, a & b & (c | d) | c & d & (a | b), a & b & c & d


@jitable_inline
def lowest_few(bits: int, few: int) -> int:
    rest = bits
    for _ in range(few):
        rest &= rest - 1
    return bits ^ rest


@jitable_inline
def up_to_four(bits: int, few: int) -> int:
    """The same for at most four, with no loop whose length a processor would have to guess."""
    rest = bits
    for taken in range(4):
        rest &= rest - (taken < few)
    return bits ^ rest


@jitable_inline
def highest_few(bits: int, few: int) -> int:
    return bits ^ lowest_few(bits, count(bits) - few)


@jitable_inline
def nth_rank(ranks: int, place: int) -> int:
    """The lowest rank is at place 0."""
    return lowest(ranks ^ lowest_few(ranks, place) | 1 << NO_RANK)


@jitable_inline
def next_seat(seats: int, first: int) -> int:
    """``first``, or the nearest of ``seats`` on its left."""
    return lowest((seats | seats << 8) >> first) + first & 7
