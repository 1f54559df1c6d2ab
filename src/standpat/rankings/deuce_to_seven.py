"""Deuce-to-seven: the five cards that make the worst high hand. Aces are only high."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations

from standpat.core.cards import Card
from standpat.rankings.ace_to_five import LOW, PAIRED, unfinished
from standpat.rankings.high import Kind
from standpat.rankings.value import NO_CARDS, HandValue, Wording, packed

# By the cards that repeat a rank, and the most of any one rank.
_PAIRED = {
    (1, 2): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (2, 3): Kind.TRIPS,
    (3, 3): Kind.FULL_HOUSE,
    (3, 4): Kind.QUADS,
}
_SPOILT = {
    **dict(
        zip(
            (Kind.QUADS, Kind.FULL_HOUSE, Kind.TRIPS, Kind.TWO_PAIR, Kind.PAIR), PAIRED, strict=True
        )
    ),
    Kind.STRAIGHT: Wording("Straight {ranks}", "a straight {ranks}", "Straight to {top}"),
    Kind.FLUSH: Wording("Flush {ranks}", "a flush {ranks}", "{Top}-high flush"),
    Kind.STRAIGHT_FLUSH: Wording(
        "Straight flush {ranks}", "a straight flush {ranks}", "Straight flush"
    ),
}
_BEST = Wording("Number one {ranks}", "number one {ranks}", "{ranks}")
_ACE_HIGH = Wording("Ace-high {ranks}", "ace-high {ranks}", "{ranks}")


def value(cards: Sequence[Card]) -> HandValue:
    """More cards beat fewer, up to five."""
    if not cards:
        return NO_CARDS
    hands = map(_read, combinations(cards, min(5, len(cards))))
    strength, kind, plays = max(hands, key=lambda hand: hand[0])
    return _wording(kind, "".join([card.rank for card in plays])).value(strength, plays)


def _read(five: Sequence[Card]) -> tuple[int, Kind, tuple[Card, ...]]:
    ranks = [card.high for card in five]
    plays = tuple(sorted(five, key=lambda card: (ranks.count(card.high), card.high), reverse=True))
    if repeats := len(ranks) - len(set(ranks)):
        kind = _PAIRED[repeats, ranks.count(plays[0].high)]
    else:
        is_straight = len(five) == 5 and max(ranks) - min(ranks) == 4
        is_flush = len(five) == 5 and len({card.suit for card in five}) == 1
        kind = (Kind.HIGH_CARD, Kind.STRAIGHT, Kind.FLUSH, Kind.STRAIGHT_FLUSH)[
            is_straight + 2 * is_flush
        ]
    digits = [len(five), Kind.STRAIGHT_FLUSH - kind, *(15 - card.high for card in plays)]
    return packed(digits, 7), kind, plays


@cache
def _wording(kind: Kind, ranks: str) -> Wording:
    if kind is not Kind.HIGH_CARD:
        return _SPOILT[kind].filled(ranks)
    if len(ranks) < 5:
        return unfinished(ranks)
    return (_BEST if ranks == "75432" else _ACE_HIGH if ranks[0] == "A" else LOW).filled(ranks)
