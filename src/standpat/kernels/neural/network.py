"""A strategy's network, forwards and backwards, one decision at a time."""

from dataclasses import dataclass
from math import sqrt
from typing import Any

from numpy import float32, int64, uint64

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, inlined
from standpat.kernels.limit_engine.bitsets import lowest
from standpat.kernels.limit_engine.features.encode import encode, stage_of
from standpat.kernels.limit_engine.features.sparse_input import SparseInput
from standpat.kernels.limit_engine.hand import CHOICES, HandRecord
from standpat.kernels.limit_engine.jitable import floats
from standpat.kernels.limit_engine.network import BLOCK, OUTPUTS, TAIL, WIDTHS, softmax, value_unit
from standpat.kernels.limit_engine.play import choices_of
from standpat.kernels.neural.dealer import fraction
from standpat.kernels.simd import (
    add_product,
    broadcast32,
    dot,
    load32,
    positive,
    positive_bits,
    store,
    where_positive,
)

WIDEST = max(WIDTHS)


@dataclass(slots=True)
class Decision(SparseInput):
    """What a seat saw and what the network made of it, kept until the hand's result is known."""

    stage: int = 0
    seat: int = 0
    choices: int = 0
    choice: int = 0
    stack: int = 0
    unit: float = 0.0
    chance: float = 0.0  # With which the choice was really made, exploring included.
    first: list[float] = floats(WIDEST)
    second: list[float] = floats(BLOCK)
    outputs: list[float] = floats(BLOCK)
    chances: list[float] = floats(CHOICES)
    output_grads: list[float] = floats(BLOCK)  # Which way each output should move.
    first_grads: list[float] = floats(WIDEST)


@inlined
def _places(weights: Array, stage: int) -> tuple[int, int, int, int]:
    """The width, and where the stage's inputs, second layer and outputs start."""
    _, rows, width = weights.shape
    second = ((stage + 1) * rows - TAIL) * width
    return width, stage * rows * width, second, second + (width + 1) * BLOCK


@called
def forward(weights: Array, decision: Decision) -> None:
    width, inputs, second, outputs = _places(weights, decision.stage)
    total = load32(weights, outputs - BLOCK)
    for start in range(0, width, 2 * BLOCK):
        low = high = broadcast32(0.0)
        for place in range(decision.length):
            row = inputs + decision.inputs[place] * width + start
            size = broadcast32(decision.values[place])
            low = add_product(low, load32(weights, row), size)
            high = add_product(high, load32(weights, row + BLOCK), size)
        store(decision.first, start, low)
        store(decision.first, start + BLOCK, high)
        active = positive_bits(low) | positive_bits(high) << BLOCK
        while active:
            unit = start + lowest(active)
            active &= active - 1
            outgoing = load32(weights, second + unit * BLOCK)
            total = add_product(total, outgoing, broadcast32(decision.first[unit]))
    total = positive(total)
    store(decision.second, 0, total)
    store(decision.outputs, 0, load32(weights, outputs + OUTPUTS * BLOCK))
    wanted = decision.choices | decision.choices << CHOICES
    while wanted:
        output = lowest(wanted)
        wanted &= wanted - 1
        decision.outputs[output] += dot(total, load32(weights, outputs + output * BLOCK))


@inlined
def _add(weights: Array, start: Any, block: Any, size: float) -> None:
    store(weights, start, add_product(load32(weights, start), block, broadcast32(size)))


@inlined
def _damped(step_size: float, leverage: float) -> float:
    """Undamped, one step can move an output past its target, and training blows up."""
    return step_size / (1 + 20 * step_size * leverage)


