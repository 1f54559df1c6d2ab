"""A point in a hand, with the ranges that play has left there and the solve that covers it.

Everything follows from the public steps alone, so all seats share it and none learns a card from
it. Each thing is worked out when first asked for, and recent hands are remembered, so that one
hand's decisions come from one solve.
"""

import threading
from collections import deque
from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import pairwise
from weakref import WeakValueDictionary

import numpy as np

from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.converting import started
from standpat.kernels.limit_engine.hand import BET, DEAL, DRAW, TURN, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS
from standpat.poker.setup import Setup
from standpat.solver.blueprint import likelihoods
from standpat.solver.dominated import undominated
from standpat.solver.model import Holdings, Ranges, Solution, model_of
from standpat.solver.public import Public, Step, choices_at, is_decision, live_seats, stages

_known: "WeakValueDictionary[tuple[Setup, tuple[Step, ...]], Position]" = WeakValueDictionary()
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
    ) -> None:
        self.public, self.hand, self.parent = public, public.hand, parent
        self.model, self.accuracy = model_of(public.setup.variant), accuracy
        self._between = between  # The parent's hand, and each stage from there to this one.
        self._read = dict(given or {})
        self._played = dict(given or {})

    def after(self, step: Step) -> "Position":
        between = (self.hand, *stages(self.hand, step))
        public = Public(self.public.setup, (*self.public.steps, step), between[-1])
        return Position(public, self, between, accuracy=self.accuracy)

    def after_choice(self, choice: int) -> "Position":
        return self.after(Step(self.hand.need, self.hand.turn, choice))

    def restarted(self, ranges: Ranges | None = None, accuracy: float | None = None) -> "Position":
        """The same point, to be solved afresh. A seat that ``ranges`` lacks is read as usual."""
        ranges = ranges or {}
        given = {s: ranges[s] if s in ranges else self.read(s) for s in live_seats(self.hand)}
        return Position(self.public, given=given, accuracy=accuracy)

    def holdings(self, seat: int) -> Holdings:
        return self.model.holdings(self.hand, seat)

    @property
    def is_solvable(self) -> bool:
        hand = self.hand
        return is_decision(hand) and count(hand.live) == 2 and self.model.can_solve(hand)

    @cached_property
    def solution(self) -> Solution | None:
        if not self.is_solvable:
            return None
        if inherited := self._inherited:
            return inherited
        ranges = {seat: self.read(seat) for seat in live_seats(self.hand)}
        return self.model.solve(self.public, ranges, self.accuracy)

    @cached_property
    def _inherited(self) -> Solution | None:
        """The parent's solve, if it has this decision with every choice."""
        if not self.parent or not self.is_solvable or self.public.steps[-1].kind not in (BET, DRAW):
            return None
        for earlier in self.parent._since(lambda position: "solution" in vars(position)):
            _ = earlier.solution  # In order, since a long hand is too deep to recurse through.
        found = self.parent.solution and self.parent.solution.after(self.public.steps[-1].choice)
        if found and self.hand.need == BET and self.hand.cap > self.hand.bets_made >= MOST_BETS:
            lacks = np.isnan(found.values()[:, choices_at(self.hand)]).all(0).any()
            return None if lacks else found
        return found

    @property
    def starts_a_solve(self) -> bool:
        return self.is_solvable and not self._inherited

    @cached_property
    def chances(self) -> Floats:
        """How ``strong`` plays each holding of the seat to act, by holding and choice."""
        if self.solution:
            return self.solution.chances()
        cards = self.holdings(self.hand.turn).cards
        return undominated(self.hand, cards, self.model.blueprint(self.public))

    def read(self, seat: int) -> Floats:
        """A range as it is read: by how ``strong`` plays, allowing that anyone may do otherwise."""
        for position in self._since(lambda position: seat in position._read):
            if seat not in position._read:
                position._read[seat] = position._following(seat, as_read=True)
        return self._read[seat]

    def weights(self, seat: int) -> Floats:
        """The range that the solve has here: as read where it began, and as played since."""
        is_own_start = not self.parent or not self.parent.is_solvable or self.starts_a_solve
        if is_own_start or self.public.steps[-1].kind not in (BET, DRAW):
            return self.read(seat)
        if seat not in self._played:
            self._played[seat] = self._following(seat, as_read=False)
        return self._played[seat]

    def _following(self, seat: int, *, as_read: bool) -> Floats:
        if not (parent := self.parent):
            return np.ones(len(self.holdings(seat).names))
        weights, step = (
            parent.read(seat) if as_read else parent.weights(seat),
            self.public.steps[-1],
        )
        if step.kind in (BET, DRAW) and step.seat == seat:
            chances, is_solved = parent.chances, parent.is_solvable
            if as_read:
                weights = weights * likelihoods(parent.hand, chances, step.choice, is_solved)
            elif (played := weights * chances[:, step.choice]) @ parent.holdings(seat).deals > 0:
                weights = played  # A play that no holding makes says nothing of the holding.
        for before, after in pairwise(self._between):
            if before.need in (DEAL, TURN):
                weights = self.model.carried(before, after, seat, weights)
        # A long run of unlikely plays would otherwise leave nothing that a float can hold.
        return weights / top if 0 < (top := weights.max()) < 1e-30 else weights

    def _since(self, is_done: Callable[["Position"], bool]) -> list["Position"]:
        """The way here from the latest position that is done, or from the first."""
        way = [self]
        while way[-1].parent and not is_done(way[-1]):
            way.append(way[-1].parent)
        return way[::-1]


def position_at(setup: Setup, steps: Sequence[Step]) -> Position:
    steps = tuple(steps)
    with _remembering:
        for taken in range(len(steps), -1, -1):
            if position := _known.get((setup, steps[:taken])):
                break
        else:
            hand = started(setup)
            position = _known[setup, ()] = Position(
                Public(setup, (), [hand, *stages(hand, None)][-1])
            )
        if position in _recent:
            _recent.remove(position)
        for step in steps[taken:]:
            position = position.after(step)
            _known[setup, position.public.steps] = position
        _recent.append(position)
    return position
