"""Writes the code that calls python/src/numba.c."""

from __future__ import annotations

import enum
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.np.numpy_support import as_dtype

from .. import _core

_ADDRESSES, ENDLESS_LAYOUT = _core.numba_interface()
for _name, _address in _ADDRESSES.items():  # by name, so that cached code finds them too
    binding.add_symbol(f"samedraw_numba_{_name}", _address)

WORD = ir.IntType(64)
POINTER = cgutils.voidptr_t

# In the order of sdraw_type. Numba has no 16-bit floats on the CPU.
VALUE_TYPES = (
    *(None, types.float32, types.float64, None, None),
    *(types.uint8, types.uint16, types.uint32, types.uint64),
    *(types.int8, types.int16, types.int32, types.int64, types.boolean),
)


class Operation(enum.IntEnum):
    SAMPLE = 0
    OPEN_ENDLESS = enum.auto()
    SHUFFLE = enum.auto()
    PERMUTATION = enum.auto()
    CHOOSE_DISTINCT = enum.auto()
    FORK = enum.auto()
    DERIVE = enum.auto()


class Failure(Exception):
    """Numba makes the exception once it has the GIL, and this gives it the one that Python has."""

    def __new__(cls, message: str | None = None) -> Any:
        return _core.numba_error(message)


class Value(NamedTuple):
    type: Any  # Numba's
    code: Any  # LLVM's


class Operand(NamedTuple):
    """Memory, as the library sees it. A number has no shape."""

    dtype: Any
    data: Any
    shape: Sequence[Any] | None = None
    strides: Sequence[Any] = ()


def word(number: int) -> ir.Constant:
    return ir.Constant(WORD, number)


def widened(dtype: Any) -> Any:
    """The type that holds a value as Python does."""
    if isinstance(dtype, types.Float):
        return types.float64
    return dtype if dtype in (types.boolean, types.uint64) else types.int64


def c_function(builder: ir.IRBuilder, name: str, result: Any, *arguments: Any) -> ir.Function:
    signature = ir.FunctionType(result, arguments)
    return cgutils.get_or_insert_function(builder.module, signature, f"samedraw_numba_{name}")


class Emitter:
    """The code of one method's call. What it `own`s is released if the call fails."""

    def __init__(self, context: Any, builder: ir.IRBuilder, arguments: Sequence[Value]) -> None:
        self.context, self.builder = context, builder
        self.state, *self.arguments = arguments
        self._owned: list[Value] = []

    # ---- Values ----

    def own(self, value: Value) -> Value:
        self._owned.append(value)
        return value

    def finish(self, result: Value) -> Any:
        self.context.nrt.incref(self.builder, *result)
        self._release()
        return result.code

    def _release(self) -> None:
        for value in self._owned:
            self.context.nrt.decref(self.builder, *value)

    def compiled(self, function: Callable[..., Any], result: Any, *given: Value) -> Value:
        signature = result(*(value.type for value in given))
        codes = [value.code for value in given]
        code = self.context.compile_internal(self.builder, function, signature, codes)
        return self.own(Value(result, code))

    def cast(self, value: Value, to: Any) -> Value:
        return Value(to, self.context.cast(self.builder, value.code, value.type, to))

    def unpack(self, value: Value) -> list[Value]:
        return list(map(Value, value.type, cgutils.unpack_tuple(self.builder, value.code)))

    def natural(self, value: Value, name: str) -> Any:
        """An integer as a word, which must not be negative."""
        code = self.cast(value, widened(value.type)).code
        if value.type.signed:
            negative = self.builder.icmp_signed("<", code, word(0))
            self.fail_if(negative, f"{name} must not be negative")
        return code

    def new_array(self, dtype: Any, shape: Sequence[Any]) -> Value:
        sizes = types.UniTuple(types.int64, len(shape)) if shape else types.Tuple(())
        name = as_dtype(dtype).type
        return self.compiled(
            lambda shape: np.empty(shape, name),
            types.Array(dtype, len(shape), "C"),
            Value(sizes, self.context.make_tuple(self.builder, sizes, shape)),
        )

    # ---- Operands ----

    def operand(self, value: Value) -> Operand:
        if isinstance(value.type, types.Array):
            array = self.context.make_array(value.type)(self.context, self.builder, value.code)
            shape, strides = (
                cgutils.unpack_tuple(self.builder, x) for x in (array.shape, array.strides)
            )
            return Operand(value.type.dtype, array.data, shape, strides)
        wide = types.int64 if value.type == types.boolean else widened(value.type)
        return Operand(wide, cgutils.alloca_once_value(self.builder, self.cast(value, wide).code))

    def room_for_one(self, dtype: Any) -> Operand:
        return Operand(dtype, cgutils.alloca_once(self.builder, self.context.get_data_type(dtype)))

    def read(self, dtype: Any, address: Any) -> Value:
        value = Value(dtype, self.context.unpack_value(self.builder, dtype, address))
        return self.cast(value, widened(dtype))

    def _stored(self, items: Sequence[Any], item_type: Any = WORD) -> Any:
        array = cgutils.pack_array(self.builder, items, item_type)
        return self.builder.bitcast(cgutils.alloca_once_value(self.builder, array), POINTER)

    def _described(self, operand: Operand) -> Any:
        known = operand.dtype in VALUE_TYPES
        layout = [ir.Constant(POINTER, None)] * 2
        if operand.shape is not None:
            layout = [self._stored(operand.shape), self._stored(operand.strides)]
        fields = (
            word(VALUE_TYPES.index(operand.dtype) if known else 0),
            word(len(operand.shape or ())),
            self.builder.bitcast(operand.data, POINTER),
            *layout,
        )
        return cgutils.make_anonymous_struct(self.builder, fields)

    # ---- Calls ----

    def words(self) -> Value:
        """The state's key and counter, as an array."""
        state = cgutils.create_struct_proxy(self.state.type)(
            self.context, self.builder, self.state.code
        )
        return Value(types.uint64[::1], state.words)

    def fail_if(self, condition: Any, *message: str) -> None:
        with cgutils.if_unlikely(self.builder, condition):
            self._release()
            self.context.call_conv.return_user_exc(self.builder, Failure, message)

    def call(
        self, operation: Operation, calls: int, result: Operand, *operands: Operand, kind: int = 0
    ) -> None:
        state = self.state.type
        plan = (operation, state.like._engine, state.width, calls, kind, len(operands))
        arrays = [self._described(each) for each in (result, *operands)]
        arguments = (
            self._stored([word(int(field)) for field in plan]),
            self.builder.bitcast(self.operand(self.words()).data, POINTER),
            self._stored(arrays, arrays[0].type),
        )
        run = c_function(self.builder, "run", cgutils.int32_t, POINTER, POINTER, POINTER)
        self.fail_if(cgutils.is_not_null(self.builder, self.builder.call(run, arguments)))
