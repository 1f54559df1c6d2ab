"""Arrays that a thread uses again from batch to batch."""

import threading
from math import prod
from typing import Any

import numpy as np

from standpat.kernels.arrays import Array

_LINE = 64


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
        spare = np.zeros(size + _LINE, np.uint8)
        block = _blocks.by_name[name] = spare[-spare.ctypes.data % _LINE :]
    return np.ndarray(shape, dtype, block)
