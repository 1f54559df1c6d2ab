"""Keeps a kernel's machine code on disk. The only user of Numba's private cache classes.

Numba's own ``cache=True`` fails the call when a file is damaged or the disk is full, and passes
over a read-only folder that holds the code. Here such things cost only the time to compile.
"""

# Numba's cache classes have no annotations.
# mypy: allow-untyped-calls

from contextlib import suppress
from typing import Any

import numba
from numba.core import caching

from standpat.kernels.cache import folder, log


class _Locator(caching.InTreeCacheLocator):
    def get_cache_path(self) -> str:
        # Numba would give the same file names to code that another release cannot load.
        return str(folder() / f"numba-{numba.__version__}")

    @classmethod
    def from_function(cls, py_func: Any, py_file: str) -> "_Locator":
        return cls(py_func, py_file)


class _Store(caching.CompileResultCacheImpl):
    _locator_classes = [_Locator]  # noqa: RUF012 (as Numba declares it)


class _Cache(caching.FunctionCache):
    _impl_class = _Store

    def __init__(self, function: Any) -> None:
        super().__init__(function)
        self._kernel_name = function.__name__

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            code = super().load_overload(sig, target_context)
            # Two processes that save at once can file one signature's code under the other's.
            if code is not None and code.signature.args == tuple(sig):
                return code
        except Exception:  # A damaged pickle can raise anything.
            with suppress(Exception):
                self.flush()
        log.info("Compiling %s", self._kernel_name)
        return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)


def keep_on_disk(compiled: Any) -> None:
    compiled._cache = _Cache(compiled.py_func)
