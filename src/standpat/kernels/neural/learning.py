"""Outcome-sampling regret minimisation, with a network in place of the table of regrets.

Each hand gives each of its decisions a sampled regret for every choice. The network's own values
are the baseline that takes most of the noise out. A gradient step then adds the regrets to the
choices' preferences, and ``warmth`` makes old regrets fade, which damps the cycling of self-play.
"""

from dataclasses import dataclass
from math import log, sqrt

from numpy import int64

from standpat.kernels.arrays import Array
from standpat.kernels.chance import below
from standpat.kernels.compiling import called, inlined, kernel
from standpat.kernels.limit_engine.bitsets import count
from standpat.kernels.limit_engine.hand import BET, CHOICES, FOLD, OVER, RAZZ, FlatHand
from standpat.kernels.limit_engine.network import OUTPUTS, RAREST, share_out
from standpat.kernels.neural.dealer import (
    CHOOSING,
    any_choice,
    begin,
    fraction,
    next_bits,
    play_on,
    seed_streams,
)
from standpat.kernels.neural.lanes import dot, load
from standpat.kernels.neural.network import Decision, backward, forward, pick, set_paces, think

_FAINT = 0.5
_DYING = 0.01
_SCOUTS_EXPLORE = 0.25


@dataclass(slots=True)
class Lesson:
    seed: int = 0
    first_hand: int = 0
    steps: int = 0
    hands_a_step: int = 0
    exploiting: int = 0  # One seat learns, and the others play the fixed rival strategy.
    rate: float = 0.0
    warmth: float = 0.0  # In small bets.
    exploring: float = 0.0  # How often a seat moves at random.
    scouting: float = 0.0  # The share of hands in which one seat explores widely and alone learns.
    trace: float = 0.0  # How far a result is trusted over the values on the way to it.
    trust: float = 0.0  # How far one sample corrects its own choice's value.
    revival: float = 0.0
    valuing: float = 0.0
    variety: float = 0.0  # The share of hands with short stacks, and the share with other stakes.


@inlined
def _under(streams: Array, limit: int) -> int:
    return int64(below(next_bits(streams, CHOOSING), limit))  # type: ignore[return-value]


