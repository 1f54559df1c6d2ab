"""How a sound player acts with each holding, which is what makes a bet tell us something."""

from collections.abc import Sequence
from operator import mul

from standpat.bots.model import Model, Weights
from standpat.bots.turns import Decision
from standpat.core.moves import RAISES

_SURPRISE = 0.025  # Anyone may do anything, so no holding is ever ruled out.
_CALMING = {"check": 0.35, "call": 0.75}
_STUBBORN = 0.1  # How often a hand that should fold calls.


def recklessness(seat: int, past: list[Decision]) -> float:
    """The chance that a player's bets mean nothing. Each bet adds to it, and a check cuts it."""
    odds = 0.04
    for turn in past:
        if turn.seat == seat:
            odds *= 1.4 if turn.action in RAISES else _CALMING.get(turn.action, 1.0)
    return min(0.25, odds / (1 + odds))


def opening_width(model: Model, turn: Decision) -> float:
    """The share of starting hands worth a raise when nobody has raised yet."""
    view, seat = model.view, turn.seat
    threat = sum(model.threat(seat, other) for other in turn.waiting)
    threat += 1.4 * sum(model.threat(seat, other) for other in turn.entered)
    width = 0.74 / max(threat, 0.1) ** 0.85
    if view.setup.variant.has_blinds:
        if seat < 2 and len(view.stacks) > 2:
            width *= 0.75  # The blinds act first from now on.
        elif not turn.owed:
            width *= 0.75
    antes = sum(post.amount for post in view.setup.posts if post.kind == "ante")
    usual = view.setup.variant.ante * 0.6
    # The more that lies in the pot, the more a steal earns.
    return float(width * ((1.5 + antes / view.stakes.big_blind) / (1.5 + usual)) ** 0.4)


def opening(model: Model, turn: Decision) -> list[float]:
    """How likely each holding is to have made this move in an unraised first round."""
    width = opening_width(model, turn)
    places = model.places(turn.seat)
    if turn.action in RAISES:
        width *= min(1.0, 3 / max(turn.size, 1)) ** 0.55
        return [_SURPRISE + 1 / (1 + (place / width) ** 5) for place in places]
    raised = [0.7 / (1 + (place / width / 0.6) ** 3) for place in places]
    if turn.action == "check":
        return [1 - share for share in raised]
    played = [_STUBBORN + 1 / (1 + (place / width / 2.2) ** 4) for place in places]
    return [(1 - share) * plays for share, plays in zip(raised, played, strict=True)]


def for_value(turn: Decision, size: float, chances: Sequence[float]) -> list[float]:
    """How surely each holding is good enough to bet or raise this much."""
    if not turn.street:
        odds, sharpness = 1.2, 7.0
    elif turn.last:
        odds, sharpness = 2.5 if turn.raises else 1.8, 3.0
    else:
        odds, sharpness = 1.65 if turn.raises else 1.1, 3.5
    odds *= (1 + size) ** (0.6 if turn.street else 0.3)
    return [1 / (1 + (odds * (1.001 - c) / (c + 0.001)) ** sharpness) for c in chances]


def bluff_rate(turn: Decision, size: float, value: float) -> float:
    """The share of a range that bluffs, beside the share that bets for ``value``.

    On the end it is what leaves a caller indifferent. Earlier, bluffs have cards to come.
    """
    balanced = size / (1 + size)
    if turn.last:
        return value * balanced
    return value * min(0.8, balanced + 0.15) * (0.55 if turn.raises else 1.0)


def betting(turn: Decision, size: float, chances: Sequence[float], weights: Weights) -> list[float]:
    """How likely each holding is to bet or raise this much."""
    value = for_value(turn, size, chances)
    if turn.last:
        weak = [(1 - sure) * (1 - c) ** 2 for sure, c in zip(value, chances, strict=True)]
    else:
        weak = [1 - sure for sure in value]
    share = sum(map(mul, value, weights))
    bluffs = 0.85 * bluff_rate(turn, size, share) + _SURPRISE * min(share + 0.1, 0.6)
    rate = min(0.8, bluffs / (sum(map(mul, weak, weights)) + 1e-9))
    return [sure + rate * bluff + 1e-4 for sure, bluff in zip(value, weak, strict=True)]


def staying(turn: Decision, price: float, chances: Sequence[float]) -> list[float]:
    """How likely each holding is not to fold at this price."""
    need = price if turn.last else price + 0.07 * (1 - 2 * price) + 0.04
    return [1 - (1 - _STUBBORN) / (1 + (chance / need) ** 4) for chance in chances]


def likelihoods(
    model: Model, turn: Decision, chances: Sequence[float], weights: Weights
) -> Weights:
    """How likely each holding is to have made this move."""
    stakes = model.view.stakes
    if turn.action in RAISES:
        bets = betting(turn, turn.size, chances, weights)
        # A token bet, where any size was open, says little.
        telling = 1.0 if stakes.limit == "fixed" else min(1.0, 0.4 + 2 * turn.size)
        return [telling * bet + (1 - telling) * 0.5 for bet in bets]
    value = for_value(turn, 0.2 if stakes.limit == "fixed" else 0.7, chances)
    if turn.action == "check":
        honest = 0.55 if turn.leader in turn.waiting else 0.8 if turn.waiting else 0.9
        return [1 - honest * sure for sure in value]
    capped = stakes.limit == "fixed" and turn.raises + (not turn.street) >= (stakes.cap or 99)
    honest = 0.0 if capped or not model.view.stacks[turn.seat] else 0.7
    stays = staying(turn, turn.price, chances)
    return [stay * (1 - honest * sure) for stay, sure in zip(stays, value, strict=True)]
