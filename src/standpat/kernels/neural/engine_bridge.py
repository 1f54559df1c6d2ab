"""Lets kernels call ``limit_engine``'s plain functions, on records with its classes' fields."""

# mypy: allow-untyped-calls

from dataclasses import asdict
from functools import cache
from typing import Any

import numpy as np
from numba.core import cgutils
from numba.extending import intrinsic, overload, register_jitable

from standpat.kernels.arrays import Array
from standpat.kernels.compiling import OPTIONS, count_bits
from standpat.kernels.limit_engine import bitsets
from standpat.kernels.limit_engine.jitable import JITABLE


def _zeros_counter(instruction: str) -> Any:
    def zeros(_typing: Any, bits: Any) -> Any:
        def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
            return getattr(builder, instruction)(values[0], cgutils.false_bit)

        return bits(bits), build

    return intrinsic(zeros)


_trailing_zeros, _leading_zeros = _zeros_counter("cttz"), _zeros_counter("ctlz")


def register_engine() -> None:
    inline: Any = {**OPTIONS, "forceinline": True}
    overload(bitsets.count, inline)(lambda bits: lambda bits: count_bits(np.int64(bits)))
    overload(bitsets.lowest, inline)(lambda bits: lambda bits: _trailing_zeros(np.int64(bits)))
    overload(bitsets.highest, inline)(lambda bits: lambda bits: 63 - _leading_zeros(np.int64(bits)))
    for function, is_inline in JITABLE.items():
        register_jitable(**OPTIONS, forceinline=is_inline)(function)


@cache
def record_type(fields_of: type) -> np.dtype[Any]:
    def kind(value: Any) -> str:
        return "f4" if np.asarray(value).dtype.kind == "f" else "i8"

    fields = asdict(fields_of()).items()
    return np.dtype([(name, kind(value), np.shape(value)) for name, value in fields], align=True)


def records(*items: Any) -> Array:
    kind: Any = type(items[0])
    return np.array([tuple(asdict(item).values()) for item in items], record_type(kind))
