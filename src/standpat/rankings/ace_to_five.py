"""Ace-to-five: the lowest five cards. Aces are low, pairs count, straights and flushes do not."""

from collections.abc import Sequence
from functools import cache

from standpat.core.cards import Card
from standpat.rankings.value import NO_CARDS, HandValue, Wording, packed

# From best to worst, by the cards that repeat a rank and the most of any one rank.
_SHAPES = {(0, 1): 5, (1, 2): 4, (2, 2): 3, (2, 3): 2, (3, 3): 1, (3, 4): 0}
PAIRED = (
    Wording("Four of a kind {ranks}", "four of a kind {ranks}", "{ranks}"),
    Wording("Full house {ranks}", "a full house {ranks}", "{ranks}"),
    Wording("Three of a kind {ranks}", "three of a kind {ranks}", "{ranks}"),
    Wording("Two pair {ranks}", "two pair {ranks}", "{ranks}"),
    Wording("One pair {ranks}", "one pair {ranks}", "{ranks}"),
)
LOW = Wording("{Top} low {ranks}", "{a_top} low {ranks}", "{ranks}")
_WHEEL = Wording("The wheel {ranks}", "the wheel {ranks}", "{ranks}")
_SO_FAR = Wording("{ranks} so far", "{ranks} so far", "{ranks}")
_ONE_SO_FAR = Wording("{ranks} so far", "{a_top} so far", "{ranks}")


def lowest_five(cards: Sequence[Card]) -> list[Card]:
    """One of each rank comes before any second of a rank. Repeats, then high cards, lead."""
    copies = [0] * 14
    order = []
    for card in cards:
        order.append((copies[card.low], card.low, card))
        copies[card.low] += 1
    order.sort()
    five = [card for _, _, card in order[:5]]
    ranks = [card.low for card in five]
    five.sort(key=lambda card: (ranks.count(card.low), card.low), reverse=True)
    return five


def strength(cards: Sequence[Card]) -> int:
    """Also orders boards of fewer than five cards. More cards beat fewer."""
    ranks = [card.low for card in lowest_five(cards)]
    return packed([len(ranks), _shape(ranks), *[14 - rank for rank in ranks]], 7) if ranks else 0


def value(cards: Sequence[Card]) -> HandValue:
    if not cards:
        return NO_CARDS
    plays = lowest_five(cards)
    shape, ranks = _shape([card.low for card in plays]), "".join([card.rank for card in plays])
    return _wording(shape, ranks).value(strength(plays), tuple(plays))


def _shape(ranks: list[int]) -> int:
    return _SHAPES[len(ranks) - len(set(ranks)), ranks.count(ranks[0])]


def unfinished(ranks: str) -> Wording:
    """Fewer than five cards, with no pair."""
    return (_SO_FAR if len(ranks) > 1 else _ONE_SO_FAR).filled(ranks)


@cache
def _wording(shape: int, ranks: str) -> Wording:
    if shape < len(PAIRED):
        return PAIRED[shape].filled(ranks)
    if len(ranks) < 5:
        return unfinished(ranks)
    return (_WHEEL if ranks[0] == "5" else LOW).filled(ranks)
