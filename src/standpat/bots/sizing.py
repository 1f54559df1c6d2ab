"""How much to bet. Bluffs and value bets are sized alike, so the size gives nothing away."""

from standpat.bots.turns import Decision
from standpat.core.moves import RAISES, Move
from standpat.poker.view import PokerView

_COMMITTED = 0.45  # A bet of this share of one's chips may as well be all of them.


def chips_at_risk(view: PokerView, seat: int) -> int:
    """The most that a seat can still lose, beyond what it has in front of it."""
    most = max(view.stacks[other] + view.bets[other] for other in view.live if other != seat)
    return max(0, min(view.stacks[seat], most - view.bets[seat]))


def sized_raise(view: PokerView, now: Decision) -> Move | None:
    """The bet or raise to make, if one is allowed."""
    offered = [move for move in view.legal_moves if move.action in RAISES]
    if len(offered) < 2:
        return offered[0] if offered else None
    least, most = (move.amount or 0 for move in offered)
    bet, blind = view.bets[now.seat], view.stakes.big_blind
    share = (0.9 if now.entered or not now.owed else 0.7) if now.unopened else 0.75
    total = bet + now.owed + share * (now.pot + now.owed)
    step = max(1, blind // 2) * (1 if total < 10 * blind else 2 if total < 50 * blind else 10)
    total = round(total / step) * step
    at_risk = chips_at_risk(view, now.seat)
    if total - bet >= _COMMITTED * at_risk:
        total = bet + at_risk
    return Move(offered[0].action, min(max(total, least), most))


def later_bets(view: PokerView, now: Decision, rounds_left: int) -> tuple[float, float]:
    """What staying in after a call may cost: in the rounds before the last, and in the last."""
    if not rounds_left:
        return 0.0, 0.0
    stakes, pot = view.stakes, now.pot + now.owed
    if stakes.limit == "fixed":
        last = float(stakes.big_bet)
        middle = (rounds_left - 1) * last
        if not now.street:
            middle -= stakes.big_bet - stakes.small_bet
    else:
        middle = 0.6 * pot * (rounds_left - 1)
        last = 0.5 * pot + 0.1 * middle
    behind = max(0, chips_at_risk(view, now.seat) - now.owed)
    middle = min(middle, behind)
    return middle, min(last, behind - middle)
