"""Arrays that a thread uses again from batch to batch."""

import threading
from math import prod
from typing import Any

import numpy as np

from standpat.kernels.alignment import aligned_zeros
from standpat.kernels.arrays import Array


class _Blocks(threading.local):
    def __init__(self) -> None:
        self.by_name: dict[str, Array] = {}


_blocks = _Blocks()


def workspace(name: str, shape: tuple[int, ...], dtype: Any) -> Array:
    """Its contents are stale, and it is good until this thread asks for ``name`` again.

    New memory would cost a page fault for each few thousand cards, and would not start on a cache
    line, which slows every wide load.
    """
    size = prod(shape) * np.dtype(dtype).itemsize
    block = _blocks.by_name.get(name)
    if block is None or len(block) < size:
        block = _blocks.by_name[name] = aligned_zeros(size, dtype=np.uint8)
    return np.ndarray(shape, dtype, block)
