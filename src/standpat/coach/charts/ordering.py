"""Making a chart's figures follow the order of its hands."""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from standpat.kernels.arrays import Array, Floats

_Key = TypeVar("_Key")


def order_of(keys: Sequence[_Key], is_as_good: Callable[[_Key, _Key], bool]) -> Array:
    """Whether each is at least as good as each other. Some pairs have no order."""
    return np.array([[is_as_good(one, other) for other in keys] for one in keys], bool)


def in_order(figures: Floats, weights: Floats, order: Array) -> Floats:
    """No hand is left with less than a worse one: those out of order share their mean.

    This is isotonic regression by pooling violators, the worst pair first.
    """
    figures, pools = figures.copy(), np.arange(len(figures))
    while (gaps := (figures - figures[:, None]) * order).max() > 0:
        one, other = pools[[*np.unravel_index(gaps.argmax(), gaps.shape)]]
        pooled = (pools == one) | (pools == other)
        figures[pooled], pools[pooled] = np.average(figures[pooled], 0, weights[pooled]), one
    return figures
