"""Arithmetic that is written once, and runs on NumPy arrays or inside a kernel.

An ``@elementwise`` function uses only operators and the few functions here, and branches only on
what is the same for every element. As it stands it takes arrays, and needs no Numba. ``vectors``
compiles the same source for the processor's vector registers.
"""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

F = TypeVar("F", bound=Callable[..., Any])
Each = Any  # A number, or a truth, for each hand: an array, or in a kernel a vector.

FUNCTIONS: list[Callable[..., Any]] = []
_HIGHEST = np.frexp(np.arange(1 << 16) | 1)[1].astype(np.int32) - 1


def elementwise(function: F) -> F:
    FUNCTIONS.append(function)
    return function


def where(condition: Each, one: Each, other: Each) -> Each:
    if type(one) is type(other) is int:
        one = np.int32(one)
    return np.where(condition, one, other)


def any_of(condition: Each) -> bool:
    return bool(condition.any())


def larger(one: Each, other: Each) -> Each:
    return np.maximum(one, other)


def count(bits: Each) -> Each:
    return np.bitwise_count(bits).astype(bits.dtype)


def highest(bits: Each) -> Each:
    """The place of the highest of sixteen bits, or 0 if there is none."""
    return _HIGHEST.take(bits)


def narrow(numbers: Each) -> Each:
    """As 32 bits."""
    return numbers.astype(np.int32)


def wide(numbers: Each) -> Each:
    """As 64 bits."""
    return numbers.astype(np.int64)


def row(table: Any, place: int) -> Each:
    return table[place].copy()


def set_row(table: Any, place: int, numbers: Each) -> None:
    table[place] = numbers
