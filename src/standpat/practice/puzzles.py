"""Finding puzzles: solved decisions where one play is clearly best and the tempting one is wrong.

The tempting play goes by how often the hand is ahead as the cards lie, and so ignores the price,
the cards to come and what this round's bets have said.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from standpat.coach.poker import judge_poker
from standpat.core.errors import FaultError
from standpat.core.moves import Move
from standpat.history.phh.write import to_phh
from standpat.kernels.arrays import Array, Floats, Ints
from standpat.kernels.limit_engine.converting import move_of
from standpat.kernels.limit_engine.hand import BET, CALL, FOLD, RAISE
from standpat.practice.self_play import decisions_of_a_hand
from standpat.practice.table import view_in
from standpat.solver import worths
from standpat.solver.position import Position
from standpat.solver.public import choices_at, live_seats
from standpat.solver.range_hands import hand_at
from standpat.solver.showdown import is_last_round
from standpat.solver.study import played_study

MOST_HANDS = 40  # That are played for one puzzle.
# The least by which the best play beats every other: in small bets, and as a share of the pot.
CLEAR, CLEAR_OF_POT = 0.5, 0.03
_USUAL = 0.9  # How often the solve must make it.
_LIKELY = 0.2  # A holding's weight, as a share of the mean in its range.
_TO_CALL, _TO_BET, _TO_RAISE = 0.4, 0.55, 0.8  # How often a hand is ahead, for each to tempt.
_NEAR, _FURTHER = 100, 100  # Rating points: at first, and more with each hand that had a puzzle.
_VARIETY, _CHECKED = 150, 3
# Two kinds would swamp the rest. Only some searches take a bluff or a trap, and most count a call
# for the price as further from the rating than it is.
_DECEPTIVE, _PRICED, _PRICED_OFF = 0.4, 0.3, 700


class Puzzle(NamedTuple):
    """``phh`` stops at the decision, and has only what its seat saw."""

    phh: str
    tempting: str
    difficulty: int


class _Candidate(NamedTuple):
    position: Position
    holding: str
    best: int
    tempting: int
    difficulty: int


def puzzle_near(game: str, rating: float, seed: int) -> Puzzle:
    """The same for the same arguments and strategies. The longer it looks, the less it asks."""
    rng, found, near = Random(f"{game} {seed}"), list[_Candidate](), _NEAR
    may_deceive = rng.random() < _DECEPTIVE
    priced_off = _PRICED_OFF * (rng.random() > _PRICED)

    def distance(each: _Candidate) -> float:
        is_priced = (each.tempting, each.best) == (FOLD, CALL)
        return abs(each.difficulty - rating) + priced_off * is_priced

    for dealt in range(1, MOST_HANDS + 1):
        for view in decisions_of_a_hand(game, rng, solves=True):
            if len(view.live) == 2 and (study := played_study(view)):
                found += _candidates(study.position, rating, may_deceive, rng)
        close = [c for c in found if distance(c) <= near or dealt == MOST_HANDS]
        close.sort(key=lambda c: distance(c) + rng.uniform(0, _VARIETY))
        for candidate in close[:_CHECKED]:
            if puzzle := _verified(candidate, rng):
                return puzzle
            found.remove(candidate)
        near += _FURTHER * bool(found) * (1 + dealt // 4)
    raise FaultError(f"No puzzle came up in {MOST_HANDS} hands. Ask for another.")


def _candidates(
    position: Position, rating: float, may_deceive: bool, rng: Random
) -> Iterator[_Candidate]:
    """One holding for each way of going wrong here."""
    hand, solution = position.hand, position.solution
    if hand.need != BET or not solution or solution.basis != "solved":
        return
    (names, deals, _), choices = position.holdings(hand.turn), np.array(choices_at(hand))
    weights, values = position.weights(hand.turn), worths.of_holdings(position)[:, choices]
    if (
        len(choices) < 2
        or np.isnan(values[deals > 0]).any()
        or not (masses := weights * deals).any()
    ):
        return
    ranked, best, ahead = np.sort(values), choices[values.argmax(1)], _ahead(position)
    tempting, rows = _tempting(ahead, choices.tolist()), np.arange(len(best))
    leads = ranked[:, -1] - ranked[:, -2]
    deceives = np.where(best == RAISE, ahead < _TO_CALL, ahead >= _TO_RAISE)
    is_puzzle = (
        (best != tempting)
        & (may_deceive | ~deceives)
        & (leads >= (least := max(CLEAR * hand.small_bet, CLEAR_OF_POT * hand.pot)))
        & (position.chances[rows, best] >= _USUAL)
        & (weights * (deals > 0) >= _LIKELY * (masses @ weights) / masses.sum())
    )
    costs = ranked[:, -1] - values[rows, choices.searchsorted(tempting)]
    levels = difficulty(
        np.sqrt(np.fmax(leads, least) * np.fmax(costs, least)) / hand.small_bet,
        (masses @ position.chances / masses.sum())[best],
        deceives,
        (len(choices) > 2) + (not is_last_round(hand)),
    )
    for right in choices.tolist():
        for wrong in choices.tolist():
            if len(places := np.flatnonzero(is_puzzle & (best == right) & (tempting == wrong))):
                off = np.abs(levels[places] - rating)
                likely = masses[places] * (off <= off.min() + _NEAR)
                (place,) = rng.choices(places.tolist(), likely.tolist())
                yield _Candidate(
                    position, names[place], right, wrong, int(round(levels[place], -1))
                )


def difficulty(gaps: Floats, shares: Floats, deceives: Array, extras: int) -> Floats:
    """An estimate, fitted to nobody's answers.

    ``gaps`` is the best play's lead in small bets, and ``shares`` how much of the whole range makes
    it. A bluff or a trap ``deceives``. A third choice and cards to come are ``extras``.
    """
    closeness = np.log2(2 / np.minimum(gaps, 4))
    levels: Floats = 950 + 280 * closeness + 400 * (0.5 - shares) + 250 * deceives + 100 * extras
    return levels


def _ahead(position: Position) -> Floats:
    """How much of the other range, as it was when the round began, each holding beats now."""
    hand, start = position.hand, position
    while start.parent and start.parent.hand.step == hand.step:
        start = start.parent
    other = sum(live_seats(hand)) - hand.turn
    total, edge = position.model.meeting(hand, hand.turn, other, start.weights(other))
    return (total + edge) / np.maximum(2 * total, 1e-300)


def _tempting(ahead: Floats, choices: list[int]) -> Ints:
    faces_a_bet = FOLD in choices
    plays = np.where(faces_a_bet & (ahead < _TO_CALL), FOLD, CALL)
    raises = (RAISE in choices) & (ahead >= (_TO_RAISE if faces_a_bet else _TO_BET))
    return np.where(raises, RAISE, plays)


def _verified(candidate: _Candidate, rng: Random) -> Puzzle | None:
    """With real cards, the coach must suggest the best play and mark every other as a mistake."""
    position, seat = candidate.position, candidate.position.hand.turn
    phh = to_phh(hand_at(position, rng, {seat: {candidate.holding: 1}}), viewer=seat)
    view = view_in(phh)  # As the answer will be judged.
    best: Move | None = move_of(view, candidate.best)
    for move in view.legal_moves:
        if move != best:
            decision = judge_poker(view, move)
            advice = decision.advice
            assert advice
            if decision.mark == "good" or (advice.best.move, advice.basis) != (best, "solved"):
                return None
    tempting = str(move_of(view, candidate.tempting))
    return Puzzle(phh, tempting, candidate.difficulty)
