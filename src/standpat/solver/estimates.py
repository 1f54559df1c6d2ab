"""What each move is worth where no solve covers the decision, by playing the hand out."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

import numpy as np

from standpat.core.moves import Move
from standpat.kernels.arrays import Array, Floats
from standpat.kernels.limit_engine.bitsets import bits_of, lowest_few, ranks_of
from standpat.kernels.limit_engine.converting import choice_of, hand_of
from standpat.kernels.limit_engine.hand import BET, CHOICES, DRAW, FOLD, RAISE, SEATS, HandRecord
from standpat.kernels.limit_engine.network import MOST_BETS
from standpat.kernels.neural.buffers import playing_buffers
from standpat.kernels.neural.engine_bridge import records
from standpat.kernels.neural.move_values import (
    HANDS,
    NOBODY,
    PLAIN_DRAWS,
    USUAL,
    Opponents,
    Results,
    Trial,
    value_moves,
)
from standpat.poker.view import PokerView
from standpat.solver.deals import sample_deals
from standpat.solver.neural.network import Network
from standpat.solver.position import Position
from standpat.solver.public import choices_at, cost_of, is_decision, live_seats
from standpat.solver.showdown import counting, strength_with
from standpat.solver.strategies import shipped_network, strategy_for_rollouts
from standpat.workers.child import report

_ROLLOUTS, _FOR_EVERY_HOLDING, _FOR_WHOLE_RANGES = 4096, 200_000, 50_000
_TO_CHOOSE_A_STYLE = 0.1  # For each style, as a share of the rollouts.
_DEALS, _ALIKE = 4096, 12  # The second is how many groups of holdings each choose a style.
# After the first round the networks fold too often in a large pot, and most of all to a raise.
_CHEAP, _NEVER_CHEAP = (0.3, 0.7), (1e-9, 1e-9)


class Worth(NamedTuple):
    """Amounts are in the engine's whole chips, from here on."""

    chips: float
    stderr: float  # Of the sampling alone.
    at_once: float  # How often everyone folds in this round.


class Gain(NamedTuple):
    chips: float
    stderr: float


def worths_of(position: Position, view: PokerView, moves: Sequence[Move]) -> dict[Move, Worth]:
    """For the real cards of the seat to act. A move's worth is the same whatever else is asked."""
    hand = hand_of(view)
    assert hand
    seat = hand.turn
    own = Trial(seat, hand.cards[seat] & ~hand.up[seat], hand.thrown[seat])
    rollouts = _Rollouts(position, seat, own.cards | own.thrown)
    worths = dict.fromkeys(moves, Worth(0.0, 0.0, 0.0))
    for move in (move for move in moves if move.action != "fold"):
        trial = replace(own, choice=choice_of(move), discards=bits_of(move.cards))
        (chips,), (at_once,), _ = rollouts.in_best_style(records(trial), _ROLLOUTS)
        mean = max(chips.mean(), -cost_of(hand, trial.choice))  # It can fold at the next chance.
        worths[move] = Worth(*map(float, (mean, chips.std(ddof=1) / _ROLLOUTS**0.5, at_once)))
    return worths


