"""Studying a decision: both ranges, and what every holding does and is worth."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from standpat.baibuu.view import BaiBuuView
from standpat.core.cards import UNKNOWN
from standpat.core.errors import CannotJudgeError, IllegalMoveError, InputError
from standpat.core.hand import require_seat
from standpat.core.moves import RAISES, Move, checked
from standpat.core.numbers import plain
from standpat.games.arguments import described
from standpat.history.given import Source, history_given
from standpat.history.turns import as_heard, turn_now
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.converting import choice_of
from standpat.kernels.limit_engine.hand import OVER
from standpat.poker.state import PokerState
from standpat.poker.view import PokerView
from standpat.solver import worths
from standpat.solver.face_up import steps_dealing
from standpat.solver.given_ranges import Given, read_ranges, read_strategy, require_meeting
from standpat.solver.model import ACCURACY, Basis
from standpat.solver.opponents import Opponent, read_opponent
from standpat.solver.position import Position, position_at
from standpat.solver.public import (
    choices_at,
    is_decision,
    live_seats,
    move_for,
    steps_of,
    steps_to_study,
)

_FINEST = 0.00001
_SURPRISING = 0.25  # The share of a range that is there only because anyone may do anything.
_NOT_POKER = "Only poker has ranges to study. For the best way to set a hand, use advise."


@dataclass(frozen=True, eq=False, repr=False)
class Study:
    """A point in a hand as a watcher sees it. Amounts are in chips, or a history's own unit."""

    position: Position

    @property
    def seat(self) -> int | None:
        """Who acts. None while a face-up card is due, and once the hand is over."""
        return self.position.hand.turn if is_decision(self.position.hand) else None

    @property
    def moves(self) -> tuple[Move, ...]:
        hand = self.position.hand
        return tuple(move_for(hand, choice) for choice in choices_at(hand))

    @property
    def is_over(self) -> bool:
        return self.position.hand.need == OVER

    @property
    def basis(self) -> Basis:
        position = self.position
        while position.hand.need == OVER and position.parent:
            position = position.parent
        return position.solution.basis if position.solution else "estimate"

    @cached_property
    def exploitability(self) -> float | None:
        chips = self.position.solution.exploitability() if self.position.solution else None
        return None if chips is None else chips / self._unit

    def range(self, seat: int) -> dict[str, float]:
        seat, position = require_seat(seat, self.position.hand.seats), self.position
        if seat not in live_seats(position.parent.hand if position.parent else position.hand):
            raise InputError(f"{position.public.setup.names[seat]} is out of the hand.")
        names, places = self._possible(seat)
        return dict(zip(names, position.weights(seat)[places].tolist(), strict=True))

    def strategy(self) -> dict[str, tuple[float, ...]]:
        self._require_decision()
        return self._by_holding(self.position.chances)

    def values(self) -> dict[str, tuple[float, ...]]:
        self._require_decision()
        return self._by_holding(self._values / self._unit)

    def value(self, seat: int) -> float:
        return self._range_values[require_seat(seat, self.position.hand.seats)] / self._unit

    def play(self, move: Move | str) -> "Study":
        self._require_decision()
        choice = _choice_among(self.moves, move)
        return Study(self.position.after_choice(choice))

    def deal(
        self, cards: str | Iterable[str], lost: Mapping[int, str | Iterable[str]] | None = None
    ) -> "Study":
        """``lost`` is, by seat, the down cards that a table card takes."""
        position = self.position
        for step in steps_dealing(position.public, cards, lost or {}):
            position = position.after(step)
        for seat in live_seats(position.hand):
            if not position.weights(seat) @ position.holdings(seat).deals > 0:
                name = position.public.setup.names[seat]
                raise InputError(f"Nothing in {name}'s range allows those cards to be seen.")
        return Study(position)

    def lock(self, strategy: Mapping[str, Sequence[float]]) -> "Study":
        """The same decision, where these holdings play so and the rest as they do now."""
        self._require_decision()
        return Study(self.position.locked(read_strategy(self.position, strategy)))

    def __repr__(self) -> str:
        names = self.position.public.setup.names
        due = "over" if self.is_over else "a card is due"
        state = due if self.seat is None else f"{names[self.seat]} to act"
        return f"<Study of {self.position.public.setup.variant.title}: {state}>"

    @property
    def _unit(self) -> int:
        unit: int = 10**self.position.public.setup.decimals
        return unit

    @cached_property
    def _values(self) -> Floats:
        return worths.of_holdings(self.position)

    @cached_property
    def _range_values(self) -> list[float]:
        return worths.of_ranges(self.position)

    def _possible(self, seat: int) -> tuple[list[str], list[int]]:
        holdings = self.position.holdings(seat)
        places = np.flatnonzero(holdings.deals).tolist()
        return [holdings.names[place] for place in places], places

    def _by_holding(self, table: Floats) -> dict[str, tuple[float, ...]]:
        names, places = self._possible(self.position.hand.turn)
        rows = table[np.ix_(places, choices_at(self.position.hand))].tolist()
        return dict(zip(names, map(tuple, rows), strict=True))

    def _require_decision(self) -> None:
        if self.seat is None:
            raise IllegalMoveError(
                "The hand is over." if self.is_over else "Nobody acts yet: a face-up card is due."
            )


