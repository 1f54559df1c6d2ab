"""Several floats as one value, which stays in the processor's vector registers.

Rows here are a few dozen floats long. Left to vectorise such loops, the compiler spends longer on
checks than on the work, and keeps each running sum in memory. LLVM fits these vectors to whatever
the processor has. ``load`` and ``broadcast`` come in two sizes, and the rest take either.
"""

# Numba's extension API has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators, allow-subclassing-any

import operator
from collections.abc import Callable
from typing import Any, Protocol, cast

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.extending import intrinsic, models, overload, register_model

_INDEX = ir.IntType(32)


class Vector(Protocol):
    def __add__(self, other: "Vector") -> "Vector": ...
    def __sub__(self, other: "Vector") -> "Vector": ...
    def __mul__(self, other: "Vector") -> "Vector": ...
    def __truediv__(self, other: "Vector") -> "Vector": ...


class _VectorType(types.Type):
    def __init__(self, size: int) -> None:
        self.size = size
        super().__init__(name=f"Vector{size}")


@register_model(_VectorType)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Any) -> None:
        super().__init__(manager, kind, _llvm_type(kind.size))


def _llvm_type(size: int) -> Any:
    return ir.VectorType(ir.FloatType(), size)


def _zeros(size: int) -> Any:
    return ir.Constant(_llvm_type(size), None)


def _shuffled(builder: Any, vector: Any, order: list[int]) -> Any:
    """A place past the vector's end gives zero."""
    mask = ir.Constant(ir.VectorType(_INDEX, len(order)), order)
    return builder.shuffle_vector(vector, _zeros(vector.type.count), mask)


def _address(context: Any, builder: Any, signature: Any, values: Any, size: int) -> Any:
    data = context.make_array(signature.args[0])(context, builder, values[0]).data
    return builder.bitcast(builder.gep(data, [values[1]]), _llvm_type(size).as_pointer())


def _holds_floats(array: Any) -> bool:
    return bool(array.dtype == types.float32 and array.layout == "C")


def _on_values(signature: Any, build: Callable[..., Any]) -> Any:
    return signature, lambda _context, builder, _signature, values: build(builder, *values)


def _is_positive(builder: Any, vector: Any) -> Any:
    return builder.fcmp_ordered(">", vector, _zeros(vector.type.count))


def _gated(builder: Any, gate: Any, vector: Any) -> Any:
    return builder.select(_is_positive(builder, gate), vector, _zeros(vector.type.count))


def _summed(builder: Any, sums: Any) -> Any:
    while half := sums.type.count // 2:
        low, high = list(range(half)), list(range(half, 2 * half))
        sums = builder.fadd(_shuffled(builder, sums, low), _shuffled(builder, sums, high))
    return builder.extract_element(sums, _INDEX(0))


def _loader(size: int) -> Callable[[Any, int], Vector]:
    def load(_typing: Any, array: Any, _at: Any) -> Any:
        def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            address = _address(context, builder, signature, values, size)
            return builder.load(address, typ=_llvm_type(size), align=4)

        return (_VectorType(size)(array, types.intp), build) if _holds_floats(array) else None

    return cast(Callable[[Any, int], Vector], intrinsic(load))


def _broadcaster(size: int) -> Callable[[float], Vector]:
    def broadcast(_typing: Any, _number: Any) -> Any:
        def build(builder: Any, number: Any) -> Any:
            first = builder.insert_element(_zeros(size), number, _INDEX(0))
            return _shuffled(builder, first, [0] * size)

        return _on_values(_VectorType(size)(types.float32), build)

    return cast(Callable[[float], Vector], intrinsic(broadcast))


# From a contiguous float32 array of any shape, read as one row. Nothing checks the bounds.
load8, load32 = _loader(8), _loader(32)
broadcast8, broadcast32 = _broadcaster(8), _broadcaster(32)

# Callers leave out the first parameter, which is for Numba.
_operation: Callable[[Callable[..., Any]], Callable[..., Any]] = intrinsic


