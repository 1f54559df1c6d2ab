"""Hand strengths from bits, in the same order as ``rankings`` gives. Greater is better."""

from standpat.kernels.limit_engine.bitsets import (
    ONE_RANK,
    RANKS,
    count,
    highest,
    highest_few,
    lowest,
    lowest_few,
    ranks_of,
    repeats,
    suit_of,
    up_to_four,
)
from standpat.kernels.limit_engine.jitable import jitable, jitable_inline

HIGH_CARD, PAIR, TWO_PAIR, TRIPS, STRAIGHT, FLUSH, FULL_HOUSE, QUADS, STRAIGHT_FLUSH, FIVE = range(
    10
)


@jitable_inline
def badugi_strength(counting: int) -> int:
    return count(counting) << 13 | RANKS - ranks_of(counting)


@jitable_inline
def _worth(card: int, tag: int) -> int:
    """What a card adds to a Badugi hand's strength, above a tag that says which card it is."""
    return (1 << 13) - ranks_of(card) << 4 | tag


@jitable_inline
def _clash(one: int, other: int) -> int:
    """A penalty that rules out two cards of one rank or suit."""
    apart = lowest(one) ^ lowest(other)
    return ((apart & 15 == 0) | (apart < 16)) << 24


@jitable_inline
def counting_cards(cards: int) -> int:
    """Of four cards. Every subset is scored, which is quicker than any branch."""
    a = lowest_few(cards, 1)
    b = lowest_few(cards ^ a, 1)
    c = lowest_few(cards ^ a ^ b, 1)
    d = cards ^ a ^ b ^ c
    one, two, three, four = _worth(a, 1), _worth(b, 2), _worth(c, 4), _worth(d, 8)
    ab, ac, ad = one + two - _clash(a, b), one + three - _clash(a, c), one + four - _clash(a, d)
    bc, bd = two + three - _clash(b, c), two + four - _clash(b, d)
    cd = three + four - _clash(c, d)
    total = one + two + three + four
    abc, abd = ab + ac + bc - total + four, ab + ad + bd - total + three
    acd, bcd = ac + ad + cd - total + two, bc + bd + cd - total + one
    whole = ab + ac + ad + bc + bd + cd - 2 * total
    best = max(one, two, three, four, ab, ac, ad, bc, bd, cd, abc, abd, acd, bcd, whole)
    return a * (best & 1) | b * (best >> 1 & 1) | c * (best >> 2 & 1) | d * (best >> 3 & 1)


@jitable
def ace_to_five_strength(cards: int) -> int:
    """Compares hands, or boards, that have as many cards as each other."""
    once, twice, thrice, four = repeats(cards)
    singles = lowest_few(once, 5)
    room = 5 - count(singles)
    if not room or not twice:
        return -singles
    pairs = up_to_four(twice, room)
    trips = up_to_four(thrice, room - count(pairs))
    quads = up_to_four(four, room - count(pairs) - count(trips))
    shape = count(pairs) + 2 * count(trips) + 2 * count(quads)
    return -(shape << 39 | trips << 26 | pairs << 13 | singles)


@jitable_inline
def ace_high(cards: int) -> int:
    """The same cards, with each suit running from the deuce up to the ace."""
    return (cards & ~ONE_RANK) >> 1 | (cards & ONE_RANK) << 12


@jitable
def best_run(ranks: int, wilds: int) -> tuple[int, int]:
    """The most cards towards a straight, and the top rank of the highest straight that has them."""
    row, most, top = ranks << 1 | ranks >> 12, -1, 0
    for start in range(10):
        held = min(count(row >> start & 31) + wilds, 5)
        top = start + 3 if held >= most else top
        most = max(most, held)
    return most, top


@jitable_inline
def _high(kind: int, ranks: int, kickers: int) -> int:
    return kind << 26 | ranks << 13 | kickers


@jitable_inline
def kind_of(strength: int) -> int:
    return strength >> 26


@jitable_inline
def _top_group(plain: int, needed: int) -> int:
    """The highest rank that is held ``needed`` times, as a bit."""
    once, twice, thrice, four = repeats(plain)
    ranks = RANKS if needed < 1 else once if needed == 1 else twice if needed == 2 else thrice
    ranks = ranks if needed < 4 else four if needed == 4 else 0
    return 1 << highest(ranks) if ranks else 0


@jitable
def _suited_strength(plain: int, wilds: int) -> int:
    best = 0
    for suit in range(4):
        ranks = suit_of(plain, suit)
        if count(ranks) + wilds >= 5:
            held, top = best_run(ranks, wilds)
            flush = highest_few(ranks | highest_few(RANKS ^ ranks, wilds), 5)
            made = _high(STRAIGHT_FLUSH, 1 << top, 0) if held == 5 else _high(FLUSH, flush, 0)
            best = max(best, made)
    return best


@jitable
def _grouped_strength(plain: int, wilds: int) -> int:
    once, twice, _, _ = repeats(plain)
    top = _top_group(plain, 5 - wilds)
    if top:
        return _high(FIVE, top, 0)
    top = _top_group(plain, 4 - wilds)
    if top:
        return _high(QUADS, top, highest_few(once & ~top, 1))
    top = _top_group(plain, 3 - wilds)
    if top:
        if twice & ~top:
            return _high(FULL_HOUSE, top, highest_few(twice & ~top, 1))
        return _high(TRIPS, top, highest_few(once & ~top, 2))
    if count(twice) > 1:
        top = highest_few(twice, 2)
        return _high(TWO_PAIR, top, highest_few(once & ~top, 1))
    top = _top_group(plain, 2 - wilds)
    if top:
        return _high(PAIR, top, highest_few(once & ~top, 3))
    return _high(HIGH_CARD, highest_few(once, 5), 0)


@jitable
def high_strength(cards: int, wild: int) -> int:
    """``wild`` is the four cards of the wild rank, or none."""
    wilds, plain = count(cards & wild), ace_high(cards & ~wild)
    best = max(_grouped_strength(plain, wilds), _suited_strength(plain, wilds))
    if kind_of(best) < STRAIGHT and count(ranks_of(plain)) + wilds >= 5:
        held, top = best_run(ranks_of(plain), wilds)
        if held == 5:
            return _high(STRAIGHT, 1 << top, 0)
    return best
