"""Ace-to-five: the lowest five cards. Aces are low, pairs count, straights and flushes do not."""

from collections.abc import Sequence

from standpat.core.cards import Card, dashed, rank_name
from standpat.rankings.value import HandValue, packed

# From best to worst, by the cards that repeat a rank and the most of any one rank.
_SHAPES = {(0, 1): 5, (1, 2): 4, (2, 2): 3, (2, 3): 2, (3, 3): 1, (3, 4): 0}
_NAMES = ("Four of a kind", "Full house", "Three of a kind", "Two pair", "One pair")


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
        return HandValue(0, "No cards", ())
    plays = lowest_five(cards)
    return HandValue(strength(plays), _name(plays), tuple(plays))


def _shape(ranks: list[int]) -> int:
    return _SHAPES[len(ranks) - len(set(ranks)), ranks.count(ranks[0])]


def _name(plays: list[Card]) -> str:
    shape = _shape([card.low for card in plays])
    if shape < len(_NAMES):
        return f"{_NAMES[shape]} {dashed(plays)}"
    if len(plays) < 5:
        return f"{dashed(plays)} so far"
    if plays[0].rank == "5":
        return f"The wheel {dashed(plays)}"
    return f"{rank_name(plays[0].rank).capitalize()} low {dashed(plays)}"
