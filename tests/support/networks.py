"""Networks weakened on purpose."""

from standpat.kernels.limit_engine.network import BLOCK, OUTPUTS, TAIL


def bent(weights, choice, by):
    """The same network with a strong wish to make one choice."""
    weakened = weights.copy()
    for stage in weakened:
        stage[-TAIL:].reshape(-1, BLOCK)[weights.shape[2] + 1 + OUTPUTS, choice] += by
    return weakened
