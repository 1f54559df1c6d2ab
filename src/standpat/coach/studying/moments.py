"""A recorded hand's link, and where each of its decisions comes in the line."""

from standpat.coach.results import Json
from standpat.coach.studying.line import follow, link_of_view, written
from standpat.core.cards import UNKNOWN
from standpat.core.errors import StandpatError
from standpat.history.history import History
from standpat.history.turns import as_heard
from standpat.kernels.limit_engine.hand import BET, DRAW
from standpat.poker import events as ev
from standpat.poker.state import PokerState
from standpat.poker.view import PokerView


def moments_of(history: History, seat: int) -> Json | None:
    """None for a hand that Study does not cover. Only ``seat``'s own down cards are ever named."""
    if not isinstance(state := history.state, PokerState):
        return None
    view, decisions = PokerView(state.setup, seat), []
    for place, event in as_heard(state, seat):
        if isinstance(event, ev.Acted | ev.Drew):
            downs = [card for card in view.cards if card not in view.up_cards[seat]]
            is_known = event.seat == seat and UNKNOWN not in downs
            decisions.append({"event": place, "hand": written(state.setup, downs) * is_known})
        view.tell(event)
    try:
        steps = follow(link := link_of_view(view))[-1].steps
    except StandpatError:
        return None
    places = (place for place, step in enumerate(steps) if step.kind in (BET, DRAW))
    moves = [each | {"at": at} for each, at in zip(decisions, places, strict=True)]
    return {"link": str(link), "moves": moves} if moves else None
