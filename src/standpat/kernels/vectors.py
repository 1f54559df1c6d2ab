"""Vectors of whole numbers for kernels, on which ``@elementwise`` functions run unchanged.

Numba widens every integer to 64 bits, and vectorises a loop only when it can prove that safe. With
a type of its own, each operator is one vector instruction of the width that was written.
"""

# Numba's extension interface has no annotations.
# mypy: allow-untyped-calls, allow-untyped-decorators, allow-subclassing-any

import operator
from collections.abc import Callable
from typing import Any

from llvmlite import ir  # type: ignore[import-untyped]
from numba import types
from numba.core import cgutils
from numba.core.typing.templates import AbstractTemplate, infer_global, signature
from numba.extending import lower_builtin, models, register_jitable, register_model

from standpat.kernels import elementwise
from standpat.kernels.compiling import OPTIONS

LANES = 16  # Two registers' worth on most processors, which hides each instruction's latency.


class Vector(types.Type):
    """``LANES`` numbers of 32 or 64 bits, or as many truths, of one bit."""

    def __init__(self, bits: int) -> None:
        self.bits = bits
        super().__init__(f"IntVector{bits}")


_TRUTHS, _NARROW, _WIDE = Vector(1), Vector(32), Vector(64)


def _llvm(bits: int) -> Any:
    return ir.VectorType(ir.IntType(bits), LANES)


@register_model(Vector)
class _Model(models.PrimitiveModel):
    def __init__(self, manager: Any, kind: Vector) -> None:
        super().__init__(manager, kind, _llvm(kind.bits))


def _resized(builder: Any, value: Any, bits: int) -> Any:
    """A vector of that width. A single number goes in every lane."""
    is_vector = isinstance(value.type, ir.VectorType)
    has = (value.type.element if is_vector else value.type).width
    if has != bits:
        resize = builder.zext if has < bits else builder.trunc
        value = resize(value, _llvm(bits) if is_vector else ir.IntType(bits))
    if is_vector:
        return value
    one = builder.insert_element(_llvm(bits)(ir.Undefined), value, ir.IntType(32)(0))
    return builder.shuffle_vector(one, one, _llvm(32)(None))


def _widest(*kinds: Any) -> Vector | None:
    vectors = [kind for kind in kinds if isinstance(kind, Vector)]
    return max(vectors, key=lambda kind: kind.bits, default=None)


def _define(function: Any, result: Callable[..., Any], emit: Callable[..., Any], size: int) -> None:
    """``result`` gives the type, or None. ``emit`` takes a builder, the types and the values."""

    class Template(AbstractTemplate):
        def generic(self, args: Any, _keywords: Any) -> Any:
            kind = result(*args) if len(args) == size else None
            return None if kind is None else signature(kind, *map(types.unliteral, args))

    infer_global(function)(Template)

    def lower(context: Any, builder: Any, called: Any, values: Any) -> Any:
        values = [
            context.make_array(kind)(context, builder, value)
            if isinstance(kind, types.Array)
            else value
            for kind, value in zip(called.args, values, strict=True)
        ]
        made = emit(builder, called.args, *values)
        return context.get_dummy_value() if made is None else made

    if function.__module__ != "_operator":
        lower_builtin(function, *[types.Any] * size)(lower)
    elif size == 1:
        lower_builtin(function, Vector)(lower)
    else:
        for pair in ((Vector, Vector), (Vector, types.Integer), (types.Integer, Vector)):
            lower_builtin(function, *pair)(lower)


def _binary(function: Any, instruction: Callable[..., Any], result: Vector | None = None) -> None:
    def emit(builder: Any, kinds: Any, *values: Any) -> Any:
        bits = (_widest(*kinds) or _NARROW).bits
        return instruction(builder, *(_resized(builder, value, bits) for value in values))

    _define(function, lambda *kinds: _widest(*kinds) and (result or _widest(*kinds)), emit, 2)


def _unary(function: Any, emit: Callable[..., Any], result: Any = None) -> None:
    def kind_of(kind: Any) -> Any:
        return (result or kind) if isinstance(kind, Vector) else None

    _define(function, kind_of, lambda builder, _kinds, value: emit(builder, value), 1)


