"""Outcome-sampling regret minimisation, with a network in place of the table of regrets.

Each hand gives each of its decisions a sampled regret for every choice. The network's own values
are the baseline that takes most of the noise out. A gradient step then adds the regrets to the
choices' logits, and an entropy term makes old regrets decay, which damps self-play's cycling.

Lanctot, Waugh, Zinkevich and Bowling, "Monte Carlo Sampling for Regret Minimization in Extensive
Games" (2009). For regret policy gradients, Srinivasan and others, "Actor-Critic Policy
Optimization in Partially Observable Multiagent Environments" (2018).
"""

from dataclasses import dataclass
from math import log, sqrt

from numpy import int64

from standpat.kernels.arrays import Array
from standpat.kernels.chance import below
from standpat.kernels.compiling import called, inlined, kernel
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.hand import BET, CHOICES, FOLD, OVER, HandRecord
from standpat.kernels.limit_engine.network import OUTPUTS, RAREST, softmax
from standpat.kernels.limit_engine.play import has_bring_in
from standpat.kernels.neural.dealer import (
    CHOOSING,
    any_choice,
    begin,
    fraction,
    next_bits,
    play_on,
    seed_streams,
)
from standpat.kernels.neural.network import (
    Decision,
    backward,
    evaluate,
    forward,
    sample_choice,
    set_step_sizes,
)
from standpat.kernels.simd import dot, load32

_SMALL_GRADIENT = 0.5
_RARE_CHOICE = 0.01
_WIDE_EXPLORING = 0.25


@dataclass(slots=True)
class Hyperparameters:
    seed: int = 0
    first_hand: int = 0
    steps: int = 0
    hands_a_step: int = 0
    exploiting: int = 0  # One seat learns, and the others play the fixed opponent.
    rate: float = 0.0
    temperature: float = 0.0  # The weight of the entropy term, in small bets.
    exploring: float = 0.0  # How often a seat moves at random.
    exploring_seat: float = 0.0  # The share of hands where one seat explores and alone learns.
    trace_decay: float = 0.0  # The lambda of TD(lambda): a result against the values on the way.
    correction: float = 0.0  # How far one sample corrects its own choice's value.
    rare_boost: float = 0.0  # How hard regret lifts a choice that is almost never made.
    value_weight: float = 0.0  # Of the value loss, beside the policy's.
    randomised: float = 0.0  # The share of hands with short stacks, and with other stakes.


@inlined
def _under(streams: Array, limit: int) -> int:
    return int64(below(next_bits(streams, CHOOSING), limit))  # type: ignore[return-value]


