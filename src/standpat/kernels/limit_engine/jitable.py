"""Marks the functions that self-play compiles. They keep to the Python that Numba knows."""

from collections.abc import Callable
from dataclasses import field
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])

# Each function, and whether it is small enough to copy into its callers.
JITABLE: dict[Callable[..., Any], bool] = {}


def jitable(function: F) -> F:
    """Plain Python that a kernel may call."""
    JITABLE[function] = False
    return function


def jitable_inline(function: F) -> F:
    """The same, copied into each caller."""
    JITABLE[function] = True
    return function


def integers(length: int) -> Any:
    """A field that is a list here, and an array of this length in a compiled record."""
    return field(default_factory=lambda: [0] * length)


def floats(length: int) -> Any:
    return field(default_factory=lambda: [0.0] * length)
