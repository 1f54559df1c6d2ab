"""Who may have a hint, and the little of the hand that the coach is told."""

from typing import NamedTuple

from standpat.baibuu.view import BaiBuuView
from standpat.history.phh.write import history_of, to_phh
from standpat.history.script import Details
from standpat.poker.hand import PokerHand, view_of
from standpat.poker.setup import Setup
from standpat.poker.view import PokerView
from standpat.room.errors import RefusedError
from standpat.room.table import Table
from standpat.solver.opponents import Opponent
from standpat.solver.refusals import cannot_judge, why_no_strategy


class Seats(NamedTuple):
    """The kind of table that the coach must get ready for."""

    game: str
    players: int


class Question(NamedTuple):
    seats: Seats
    phh: str
    opponent: Opponent | None = None


def question_for(table: Table, person: str, turn: str) -> Question | BaiBuuView:
    """The person's decision, with only what their seat has seen."""
    seat, hand = seat_to_advise(table, person, turn), table.hand
    assert hand
    if not isinstance(hand, PokerHand):
        return hand.view(seat)
    if why := why_no_strategy(hand.state.setup):
        raise cannot_judge(why, hand.state.setup.variant)
    seats = seats_to_warm(table)
    assert seats
    details = Details(tournament=table.state.tournament is not None)
    return Question(seats, to_phh(history_of(hand, details), viewer=seat))


def poker_view_for(table: Table, person: str, turn: str) -> PokerView:
    """For a hint that is not the coach's own: the calculator's, or a first one."""
    seat = seat_to_advise(table, person, turn)
    assert isinstance(table.hand, PokerHand)
    return view_of(table.hand.state, seat)  # A copy, which later moves leave alone.


def seat_to_advise(table: Table, person: str, turn: str) -> int:
    if not table.state.has_hints:
        raise RefusedError("Hints are off at this table, unless the host allows them.")
    for seat, member in table.waiting_for().items():
        if member.person == person and table.turn_of(seat) == turn:
            return seat
    raise RefusedError("A hint is only for your own turn, and the hand is not waiting for that.")


def seats_to_warm(table: Table) -> Seats | None:
    return seats_at(table.hand.state.setup) if isinstance(table.hand, PokerHand) else None


def seats_at(setup: Setup) -> Seats | None:
    """None where the hand needs nothing compiled."""
    # A game has one strategy for two players, and one for all larger tables.
    return None if why_no_strategy(setup) else Seats(setup.variant.key, min(len(setup.stacks), 3))
