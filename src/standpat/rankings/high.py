"""The best five-card high hand, with any ranks wild."""

from collections.abc import Iterable, Sequence
from enum import IntEnum
from functools import cache

from standpat.core.cards import RANKS, SUITS, Card
from standpat.rankings.value import NO_CARDS, HandValue, Wording, packed

# A card, and the rank from 2 to 14 that it plays as.
_Played = list[tuple[Card, int]]
_ACE_DOWN = range(14, 1, -1)


class Kind(IntEnum):
    HIGH_CARD = 0
    PAIR = 1
    TWO_PAIR = 2
    TRIPS = 3
    STRAIGHT = 4
    FLUSH = 5
    FULL_HOUSE = 6
    QUADS = 7
    STRAIGHT_FLUSH = 8
    FIVE_OF_A_KIND = 9


_GROUPS = {
    Kind.FIVE_OF_A_KIND: (5,),
    Kind.QUADS: (4,),
    Kind.FULL_HOUSE: (3, 2),
    Kind.TRIPS: (3,),
    Kind.TWO_PAIR: (2, 2),
    Kind.PAIR: (2,),
    Kind.HIGH_CARD: (1,),
}
_BEST_FIRST = sorted(Kind, reverse=True)
_ROYAL = Wording("Royal flush", "a royal flush", "Royal flush")
_WORDINGS = {
    Kind.FIVE_OF_A_KIND: Wording("Five {tops}", "five {tops}", "Five {tops}"),
    Kind.STRAIGHT_FLUSH: Wording(
        "{Top}-high straight flush", "{a_top}-high straight flush", "Straight flush"
    ),
    Kind.QUADS: Wording("Four {tops}", "four {tops}", "Four {tops}"),
    Kind.FULL_HOUSE: Wording(
        "Full house, {tops} over {seconds}", "a full house, {tops} over {seconds}", "{Tops} full"
    ),
    Kind.FLUSH: Wording("Flush {ranks}", "a flush {ranks}", "{Top}-high flush"),
    Kind.STRAIGHT: Wording("{Top}-high straight", "{a_top}-high straight", "Straight to {top}"),
    Kind.TRIPS: Wording("Three {tops}", "three {tops}", "Three {tops}"),
    Kind.TWO_PAIR: Wording(
        "Two pair, {tops} and {seconds}", "two pair, {tops} and {seconds}", "{Tops} up"
    ),
    Kind.PAIR: Wording("Pair of {tops}", "a pair of {tops}", "Pair of {tops}"),
    Kind.HIGH_CARD: Wording("{Top} high", "{top} high", "{Top} high"),
}


def value(cards: Sequence[Card], wild: str | None = None) -> HandValue:
    """The strength's hexadecimal digits are the kind, then the five ranks as they play."""
    return _best(_BEST_FIRST, cards, wild or "")


def board_value(cards: Sequence[Card], wild: str | None = None) -> HandValue:
    """As a board counts for opening, which is without straights and flushes."""
    return _best(_GROUPS, cards, wild or "")


def _best(kinds: Iterable[Kind], cards: Sequence[Card], wild: str) -> HandValue:
    wilds = [card for card in cards if card.rank in wild]
    plain = sorted((card for card in cards if card.rank not in wild), key=lambda card: -card.high)
    for kind in kinds:
        if played := _make(kind, plain, wilds):
            ranks = [rank for _, rank in played]
            plays = tuple(card for card, _ in played)
            return _wording(kind, *ranks).value(packed([kind, *ranks], 6), plays)
    return NO_CARDS


def _make(kind: Kind, plain: list[Card], wilds: list[Card]) -> _Played:
    if kind in _GROUPS:
        return _groups(_GROUPS[kind], plain, wilds)
    if kind is Kind.STRAIGHT:
        return _straight(plain, wilds)
    suits = ([card for card in plain if card.suit == suit] for suit in SUITS)
    make = _flush if kind is Kind.FLUSH else _straight
    hands = [make(suited, wilds) for suited in suits if len(suited) + len(wilds) >= 5]
    return max(hands, key=lambda played: [rank for _, rank in played], default=[])


def _groups(sizes: tuple[int, ...], plain: list[Card], wilds: list[Card]) -> _Played:
    played: _Played = []
    for size in sizes:
        ranks = [card.high for card in plain]
        rank = next((r for r in _ACE_DOWN if ranks.count(r) + len(wilds) >= size), None)
        if rank is None:
            return []
        group = ([card for card in plain if card.high == rank] + wilds)[:size]
        played += [(card, rank) for card in group]
        plain = [card for card in plain if card.high != rank]
        wilds = [card for card in wilds if card not in group]
    return played + [(card, card.high) for card in plain[: 5 - len(played)]]


def _straight(plain: list[Card], wilds: list[Card]) -> _Played:
    held = {card.high: card for card in plain}
    if 14 in held:
        held[1] = held[14]
    for top in range(14, 4, -1):
        run = range(top, top - 5, -1)
        if sum(rank not in held for rank in run) <= len(wilds):
            spare = iter(wilds)
            return [(held.get(rank) or next(spare), rank) for rank in run]
    return []


def _flush(suited: list[Card], wilds: list[Card]) -> _Played:
    """Each wild card is the highest rank that the flush lacks."""
    held = {card.high: card for card in suited}
    spare = iter(wilds)
    played = [(card, rank) for rank in _ACE_DOWN if (card := held.get(rank) or next(spare, None))]
    return played[:5]


@cache
def _wording(kind: Kind, *ranks: int) -> Wording:
    if kind is Kind.STRAIGHT_FLUSH and ranks[0] == 14:
        return _ROYAL
    letters = "".join(RANKS[rank - 2] for rank in ranks)  # An ace played low wraps round to "A".
    return _WORDINGS[kind].filled(letters, {Kind.FULL_HOUSE: 3, Kind.TWO_PAIR: 2}.get(kind, 0))