@called
def backward(weights: Array, step_sizes: Array, decision: Decision) -> None:
    """One step of gradient ascent, while the rows just read are still in the cache.

    ``step_sizes`` has two numbers for each row: its step size and its recent squared gradients.
    The last two rows' numbers serve the second layer and the outputs.
    """
    width, inputs, second, outputs = _places(weights, decision.stage)
    steps, last = step_sizes[decision.stage], step_sizes.shape[1] - 1
    hidden, output_grads = load32(decision.second, 0), load32(decision.output_grads, 0)
    grads = broadcast32(0.0)  # Of the second layer's units.
    output_square = dot(output_grads, output_grads) + 1e-12
    step_size = _damped(steps[last, 0], dot(hidden, hidden))
    steps[last, 1] += dot(hidden, hidden) * output_square / (BLOCK * OUTPUTS)
    _add(weights, outputs + OUTPUTS * BLOCK, output_grads, step_size)
    wanted = decision.choices | 1 << CHOICES + decision.choice
    while wanted:
        output = lowest(wanted)
        wanted &= wanted - 1
        at, output_grad = outputs + output * BLOCK, decision.output_grads[output]
        grads = add_product(grads, load32(weights, at), broadcast32(output_grad))
        _add(weights, at, hidden, output_grad * step_size)
    grads = where_positive(hidden, grads)
    activity = square = float32(0)
    for start in range(0, width, BLOCK):
        first = load32(decision.first, start)
        activity += dot(first, positive(first))
    step_size = _damped(steps[last - 1, 0], activity * dot(grads, grads) / output_square)
    _add(weights, outputs - BLOCK, grads, step_size)
    for start in range(0, width, BLOCK):
        store(decision.first_grads, start, broadcast32(0.0))
        active = positive_bits(load32(decision.first, start))
        while active:
            unit = start + lowest(active)
            active &= active - 1
            decision.first_grads[unit] = grad = dot(grads, load32(weights, second + unit * BLOCK))
            square += grad * grad
            _add(weights, second + unit * BLOCK, grads, decision.first[unit] * step_size)
    steps[last - 1, 1] += activity * dot(grads, grads) / (BLOCK * width)
    leverage = 3 * decision.length * square / output_square
    damping = float32(_damped(steps[0, 0], leverage) / (steps[0, 0] + 1e-20))
    square /= float32(width)
    for start in range(0, width, 2 * BLOCK):
        low, high = load32(decision.first_grads, start), load32(decision.first_grads, start + BLOCK)
        for place in range(decision.length):
            row, size = uint64(decision.inputs[place]), decision.values[place]
            steps[row, 1] += square * size * size if start == 0 else float32(0)
            size *= steps[row, 0] * damping
            _add(weights, inputs + int64(row) * width + start, low, size)
            _add(weights, inputs + int64(row) * width + start + BLOCK, high, size)


@called
def set_step_sizes(step_sizes: Array, mean_squares: Array, rate: float, memory: float) -> None:
    """As in RMSProp, a row's step shrinks with its gradients, so that rare inputs keep up."""
    stages, rows = mean_squares.shape
    for stage in range(stages):
        least = max(mean_squares[stage, 0] / 100, 0.02)
        for row in range(rows):
            mean = memory * mean_squares[stage, row] + (1 - memory) * step_sizes[stage, row, 1]
            mean_squares[stage, row], step_sizes[stage, row, 1] = max(mean, 1e-9), 0
            step_sizes[stage, row, 0] = rate / sqrt(max(mean, least))
        # A dense layer moves every decision at once, so it takes smaller steps.
        step_sizes[stage, rows - 1, 0] /= 4
        step_sizes[stage, rows - 2, 0] /= 4


@called
def evaluate(weights: Array, hand: HandRecord, decision: Decision, rarest: float) -> None:
    decision.stage, decision.seat, decision.choices = stage_of(hand), hand.turn, choices_of(hand)
    decision.stack, decision.unit = hand.stacks[hand.turn], value_unit(hand)
    encode(decision, hand, decision.choices)
    forward(weights, decision)
    softmax(decision.chances, decision.outputs, decision.choices, rarest)


@inlined
def sample_choice(decision: Decision, streams: Array) -> int:
    left, choice = fraction(streams), 0
    for option in range(CHOICES):
        choice = option if left >= 0 and decision.chances[option] > 0 else choice
        left -= decision.chances[option]
    return choice
