"""Thirty-two floats as one value, which stays in the processor's vector registers.

Left to vectorise loops this short, the compiler keeps each running sum in memory.
"""

# mypy: allow-untyped-calls, allow-subclassing-any, allow-untyped-decorators

from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, register_model

from standpat.kernels.limit_engine.network import LANE

_VECTOR = ir.VectorType(ir.FloatType(), LANE)
_ZEROS = ir.Constant(_VECTOR, None)
_INDEX = ir.IntType(32)
# Callers leave out the first parameter, which is for Numba.
_operation: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


class _Lane(types.Type):
    def __init__(self) -> None:
        super().__init__("Lane")


@register_model(_Lane)
class _LaneModel(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _VECTOR)


_LANE = _Lane()


def _address(context: Any, builder: Any, signature: Any, values: Any) -> Any:
    floats = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(floats, [values[1]]), _VECTOR.as_pointer())


def _shuffled(builder: Any, vector: Any, places: list[int]) -> Any:
    mask = ir.Constant(ir.VectorType(_INDEX, len(places)), places)
    return builder.shuffle_vector(vector, vector, mask)


def _on_values(signature: Any, build: Callable[..., Any]) -> Any:
    return signature, lambda _context, builder, _signature, values: build(builder, *values)


@_operation
def load(_typing: Any, floats: Any, _start: Any) -> Any:
    """From a contiguous float32 array of any shape, read as flat. Nothing checks the bounds."""

    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        return builder.load(_address(context, builder, signature, values), align=4)

    return _LANE(floats, types.int64), build


@_operation
def store(_typing: Any, floats: Any, _start: Any, _lane: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> None:
        builder.store(values[2], _address(context, builder, signature, values), align=4)

    return types.void(floats, types.int64, _LANE), build


@_operation
def spread(_typing: Any, _number: Any) -> Any:
    def build(builder: Any, number: Any) -> Any:
        return _shuffled(builder, builder.insert_element(_ZEROS, number, _INDEX(0)), [0] * LANE)

    return _on_values(_LANE(types.float32), build)


@_operation
def add_product(_typing: Any, _total: Any, _one: Any, _other: Any) -> Any:
    def build(builder: Any, total: Any, one: Any, other: Any) -> Any:
        shape = ir.FunctionType(_VECTOR, [_VECTOR] * 3)
        fused = cgutils.get_or_insert_function(builder.module, shape, f"llvm.fmuladd.v{LANE}f32")
        return builder.call(fused, [one, other, total])

    return _on_values(_LANE(_LANE, _LANE, _LANE), build)


@_operation
def where_positive(_typing: Any, _gate: Any, _lane: Any) -> Any:
    """The lane, with zeros wherever the gate is not above zero."""

    def build(builder: Any, gate: Any, lane: Any) -> Any:
        return builder.select(builder.fcmp_ordered(">", gate, _ZEROS), lane, _ZEROS)

    return _on_values(_LANE(_LANE, _LANE), build)


@_operation
def positives(_typing: Any, _lane: Any) -> Any:
    """A bit for each number above zero."""

    def build(builder: Any, lane: Any) -> Any:
        bits = builder.bitcast(builder.fcmp_ordered(">", lane, _ZEROS), _INDEX)
        return builder.zext(bits, ir.IntType(64))

    return _on_values(types.int64(_LANE), build)


@_operation
def dot(_typing: Any, _one: Any, _other: Any) -> Any:
    def build(builder: Any, one: Any, other: Any) -> Any:
        sums, half = builder.fmul(one, other), LANE
        while half := half // 2:
            low, high = list(range(half)), list(range(half, 2 * half))
            sums = builder.fadd(_shuffled(builder, sums, low), _shuffled(builder, sums, high))
        return builder.extract_element(sums, _INDEX(0))

    return _on_values(types.float32(_LANE, _LANE), build)
