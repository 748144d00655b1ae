"""Writes the code that calls the library, and python/src/numba.c."""

from __future__ import annotations

import functools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
from llvmlite import binding, ir
from numba import types
from numba.core import cgutils
from numba.np.numpy_support import as_dtype

from .. import _core

ADDRESSES, ENDLESS_LAYOUT = _core.numba_interface()
for _name, _address in ADDRESSES.items():  # by name, so that cached code finds them too
    binding.add_symbol(f"samedraw.{_name}", _address)

INT, WORD = ir.IntType(32), ir.IntType(64)
POINTER = cgutils.voidptr_t
NULL = ir.Constant(POINTER, None)
_RNG = ir.LiteralStructType([INT, INT, ir.ArrayType(WORD, 3)])  # sdraw_rng
_TIE = ir.LiteralStructType([INT, WORD, cgutils.int8_t])  # as in guards.c
_HOME = ir.LiteralStructType([_RNG, WORD, _TIE])  # the word is whether it is shared, as in source.c

# In the order of sdraw_type. Numba has no 16-bit floats on the CPU.
VALUE_TYPES = (
    *(None, types.float32, types.float64, None, None),
    *(types.uint8, types.uint16, types.uint32, types.uint64),
    *(types.int8, types.int16, types.int32, types.int64, types.boolean),
)


class Failure(Exception):
    """Numba makes the exception once it has the GIL, and this gives it the one that Python has."""

    # No Python code may run between that function and the raising of its result.
    __new__: Any = staticmethod(_core.numba_error)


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


def enum(number: int) -> ir.Constant:
    return ir.Constant(INT, number)


def type_number(dtype: Any) -> ir.Constant:
    return enum(VALUE_TYPES.index(dtype))


def widened(dtype: Any) -> Any:
    """The type that holds a value as Python does."""
    if isinstance(dtype, types.Float):
        return types.float64
    return dtype if dtype in (types.boolean, types.uint64) else types.int64


def c_function(builder: ir.IRBuilder, name: str, result: Any, *arguments: Any) -> ir.Function:
    signature = ir.FunctionType(result, arguments)
    return cgutils.get_or_insert_function(builder.module, signature, f"samedraw.{name}")


def call_c(builder: ir.IRBuilder, name: str, result: Any, *arguments: Any) -> Any:
    given = [builder.bitcast(x, POINTER) if x.type.is_pointer else x for x in arguments]
    return builder.call(c_function(builder, name, result, *(x.type for x in given)), given)


def shared_flag(builder: ir.IRBuilder, home: Any) -> Any:
    return cgutils.gep_inbounds(builder, builder.bitcast(home, _HOME.as_pointer()), 0, 1)


def _tie_in(builder: ir.IRBuilder, home: Any) -> Any:
    return cgutils.gep_inbounds(builder, builder.bitcast(home, _HOME.as_pointer()), 0, 2)


