"""The methods that move a state or make a new one. Each has the parameters of Python's."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.errors import TypingError

from .._addresses import STEP, address_of, plain_step
from ._arguments import Compiled, is_integer, type_of, value_of
from ._emitter import Emitter, Operand, Operation, Value, word
from ._types import Generator


def state_over(e: Emitter, words: Value, state_type: Generator) -> Value:
    state = cgutils.create_struct_proxy(state_type)(e.context, e.builder)
    state.words = words.code
    return Value(state_type, state._getvalue())


def counter_of(e: Emitter) -> Any:
    return e.builder.gep(e.operand(e.words()).data, [word(e.state.type.width - 1)])


def _child(source: Generator, fill: Callable[[Emitter, Operand], None]) -> Compiled:
    def emit(e: Emitter) -> Value:
        words = e.new_array(types.uint64, [word(source.width)])
        fill(e, e.operand(words))
        return state_over(e, words, source)

    return Compiled(source, emit)


def fork(source: Generator) -> Compiled:
    return _child(source, lambda e, to: e.call(Operation.FORK, 1, to))


def _step(e: Emitter, step: Any) -> Operand:
    if isinstance(step, bytes):
        name = e.context.insert_const_bytes(e.builder.module, step)
        return Operand(types.uint8, name, [word(len(step))], [word(1)])
    return e.operand(Value(types.uint64, e.natural(value_of(e, step), STEP)))


def _checked_step(step: Any) -> Any:
    if isinstance(step, str):
        return plain_step(step)
    if not is_integer(step):
        raise TypingError(
            f"a step of derive must be an integer or a constant name, not {type_of(step)}"
        )
    return step


def derive(source: Generator, *steps: Any) -> Compiled:
    address = address_of(steps, _checked_step)
    return _child(
        source, lambda e, to: e.call(Operation.DERIVE, 0, to, *(_step(e, x) for x in address))
    )


def copy(source: Generator) -> Compiled:
    def emit(e: Emitter) -> Value:
        words = e.words()
        return state_over(e, e.compiled(lambda x: x.copy(), words.type, words), source)

    return Compiled(source, emit)


def advance(source: Generator, n: Any) -> Compiled:
    if not is_integer(n):
        raise TypingError(f"n must be an integer, not {type_of(n)}")

    def emit(e: Emitter) -> Value:
        e.builder.atomic_rmw("add", counter_of(e), e.natural(value_of(e, n), "n"), "monotonic")
        return e.state

    return Compiled(source, emit)
