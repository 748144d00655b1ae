"""Every sampler of the catalog. Python's own method says which row a call means, and with what."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from numba import types
from numba.core.errors import TypingError

from .._catalog import Kind, find_kind
from .._params import _batch_shapes, trusted_digits
from .._samplers import Samplers
from ._arguments import (
    Compiled,
    is_integer,
    numeric_type,
    rank_of_size,
    shape_of_size,
    type_of,
    value_of,
    value_type,
)
from ._emitter import ADDRESSES, Emitter, Operand, Value, enum, type_number, widened, word
from ._endless import EndlessType, open_endless
from ._types import EndlessSamplersType, Generator

_PLAIN_WEIGHTS = (types.float64, "C")


class Request(NamedTuple):
    name: str
    size: Any
    dtype: Any
    out: Any
    params: tuple[Any, ...]  # the catalog's, then the values of its table


class Requests(Samplers[Request]):
    """Samplers that only say what they were asked for."""

    def _sample(self, name: str, size: Any, dtype: Any, out: Any, /, *params: Any) -> Request:
        return Request(name, size, dtype, out, params)


def _check_one_reading(e: Emitter, pvals: Value) -> None:
    wide = types.Array(types.float64, pvals.type.ndim, "C")
    rows = (
        pvals
        if pvals.type == wide
        else e.compiled(lambda x: x.copy().astype(np.float64), wide, pvals)
    )
    digits = word(trusted_digits(pvals.type.dtype))
    e.check("check_one_reading", e.params(e.operand(rows)), digits)


def _operands(e: Emitter, kind: Kind, params: Sequence[Any]) -> list[Operand]:
    values = [value_of(e, param) for param in params]
    if kind.name == "multinomial":
        _check_one_reading(e, values[-1])
    return list(map(e.operand, values))


def _laid_over_components(kind: Kind, operands: list[Operand]) -> list[Operand]:
    if not kind.per_vector or not (n := operands[0]).shape:
        return operands
    return [n._replace(shape=[*n.shape, word(1)], strides=[*n.strides, word(0)]), *operands[1:]]


def _broadcast(e: Emitter, shapes: Sequence[Sequence[Any]]) -> list[Any]:
    """Where sizes clash, the first stands, and the library names the parameter that differs."""
    result = [word(1)] * max(map(len, shapes), default=0)
    for shape in shapes:
        for axis in range(-len(shape), 0):
            is_open = e.builder.icmp_unsigned("==", result[axis], word(1))
            result[axis] = e.builder.select(is_open, shape[axis], result[axis])
    return result


def filled(e: Emitter, dtype: Any, shape: Sequence[Any] | None, fill: Any) -> Value:
    """A new array that `fill(operand)` has written, or with no shape, one number."""
    if shape is None:
        room = e.room_for_one(dtype)
        fill(room)
        return e.read(dtype, room.data)
    array = e.new_array(dtype, shape)
    fill(e.operand(array))
    return array


class _Sampling:
    def __init__(self, source: Generator, request: Request) -> None:
        self.request = request
        self.kind = kind = find_kind(request.name)
        self.calls = source.like._calls(kind.name)
        names = [*kind.params, *filter(None, [kind.table])]
        self.params = request.params[: len(names)]
        self.ranks = [
            getattr(numeric_type(*each), "ndim", 0) for each in zip(names, self.params, strict=True)
        ]
        if (kind.table or (kind.vector and names)) and self.ranks[-1] == 0:
            raise TypingError(f"{names[-1]} must be an array, not one number")
        if kind.vector and not names and not is_integer(request.params[0]):
            raise TypingError(f"d must be an integer, not {type_of(request.params[0])}")
        batches = _batch_shapes(kind, [(1,) * rank for rank in self.ranks])
        self.batch_rank = max(map(len, batches), default=0)
        default = source.like._default_type(kind.name)
        self.dtype = value_type(default if request.dtype is None else request.dtype)

    def _fill(self, e: Emitter, result: Operand, operands: list[Operand]) -> None:
        laid = e.params(*_laid_over_components(self.kind, operands))
        e.draw("fill_from_operands", self.calls, enum(self.kind.number), laid, e.params(result))

    def _one_value(self, e: Emitter, to: Operand) -> None:
        values = [value_of(e, param) for param in self.params]
        typed = f"sdraw_rng_{self.kind.name}_f64"  # which takes its parameters in registers
        if self.dtype == types.float64 and typed in ADDRESSES:
            reals = [e.cast(value, types.float64).code for value in values]
            e.draw(typed, self.calls, to.data, word(1), *reals)
        else:
            kind, dtype = enum(self.kind.number), type_number(self.dtype)
            e.draw("sdraw_rng_value", self.calls, kind, dtype, e.numbers(*values), to.data)

    def _one_index(self, e: Emitter, to: Operand) -> None:
        weights = e.arguments[self.params[0].place]
        if isinstance(weights.type, types.UniTuple):
            data, count = e.stored([x.code for x in e.unpack(weights)]), word(len(weights.type))
        else:
            array = e.operand(value_of(e, self.params[0]))
            data, count = array.data, e.count(array.shape)
        e.draw("sdraw_rng_weighted_index", self.calls, data, count, to.data)

    def _entry_for_one(self) -> Callable[[Emitter, Operand], None] | None:
        """The library's way to one value that needs no plan and no table, if this call has one."""
        given = [numeric_type("", param) for param in self.params]
        if not any(isinstance(each, types.Array) for each in given):
            return self._one_value
        if self.kind.name == "choice/weighted" and self.dtype == types.int64:
            return self._one_index if (given[0].dtype, given[0].layout) == _PLAIN_WEIGHTS else None
        return None

    def anew(self) -> Compiled:
        size, vector = self.request.size, self.kind.vector
        rank = (self.batch_rank if size is None else rank_of_size(size)) + vector
        is_number = size is None and rank == 0
        if is_number and (entry := self._entry_for_one()):
            return Compiled(
                widened(self.dtype), lambda e: filled(e, self.dtype, None, partial(entry, e))
            )

        def emit(e: Emitter) -> Value:
            operands = _operands(e, self.kind, self.params)
            shapes: Any = [operand.shape or () for operand in operands]
            if size is None:
                shape = _broadcast(e, _batch_shapes(self.kind, shapes))
            else:
                shape = shape_of_size(e, size)
            if vector:
                shape += (
                    shapes[-1][-1:] if shapes else shape_of_size(e, self.request.params[0], "d")
                )
            return filled(
                e, self.dtype, None if is_number else shape, lambda to: self._fill(e, to, operands)
            )

        return Compiled(
            widened(self.dtype) if is_number else types.Array(self.dtype, rank, "C"), emit
        )

    def into_out(self) -> Compiled:
        out = type_of(self.request.out)
        if not (isinstance(out, types.Array) and out.mutable and out.layout == "C"):
            raise TypingError(f"out must be a writable array in C order, not {out}")
        if self.request.dtype is not None and self.dtype != out.dtype:
            raise TypingError(f"out holds {out.dtype}, but dtype is {self.dtype}")
        if self.request.size is not None or any(self.ranks) or self.kind.vector:
            raise TypingError("in compiled code, out goes with no size, arrays or vectors")

        def emit(e: Emitter) -> Value:
            array = value_of(e, self.request.out)
            self._fill(e, e.operand(array), _operands(e, self.kind, self.params))
            return array

        return Compiled(out, emit)

    def endless(self) -> Compiled:
        if self.request.size is not None or self.request.out is not None:
            raise TypingError("an endless sampler takes no size and no out")
        if self.batch_rank or self.kind.vector:
            raise TypingError("in compiled code, an endless draw has one distribution, of numbers")
        return Compiled(
            EndlessType(self.dtype),
            lambda e: open_endless(
                e, self.dtype, self.kind.number, _operands(e, self.kind, self.params)
            ),
        )


def sample(source: Generator, request: Request) -> Compiled:
    sampling = _Sampling(source, request)
    if isinstance(source, EndlessSamplersType):
        return sampling.endless()
    return sampling.anew() if request.out is None else sampling.into_out()
