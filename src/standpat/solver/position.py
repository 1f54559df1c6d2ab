"""A point in a hand, with the ranges that play has left there and the solve that covers it.

Everything follows from the public steps alone, so all seats share it and none learns a card from
it. Each thing is worked out when first asked for, and recent hands are remembered, so that one
hand's decisions come from one solve.
"""

import threading
from collections import deque
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from itertools import pairwise
from typing import get_args
from weakref import WeakValueDictionary

import numpy as np

from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.converting import started
from standpat.kernels.limit_engine.hand import BET, DEAL, DRAW, TURN, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS
from standpat.poker.setup import Setup
from standpat.solver import multiway
from standpat.solver.assumed import Assumed
from standpat.solver.dominated import undominated
from standpat.solver.model import Holdings, Ranges, Solution, model_of
from standpat.solver.opponents import Opponent
from standpat.solver.public import Public, Step, choices_at, is_decision, live_seats, stages
from standpat.solver.reading import Reading, likelihood_of

_Key = tuple[Setup, Assumed, tuple[Step, ...]]

_AS_STRONG = Assumed()
_known: "WeakValueDictionary[_Key, Position]" = WeakValueDictionary()
_recent: "deque[Position]" = deque(maxlen=12)
_remembering = threading.Lock()


class Position:
    """With no ``parent``, it starts from ``given`` ranges, or from the deal."""

    def __init__(
        self,
        public: Public,
        parent: "Position | None" = None,
        between: Sequence[HandRecord] = (),
        *,
        given: Ranges | None = None,
        accuracy: float | None = None,
        assumed: Assumed = _AS_STRONG,
    ) -> None:
        self.public, self.hand, self.parent = public, public.hand, parent
        self.model, self.accuracy = model_of(public.setup.variant), accuracy
        self.assumed = assumed
        self._is_from_the_deal: bool = parent._is_from_the_deal if parent else given is None
        self._between = between  # The parent's hand, and each stage from there to this one.
        self._read: dict[tuple[int, Reading], Floats] = {
            (s, reading): r for s, r in (given or {}).items() for reading in get_args(Reading)
        }
        self._played = dict(given or {})

    def after(self, step: Step) -> "Position":
        between = (self.hand, *stages(self.hand, step))
        public = Public(self.public.setup, (*self.public.steps, step), between[-1])
        return Position(public, self, between, accuracy=self.accuracy, assumed=self.assumed)

    def after_choice(self, choice: int) -> "Position":
        return self.after(Step(self.hand.need, self.hand.turn, choice))

    def restarted(self, ranges: Ranges | None = None, accuracy: float | None = None) -> "Position":
        """The same point, to be solved afresh. A seat that ``ranges`` lacks is read as usual."""
        ranges = ranges or {}
        given = {s: ranges[s] if s in ranges else self.read(s) for s in live_seats(self.hand)}
        return Position(self.public, given=given, accuracy=accuracy, assumed=self.assumed)

    def locked(self, chances: Floats | None) -> "Position":
        """The same decision, with its round solved again around these chances, or with none."""
        first, *rest = self._since(lambda position: not position.continues_a_round)
        position = first.restarted(None, self.accuracy)
        position.assumed = self.assumed.with_lock(self.public.steps, chances)
        for later in rest:
            position = position.after(later.public.steps[-1])
        return position

    @property
    def continues_a_round(self) -> bool:
        return bool(
            self.parent
            and self.parent.hand.step == self.hand.step
            and is_decision(self.parent.hand)
        )

    def holdings(self, seat: int) -> Holdings:
        return self.model.holdings(self.hand, seat)

    @cached_property
    def follows_a_table(self) -> bool:
        """Then nothing is solved here, unless it is restarted."""
        return (
            self._is_from_the_deal and is_decision(self.hand) and self.model.has_table(self.public)
        )

    @property
    def is_solvable(self) -> bool:
        hand = self.hand
        if count(hand.live) > 2:
            return multiway.can_solve(hand)
        return is_decision(hand) and self.model.can_solve(hand) and not self.follows_a_table

    @cached_property
    def solution(self) -> Solution | None:
        if not self.is_solvable:
            return None
        if inherited := self._inherited:
            return inherited
        ranges = {seat: self._starting_range(seat) for seat in live_seats(self.hand)}
        if len(ranges) > 2:
            return multiway.solve(self.model, self.public, ranges)
        if not any(self.assumed):
            return self.model.solve(self.public, ranges, self.accuracy)
        locks = self.assumed.locks_from(Position(self.public, given=ranges, accuracy=self.accuracy))
        return self.model.solve(self.public, ranges, self.accuracy, locks)

    @cached_property
    def _inherited(self) -> Solution | None:
        """The parent's solve, if it has this decision with every choice."""
        if not self.parent or not self.is_solvable or self.public.steps[-1].kind not in (BET, DRAW):
            return None
        if any(self.assumed) and not self._keeps_its_locks:
            return None
        for earlier in self.parent._since(lambda position: "solution" in vars(position)):
            _ = earlier.solution  # In order, since a long hand is too deep to recurse through.
        found = self.parent.solution and self.parent.solution.after(self.public.steps[-1].choice)
        if found and self.hand.need == BET and self.hand.cap > self.hand.bets_made >= MOST_BETS:
            lacks = np.isnan(found.values()[:, choices_at(self.hand)]).all(0).any()
            return None if lacks else found
        return found

    @property
    def _keeps_its_locks(self) -> bool:
        """A solve is locked only in its first round of betting, and only between two players."""
        was_two_handed = bool(self.parent and count(self.parent.hand.live) == 2)
        return self.continues_a_round and self.hand.need == BET and was_two_handed

    @property
    def starts_a_solve(self) -> bool:
        return self.is_solvable and not self._inherited

    @cached_property
    def chances(self) -> Floats:
        """How ``strong`` plays each holding of the seat to act, by holding and choice."""
        if self.solution and count(self.hand.live) == 2:
            return self.solution.chances()
        if self.solution:
            chances = self.solution.chances()
        elif self.follows_a_table:
            chances = self.model.blueprint(self.public)
        else:
            cards = self.holdings(self.hand.turn).cards
            chances = undominated(self.hand, cards, self.model.blueprint(self.public))
        assumed = self.assumed.chances_at(self, chances)
        return chances if assumed is None else assumed

    def read(self, seat: int, *, loosely: bool | None = None) -> Floats:
        """A range as it is read: by how ``strong`` plays, allowing that anyone may do otherwise.

        Unless told, it allows far more where the decision is an estimate.
        """
        if loosely is None:
            loosely = self._is_estimated
        return self._read_as(seat, "loose" if loosely else "close")

    def _read_as(self, seat: int, reading: Reading) -> Floats:
        for position in self._since(lambda position: (seat, reading) in position._read):
            if (seat, reading) not in position._read:
                position._read[seat, reading] = position._following(seat, reading)
        return self._read[seat, reading]

    def _starting_range(self, seat: int) -> Floats:
        """For a solve that begins here."""
        if self._is_estimated or any(self.assumed) or not self.is_solvable:
            return self.read(seat)
        return self._read_as(seat, "plain")

    @property
    def _is_estimated(self) -> bool:
        """A hand that waits for a card, or is over, goes by its last decision."""
        hand = self._since(lambda position: is_decision(position.hand))[0].hand
        return count(hand.live) > 2 or not (is_decision(hand) and self.model.can_solve(hand))

    def weights(self, seat: int) -> Floats:
        """The range that the solve has here: as read where it began, and as played since."""
        is_own_start = not self.parent or not self.parent.is_solvable or self.starts_a_solve
        if is_own_start or self.public.steps[-1].kind not in (BET, DRAW):
            return self._starting_range(seat)
        if seat not in self._played:
            self._played[seat] = self._following(seat, None)
        return self._played[seat]

    def _following(self, seat: int, reading: Reading | None) -> Floats:
        """From the parent's range: as it is read, or for None as the solve plays it."""
        if not (parent := self.parent):
            return np.ones(len(self.holdings(seat).names))
        weights = parent._read_as(seat, reading) if reading else parent.weights(seat)
        step = self.public.steps[-1]
        if step.kind in (BET, DRAW) and step.seat == seat:
            if reading:
                weights = weights * likelihood_of(parent, step.choice, reading)
            else:
                played = weights * parent.chances[:, step.choice]
                # A play that no holding makes says nothing of the holding.
                weights = played if played @ parent.holdings(seat).deals > 0 else weights
        for before, after in pairwise(self._between):
            if before.need in (DEAL, TURN):
                weights = self.model.carried(before, after, seat, weights)
        return scaled_up(weights)

    def _since(self, is_done: Callable[["Position"], bool]) -> list["Position"]:
        """The way here from the latest position that is done, or from the first."""
        way = [self]
        while way[-1].parent and not is_done(way[-1]):
            way.append(way[-1].parent)
        return way[::-1]


def scaled_up(weights: Floats) -> Floats:
    """Tiny weights, as after many unlikely plays, would multiply to less than a float can hold."""
    return weights / top if 0 < (top := weights.max()) < 1e-30 else weights


def position_at(
    setup: Setup, steps: Sequence[Step], opponents: Mapping[int, Opponent] | None = None
) -> Position:
    steps, assumed = tuple(steps), Assumed(tuple(sorted((opponents or {}).items())))
    with _remembering:
        for taken in range(len(steps), -1, -1):
            if position := _known.get((setup, assumed, steps[:taken])):
                break
        else:
            hand = started(setup)
            *_, hand = hand, *stages(hand, None)
            position = Position(Public(setup, (), hand), assumed=assumed)
            _known[setup, assumed, ()] = position
        if position in _recent:
            _recent.remove(position)
        for step in steps[taken:]:
            position = position.after(step)
            _known[setup, assumed, position.public.steps] = position
        _recent.append(position)
    return position
