"""A strategy's network, forwards and backwards, one decision at a time."""

from dataclasses import dataclass
from math import sqrt
from typing import Any

from numpy import float32, int64, uint64

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, inlined
from standpat.kernels.limit_engine.bitsets import lowest
from standpat.kernels.limit_engine.features.encode import look, stage_of
from standpat.kernels.limit_engine.features.sparse_input import Notes
from standpat.kernels.limit_engine.hand import CHOICES, FlatHand
from standpat.kernels.limit_engine.network import LANE, OUTPUTS, TAIL, WIDTHS, share_out, value_unit
from standpat.kernels.limit_engine.play import choices_of
from standpat.kernels.limit_engine.shared import floats
from standpat.kernels.neural.dealer import fraction
from standpat.kernels.neural.lanes import (
    add_product,
    dot,
    load,
    positives,
    spread,
    store,
    where_positive,
)

WIDEST = max(WIDTHS)


@dataclass(slots=True)
class Decision(Notes):
    """What a seat saw and what the network made of it, kept until the hand's result is known."""

    stage: int = 0
    seat: int = 0
    choices: int = 0
    choice: int = 0
    stack: int = 0
    unit: float = 0.0
    chance: float = 0.0  # With which the choice was really made, exploring included.
    first: list[float] = floats(WIDEST)
    second: list[float] = floats(LANE)
    outputs: list[float] = floats(LANE)
    chances: list[float] = floats(CHOICES)
    pulls: list[float] = floats(LANE)  # Which way each output should move.
    back: list[float] = floats(WIDEST)


@inlined
def _places(weights: Array, stage: int) -> tuple[int, int, int, int]:
    """The width, and where the stage's inputs, second layer and outputs start."""
    _, rows, width = weights.shape
    second = ((stage + 1) * rows - TAIL) * width
    return width, stage * rows * width, second, second + (width + 1) * LANE


@called
def forward(weights: Array, it: Decision) -> None:
    width, inputs, second, outputs = _places(weights, it.stage)
    total = load(weights, outputs - LANE)
    for start in range(0, width, 2 * LANE):
        low = high = spread(0.0)
        for place in range(it.length):
            row, size = inputs + it.inputs[place] * width + start, spread(it.sizes[place])
            low = add_product(low, load(weights, row), size)
            high = add_product(high, load(weights, row + LANE), size)
        store(it.first, start, low)
        store(it.first, start + LANE, high)
        firing = positives(low) | positives(high) << LANE
        while firing:
            unit = start + lowest(firing)
            firing &= firing - 1
            total = add_product(total, load(weights, second + unit * LANE), spread(it.first[unit]))
    total = where_positive(total, total)
    store(it.second, 0, total)
    store(it.outputs, 0, load(weights, outputs + OUTPUTS * LANE))
    wanted = it.choices | it.choices << CHOICES
    while wanted:
        output = lowest(wanted)
        wanted &= wanted - 1
        it.outputs[output] += dot(total, load(weights, outputs + output * LANE))


@inlined
def _add(weights: Array, start: Any, lane: Any, size: float) -> None:
    store(weights, start, add_product(load(weights, start), lane, spread(size)))


@inlined
def _damped(pace: float, leverage: float) -> float:
    """Undamped, one step can move an output further than it is pulled, and training blows up."""
    return pace / (1 + 20 * pace * leverage)


@called
def backward(weights: Array, paces: Array, it: Decision) -> None:
    """Move the outputs the way they are pulled, while the rows just read are still in the cache.

    ``paces`` has two numbers for each row: its step size, and the squares of its recent slopes.
    The last two rows' numbers serve the second layer and the outputs.
    """
    width, inputs, second, outputs = _places(weights, it.stage)
    steps, last = paces[it.stage], paces.shape[1] - 1
    hidden, pulls, back = load(it.second, 0), load(it.pulls, 0), spread(0.0)
    pull = dot(pulls, pulls) + 1e-12
    pace = _damped(steps[last, 0], dot(hidden, hidden))
    steps[last, 1] += dot(hidden, hidden) * pull / (LANE * OUTPUTS)
    _add(weights, outputs + OUTPUTS * LANE, pulls, pace)
    wanted = it.choices | 1 << CHOICES + it.choice
    while wanted:
        output = lowest(wanted)
        wanted &= wanted - 1
        back = add_product(back, load(weights, outputs + output * LANE), spread(it.pulls[output]))
        _add(weights, outputs + output * LANE, hidden, it.pulls[output] * pace)
    back = where_positive(hidden, back)
    activity = square = float32(0)
    for start in range(0, width, LANE):
        first = load(it.first, start)
        activity += dot(first, where_positive(first, first))
    pace = _damped(steps[last - 1, 0], activity * dot(back, back) / pull)
    _add(weights, outputs - LANE, back, pace)
    for start in range(0, width, LANE):
        store(it.back, start, spread(0.0))
        firing = positives(load(it.first, start))
        while firing:
            unit = start + lowest(firing)
            firing &= firing - 1
            it.back[unit] = slope = dot(back, load(weights, second + unit * LANE))
            square += slope * slope
            _add(weights, second + unit * LANE, back, it.first[unit] * pace)
    steps[last - 1, 1] += activity * dot(back, back) / (LANE * width)
    damping = float32(_damped(steps[0, 0], 3 * it.length * square / pull) / (steps[0, 0] + 1e-20))
    square /= float32(width)
    for start in range(0, width, 2 * LANE):
        low, high = load(it.back, start), load(it.back, start + LANE)
        for place in range(it.length):
            row, size = uint64(it.inputs[place]), it.sizes[place]
            steps[row, 1] += square * size * size if start == 0 else float32(0)
            size *= steps[row, 0] * damping
            _add(weights, inputs + int64(row) * width + start, low, size)
            _add(weights, inputs + int64(row) * width + start + LANE, high, size)


@called
def set_paces(paces: Array, spreads: Array, rate: float, memory: float) -> None:
    """As in RMSProp, a row's step shrinks with its slopes, so that rare inputs keep up."""
    stages, rows = spreads.shape
    for stage in range(stages):
        least = max(spreads[stage, 0] / 100, 0.02)
        for row in range(rows):
            mean = memory * spreads[stage, row] + (1 - memory) * paces[stage, row, 1]
            spreads[stage, row], paces[stage, row, 1] = max(mean, 1e-9), 0
            paces[stage, row, 0] = rate / sqrt(max(mean, least))
        # A dense layer moves every decision at once, so it takes smaller steps.
        paces[stage, rows - 1, 0] /= 4
        paces[stage, rows - 2, 0] /= 4


@called
def think(weights: Array, hand: FlatHand, it: Decision, rarest: float) -> None:
    it.stage, it.seat, it.choices = stage_of(hand), hand.turn, choices_of(hand)
    it.stack, it.unit = hand.stacks[hand.turn], value_unit(hand)
    look(it, hand, it.choices)
    forward(weights, it)
    share_out(it.chances, it.outputs, it.choices, rarest)


@inlined
def pick(it: Decision, streams: Array) -> int:
    left, choice = fraction(streams), 0
    for option in range(CHOICES):
        choice = option if left >= 0 and it.chances[option] > 0 else choice
        left -= it.chances[option]
    return choice