def values_of(position: Position) -> Floats:
    """By holding and choice, with NaN for an illegal one. It is far noisier than ``worths_of``."""
    hand, (_, deals, cards) = position.hand, position.holdings(position.hand.turn)
    held = {int(place): int(cards[place]) for place in np.flatnonzero(deals)}
    places = sorted(held, key=lambda place: strength_with(hand, held[place] | hand.up[hand.turn]))
    values = np.full((len(cards), CHOICES), np.nan)
    values[:, choices_at(hand)] = 0
    rollouts, played = _Rollouts(position, hand.turn), _played(hand)
    for choice in played:
        # Hands that keep the same cards are tried as one.
        keys = [_kept(held[place], choice) if hand.need == DRAW else place for place in places]
        tried = dict(zip(keys, places, strict=True))
        each = min(_FOR_EVERY_HOLDING // (len(tried) * len(played)), _ROLLOUTS)
        means = np.zeros(len(cards))
        for alike in np.array_split([*tried.values()], min(_ALIKE, len(tried))):
            report()  # It takes seconds, and a student may have moved on.
            trials = np.repeat(records(Trial(hand.turn, choice=choice)), len(alike))
            trials["cards"], trials["seed"] = cards[alike], alike
            means[alike] = rollouts.in_best_style(trials, each).chips.mean(1)
        least = -cost_of(hand, choice)
        values[places, choice] = np.maximum(means[[tried[key] for key in keys]], least)
    return values


def _kept(cards: int, drawn: int) -> int:
    """The ranks that count after discarding."""
    return lowest_few(ranks_of(counting(cards)), 4 - drawn)


def gain_by_playing(position: Position, chances: Floats, rollouts: int, seed: int) -> Gain:
    """What the range of the seat to act wins with these chances here, beyond ``strong``'s."""
    hand, (_, deals, cards) = position.hand, position.holdings(position.hand.turn)
    played = _played(hand)
    changes, masses = (chances - position.chances)[:, played], deals * position.weights(hand.turn)
    # Holdings are tried as often as their play changes.
    sizes = np.abs(changes).max(1)
    if not (changed := masses @ sizes) > 0:
        return Gain(0.0, 0.0)
    tried = np.random.default_rng(seed).choice(len(cards), rollouts, p=masses * sizes / changed)
    trials = np.tile(records(Trial(hand.turn)), (rollouts, len(played)))
    trials["cards"], trials["choice"] = cards[tried, None], played
    trials["seed"] = seed * rollouts + np.arange(rollouts)[:, None]
    chips = _Rollouts(position, hand.turn).play(trials.ravel(), 1).chips.reshape(trials.shape)
    gains = (chips * changes[tried]).sum(1) / sizes[tried] * changed / masses.sum()
    return Gain(float(gains.mean()), float(gains.std(ddof=1) / rollouts**0.5))


def values_of_ranges(position: Position) -> list[float]:
    """By seat, what its whole range wins from any position. They add up to the pot."""
    results = _Rollouts(position, NOBODY).play(records(Trial(NOBODY)), _FOR_WHOLE_RANGES)
    values: list[float] = (results.by_seat / _FOR_WHOLE_RANGES).tolist()
    return values


def _played(hand: HandRecord) -> list[int]:
    """The choices that need playing out."""
    return [choice for choice in choices_at(hand) if hand.need == DRAW or choice != FOLD]


class _Rollouts:
    """For one seat, against opponents who hold none of the cards ``without``."""

    def __init__(self, position: Position, own: int, without: int = 0) -> None:
        self._public, hand = position.public, position.hand
        seats = [seat for seat in live_seats(hand) if seat != own]
        seats.sort(key=lambda seat: -max(hand.lines[seat::SEATS]))
        ranges = [sample_deals(position, seat, _DEALS, without).cards for seat in seats]
        self._seats = np.array(seats, np.int64)
        self._ranges = np.array(ranges, np.int64).reshape(len(seats), _DEALS)
        choices = [step.choice for step in position.public.steps if step.kind in (BET, DRAW)]
        self._history = np.array(choices, np.int64)
        _, decisions, streams = playing_buffers()
        self._buffers = np.repeat(records(hand), HANDS), decisions, streams
        self._buffers[0]["cap"] = min(hand.cap, MOST_BETS)

    def in_best_style(self, trials: Array, rollouts: int) -> Results:
        """One style for them all. It is chosen on other deals, so that luck adds nothing."""
        has_draws = DRAW in self._public.hand.step_kinds
        styled = np.tile(trials, (PLAIN_DRAWS + has_draws, 1))
        styled["style"], styled["seed"] = np.arange(len(styled))[:, None], ~trials["seed"]
        tried = self.play(styled.ravel(), ceil(rollouts * _TO_CHOOSE_A_STYLE)).chips
        gains = (tried := tried.reshape(len(styled), -1)) - tried[USUAL]
        best = (gains.mean(1) - gains.std(1) / gains.shape[1] ** 0.5).argmax()
        styled["seed"] = trials["seed"]
        return self.play(styled[best], rollouts)

    def play(self, trials: Array, rollouts: int) -> Results:
        public, hand = self._public, self._public.hand
        is_past_cap = hand.need == BET and hand.bets_made >= hand.cap and RAISE in trials["choice"]
        strategy = (
            shipped_network(public.setup.variant, hand.seats)
            if is_past_cap or not is_decision(hand)
            else strategy_for_rollouts(public)
        )
        cheap = np.array(_CHEAP if isinstance(strategy, Network) else _NEVER_CHEAP)
        asked = self._history, Opponents(self._seats, self._ranges, cheap), trials
        results = Results(
            np.zeros((len(trials), rollouts)), *map(np.zeros, (len(trials), hand.seats))
        )
        strategy.run(lambda policy: value_moves(policy, *asked, results, self._buffers))
        return results