@called
def _vary(hand: HandRecord, streams: Array, randomised: float) -> None:
    bet = hand.small_bet
    if fraction(streams) < randomised:
        for seat in range(hand.seats):
            if _under(streams, 2):
                hand.stacks[seat] = 1 + _under(streams, bet * (4 << _under(streams, 3)))
    if fraction(streams) < randomised:
        hand.cap = 3 + _under(streams, 3)
        hand.big_bet = bet * (3 + _under(streams, 3)) // 2 if _under(streams, 2) else 2 * bet
        hand.big_blind = bet * (1 + _under(streams, 3)) // 2 if _under(streams, 2) else bet
        hand.small_blind = _under(streams, hand.big_blind + 1)
        hand.bring_in = 1 + _under(streams, bet)
        hand.ante = _under(streams, bet // 2 + 1) * (has_bring_in(hand) or _under(streams, 2))


@inlined
def _value(decision: Decision, choice: int, folds: bool) -> float:
    return 0.0 if folds and choice == FOLD else decision.outputs[CHOICES + choice] * decision.unit


@called
def _set_output_grads(
    decision: Decision, folds: bool, result: float, settings: Hyperparameters
) -> float:
    """From what the choice went on to win. Gives what the decision was worth."""
    made, grads = decision.choice, decision.output_grads
    td_error = result - _value(decision, made, folds)
    worth = mean = 0.0
    for output in range(OUTPUTS):
        grads[output] = 0.0
    for choice in range(CHOICES):
        if decision.choices >> choice & 1:
            worth += decision.chances[choice] * _value(decision, choice, folds)
    for choice in range(CHOICES):
        if decision.choices >> choice & 1:
            chance, regret = decision.chances[choice], _value(decision, choice, folds) - worth
            entropy = -settings.temperature * log(chance + 1e-20)
            sampled = settings.correction * td_error / decision.chance if choice == made else 0.0
            grads[choice] = chance * (regret + sampled + entropy)
            # Weighted by its chance, a choice that had died out could never come back.
            grads[choice] += (
                settings.rare_boost * max(regret + 2 * entropy, 0.0) * (chance < _RARE_CHOICE)
            )
            mean += grads[choice]
    for choice in range(CHOICES):
        grads[choice] -= decision.chances[choice] * mean
    grads[CHOICES + made] = settings.value_weight * td_error / decision.unit
    importance = min(decision.chances[made] / decision.chance, 1.0)
    return worth + settings.trace_decay * importance * td_error


@inlined
def _is_worth_a_step(decision: Decision, streams: Array) -> bool:
    """A small gradient, as on an easy fold, is followed only now and then, and scaled up."""
    output_grads = load32(decision.output_grads, 0)
    share = sqrt(dot(output_grads, output_grads)) / _SMALL_GRADIENT
    if share >= 1:
        return True
    if fraction(streams) >= share:
        return False
    for output in range(OUTPUTS):
        decision.output_grads[output] /= share
    return True


@kernel
def learn(
    weights: Array,
    mean_squares: Array,
    opponent: Array,
    tables: Array,
    settings_record: Array,
    buffers: tuple[Array, Array, Array, Array, Array],
) -> None:
    """Play and learn from hands that each start as one of ``tables``."""
    step_sizes, hands, decisions, folds, streams = buffers
    settings, hand = settings_record[0], hands[0]
    for number in range(settings.steps * settings.hands_a_step):
        if number % settings.hands_a_step == 0:
            set_step_sizes(step_sizes, mean_squares, settings.rate, 0.97 if number else 1.0)
        seed_streams(streams, settings.seed, settings.first_hand + number)
        hands[0] = tables[_under(streams, len(tables))]
        _vary(hand, streams, settings.randomised)
        one_explores = settings.exploring_seat > 0 and fraction(streams) < settings.exploring_seat
        learners = 1 << _under(streams, hand.seats) if one_explores or settings.exploiting else -1
        exploring = _WIDE_EXPLORING if one_explores else settings.exploring
        begin(hand, streams)
        made = 0
        while hand.need != OVER:
            decision = decisions[made]
            if not learners >> hand.turn & 1:
                evaluate(opponent, hand, decision, RAREST * settings.exploiting)
                play_on(hand, streams, sample_choice(decision, streams))
                continue
            evaluate(weights, hand, decision, 0.0)
            if fraction(streams) < exploring:
                decision.choice = any_choice(streams, decision.choices)
            else:
                decision.choice = sample_choice(decision, streams)
            decision.chance = decision.chances[decision.choice] * (1 - exploring)
            decision.chance += exploring / count(decision.choices)
            folds[made] = hand.need == BET
            made += 1
            play_on(hand, streams, decision.choice)
        for seat in range(hand.seats):
            later = (hand.stacks[seat] + hand.won[seat]) / hand.small_bet
            for place in range(made - 1, -1, -1):
                decision = decisions[place]
                if decision.seat == seat:
                    now = decision.stack / hand.small_bet
                    later = now + _set_output_grads(decision, folds[place], later - now, settings)
                    if _is_worth_a_step(decision, streams):
                        backward(weights, step_sizes, decision)


@kernel
def imitate(
    weights: Array,
    mean_squares: Array,
    examples: Array,
    order: Array,
    rate: float,
    buffers: tuple[Array, Array, Array, Array, Array],
) -> None:
    """Make the examples' choices likelier."""
    step_sizes, _, decisions, _, _ = buffers
    decision = decisions[0]
    for number in range(len(order)):
        if number % 2048 == 0:
            set_step_sizes(step_sizes, mean_squares, rate, 0.9 if number else 1.0)
        seen = examples[order[number]]
        decision.stage, decision.choices, decision.choice = seen.stage, seen.choices, seen.choice
        decision.length = seen.length
        for place in range(decision.length):
            decision.inputs[place], decision.values[place] = seen.inputs[place], seen.values[place]
        forward(weights, decision)
        softmax(decision.chances, decision.outputs, decision.choices, 0.0)
        for output in range(OUTPUTS):
            decision.output_grads[output] = (
                (output == decision.choice) - decision.chances[output] if output < CHOICES else 0
            )
        backward(weights, step_sizes, decision)
