"""The names of poker mistakes, so that a player's commonest can be counted."""

from standpat.coach.spot import Spot
from standpat.core.cards import rank_name
from standpat.core.moves import RAISES, Move
from standpat.rankings.badugi import counting_cards

_STRONG = 7


def kind_of(spot: Spot, played: Move, best: Move, equity: float) -> str:
    if spot.is_draw:
        return _draw(spot, played, best)
    if not spot.view.street:
        return _start(spot, played, best)
    ahead = spot.standing(equity) != "behind"
    return f"{_bet(played, best, ahead)} {when(spot)}"


def when(spot: Spot) -> str:
    name = spot.view.round
    if spot.view.game == "razz":
        return f"on {name.lower()}"
    return f"after the {name[4:] if name.startswith('The ') else name.lower()}"


def _start(spot: Spot, played: Move, best: Move) -> str:
    raised = any(act.action in RAISES for act in spot.view.actions[0])
    if played.action == "fold":
        return "Folding too much to a raise" if raised else "Folding playable starting hands"
    if best.action == "fold":
        return "Playing too many hands against a raise" if raised else "Playing weak starting hands"
    if played.action in RAISES:
        return "Raising too many starting hands"
    if spot.is_unopened and played.action == "call":
        return "Limping instead of raising"
    return "Not raising good starting hands"


def _bet(played: Move, best: Move, ahead: bool) -> str:
    if played.action == "fold":
        return "Folding too much"
    if played.action == "call" and best.action == "fold":
        return "Calling too wide"
    if played.action in RAISES:
        if best.action == "fold" or not ahead:
            return "Bluffing in the wrong spots"
        return "Betting too thin" if played.action == "bet" else "Raising too thin"
    if not ahead:
        return "Missing bluffs"
    return "Missing value bets" if played.action == "check" else "Missing raises for value"


def _draw(spot: Spot, played: Move, best: Move) -> str:
    counting = counting_cards(spot.view.cards)
    if len(counting) == 4 and not (played.cards and best.cards):
        if played.cards and counting[0].low <= _STRONG:
            return "Breaking a strong badugi"
        name = rank_name(counting[0].rank)
        held = f"{'an' if name[0] == 'e' else 'a'} {name}-high badugi"
        return f"Breaking {held} too soon" if played.cards else f"Keeping {held} too long"
    if not played.cards:
        return "Snowing in the wrong spots"
    if not best.cards:
        return "Drawing instead of snowing"
    if len(played.cards) == len(best.cards):
        return "Keeping the wrong cards"
    return f"Drawing too {'many' if len(played.cards) > len(best.cards) else 'few'} cards"
