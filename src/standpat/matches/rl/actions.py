"""Moves as numbers. A move with cards names them by their places in the sorted hand."""

from collections.abc import Iterable
from itertools import combinations

from standpat.core.cards import Card
from standpat.core.errors import IllegalMoveError
from standpat.core.game import Game
from standpat.core.hand import View
from standpat.core.moves import RAISES, Move
from standpat.kernels.limit_engine.converting import choice_of
from standpat.kernels.limit_engine.hand import RAISE
from standpat.poker.steps import Deal, Draw
from standpat.poker.variant import Variant
from standpat.poker.view import PokerView

FIRST_DRAW = RAISE + 1  # Bets are numbered as the limit engine's choices are.
_HIGH_HANDS = list(combinations(range(4), 2))


def action_count(game: Game, is_fixed: bool) -> int:
    """A draw has an action for each set of the cards then held, whether or not it is legal.

    At any limit but fixed, ``RAISE`` is the least raise, and a last action is the greatest.
    """
    if not isinstance(game, Variant):
        return len(_HIGH_HANDS)
    held = discards = 0
    for step in game.steps:
        held += step.down + step.up if isinstance(step, Deal) else 0
        discards = 2**held if isinstance(step, Draw) else discards
    return FIRST_DRAW + discards + (not is_fixed)


def in_order(cards: Iterable[Card]) -> list[Card]:
    """From the ace up, and within a rank from clubs to spades."""
    return sorted(cards, key=lambda card: (card.low, card.suit))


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
    if isinstance(view, PokerView) and move.action in RAISES and view.stakes.limit != "fixed":
        return _sized_raise(move, view)
    return choice_of(move)


def _sized_raise(move: Move, view: PokerView) -> int:
    raises = [legal for legal in view.legal_moves if legal.action in RAISES]
    if move not in raises:
        sizes = " or ".join(map(str, raises))
        raise IllegalMoveError(f"There is no action for {move}, only for {sizes}.")
    return RAISE if move == raises[0] else action_count(view.setup.variant, False) - 1