def study(
    hand: Source | PokerView,
    *,
    ranges: Given | None = None,
    accuracy: float | None = None,
    opponent: str | None = None,
) -> Study:
    """The decision that a hand waits for. No down card is looked at.

    ``ranges`` is, by seat, range text or weights by holding. ``accuracy`` is the exploitability
    wanted, as a share of the pot. ``opponent`` is the type of everyone but the seat to act.
    """
    wanted = ACCURACY if accuracy is None else plain(accuracy)
    if (
        isinstance(wanted, bool)
        or not isinstance(wanted, int | float)
        or not _FINEST <= wanted <= 1
    ):
        raise InputError(
            f"Accuracy is a share of the pot, from {_FINEST:.5f} to 1, not {described(accuracy)}."
        )
    position = _position_of(hand, read_opponent(opponent))
    given = {} if ranges is None else read_ranges(position, ranges)
    if given:
        require_meeting(position := position.restarted(given, wanted))
    elif accuracy is not None or not _is_settled(position, wanted):
        position = position.restarted(None, wanted)
    return Study(position)


def study_of(view: PokerView, opponent: Opponent | None = None) -> Study:
    """The same for a seat at the table, with no more work than a hint can wait for."""
    return Study(settled(_position_of(view, opponent)))


def settled(position: Position) -> Position:
    """The same decision, solved again if its line is too rare for the solve that covers it."""
    is_settled = _is_settled(position, None if position.starts_a_solve else ACCURACY)
    return position if is_settled else position.restarted()


def played_study(view: PokerView) -> Study | None:
    """As ``strong`` plays it. A new solve in mid-round would let an opponent steer its ranges."""
    if UNKNOWN in view.cards or (steps := steps_of(view.setup, view.events, view.seat)) is None:
        return None
    return Study(position_at(view.setup, steps))


def _is_settled(position: Position, accuracy: float | None) -> bool:
    """Whether the solve is good here too. It spends little on lines that it seldom comes to."""
    if not position.solution:
        return not (position.follows_a_table and position.model.can_solve(position.hand))
    if position.solution.basis == "estimate" and len(live_seats(position.hand)) == 2:
        return False  # The round began with more players, and can now be solved.
    for seat in live_seats(position.hand):
        deals = position.holdings(seat).deals
        played, read = position.weights(seat) * deals, position.read(seat) * deals
        if np.abs(played / played.sum() - read / read.sum()).sum() / 2 > _SURPRISING:
            return False
    return not accuracy or (position.solution.exploitability() or 0) <= accuracy * position.hand.pot


def _position_of(hand: Source | PokerView | BaiBuuView, opponent: Opponent | None) -> Position:
    view = hand if isinstance(hand, PokerView | BaiBuuView) else _view_of(hand)
    if isinstance(view, BaiBuuView):
        raise CannotJudgeError(_NOT_POKER)
    setup, steps = view.setup, steps_to_study(view)
    if (position := position_at(setup, steps)).hand.need == OVER:
        raise InputError("The hand is over.")
    if not opponent:
        return position
    if not is_decision(position.hand):
        raise InputError("A type of opponent needs a seat to act, and a face-up card is due.")
    others = set(range(position.hand.seats)) - {position.hand.turn}
    return position_at(setup, steps, dict.fromkeys(others, opponent))


def _view_of(hand: Source) -> PokerView:
    history = history_given(hand, bare_ranks=True)
    if not isinstance(state := history.state, PokerState):
        raise CannotJudgeError(_NOT_POKER)
    if any(wait.need in ("bet", "draw") for wait in state.waits):
        view = turn_now(state)
        assert isinstance(view, PokerView)
        return view
    if not state.waits:
        raise InputError("The hand is over.")
    return PokerView(state.setup, None, tuple(event for _, event in as_heard(state, None)))


def _choice_among(moves: Sequence[Move], given: Move | str) -> int:
    """A draw may name real cards, or give ?? for each."""
    for move in moves:
        if given in (move, str(move)):
            return choice_of(move)
    wanted = checked(given)
    for move in moves:
        is_alike = move.action == wanted.action or {move.action, wanted.action} <= RAISES
        if (
            is_alike
            and wanted.amount in (None, move.amount)
            and len(move.cards) == len(wanted.cards)
        ):
            return choice_of(move)
    raise IllegalMoveError(f"You can't {wanted} here. The moves are: {', '.join(map(str, moves))}.")
