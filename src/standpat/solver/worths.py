"""What a move, a holding and a whole range win from a position, in the engine's whole chips."""

from collections.abc import Sequence

import numpy as np

from standpat.core.moves import Move
from standpat.kernels.arrays import Floats
from standpat.kernels.limit_engine.bitsets import bits_of
from standpat.kernels.limit_engine.converting import choice_of
from standpat.kernels.limit_engine.hand import BET, CALL, DRAW, FOLD, OVER, RAISE
from standpat.poker.view import PokerView
from standpat.solver import estimates, multiway
from standpat.solver.estimates import Worth
from standpat.solver.model import DrawingSolution
from standpat.solver.position import Position
from standpat.solver.public import choices_at, cost_of, is_decision, live_seats
from standpat.solver.real_cards import holding_of
from standpat.solver.subgame.trees import Node, pot_of


def of_holdings(position: Position) -> Floats:
    """By holding and choice, for the seat to act."""
    values = position.solution.values() if position.solution else estimates.values_of(position)
    if (hand := position.hand).need != BET:
        return values
    values = values.copy()
    if FOLD in choices_at(hand):
        values[:, FOLD] = 0  # Exactly, whatever the rounding.
    elif position.solution and not cost_of(hand, CALL) and not any(position.assumed):
        # However ill the solve plays on in a rare line, a seat that checks is free to give up.
        values[:, CALL] = np.maximum(values[:, CALL], 0)
    return values


def of_moves(position: Position, view: PokerView, moves: Sequence[Move]) -> dict[Move, Worth]:
    """Some real moves of the seat to act, whose view of this decision it must be."""
    if not (solution := position.solution):
        return estimates.worths_of(position, view, moves)
    if position.hand.need == DRAW:
        assert isinstance(solution, DrawingSolution)
        held, thrown = bits_of(view.cards), {move: bits_of(move.cards) for move in moves}
        return {m: Worth(solution.value_of_draw(held ^ c, c), 0.0, 0.0) for m, c in thrown.items()}
    holding = holding_of(position, view)
    values, worths = of_holdings(position)[holding], {}
    for move in moves:
        if (choice := choice_of(move)) in choices_at(position.hand):
            at_once = _folds_at_once(position, holding) if choice == RAISE else 0.0
            worths[move] = Worth(float(values[choice]), 0.0, at_once)
        else:  # A raise past the cap, which another room allowed.
            worths |= estimates.worths_of(position, view, [move])
    return worths


def _folds_at_once(position: Position, holding: int) -> float:
    if isinstance(position.solution, multiway.Decision):
        return position.solution.folds_to_a_raise()
    raised, seat = position.after_choice(RAISE), position.hand.turn
    if raised.hand.step != position.hand.step:
        return 0.0
    other = raised.hand.turn
    weights = position.weights(other)
    folds, total = (
        position.model.meeting(position.hand, seat, other, each).total[holding]
        for each in (weights * raised.chances[:, FOLD], weights)
    )
    return float(folds / total) if total else 0.0


def of_ranges(position: Position) -> list[float]:
    """By seat. Sampled, except at a solved decision and at the end of a two-handed pot."""
    hand, live = position.hand, live_seats(position.hand)
    values = [0.0] * hand.seats
    if len(live) == 1 and not hand.forced_out:
        values[live[0]] = hand.pot
    elif len(live) == 2 and (position.solution or hand.need == OVER):
        seat = live[0] if hand.need == OVER else hand.turn
        values[seat] = _two_handed(position, seat, sum(live) - seat)
        values[sum(live) - seat] = hand.pot - values[seat]
    elif isinstance(position.solution, multiway.Decision):
        values = position.solution.values_of_ranges()
    else:
        values = estimates.values_of_ranges(position)
    parent = position.parent
    if parent and hand.street > parent.hand.street and not is_decision(hand):
        # A bet that has just come back uncalled was in the pot, so it counts as won.
        step = position.public.steps[-1]
        for seat in live:
            paid = cost_of(parent.hand, step.choice) * (seat == step.seat)
            values[seat] += hand.stacks[seat] - parent.hand.stacks[seat] + paid
    return [float(value) for value in values]


def _two_handed(position: Position, seat: int, other: int) -> float:
    hand = position.hand
    masses = position.weights(seat) * position.holdings(seat).deals
    total, edge = position.model.meeting(hand, seat, other, position.weights(other))
    if not (pairs := masses @ total) > 0:  # A line that no two holdings take together.
        masses = position.holdings(seat).deals
        pairs = masses @ total
    if not position.solution:  # The showdown.
        chips, stake = pot_of(hand).payoff(Node("showdown", 0, 0, (0, 0)), int(seat > other))
        return float(chips + stake * (masses @ edge) / pairs)
    played = (position.chances * np.nan_to_num(position.solution.values())).sum(1)
    return float((masses * total) @ played / pairs)
