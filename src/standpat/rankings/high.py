"""The best five-card high hand, with any ranks wild."""

from collections.abc import Iterable, Sequence
from enum import IntEnum

from standpat.core.cards import RANKS, SUITS, Card, rank_name
from standpat.rankings.value import HandValue, packed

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
            return HandValue(packed([kind, *ranks], 6), _name(kind, ranks), plays)
    return HandValue(0, "No cards", ())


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


def _name(kind: Kind, ranks: list[int]) -> str:
    letters = [RANKS[rank - 2] for rank in ranks]  # An ace played low wraps round to "A".
    top, tops = rank_name(letters[0]).capitalize(), rank_name(letters[0], plural=True)
    match kind:
        case Kind.FIVE_OF_A_KIND:
            return f"Five {tops}"
        case Kind.STRAIGHT_FLUSH:
            return "Royal flush" if ranks[0] == 14 else f"{top}-high straight flush"
        case Kind.QUADS:
            return f"Four {tops}"
        case Kind.FULL_HOUSE:
            return f"Full house, {tops} over {rank_name(letters[3], plural=True)}"
        case Kind.FLUSH:
            return f"Flush {'-'.join(letters)}"
        case Kind.STRAIGHT:
            return f"{top}-high straight"
        case Kind.TRIPS:
            return f"Three {tops}"
        case Kind.TWO_PAIR:
            return f"Two pair, {tops} and {rank_name(letters[2], plural=True)}"
        case Kind.PAIR:
            return f"Pair of {tops}"
        case Kind.HIGH_CARD:
            return f"{top} high"
