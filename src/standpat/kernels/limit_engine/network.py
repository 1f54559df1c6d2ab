"""The shape of a strategy's network, and how its outputs become chances.

Weights are one array of stages, rows and ``width`` columns. A stage has a row for each input.
Its last ``TAIL`` rows, read in blocks of 32, hold the rest: a block for each first-layer unit, the
second layer's biases, a block for each output, and the outputs' biases. The outputs are a logit
for each choice, and then a value for each.
"""

from math import exp
from typing import Any

from standpat.kernels.limit_engine.hand import CHOICES, HandRecord
from standpat.kernels.limit_engine.jitable import jitable_inline

BLOCK = 32  # The second layer's width, and one SIMD vector.
OUTPUTS = 2 * CHOICES
TAIL = BLOCK + 6
WIDTHS = (64, 128, 192, 256)
MOST_BETS = 5  # The highest cap in training.
# In play, a choice made less often than this is the trainer's exploring, and is dropped.
RAREST = 0.04


@jitable_inline
def value_unit(hand: HandRecord) -> float:
    """Small bets for each unit of a value output."""
    return 2 + hand.pot / hand.small_bet / 3


@jitable_inline
def softmax(chances: Any, outputs: Any, choices: int, rarest: float) -> None:
    """Over the legal choices, without any that is rarer than ``rarest``."""
    top, total, kept = -1e30, 0.0, 0.0
    for choice in range(CHOICES):
        top = max(top, outputs[choice] if choices >> choice & 1 else top)
    for choice in range(CHOICES):
        chances[choice] = exp(outputs[choice] - top) if choices >> choice & 1 else 0.0
        total += chances[choice]
    for choice in range(CHOICES):
        chances[choice] *= chances[choice] >= rarest * total
        kept += chances[choice]
    for choice in range(CHOICES):
        chances[choice] /= kept