@called
def _vary(hand: FlatHand, streams: Array, variety: float) -> None:
    bet = hand.small_bet
    if fraction(streams) < variety:
        for seat in range(hand.seats):
            if _under(streams, 2):
                hand.stacks[seat] = 1 + _under(streams, bet * (4 << _under(streams, 3)))
    if fraction(streams) < variety:
        hand.cap = 3 + _under(streams, 3)
        hand.big_bet = bet * (3 + _under(streams, 3)) // 2 if _under(streams, 2) else 2 * bet
        hand.big_blind = bet * (1 + _under(streams, 3)) // 2 if _under(streams, 2) else bet
        hand.small_blind = _under(streams, hand.big_blind + 1)
        hand.bring_in = 1 + _under(streams, bet)
        hand.ante = _under(streams, bet // 2 + 1) * (hand.ranking == RAZZ or _under(streams, 2))


@inlined
def _value(it: Decision, choice: int, folds: bool) -> float:
    return 0.0 if folds and choice == FOLD else it.outputs[CHOICES + choice] * it.unit


@called
def _pull(it: Decision, folds: bool, result: float, lesson: Lesson) -> float:
    """Set the pulls from what the choice went on to win, and give what the decision was worth."""
    surprise = result - _value(it, it.choice, folds)
    worth = mean = 0.0
    for output in range(OUTPUTS):
        it.pulls[output] = 0.0
    for choice in range(CHOICES):
        if it.choices >> choice & 1:
            worth += it.chances[choice] * _value(it, choice, folds)
    for choice in range(CHOICES):
        if it.choices >> choice & 1:
            chance, regret = it.chances[choice], _value(it, choice, folds) - worth
            fading = -lesson.warmth * log(chance + 1e-20)
            sampled = lesson.trust * surprise / it.chance if choice == it.choice else 0.0
            it.pulls[choice] = chance * (regret + sampled + fading)
            # Weighted by its chance, a choice that had died out could never come back.
            it.pulls[choice] += lesson.revival * max(regret + 2 * fading, 0.0) * (chance < _DYING)
            mean += it.pulls[choice]
    for choice in range(CHOICES):
        it.pulls[choice] -= it.chances[choice] * mean
    it.pulls[CHOICES + it.choice] = lesson.valuing * surprise / it.unit
    return worth + lesson.trace * min(it.chances[it.choice] / it.chance, 1.0) * surprise


@inlined
def _is_worth_a_step(it: Decision, streams: Array) -> bool:
    """A faint pull, as on an easy fold, is followed only now and then, and that much harder."""
    pulls = load(it.pulls, 0)
    share = sqrt(dot(pulls, pulls)) / _FAINT
    if share >= 1:
        return True
    if fraction(streams) >= share:
        return False
    for output in range(OUTPUTS):
        it.pulls[output] /= share
    return True


@kernel
def learn(
    weights: Array,
    spreads: Array,
    rival: Array,
    tables: Array,
    lessons: Array,
    space: tuple[Array, Array, Array, Array, Array],
) -> None:
    """Play and learn from hands that each start as one of ``tables``."""
    paces, hands, decisions, folds, streams = space
    lesson, hand = lessons[0], hands[0]
    for number in range(lesson.steps * lesson.hands_a_step):
        if number % lesson.hands_a_step == 0:
            set_paces(paces, spreads, lesson.rate, 0.97 if number else 1.0)
        seed_streams(streams, lesson.seed, lesson.first_hand + number)
        hands[0] = tables[_under(streams, len(tables))]
        _vary(hand, streams, lesson.variety)
        scouts = lesson.scouting > 0 and fraction(streams) < lesson.scouting
        learners = 1 << _under(streams, hand.seats) if scouts or lesson.exploiting else -1
        exploring = _SCOUTS_EXPLORE if scouts else lesson.exploring
        begin(hand, streams)
        made = 0
        while hand.need != OVER:
            it = decisions[made]
            if not learners >> hand.turn & 1:
                think(rival, hand, it, RAREST * lesson.exploiting)
                play_on(hand, streams, pick(it, streams))
                continue
            think(weights, hand, it, 0.0)
            explores = fraction(streams) < exploring
            it.choice = any_choice(streams, it.choices) if explores else pick(it, streams)
            it.chance = it.chances[it.choice] * (1 - exploring)
            it.chance += exploring / count(it.choices)
            folds[made] = hand.need == BET
            made += 1
            play_on(hand, streams, it.choice)
        for seat in range(hand.seats):
            later = (hand.stacks[seat] + hand.won[seat]) / hand.small_bet
            for place in range(made - 1, -1, -1):
                it = decisions[place]
                if it.seat == seat:
                    now = it.stack / hand.small_bet
                    later = now + _pull(it, folds[place], later - now, lesson)
                    if _is_worth_a_step(it, streams):
                        backward(weights, paces, it)


@kernel
def imitate(
    weights: Array,
    spreads: Array,
    examples: Array,
    order: Array,
    rate: float,
    space: tuple[Array, Array, Array, Array, Array],
) -> None:
    """Make the examples' choices likelier."""
    paces, _, decisions, _, _ = space
    it = decisions[0]
    for number in range(len(order)):
        if number % 2048 == 0:
            set_paces(paces, spreads, rate, 0.9 if number else 1.0)
        seen = examples[order[number]]
        it.stage, it.choices, it.choice = seen.stage, seen.choices, seen.choice
        it.length = seen.length
        for place in range(it.length):
            it.inputs[place], it.sizes[place] = seen.inputs[place], seen.sizes[place]
        forward(weights, it)
        share_out(it.chances, it.outputs, it.choices, 0.0)
        for output in range(OUTPUTS):
            it.pulls[output] = (output == it.choice) - it.chances[output] if output < CHOICES else 0
        backward(weights, paces, it)
