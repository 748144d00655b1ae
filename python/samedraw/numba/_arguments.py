"""A method's arguments as it is compiled: constants, or stand-ins for what the run will know."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple, NoReturn

import numba
import numpy as np
from numba import types
from numba.core.errors import TypingError
from numba.np.numpy_support import as_dtype, from_dtype

from .._arguments import type_name
from ._emitter import VALUE_TYPES, Emitter, Value


class Variable:
    """An argument, by its place in the call. Python code can pass it on, and do no more."""

    def __init__(self, place: int, of_type: Any) -> None:
        self.place, self.type = place, of_type

    def _refuse(self, *_: Any) -> NoReturn:
        raise TypeError("an argument that picks the algorithm or the type must be a constant")

    __bool__ = __eq__ = __format__ = __index__ = __array__ = _refuse
    __hash__ = object.__hash__


class Compiled(NamedTuple):
    """What a call comes to."""

    result: Any  # Numba's type
    emit: Callable[[Emitter], Value]


def argument_of(place: int, of_type: Any) -> Any:
    if isinstance(of_type, types.Omitted):
        return of_type.value
    if isinstance(of_type, types.NoneType):
        return None
    if isinstance(of_type, types.StringLiteral | types.BooleanLiteral):
        return of_type.literal_value
    if isinstance(of_type, types.DTypeSpec):
        return as_dtype(of_type.dtype)
    if isinstance(of_type, types.Function) and of_type.typing_key in (float, int, bool):
        return of_type.typing_key
    return Variable(place, of_type)


def value_type(dtype: Any) -> Any:
    if isinstance(dtype, Variable):
        raise TypingError(f"dtype must be a constant, not {dtype.type}")
    if (name := type_name(dtype)).endswith("float16"):
        raise TypingError(f"Numba has no {name}")
    return from_dtype(np.dtype(name))


def type_of(argument: Any) -> Any:
    return argument.type if isinstance(argument, Variable) else numba.typeof(argument)


def is_integer(argument: Any) -> bool:
    return isinstance(type_of(argument), types.Integer)


def numeric_type(name: str, argument: Any) -> Any:
    """A number's type or an array's. A list or a tuple of numbers becomes an array."""
    given = type_of(argument)
    is_listed = isinstance(given, types.List | types.UniTuple)
    found = types.Array(given.dtype, 1, "C") if is_listed else given
    if getattr(found, "dtype", found) not in filter(None, VALUE_TYPES) or not isinstance(
        found, types.Array | types.Number | types.Boolean
    ):
        raise TypingError(f"{name} must be a real number or an array of them, not {given}")
    return found


def value_of(e: Emitter, argument: Any) -> Value:
    if not isinstance(argument, Variable):
        return Value(type_of(argument), e.context.get_constant(type_of(argument), argument))
    value = e.arguments[argument.place]
    if isinstance(value.type, types.List | types.UniTuple):
        return e.compiled(lambda x: np.array(x), types.Array(value.type.dtype, 1, "C"), value)
    return value


def rank_of_size(size: Any) -> int:
    given = type_of(size)
    axes = list(given) if isinstance(given, types.BaseTuple) else [given]
    if not all(isinstance(axis, types.Integer) for axis in axes):
        raise TypingError(f"size must be an integer or a tuple of integers, not {given}")
    return len(axes)


def shape_of_size(e: Emitter, size: Any, name: str = "size") -> list[Any]:
    axes = [value_of(e, size)] if is_integer(size) else e.unpack(e.arguments[size.place])
    return [e.natural(axis, name) for axis in axes]
