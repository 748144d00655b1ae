"""The methods that move a state or make a new one. Each has the parameters of Python's."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from numba.core.errors import TypingError

from .._addresses import address_of, plain_step
from ._arguments import Compiled, is_integer, type_of, value_of
from ._emitter import Emitter, Value, widened, word
from ._types import Generator


def _child(source: Generator, fill: Callable[[Emitter, Any], None]) -> Compiled:
    def emit(e: Emitter) -> Value:
        child, its_rng = e.new_state()
        fill(e, its_rng)
        return child

    return Compiled(source, emit)


def fork(source: Generator) -> Compiled:
    return _child(source, lambda e, child: e.draw("sdraw_rng_fork", 1, child))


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

    def fill(e: Emitter, child: Any) -> None:
        parent = e.take(0).address
        for step in address:
            if isinstance(step, bytes):
                name = e.context.insert_const_bytes(e.builder.module, step)
                e.check("sdraw_rng_derive_name", parent, name, word(len(step)), child)
            else:
                given = value_of(e, step)
                e.check("sdraw_rng_derive", parent, e.cast(given, widened(given.type)).code, child)
            parent = child

    return _child(source, fill)


def copy(source: Generator) -> Compiled:
    return _child(source, lambda e, child: e.copy_to(child, e.builder.load(e.counter())))


def advance(source: Generator, n: Any) -> Compiled:
    if not is_integer(n):
        raise TypingError(f"n must be an integer, not {type_of(n)}")

    def emit(e: Emitter) -> Value:
        e.builder.atomic_rmw("add", e.counter(), e.natural(value_of(e, n), "n"), "monotonic")
        return e.state

    return Compiled(source, emit)
