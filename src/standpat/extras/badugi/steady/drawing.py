"""What to throw at Badugi, when to break a badugi, and when to snow."""

from standpat.bots.reading import Reading
from standpat.bots.styles import Style
from standpat.bots.turns import Decision
from standpat.core.moves import STAND_PAT, Move
from standpat.extras.badugi.steady import kinds
from standpat.extras.badugi.steady.model import BadugiModel

STRONG_BADUGI = 8  # This top card or lower is never broken.
_PAT_BONUS = 1.15  # A pat hand also wins the pots that drawing hands give up.
_SNOW_RATES = (0.0, 0.12, 0.06)  # By draw, for a hand that suits it.


def draw(model: BadugiModel, past: list[Decision], now: Decision, style: Style) -> Move:
    ranks = model.ranks
    if len(ranks) == 4 and ranks[-1] <= STRONG_BADUGI:
        return STAND_PAT
    if len(ranks) < 4 and _snows(model, now, style):
        return STAND_PAT
    obvious = len(ranks) == 3 and ranks[-1] <= 7
    kept = model.counting[: 3 if obvious else _best_keep(model, past, now)]
    thrown = tuple(card for card in model.view.cards if card not in kept)
    return Move("discard", None, thrown) if thrown else STAND_PAT


def _best_keep(model: BadugiModel, past: list[Decision], now: Decision) -> int:
    """Tries each number of cards against the opponents' ranges."""
    later = kinds.DRAWS - now.street
    wins = model.wins(Reading(model, past, now).theirs)
    # With bets to come, a sure winner is worth more than two hands that win half the time.
    greed = 1 + 0.15 * (later + 1) if _can_bet(model) else 1.0
    worth = kinds.worth_now([abs(share) ** greed for share in wins], later)

    def worth_of(keep: int) -> float:
        return kinds.expected(model.draw(keep), worth) * (_PAT_BONUS if keep == 4 else 1)

    held = len(model.ranks)
    return max(range(held, max(held - 3, -1), -1), key=worth_of)


def _snows(model: BadugiModel, now: Decision, style: Style) -> bool:
    """Stand pat on nothing, against one or two players who are still drawing and can fold."""
    view = model.view
    if model.faces_pat(now.seat, now.street) or not all(view.stacks[s] for s in view.live):
        return False
    if model.is_snowing():
        return now.leader == now.seat
    opponents = len(view.live) - 1
    poor = len(model.ranks) < 3 or model.ranks[-1] >= 8
    if not poor or opponents > 2:
        return False
    rate = _SNOW_RATES[now.street - 1] * style.bluffing * model.snowing_scale / opponents**2
    if now.leader not in (now.seat, None):
        rate *= 0.5  # A badugi made on the last draw would usually have raised.
    # Low cards that have passed through this hand are cards that the others cannot catch.
    blockers = sum(card.low <= 7 for card in view.seen)
    return model.random.random() < rate * (0.4 + 0.2 * blockers)


def _can_bet(model: BadugiModel) -> bool:
    view = model.view
    return view.stacks[model.seat] > 0 and sum(view.stacks[seat] > 0 for seat in view.live) > 1
