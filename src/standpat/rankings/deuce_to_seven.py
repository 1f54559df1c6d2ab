"""Deuce-to-seven: the five cards that make the worst high hand. Aces are only high."""

from collections.abc import Sequence
from itertools import combinations

from standpat.core.cards import Card, dashed, rank_name
from standpat.rankings.high import Kind
from standpat.rankings.value import HandValue, packed

# By the cards that repeat a rank, and the most of any one rank.
_PAIRED = {
    (1, 2): Kind.PAIR,
    (2, 2): Kind.TWO_PAIR,
    (2, 3): Kind.TRIPS,
    (3, 3): Kind.FULL_HOUSE,
    (3, 4): Kind.QUADS,
}
_NAMES = {
    Kind.PAIR: "One pair",
    Kind.TWO_PAIR: "Two pair",
    Kind.TRIPS: "Three of a kind",
    Kind.STRAIGHT: "Straight",
    Kind.FLUSH: "Flush",
    Kind.FULL_HOUSE: "Full house",
    Kind.QUADS: "Four of a kind",
    Kind.STRAIGHT_FLUSH: "Straight flush",
}


def value(cards: Sequence[Card]) -> HandValue:
    """More cards beat fewer, up to five."""
    if not cards:
        return HandValue(0, "No cards", ())
    hands = map(_read, combinations(cards, min(5, len(cards))))
    strength, kind, plays = max(hands, key=lambda hand: hand[0])
    return HandValue(strength, _name(kind, plays), plays)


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


def _name(kind: Kind, plays: Sequence[Card]) -> str:
    ranks = dashed(plays)
    if kind is not Kind.HIGH_CARD:
        return f"{_NAMES[kind]} {ranks}"
    if len(plays) < 5:
        return f"{ranks} so far"
    if ranks == "7-5-4-3-2":
        return f"Number one {ranks}"
    if plays[0].rank == "A":
        return f"Ace-high {ranks}"
    return f"{rank_name(plays[0].rank).capitalize()} low {ranks}"
