"""Where players are taken to play otherwise than ``strong`` does."""

from typing import TYPE_CHECKING, NamedTuple

from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.hand import BET
from standpat.solver.model import Locks
from standpat.solver.opponents import Opponent, as_played_by
from standpat.solver.public import Step, choices_at
from standpat.solver.reading import share_beaten

if TYPE_CHECKING:
    from standpat.solver.position import Position


class Assumed(NamedTuple):
    opponents: tuple[tuple[int, Opponent], ...] = ()  # Seats, and their types.
    locks: tuple[tuple[tuple[Step, ...], Floats], ...] = ()  # Decisions, and the chances there.

    def with_lock(self, steps: tuple[Step, ...], chances: Floats | None) -> "Assumed":
        """In place of any lock at that decision. With no chances, it is unlocked."""
        others = tuple(lock for lock in self.locks if lock[0] != steps)
        return self._replace(locks=others if chances is None else (*others, (steps, chances)))

    def chances_at(self, position: "Position", usual: Floats | None = None) -> Floats | None:
        """None if nothing is assumed there. ``usual`` stands in for the position's own chances."""
        hand = position.hand
        if (locked := dict(self.locks).get(position.public.steps)) is not None:
            return locked
        if hand.need != BET or not (opponent := dict(self.opponents).get(hand.turn)):
            return None
        usual = position.chances if usual is None else usual
        return as_played_by(opponent, usual, share_beaten(position), choices_at(hand))

    def locks_from(self, first: "Position") -> Locks:
        """For each decision in the rest of a round. ``first`` itself assumes nothing."""
        locks, start, waiting = {}, len(first.public.steps), [first]
        while waiting:
            position = waiting.pop()
            if (chances := self.chances_at(position)) is not None:
                locks[tuple(step.choice for step in position.public.steps[start:])] = chances
            if position.hand.need == BET:
                waiting += [
                    each
                    for each in map(position.after_choice, choices_at(position.hand))
                    if each.continues_a_round and each.is_solvable and not each.starts_a_solve
                ]
        return locks