class Taken(NamedTuple):
    """An sdraw_rng whose next calls nobody else will make: the state itself, or else a copy."""

    address: Any
    is_copy: Any
    counter: Any  # the address of the copy's first
    calls: int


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
        wide = self._as_parameter(value)
        return Operand(wide.type, cgutils.alloca_once_value(self.builder, wide.code))

    def _as_parameter(self, number: Value) -> Value:
        is_flag = number.type == types.boolean
        return self.cast(number, types.int64 if is_flag else widened(number.type))

    def room_for_one(self, dtype: Any) -> Operand:
        return Operand(dtype, cgutils.alloca_once(self.builder, self.context.get_data_type(dtype)))

    def read(self, dtype: Any, address: Any) -> Value:
        value = Value(dtype, self.context.unpack_value(self.builder, dtype, address))
        return self.cast(value, widened(dtype))

    def stored(self, items: Sequence[Any]) -> Any:
        array = cgutils.pack_array(self.builder, items, items[0].type if items else WORD)
        return self.builder.bitcast(cgutils.alloca_once_value(self.builder, array), POINTER)

    def count(self, shape: Sequence[Any] | None) -> Any:
        return functools.reduce(self.builder.mul, shape or (), word(1))

    def params(self, *operands: Operand) -> Any:
        """An array of sdraw_param."""
        return self.stored([self._param(operand) for operand in operands])

    def numbers(self, *values: Value) -> Any:
        """An array of sdraw_number."""
        return self.stored([self._number(self._as_parameter(value)) for value in values])

    def _number(self, value: Value) -> Any:
        fields = type_number(value.type), self.builder.bitcast(value.code, WORD)
        return cgutils.make_anonymous_struct(self.builder, fields)

    def _param(self, operand: Operand) -> Any:
        layout = [NULL, NULL]
        if operand.shape is not None:
            layout = [self.stored(operand.shape), self.stored(operand.strides)]
        head = type_number(operand.dtype), enum(len(operand.shape or ())), word(0)
        data, on_device = self.builder.bitcast(operand.data, POINTER), cgutils.false_byte
        return cgutils.make_anonymous_struct(self.builder, (*head, data, *layout, on_device))

    # ---- The state ----

    def _native(self) -> Any:
        proxy = cgutils.create_struct_proxy(self.state.type)
        return proxy(self.context, self.builder, self.state.code)

    def words(self) -> Value:
        """The state's key and counter, as an array."""
        return Value(types.uint64[::1], self._native().words)

    def counter(self) -> Any:
        return self.builder.gep(self.operand(self.words()).data, [word(self.state.type.width - 1)])

    def caller(self) -> Any:
        return self._native().caller

    def tie(self) -> Any:
        return _tie_in(self.builder, self._native().home)

    def new_state(self) -> tuple[Value, Any]:
        """A state of this one's type, and the address of its sdraw_rng, which is to be filled."""
        builder, width = self.builder, self.state.type.width
        room = self.new_array(types.uint64, [word(self.context.get_abi_sizeof(_HOME) // 8)])
        words = self.context.make_array(room.type)(self.context, builder, room.code)
        home = builder.bitcast(words.data, _RNG.as_pointer())
        builder.store(word(0), shared_flag(builder, home))
        builder.store(_TIE(None), _tie_in(builder, home))
        words.data, words.nitems = cgutils.gep_inbounds(builder, home, 0, 2, 0), word(width)
        words.shape = cgutils.pack_array(builder, [word(width)])
        state = self._native()
        state.words, state.home = words._getvalue(), builder.bitcast(home, POINTER)
        return Value(self.state.type, state._getvalue()), home

    def copy_to(self, rng: Any, counter: Any) -> None:
        builder, state = self.builder, self.state.type
        builder.store(_RNG([state.like._engine, 0, None]), rng)
        words = cgutils.gep_inbounds(builder, rng, 0, 2, 0)
        # The key is copied in one piece, or the cipher's wide load would wait for narrow stores.
        key_type = ir.VectorType(WORD, state.width - 1).as_pointer()
        key = builder.load(builder.bitcast(self.operand(self.words()).data, key_type), align=8)
        builder.store(key, builder.bitcast(words, key_type), align=8)
        builder.store(counter, builder.gep(words, [word(state.width - 1)]))

    def take(self, calls: int) -> Taken:
        """A shared state's counters are taken in one step, which costs as much as a uniform."""
        builder, home = self.builder, self._native().home
        copy, first = cgutils.alloca_once(builder, _RNG), cgutils.alloca_once(builder, WORD)
        is_shared = cgutils.is_not_null(builder, builder.load(shared_flag(builder, home)))
        with builder.if_then(is_shared):
            counter = word(0)
            if calls:
                self.check("numba_is_inherited", self.tie())
                counter = builder.atomic_rmw("add", self.counter(), word(calls), "monotonic")
            builder.store(counter, first)
            self.copy_to(copy, counter)
        address = builder.select(is_shared, builder.bitcast(copy, POINTER), home)
        return Taken(address, is_shared, first, calls)

    def _put_back(self, taken: Taken) -> None:
        with self.builder.if_then(taken.is_copy):
            first = self.builder.load(taken.counter)
            after = self.builder.add(first, word(taken.calls))
            call_c(self.builder, "moved_counter", cgutils.bool_t, self.counter(), after, first)

    # ---- Calls ----

    def fail_if(self, condition: Any, message: str = "", taken: Taken | None = None) -> None:
        """With no message, the error is the latest of the function that was called."""
        with cgutils.if_unlikely(self.builder, condition):
            if taken and taken.calls:
                self._put_back(taken)
            call_c(self.builder, "numba_blame", ir.VoidType(), self.caller())
            self._release()
            self.context.call_conv.return_user_exc(self.builder, Failure, (message,))

    def check(self, name: str, *arguments: Any, taken: Taken | None = None) -> None:
        status = call_c(self.builder, name, INT, *arguments)
        self.fail_if(cgutils.is_not_null(self.builder, status), taken=taken)

    def draw(self, name: str, calls: int, *arguments: Any) -> None:
        """Calls a function whose first parameter is the generator."""
        taken = self.take(calls)
        self.check(name, taken.address, *arguments, taken=taken)
