"""What each move is worth, and how far the coach trusts that. Amounts are in whole chips.

Every doubt goes into a value's standard error, so the table shows all that a mark rests on.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import hypot, sqrt

from standpat.coach.equity import pot_odds
from standpat.coach.showdown import Showdown
from standpat.coach.spot import Aim, Spot
from standpat.core.moves import RAISES, STAND_PAT, Move
from standpat.kernels.limit_engine.converting import choice_of
from standpat.kernels.limit_engine.hand import BET, DRAW
from standpat.solver.estimates import Worth
from standpat.solver.position import Position
from standpat.solver.public import cost_of
from standpat.solver.worths import of_moves

NOISE = 2.0  # Standard errors.
LEAST = 0.1  # Small bets.
USUAL = 0.5  # Of the strategy's mix.
BLUFFS = 0.1  # The share of a bettor's range that the looser read gives to any hand at all.
# Standard errors that sampling does not show, as shares of the pot.
_ESTIMATED, _OFF_THE_PATH, _VALUE_NETWORK = 0.0075, 0.02, 0.03
_RARE = 0.01  # A play that a whole range makes less often than this was seldom met in training.


@dataclass(frozen=True)
class Findings:
    """``looser`` is what a call or a pat hand is worth if the rival bluffs more than is read."""

    spot: Spot
    showdown: Showdown
    worths: dict[Move, Worth]
    aims: dict[Move, Aim]
    plain: list[Move]
    looser: dict[Move, float]

    def gap(self, one: Move, other: Move) -> float:
        return self.worths[one].chips - self.worths[other].chips

    def margin(self, one: Move, other: Move) -> float:
        return NOISE * hypot(self.worths[one].stderr, self.worths[other].stderr)

    def is_better(self, one: Move, other: Move) -> bool:
        """Clearly so."""
        least = LEAST * self.spot.view.stakes.small_bet
        return self.gap(one, other) > max(self.margin(one, other), least)

    def richest(self, moves: Sequence[Move]) -> Move:
        return max(moves, key=lambda move: self.worths[move].chips)


def findings_for(spot: Spot, moves: Sequence[Move]) -> Findings:
    showdown, hand = Showdown(spot), spot.position.hand
    worths = of_moves(spot.position, spot.view, moves)
    # The seat can always fold later, so no move loses more than it puts in.
    chips = {m: max(worths[m].chips, float(-cost_of(hand, choice_of(m)))) for m in moves}
    plain_draws = (move for move in moves if spot.aim(move, 0) == "plain")
    equity = showdown.equity(max(plain_draws, key=chips.__getitem__) if spot.is_draw else None)
    aims = {move: spot.aim(move, equity) for move in moves}
    looser = _against_bluffs(spot, showdown, chips)
    plain = [move for move in moves if spot.is_plain(move, aims[move])]
    error = _model_error(spot, chips)

    def doubted(move: Move) -> Worth:
        # A sure winner or loser that is only called or checked has little left to be wrong about.
        spread = 1 if move.action in RAISES else 2 * sqrt(equity * (1 - equity))
        doubts = [worths[move].stderr, error * spread * (move.action != "fold")]
        if move in looser:
            doubts.append((looser[move] - chips[move]) / NOISE)
        if move not in plain and spot.study.basis == "estimate":
            # Its gain is from how the networks answer it, which they may have learnt badly.
            share = 0.5 if spot.mix.get(move, 0) >= USUAL else 1
            doubts.append(share * max(chips[move] - max(chips[m] for m in plain), 0) / NOISE)
        return Worth(chips[move], hypot(*doubts), worths[move].at_once)

    return Findings(spot, showdown, {move: doubted(move) for move in moves}, aims, plain, looser)


def _against_bluffs(spot: Spot, showdown: Showdown, chips: dict[Move, float]) -> dict[Move, float]:
    """Only where the read makes a mistake of calling a bet, or of standing pat against a pat."""
    view = spot.view
    if spot.opponent == "never-bluffs":  # Then it is the player's own read.
        return {}
    if spot.made_hand() and view.draws[spot.rival][-1:] == [0] and spot.is_draw:
        move, given_up = STAND_PAT, max(chips.values())
    elif view.to_call and view.street:
        move, given_up = next(move for move in chips if move.action == "call"), 0.0
    else:
        return {}
    if chips[move] >= given_up - LEAST * view.stakes.small_bet:
        return {}
    gain = showdown.equity(move, bluffing=True) - showdown.equity(move)
    return {move: chips[move] + BLUFFS * gain * sum(pot_odds(view))} if gain > 0 else {}


def _model_error(spot: Spot, chips: dict[Move, float]) -> float:
    study, pot = spot.study, sum(pot_odds(spot.view))
    if study.basis == "estimate":
        return pot * (_OFF_THE_PATH if _is_off_the_path(spot.position) else _ESTIMATED)
    unsettled = (study.exploitability or 0) * 10**spot.view.setup.decimals
    # In an exact solution a hand makes only its best plays. One hand can be further off than most.
    regret = max(chips[m] for m in spot.mix) - sum(chips[m] * p for m, p in spot.mix.items())
    # A network's errors mostly cancel between plays that go on, but not against a fold.
    network = _VALUE_NETWORK * (1 if spot.view.to_call else 0.5) * (study.basis != "solved")
    return hypot(max(unsettled, regret), pot * network)


def _is_off_the_path(position: Position) -> bool:
    """Whether somebody still in the hand has made a play that hardly any holding would."""
    live = position.hand.live
    while parent := position.parent:
        step, position = position.public.steps[-1], parent
        if step.kind in (BET, DRAW) and live >> step.seat & 1:
            weights = parent.read(step.seat) * parent.holdings(step.seat).deals
            if weights @ parent.chances[:, step.choice] < _RARE * weights.sum():
                return True
    return False
