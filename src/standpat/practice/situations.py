"""Situations to practise betting in. A game's ``situations`` extra lists its ``SITUATIONS``."""

from collections.abc import Callable
from typing import NamedTuple

from standpat.core.game import Game
from standpat.core.moves import RAISES, STAND_PAT
from standpat.games.extras import extra
from standpat.poker.steps import Bet
from standpat.poker.view import PokerView


class Situation(NamedTuple):
    """``fits`` is asked of the seat to act. It must not look at a down card, or it would bend the
    range that the seat is dealt from."""

    key: str
    title: str
    about: str
    fits: Callable[[PokerView], bool]


def situations_of(game: Game) -> dict[str, Situation]:
    """By key, in the order in which a hand comes to them."""
    own = extra(game, "situations")
    return {situation.key: situation for situation in own.SITUATIONS} if own else {}


def is_unopened(view: PokerView) -> bool:
    """The first round, with nobody in the pot by choice."""
    return not view.street and all(act.action in ("fold", "bring in") for act in view.actions[0])


def faces_one_raise(view: PokerView) -> bool:
    """In the first round, and all the others have folded."""
    raises = sum(act.action in RAISES for act in view.actions[0])
    return not view.street and raises == 1 and len(view.live) == 2


def rival_at(view: PokerView, *streets: int) -> int | None:
    """The one opponent left, if this is the betting of one of these rounds, counted from 0."""
    if view.street not in streets or len(view.live) != 2 or STAND_PAT in view.legal_moves:
        return None
    return next(seat for seat in view.live if seat != view.seat)


def _is_last_bet(view: PokerView) -> bool:
    last = len(view.setup.variant.steps_of(Bet)) - 1
    return rival_at(view, last) is not None


STEAL_THE_BLINDS = Situation(
    "steal",
    "Steal the blinds",
    "It is folded to you in the cutoff, on the button or in the small blind.",
    lambda view: is_unopened(view) and len(view.live) <= 4,
)
DEFEND_THE_BLIND = Situation(
    "defend",
    "Defend the big blind",
    "One player raises, and the rest fold to you.",
    lambda view: faces_one_raise(view) and view.bets[view.seat or 0] == view.stakes.big_blind,
)
LAST_BET = Situation(
    "last-bet",
    "The last bet",
    "Two of you are left, with no cards to come: value bets, bluffs and calls.",
    _is_last_bet,
)
