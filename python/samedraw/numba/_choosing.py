"""Choosing and shuffling. Each function has the parameters of Python's method."""

from __future__ import annotations

from typing import Any

from numba import types
from numba.core.errors import TypingError

from .._arguments import flag
from ._arguments import (
    Compiled,
    Variable,
    is_integer,
    numeric_type,
    rank_of_size,
    shape_of_size,
    type_of,
    value_of,
    value_type,
)
from ._emitter import NULL, Emitter, Operand, Value, type_number, word
from ._samplers import Request, filled, sample
from ._types import EndlessSamplersType, Generator


def _check_axis(axis: Any) -> None:
    if isinstance(axis, Variable):
        raise TypingError("in compiled code, items lie along the first axis, so leave out axis")


def _distinct(count: Variable, size: Any, p: Any) -> Compiled:
    def emit(e: Emitter) -> Value:
        population = e.natural(value_of(e, count), "a")
        weights = NULL if p is None else e.params(e.operand(value_of(e, p)))

        def fill(to: Operand) -> None:
            e.draw("sdraw_rng_choose_distinct", 1, to.data, e.count(to.shape), population, weights)

        return filled(e, types.int64, None if size is None else shape_of_size(e, size), fill)

    return Compiled(
        types.int64 if size is None else types.Array(types.int64, rank_of_size(size), "C"), emit
    )


def _take(items: Any, indices: Any) -> Any:
    return items[indices.ravel()].reshape(indices.shape)


def choice(
    source: Generator,
    a: Any,
    size: Any,
    replace: Any,
    p: Any,
    axis: Any,
    shuffle: Any,
    dtype: Any,
    out: Any,
) -> Compiled:
    _check_axis(axis)
    items = type_of(a)
    has_items = not is_integer(a)
    is_endless = isinstance(source, EndlessSamplersType)
    if has_items and (is_endless or not isinstance(items, types.Array) or items.ndim != 1):
        wanted = "an integer" if is_endless else "an integer or an array with one axis"
        raise TypingError(f"in compiled code, a must be {wanted}, not {items}")
    if p is not None and getattr(numeric_type("p", p), "ndim", 0) != 1:
        raise TypingError(f"p must have one axis, not be {type_of(p)}")
    if isinstance(replace, Variable):
        raise TypingError("replace must be the constant True or False")
    if (has_items or not replace) and (is_endless or dtype is not None or out is not None):
        raise TypingError("dtype, out and endless draws need an integer a, and replace=True")

    count = Variable(-1, types.int64) if has_items else a  # emit() adds it as the last argument
    name, param = ("choice", count) if p is None else ("choice/weighted", p)
    if flag("replace", replace):
        indices = sample(source, Request(name, size, dtype, out, (param,)))
    else:
        indices = _distinct(count, size, p)
    result = indices.result
    if has_items:
        result = items.dtype if size is None else result.copy(dtype=items.dtype)

    def emit(e: Emitter) -> Value:
        if has_items:
            e.arguments.append(e.compiled(lambda x: len(x), types.int64, value_of(e, a)))
        if p is not None:
            weights = e.compiled(lambda x: len(x), types.int64, e.arguments[p.place]).code
            differ = e.builder.icmp_signed("!=", weights, e.natural(value_of(e, count), "a"))
            e.fail_if(differ, "choice: p must have one weight for each of a")
        chosen = indices.emit(e)
        if not has_items:
            return chosen
        take = (lambda items, index: items[index]) if size is None else _take
        return e.compiled(take, result, value_of(e, a), chosen)

    return Compiled(result, emit)


def _shuffle_rows(e: Emitter, array: Value) -> Value:
    size = e.context.get_abi_sizeof(e.context.get_data_type(array.type.dtype))
    items = e.operand(array)
    rows, *row = items.shape or ()
    e.draw("sdraw_rng_shuffle", 1, items.data, rows, e.count([*row, word(size)]))
    return array


def shuffle(source: Generator, x: Any, axis: Any) -> Compiled:
    _check_axis(axis)
    items = type_of(x)
    if not (
        isinstance(items, types.Array) and items.mutable and items.layout == "C" and items.ndim
    ):
        raise TypingError(f"in compiled code, x must be a writable array in C order, not {items}")

    def emit(e: Emitter) -> Value:
        _shuffle_rows(e, value_of(e, x))
        return Value(types.none, e.context.get_dummy_value())

    return Compiled(types.none, emit)


def permutation(source: Generator, x: Any, axis: Any, dtype: Any) -> Compiled:
    _check_axis(axis)
    if is_integer(x):
        index = value_type("int64" if dtype is None else dtype)

        def fill(e: Emitter, to: Operand) -> None:
            e.draw("sdraw_rng_permutation", 1, type_number(index), to.data, e.count(to.shape))

        return Compiled(
            index[::1], lambda e: filled(e, index, shape_of_size(e, x, "x"), lambda to: fill(e, to))
        )
    items = type_of(x)
    if not isinstance(items, types.Array) or items.ndim == 0 or dtype is not None:
        raise TypingError(f"x must be an integer, or with no dtype an array, not {items}")
    copy = types.Array(items.dtype, items.ndim, "C")
    return Compiled(
        copy, lambda e: _shuffle_rows(e, e.compiled(lambda x: x.copy(), copy, value_of(e, x)))
    )
