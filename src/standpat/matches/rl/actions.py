"""Moves as numbers. A move with cards names them by their places in the sorted hand."""

from collections.abc import Iterable
from itertools import combinations

from standpat.core.cards import Card
from standpat.core.hand import View
from standpat.core.moves import RAISES, Move

FOLD, CALL, RAISE, FIRST_DRAW = range(4)
ACTIONS = {"badugi": FIRST_DRAW + 2**4, "razz": FIRST_DRAW, "gbu": FIRST_DRAW, "baibuu": 6}
_HIGH_HANDS = list(combinations(range(4), 2))


def in_order(cards: Iterable[Card]) -> list[Card]:
    """From the ace up, and within a rank from clubs to spades."""
    return sorted(cards, key=lambda card: (card.low, card.suit))


def betting_action(word: str) -> int:
    return FOLD if word == "fold" else RAISE if word in RAISES else CALL


def choices(view: View) -> dict[int, Move]:
    """The seat's legal moves, by number."""
    return {number_of(move, view): move for move in view.legal_moves}


def number_of(move: Move, view: View) -> int:
    """Of a legal move, in full."""
    held = in_order(view.cards)
    places = [held.index(card) for card in move.cards]
    if move.action == "set":
        natural = len(view.legal_moves) == 1
        return 0 if natural else _HIGH_HANDS.index((min(places[:2]), max(places[:2])))
    if move.action in ("discard", "stand pat"):
        return FIRST_DRAW + sum(1 << place for place in places)
    return betting_action(move.action)
