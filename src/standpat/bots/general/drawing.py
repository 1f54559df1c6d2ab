"""What to throw in any game, when to break a made hand, and when to snow."""

import numpy as np

from standpat.bots.general.cardsets import deck_without
from standpat.bots.general.forecast import prize
from standpat.bots.general.model import GeneralModel
from standpat.bots.general.own_hand import OwnHand
from standpat.bots.general.prospects import prospects_of
from standpat.bots.reading import Reading
from standpat.bots.styles import Style
from standpat.bots.turns import Decision
from standpat.core.moves import STAND_PAT, Move
from standpat.kernels.strengths import word_of
from standpat.poker.steps import Bet
from standpat.poker.view import PokerView

# A pat hand also wins the pots that drawing hands give up, which in a split game are few.
_PAT_BONUS = (1.1, 1.02)
_SNOW_RATES = (0.06, 0.12, 0.02)  # By the draws left after this one, for a hand that suits it.
_POOR = 0.36  # A draw that wins less of the pot than this suits a snow.


def draw(model: GeneralModel, past: list[Decision], now: Decision, style: Style) -> Move:
    """Tries each way to draw against the opponents' ranges."""
    view, own = model.view, model.own
    beaten = model.beaten(Reading(model, past, now).theirs)
    # If the ranges are misread, what counts is how a hand does against ordinary ones.
    for half, forecast in zip(beaten, model.prospects.forecasts, strict=True):
        half += 0.04 * (forecast.usual - half)
    thrown, grades = own.plans
    bets = _bets_to_come(model)
    # With bets to come, a sure winner is worth more than two hands that win half the time.
    worth = model.shares(grades, beaten, 1 + 0.2 * min(bets, 3))
    bonus = _PAT_BONUS[len(beaten) - 1] if bets else 1.0
    worth[:2] *= bonus if own.is_made else 0.999
    best = int(np.argmax(worth))
    if bets and _snows(model, now, style, float(model.shares(grades, beaten)[best])):
        return STAND_PAT
    return _throwing(view, int(thrown[best]))


def usual_draw(view: PokerView) -> Move:
    """The best draw against ordinary hands, with no thought for what anyone has done."""
    prospects = prospects_of(view.setup.variant)
    thrown, grades = OwnHand(view, prospects, deck_without(word_of(view.seen))).plans
    worth = sum(half @ prize(f.usual) for half, f in zip(grades, prospects.forecasts, strict=True))
    return _throwing(view, int(thrown[np.argmax(worth)]))


def _throwing(view: PokerView, thrown: int) -> Move:
    cards = tuple(card for card in view.cards if word_of([card]) & thrown)
    return Move("discard", None, cards) if cards else STAND_PAT


def _bets_to_come(model: GeneralModel) -> int:
    view = model.view
    if not view.stacks[model.seat] or sum(view.stacks[seat] > 0 for seat in view.live) < 2:
        return 0
    return sum(isinstance(step, Bet) for step in view.setup.variant.steps[view.step :])


def _snows(model: GeneralModel, now: Decision, style: Style, share: float) -> bool:
    """Stand pat on nothing, against one or two players who are still drawing and can fold."""
    view, own = model.view, model.own
    if not own.can_snow or not own.has_nothing or not all(view.stacks[s] for s in view.live):
        return False
    if model.faces_pat(now.seat, len(view.draws[now.seat])):
        return False
    if own.is_snowing:
        return now.leader == now.seat
    opponents = len(view.live) - 1
    if opponents > 2 or share > _POOR:
        return False
    rate = _SNOW_RATES[len(own.future.draws) - 1] * style.bluffing / opponents**2
    if view.stakes.limit != "fixed":
        rate *= 2  # Bigger bets fold more draws.
    if now.leader not in (now.seat, None):
        rate *= 0.5  # A hand made on the last draw would usually have raised.
    # Whoever may win either half is hard to drive out.
    return model.random.random() < rate / len(model.prospects.forecasts) ** 2
