"""Arrays that start on a cache line, so that no vector straddles two."""

from math import prod

import numpy as np
from numpy.typing import DTypeLike

from standpat.kernels.arrays import Array

_CACHE_LINE = 64


def aligned_zeros(*shape: int, dtype: DTypeLike = np.float32) -> Array:
    size = prod(shape) * np.dtype(dtype).itemsize
    raw = np.zeros(size + _CACHE_LINE, np.uint8)
    return raw[-raw.ctypes.data % _CACHE_LINE :][:size].view(dtype).reshape(shape)


def aligned(array: Array) -> Array:
    """A copy."""
    copy = aligned_zeros(*array.shape, dtype=array.dtype)
    copy[...] = array
    return copy
