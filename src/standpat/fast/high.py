"""High hands with a wild rank, and the showdown of The Good, the Bad and the Ugly."""

from numpy import float32, int32, int64, uint32, uint64

from standpat.fast.arrays import Cards, Ints, Strengths, Table
from standpat.fast.compiling import count_bits, inlined, kernel
from standpat.fast.tables import LOW_BITS, LOW_MASK, ONE_RANK


@inlined
def _greater(one: float32, other: float32) -> float32:
    """The tables hold floats because for them, unlike integers, this compiles to no branch."""
    return one if one > other else other


@inlined
def _strength(word: uint64, wild: uint64, tables: tuple[Table, ...]) -> int32:
    _, suit_keys, low, high, ranked, flushes = tables
    wilds, plain = count_bits(word & wild), word & ~wild
    key, flush = uint64(0), float32(0)
    for shift in range(0, 64, 16):
        suit = plain >> uint64(shift) & uint64(0xFFFF)
        key += suit_keys[suit]
        flush = _greater(flush, flushes[wilds, suit])
    place = uint64(low[uint32(key & LOW_MASK)] + high[uint32(uint32(key) >> LOW_BITS)])
    return int32(_greater(flush, ranked[wilds, place]))


@kernel
def rank_hands(cards: Cards, out: Strengths, wild: uint64, tables: tuple[Table, ...]) -> bool:
    """Rank each seven cards in a row, and say whether every hand was seven different cards."""
    bits = tables[0]
    found = int64(0)
    for hand in range(len(out)):
        word = uint64(0)
        for place in range(7):
            word |= bits[cards[uint64(7 * hand + place)]]
        found += int64(count_bits(word))
        out[hand] = _strength(word, wild, tables)
    return bool(found == len(cards))


@kernel
def rank_deals(cards: Cards, rows: Ints, out: Strengths, tables: tuple[Table, ...]) -> None:
    """Rank one seat's hand in every deal, with 0 for a hand that the Ugly folds."""
    bits = tables[0]
    first, second, up, last = cards[rows[0]], cards[rows[1]], cards[rows[2]], cards[rows[3]]
    good, bad, ugly = cards[rows[4]], cards[rows[5]], cards[rows[6]]
    for deal in range(len(out)):
        lost = uint64(ONE_RANK << (bad[deal] >> 2))
        word = (bits[first[deal]] | bits[second[deal]] | bits[up[deal]]) & ~lost
        word |= bits[last[deal]] | bits[good[deal]] | bits[bad[deal]] | bits[ugly[deal]]
        shown = up[deal] >> 2
        stays = (shown != ugly[deal] >> 2) | (shown == bad[deal] >> 2)
        out[deal] = stays * _strength(word, uint64(ONE_RANK << (good[deal] >> 2)), tables)
