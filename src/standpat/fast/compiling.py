"""The decorators that compile a function, on its first call."""

# Numba's cache classes have no annotations.
# mypy: allow-untyped-calls

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core import caching
from numba.extending import intrinsic

from standpat.fast.cache import folder, log

F = TypeVar("F", bound=Callable[..., Any])

# Kernels allocate nothing, so they can do without reference counts, which slow tight loops.
OPTIONS: Any = {"error_model": "numpy", "_nrt": False}
_OPTIONS = {**OPTIONS, "no_cfunc_wrapper": True}


class _Locator(caching.InTreeCacheLocator):
    def get_cache_path(self) -> str:
        return str(folder())

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> "_Locator":
        # Numba's own locators pass over a read-only folder, though it may hold the code.
        return cls(py_func, py_file)


class _Store(caching.CompileResultCacheImpl):
    _locator_classes = [_Locator]  # noqa: RUF012 (as Numba declares it)


class _Cache(caching.FunctionCache):
    """A cache that never fails a call: whatever cannot be read is compiled again."""

    _impl_class = _Store

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            code = super().load_overload(sig, target_context)
        except Exception:  # A damaged pickle can raise anything.
            code = None
            with suppress(OSError):
                self.flush()
        if code is None:
            log.info("Compiling %s", self._py_func.__name__)
        return code

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)


def kernel(function: F) -> F:
    """A function that Python calls. It releases the GIL, and its code is kept on disk."""
    compiled = numba.njit(nogil=True, **_OPTIONS)(function)
    compiled._cache = _Cache(function)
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
