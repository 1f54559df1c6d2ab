"""Eight floats at once, for kernels.

Rows here are a few dozen floats long. The compiler's own vectorising spends longer than that on
checks before each loop, so these say it outright. LLVM fits them to whatever the processor has.
"""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators, allow-subclassing-any

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.extending import intrinsic, models, overload, register_model

from standpat.kernels.arrays import Array

LANES = 8

_FLOAT, _INDEX = ir.FloatType(), ir.IntType(32)
_VECTOR = ir.VectorType(_FLOAT, LANES)
_ZEROS = ir.Constant(_VECTOR, [0.0] * LANES)


class Lanes(Protocol):
    def __add__(self, other: "Lanes") -> "Lanes": ...
    def __sub__(self, other: "Lanes") -> "Lanes": ...
    def __mul__(self, other: "Lanes") -> "Lanes": ...
    def __truediv__(self, other: "Lanes") -> "Lanes": ...


class _LanesType(types.Type):
    def __init__(self) -> None:
        super().__init__(name="Lanes")


_LANES = _LanesType()


@register_model(_LanesType)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


def _shuffled(builder: Any, lanes: Any, order: list[int]) -> Any:
    """A place past the last lane gives zero."""
    return builder.shuffle_vector(lanes, _ZEROS, ir.Constant(ir.VectorType(_INDEX, LANES), order))


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), _VECTOR.as_pointer())


def _holds_floats(array: Any) -> bool:
    return bool(array.dtype == types.float32 and array.layout == "C")


def _load(_typing: Any, array: Any, _at: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), typ=_VECTOR, align=4)

    return (_LANES(array, types.intp), build) if _holds_floats(array) else None


def _store(_typing: Any, array: Any, _at: Any, _lanes: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        builder.store(values[2], _address(context, builder, signature, values), align=4)
        return context.get_dummy_value()

    return (types.none(array, types.intp, _LANES), build) if _holds_floats(array) else None


def _spread(_typing: Any, number: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        single = context.cast(builder, values[0], number, types.float32)
        return _shuffled(builder, builder.insert_element(_ZEROS, single, _INDEX(0)), [0] * LANES)

    return _LANES(number), build


def _positive(_typing: Any, _lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", values[0], _ZEROS), values[0], _ZEROS)

    return _LANES(_LANES), build


def _running(_typing: Any, _lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        sums = values[0]
        for step in (1, 2, 4):
            order = [lane - step if lane >= step else LANES for lane in range(LANES)]
            sums = builder.fadd(sums, _shuffled(builder, sums, order))
        return sums

    return _LANES(_LANES), build


def _total(_typing: Any, _lanes: Any) -> Any:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        sums = values[0]
        for step in (4, 2, 1):
            sums = builder.fadd(sums, _shuffled(builder, sums, [n ^ step for n in range(LANES)]))
        return builder.extract_element(sums, _INDEX(0))

    return types.float32(_LANES), build


def _define(operation: Any, instruction: str) -> None:
    def build(_context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return getattr(builder, instruction)(*values, flags=("contract",))

    apply: Any = intrinsic(lambda _typing, _left, _right: (_LANES(_LANES, _LANES), build))
    overload(operation)(
        lambda left, right: (
            (lambda left, right: apply(left, right)) if left == right == _LANES else None
        )
    )


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")

load = cast(Callable[[Array, int], Lanes], intrinsic(_load))
store = cast(Callable[[Array, int, Lanes], None], intrinsic(_store))
spread = cast(Callable[[float], Lanes], intrinsic(_spread))  # One number in every lane.
positive = cast(Callable[[Lanes], Lanes], intrinsic(_positive))  # Negatives become zero.
running = cast(Callable[[Lanes], Lanes], intrinsic(_running))  # Sums up to and with each lane.
total = cast(Callable[[Lanes], float], intrinsic(_total))
