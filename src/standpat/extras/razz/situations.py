"""Where to practise betting in Razz."""

from standpat.poker.view import PokerView
from standpat.practice.situations import LAST_BET, Situation, faces_one_raise, is_unopened, rival_at
from standpat.rankings import ace_to_five

_FIFTH = 2


def _can_steal(view: PokerView) -> bool:
    """With a door card that could be the start of a good hand."""
    is_late = is_unopened(view) and bool(view.actions[0]) and len(view.live) <= 4
    return is_late and view.up_cards[view.seat or 0][0].low <= 9


def _defends(view: PokerView) -> bool:
    if not faces_one_raise(view):
        return False
    first = view.actions[0][0]
    return (first.seat, first.action) == (view.seat, "bring in")


def _has_the_worse_board(view: PokerView) -> bool:
    if (rival := rival_at(view, _FIFTH)) is None or not view.to_call:
        return False
    own, other = (ace_to_five.strength(view.up_cards[seat]) for seat in (view.seat or 0, rival))
    return own < other


SITUATIONS = (
    Situation(
        "steal",
        "Steal the antes",
        "It is folded to you, with a nine or better showing and at most three players to get past.",
        _can_steal,
    ),
    Situation(
        "defend", "Defend the bring-in", "One player completes, and the rest fold to you.", _defends
    ),
    Situation(
        "fifth-street",
        "Fifth street against a better board",
        "The bets have doubled, and the lower board bets into you.",
        _has_the_worse_board,
    ),
    LAST_BET,
)
