"""The methods that move a state or make a new one. Each has the parameters of Python's."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.errors import TypingError

from .._addresses import STEP, address_of, plain_step
from ._arguments import Compiled, is_integer, type_of, value_of
from ._emitter import Emitter, Value, word
from ._types import Generator


def _child(source: Generator, make: Callable[[Emitter], Any]) -> Compiled:
    """`make` gives the address of an sdraw_rng."""

    def emit(e: Emitter) -> Value:
        words = e.new_array(types.uint64, [word(source.width)])
        cgutils.memcpy(e.builder, e.operand(words).data, e.words_of(make(e)), word(source.width))
        return e.state_over(words, source)

    return Compiled(source, emit)


def fork(source: Generator) -> Compiled:
    def make(e: Emitter) -> Any:
        taken = e.take(1)
        e.check("sdraw_rng_fork", taken.address, taken.address, taken=taken)
        return taken.address

    return _child(source, make)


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

    def make(e: Emitter) -> Any:
        rng = e.take(0).address
        for step in address:
            if isinstance(step, bytes):
                name = e.context.insert_const_bytes(e.builder.module, step)
                e.check("sdraw_rng_derive_name", rng, name, word(len(step)), rng)
            else:
                e.check("sdraw_rng_derive", rng, e.natural(value_of(e, step), STEP), rng)
        return rng

    return _child(source, make)


def copy(source: Generator) -> Compiled:
    def emit(e: Emitter) -> Value:
        words = e.words()
        return e.state_over(e.compiled(lambda x: x.copy(), words.type, words), source)

    return Compiled(source, emit)


def advance(source: Generator, n: Any) -> Compiled:
    if not is_integer(n):
        raise TypingError(f"n must be an integer, not {type_of(n)}")

    def emit(e: Emitter) -> Value:
        e.builder.atomic_rmw("add", e.counter(), e.natural(value_of(e, n), "n"), "monotonic")
        return e.state

    return Compiled(source, emit)
