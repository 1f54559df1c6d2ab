"""The decorators that compile a function, on its first call."""

# mypy: allow-untyped-calls

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import intrinsic

from standpat.kernels.cache import log

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counts, which slow tight loops.
OPTIONS: Any = {"error_model": "numpy", "_nrt": False}
_OPTIONS = {**OPTIONS, "no_cfunc_wrapper": True}


def kernel(function: F) -> F:
    """A function that Python calls. It releases the GIL, and its code is kept on disk."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    try:
        from standpat.kernels.code_cache import keep_on_disk

        keep_on_disk(compiled)
    except Exception as error:  # A Numba whose private classes differ can still compile.
        log.info("Compiled code cannot be kept: %r", error)
    return cast(F, compiled)


def inlined(function: F) -> F:
    """A function that only kernels call."""
    options = {"forceinline": True, "no_cpython_wrapper": True, **_OPTIONS}
    return cast(F, numba.njit(**options)(function))


def called(function: F) -> F:
    """The same, for a function too large to copy into each caller."""
    options = {"no_cpython_wrapper": True, **_OPTIONS}
    return cast(F, numba.njit(**options)(function))


def _count_bits(_typing: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, values: builder.ctpop(values[0])


count_bits = cast(Callable[[Any], int], intrinsic(_count_bits))
