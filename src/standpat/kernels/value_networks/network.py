"""A value network's arithmetic: one small network, run for each of a seat's holdings.

The position's inputs go through a network of their own, once. Its outputs are the biases of the
holdings' two layers, and the weights of their sum.
"""

from typing import NamedTuple

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import called, kernel
from standpat.kernels.simd import add_product, broadcast32, load32, positive, store
from standpat.kernels.value_networks.inputs import HOLDING_INPUTS, LANES, POSITION_INPUTS, Inputs

HIDDEN, FIRST, SECOND = 32, 64, 32
STEERING = FIRST + 2 * SECOND
SCRATCH = HIDDEN + STEERING + (FIRST + SECOND) * LANES


class Weights(NamedTuple):
    """The position's are by input and output, and end in biases. The rest are by output first."""

    hidden: Array
    steering: Array
    first: Array
    second: Array


SHAPES = (
    (POSITION_INPUTS + 1, HIDDEN),
    (HIDDEN + 1, STEERING),
    (FIRST, HOLDING_INPUTS),
    (SECOND, FIRST),
)


@called
def _dense(weights: Array, inputs: Array, outputs: Array, is_hidden: bool) -> None:
    count, width = len(weights) - 1, weights.shape[1]
    for at in range(0, width, LANES):
        sums = load32(weights, count * width + at)
        for row in range(count):
            sums = add_product(sums, broadcast32(inputs[row]), load32(weights, row * width + at))
        store(outputs, at, positive(sums) if is_hidden else sums)


@called
def _layer(weights: Array, biases: Array, inputs: Array, stride: int, outputs: Array) -> None:
    """For one vector of holdings. Two units at a time keep the multipliers busy."""
    for unit in range(0, len(weights), 2):
        ones, others = weights[unit], weights[unit + 1]
        one, other = broadcast32(biases[unit]), broadcast32(biases[unit + 1])
        for row in range(len(ones)):
            given = load32(inputs, row * stride)
            one = add_product(one, given, broadcast32(ones[row]))
            other = add_product(other, given, broadcast32(others[row]))
        store(outputs, unit * LANES, positive(one))
        store(outputs, (unit + 1) * LANES, positive(other))


@kernel
def predict(weights: Weights, inputs: Inputs, scratch: Array, outputs: Array) -> None:
    hidden, steering = scratch[:HIDDEN], scratch[HIDDEN:]
    first, second = steering[STEERING:], steering[STEERING + FIRST * LANES :]
    _dense(weights.hidden, inputs.position, hidden, True)
    _dense(weights.steering, hidden, steering, False)
    for at in range(0, len(outputs), LANES):
        _layer(weights.first, steering, inputs.holdings[0, at:], len(outputs), first)
        _layer(weights.second, steering[FIRST:], first, LANES, second)
        sums = broadcast32(0.0)
        for unit in range(SECOND):
            weight = broadcast32(steering[FIRST + SECOND + unit])
            sums = add_product(sums, weight, load32(second, unit * LANES))
        store(outputs, at, sums)
