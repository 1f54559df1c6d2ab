"""Advice on an unfinished hand, and the review of a seat's play."""

from dataclasses import replace

from standpat.baibuu.game import BAI_BUU
from standpat.baibuu.view import BaiBuuView
from standpat.coach.results import Advice, Decision, Review
from standpat.coach.wording import CHIPS_ONLY, label_of
from standpat.core.errors import CannotJudgeError, InputError
from standpat.core.hand import require_seat
from standpat.core.moves import Move
from standpat.games.extras import extra
from standpat.history.given import Source, history_given
from standpat.history.history import History
from standpat.history.script import Details
from standpat.history.turns import View, turn_now, turns_of
from standpat.poker.view import PokerView
from standpat.solver.opponents import Opponent, read_opponent
from standpat.solver.refusals import cannot_judge, why_no_strategy
from standpat.workers.child import report


def advise(hand: Source | View, *, opponent: str | None = None) -> Advice:
    """Every option of the seat to act, from only what that seat can know.

    ``hand`` is a hand in play, a seat's view, an unfinished history, or a file that holds one.
    ``opponent`` is a type that the other poker players are taken to be, such as "never-bluffs".
    """
    kind = read_opponent(opponent)
    if isinstance(hand, PokerView | BaiBuuView):
        return advice_for(hand, every_draw=True, opponent=kind)
    history = history_given(hand, bare_ranks=True)
    assert history.state
    details = history.details
    view = turn_now(history.state, details.hero)
    advice = advice_for(view, every_draw=True, currency=details.currency, opponent=kind)
    return with_tournament_note(advice, details)


def review(hand: Source, seat: int | None = None, *, opponent: str | None = None) -> Review:
    """Judge each of a seat's moves so far. By default the seat is the history's own player."""
    return review_of(history_given(hand), seat, read_opponent(opponent))


def advice_for(
    view: View, *, every_draw: bool = False, currency: str = "", opponent: Opponent | None = None
) -> Advice:
    if not view.legal_moves:
        raise InputError("It is not this seat's turn.")
    if isinstance(view, BaiBuuView):
        advice: Advice = extra(BAI_BUU, "coach").advise_setting(view)
        return advice
    _require_strategy(view)
    from standpat.coach.poker import advise_poker  # The room opens without NumPy.

    return advise_poker(view, every_draw=every_draw, currency=currency, opponent=opponent)


def review_of(
    history: History, seat: int | None = None, opponent: Opponent | None = None
) -> Review:
    assert history.state
    seat = history.details.hero if seat is None else require_seat(seat, len(history.players))
    if seat is None:
        raise InputError("The hand does not say whose it is, so name the seat to review.")
    decisions = []
    for event, view, move in turns_of(history.state, seat):
        report()  # In a worker, this stops a review that nobody is waiting for.
        decisions.append(replace(judge_in(history, view, move, opponent), event=event))
    return Review(seat, tuple(decisions), history.details.in_tournament)


def with_tournament_note(advice: Advice, details: Details) -> Advice:
    if not details.in_tournament:
        return advice
    return replace(advice, notes=(*advice.notes, CHIPS_ONLY), chips_only=True)


def judge_in(
    history: History, view: View, move: Move, opponent: Opponent | None = None
) -> Decision:
    """A move at one of a history's turns."""
    decision = judge(view, move, currency=history.details.currency, opponent=opponent)
    advice = decision.advice and with_tournament_note(decision.advice, history.details)
    return replace(decision, advice=advice)


def judge(
    view: View, move: Move, *, currency: str = "", opponent: Opponent | None = None
) -> Decision:
    """One move. If it can't be judged, the answer says why."""
    try:
        if isinstance(view, BaiBuuView):
            decision: Decision = extra(BAI_BUU, "coach").judge_setting(view, move)
            return decision
        _require_strategy(view)
        from standpat.coach.poker import judge_poker

        return judge_poker(view, move, currency=currency, opponent=opponent)
    except CannotJudgeError as error:
        name, decimals = ("Setting", 0) if isinstance(view, BaiBuuView) else _terms(view)
        label = label_of(move, decimals, currency)
        return Decision(name, move, label, None, why_not=str(error), why_not_id=error.why_id)


def _require_strategy(view: PokerView) -> None:
    if why := why_no_strategy(view.setup):
        raise cannot_judge(why, view.setup.variant)


def _terms(view: PokerView) -> tuple[str, int]:
    return view.round, view.setup.decimals