def _intrinsic(builder: Any, name: str, *values: Any) -> Any:
    kind = ir.FunctionType(values[0].type, [value.type for value in values])
    full_name = f"llvm.{name}.v{LANES}i{values[0].type.element.width}"
    return builder.call(cgutils.get_or_insert_function(builder.module, kind, full_name), values)


def _comparison(sign: str) -> Callable[..., Any]:
    return lambda builder, one, other: builder.icmp_signed(sign, one, other)


def _highest(builder: Any, bits: Any) -> Any:
    """From a float's exponent, because most processors cannot count a vector's leading zeros."""
    number = builder.sitofp(builder.or_(bits, bits.type(1)), ir.VectorType(ir.FloatType(), LANES))
    exponent = builder.lshr(builder.bitcast(number, bits.type), bits.type(23))
    return builder.sub(exponent, bits.type(127))


def _any_of(builder: Any, truths: Any) -> Any:
    return builder.icmp_unsigned("!=", builder.bitcast(truths, ir.IntType(LANES)), _NO_LANE)


def _where(builder: Any, kinds: Any, condition: Any, *values: Any) -> Any:
    bits = (_widest(*kinds[1:]) or _NARROW).bits
    return builder.select(condition, *(_resized(builder, value, bits) for value in values))


def _address(builder: Any, table: Any, place: Any, start: Any = None) -> Any:
    """In an array of two dimensions, whose rows lie one after another."""
    offset = builder.mul(place, builder.extract_value(table.shape, 1))
    first = builder.gep(table.data, [offset if start is None else builder.add(offset, start)])
    return builder.bitcast(first, _llvm(table.data.type.pointee.width).as_pointer())


def _load(builder: Any, _kinds: Any, *where: Any) -> Any:
    return _resized(builder, builder.load(_address(builder, *where), align=1), 64)


def _store(builder: Any, _kinds: Any, *values: Any) -> None:
    *where, numbers = values
    bits = where[0].data.type.pointee.width
    builder.store(_resized(builder, numbers, bits), _address(builder, *where), align=1)


def load(_table: Any, _place: int, _start: int) -> Any:
    """Part of a row, as 64 bits. Like the next two, it exists only in kernels."""


def store(_table: Any, _place: int, _start: int, _numbers: Any) -> None:
    """Into part of a row."""


def lane_numbers() -> Any:
    """0, 1, 2 and so on, as 64 bits."""


_NO_LANE = ir.IntType(LANES)(0)
for _name, _instruction in {
    "add": "add", "sub": "sub", "mul": "mul", "and_": "and_", "or_": "or_", "xor": "xor",
    "lshift": "shl", "rshift": "lshr",
}.items():  # fmt: skip
    _binary(getattr(operator, _name), getattr(ir.IRBuilder, _instruction))
for _name, _sign in {"eq": "==", "ne": "!=", "lt": "<", "le": "<=", "gt": ">", "ge": ">="}.items():
    _binary(getattr(operator, _name), _comparison(_sign), _TRUTHS)
_unary(operator.invert, ir.IRBuilder.not_)
_unary(operator.neg, lambda builder, value: builder.sub(value.type(None), value))
_binary(elementwise.larger, lambda builder, *values: _intrinsic(builder, "smax", *values))
_unary(elementwise.count, lambda builder, value: _intrinsic(builder, "ctpop", value))
_unary(elementwise.highest, _highest)
_unary(elementwise.any_of, _any_of, types.boolean)
_unary(elementwise.narrow, lambda builder, value: _resized(builder, value, 32), _NARROW)
_unary(elementwise.wide, lambda builder, value: _resized(builder, value, 64), _WIDE)
_define(elementwise.where, lambda _, *kinds: _widest(*kinds) or _NARROW, _where, 3)
_define(elementwise.row, lambda *_: _WIDE, _load, 2)
_define(elementwise.set_row, lambda *_: types.none, _store, 3)
_define(load, lambda *_: _WIDE, _load, 3)
_define(store, lambda *_: types.none, _store, 4)
_define(lane_numbers, lambda: _WIDE, lambda *_: _llvm(64)(list(range(LANES))), 0)


def admit_elementwise() -> None:
    """Let kernels call the ``@elementwise`` functions that have been imported so far."""
    while elementwise.FUNCTIONS:
        register_jitable(forceinline=True, **OPTIONS)(elementwise.FUNCTIONS.pop())
