"""Marks the functions that ``fast`` compiles. They keep to the Python that Numba knows."""

from collections.abc import Callable
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# Each function, and whether it is small enough to copy into its callers.
SHARED: dict[Callable[..., Any], bool] = {}


def shared(function: F) -> F:
    SHARED[function] = False
    return function


def small(function: F) -> F:
    SHARED[function] = True
    return function
