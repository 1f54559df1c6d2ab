"""How ``strong`` will play the rest of a round, as plain data that needs no solver to follow."""

from collections import deque
from typing import NamedTuple

from standpat.core.moves import Action, Move
from standpat.poker.events import Acted, Event
from standpat.poker.view import PokerView

_MOST_TURNS = 300  # Looked at, nearest first. A round between two players has about ten.


class Plan(NamedTuple):
    """``turns`` is the chance of each move, by what everyone does after ``events``."""

    events: tuple[Event, ...]
    turns: dict[tuple[Action, ...], dict[Move, float]]

    def chances(self, view: PokerView) -> dict[Move, float] | None:
        """None for a decision that it does not cover."""
        before, since = view.events[: len(self.events)], view.events[len(self.events) :]
        actions = tuple(event.action for event in since if isinstance(event, Acted))
        if tuple(before) != self.events or len(actions) < len(since):
            return None
        chances = self.turns.get(actions, {})
        return chances if chances and set(chances) <= set(view.legal_moves) else None


def plan_round(view: PokerView) -> Plan | None:
    """From one solve, for the seat's own cards. None where the decision is not solved."""
    # The room follows plans without NumPy.
    from standpat.kernels.limit_engine.hand import BET
    from standpat.solver.public import choices_at, move_for
    from standpat.solver.real_cards import holding_of, mix_of
    from standpat.solver.study import played_study

    study = played_study(view)
    if not study or not study.position.is_solvable:
        return None
    first, holding = study.position, holding_of(study.position, view)
    plan = Plan(tuple(view.events), {(): mix_of(first, view)})
    waiting = deque([(tuple[Action, ...](), first)] if first.hand.need == BET else [])
    for _ in range(_MOST_TURNS):
        if not waiting:
            break
        actions, position = waiting.popleft()
        moves = {choice: move_for(position.hand, choice) for choice in choices_at(position.hand)}
        if actions and position.hand.turn == view.seat:
            chances = position.chances[holding]
            plan.turns[actions] = {move: float(chances[choice]) for choice, move in moves.items()}
        for choice, move in moves.items():
            if position.hand.turn == view.seat and not plan.turns[actions].get(move):
                continue
            then = position.after_choice(choice)
            is_this_round = then.hand.need == BET and then.hand.street == first.hand.street
            if is_this_round and then.is_solvable and not then.starts_a_solve:
                waiting.append(((*actions, move.action), then))
    return plan
