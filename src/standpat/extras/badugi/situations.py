"""Where to practise betting in Badugi."""

from standpat.poker.view import PokerView
from standpat.practice.situations import (
    DEFEND_THE_BLIND,
    LAST_BET,
    STEAL_THE_BLINDS,
    Situation,
    rival_at,
)


def _stood_pat(view: PokerView) -> tuple[bool, bool] | None:
    """Whether the seat and its one opponent did so at the latest draw."""
    if (rival := rival_at(view, 1, 2, 3)) is None:
        return None
    return not view.draws[view.seat or 0][-1], not view.draws[rival][-1]


SITUATIONS = (
    STEAL_THE_BLINDS,
    DEFEND_THE_BLIND,
    Situation(
        "pat-against-draw",
        "A pat hand against a draw",
        "You stood pat, and your one opponent drew.",
        lambda view: _stood_pat(view) == (True, False),
    ),
    Situation(
        "draw-against-pat",
        "A draw against a pat hand",
        "You drew, and your one opponent stood pat and bets.",
        lambda view: _stood_pat(view) == (False, True) and view.to_call > 0,
    ),
    LAST_BET,
)