@_operation
def store(_typing: Any, array: Any, _at: Any, vector: Any) -> Any:
    def build(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        address = _address(context, builder, signature, values, vector.size)
        builder.store(values[2], address, align=4)
        return context.get_dummy_value()

    return (types.none(array, types.intp, vector), build) if _holds_floats(array) else None


@_operation
def add_product(_typing: Any, vector: Any, _one: Any, _other: Any) -> Any:
    def build(builder: Any, start: Any, one: Any, other: Any) -> Any:
        shape, name = ir.FunctionType(one.type, [one.type] * 3), f"llvm.fmuladd.v{vector.size}f32"
        fused = cgutils.get_or_insert_function(builder.module, shape, name)
        return builder.call(fused, [one, other, start])

    return _on_values(vector(vector, vector, vector), build)


@_operation
def positive(_typing: Any, vector: Any) -> Any:
    """Negatives become zero."""
    return _on_values(vector(vector), lambda builder, value: _gated(builder, value, value))


@_operation
def where_positive(_typing: Any, _gate: Any, vector: Any) -> Any:
    """The vector, with zeros wherever the gate is not above zero."""
    return _on_values(vector(vector, vector), _gated)


@_operation
def positive_bits(_typing: Any, vector: Any) -> Any:
    """A bit for each number above zero."""

    def build(builder: Any, value: Any) -> Any:
        bits = builder.bitcast(_is_positive(builder, value), ir.IntType(vector.size))
        return builder.zext(bits, ir.IntType(64))

    return _on_values(types.int64(vector), build)


@_operation
def prefix_sums(_typing: Any, vector: Any) -> Any:
    """The sums up to and with each place."""

    def build(builder: Any, sums: Any) -> Any:
        size, step = vector.size, 1
        while step < size:
            order = [place - step if place >= step else size for place in range(size)]
            sums, step = builder.fadd(sums, _shuffled(builder, sums, order)), 2 * step
        return sums

    return _on_values(vector(vector), build)


total: Callable[[Vector], float] = _operation(
    lambda _typing, vector: _on_values(types.float32(vector), _summed)
)


@_operation
def dot(_typing: Any, vector: Any, _other: Any) -> Any:
    def build(builder: Any, one: Any, other: Any) -> Any:
        return _summed(builder, builder.fmul(one, other))

    return _on_values(types.float32(vector, vector), build)


@_operation
def transposed(_typing: Any, rows: Any) -> Any:
    """Eight vectors of eight, as a tuple."""

    def build(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        def mixed(one: Any, other: Any, order: list[int], shift: int) -> Any:
            mask = ir.Constant(ir.VectorType(_INDEX, 8), [place + shift for place in order])
            return builder.shuffle_vector(one, other, mask)

        # Ones, twos and then fours change places, each by a single instruction in AVX.
        ones, twos = [0, 8, 1, 9, 4, 12, 5, 13], [0, 1, 8, 9, 4, 5, 12, 13]
        fours, r = [0, 1, 2, 3, 8, 9, 10, 11], cgutils.unpack_tuple(builder, values[0])
        r = [mixed(r[n], r[n + 1], ones, shift) for n in (0, 2, 4, 6) for shift in (0, 2)]
        r = [mixed(r[n], r[n + 2], twos, shift) for n in (0, 1, 4, 5) for shift in (0, 2)]
        r = [mixed(r[n], r[n + 4], fours, shift) for shift in (0, 4) for n in range(4)]
        return context.make_tuple(builder, rows, r)

    return rows(rows), build


def _define(operation: Any, instruction: str) -> None:
    def build(builder: Any, left: Any, right: Any) -> Any:
        return getattr(builder, instruction)(left, right, flags=("contract",))

    apply = _operation(lambda _typing, left, _right: _on_values(left(left, left), build))

    @overload(operation, strict=False)
    def on_vectors(left: Any, right: Any) -> Any:
        if isinstance(left, _VectorType) and left == right:
            return lambda left, right: apply(left, right)
        return None


_define(operator.add, "fadd")
_define(operator.sub, "fsub")
_define(operator.mul, "fmul")
_define(operator.truediv, "fdiv")
