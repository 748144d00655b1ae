"""jit: a program for each kind of call, run with the states of the moment."""

from __future__ import annotations

import functools
import inspect
from collections.abc import Callable, Iterable, Sequence
from typing import Any, NamedTuple, ParamSpec, TypeVar

import jax
from jax._src.config import trace_context

from .._core import Source
from .._sampling import count_chains
from .._scopes import Frame, innermost
from ._closures import Closure, Routes
from ._primitive import NO_FAILURE
from ._program import Program, arrays_of
from ._running import run
from ._stand_ins import AnyState, form_of, is_state, stand_in

Params = ParamSpec("Params")
Result = TypeVar("Result")

_KINDS_OF_CALL_KEPT = 1024


class _Traced(NamedTuple):
    program: Program
    given: list[int]  # which it uses of the scope's state and the arguments'
    routes: Routes  # to the rest


def _type_of(leaf: Any) -> Any:
    if is_state(leaf):
        return form_of(leaf)
    if isinstance(leaf, Source):
        raise TypeError(
            f"a {type(leaf).__name__} cannot be passed to a traced function; a State can"
        )
    return jax.typeof(leaf)


def _trace(
    function: Callable[..., Any], static: dict[int | str, Any], leaves: list[Any], structure: Any
) -> tuple[_Traced, list[AnyState]]:
    """Each name gets its own stand-in, since names that share a state now may not do so later."""

    def with_static(args: Sequence[Any], keywords: dict[str, Any]) -> Any:
        merged = [static.get(place, arg) for place, arg in enumerate(args)]
        return function(*merged, **{name: static.get(name, arg) for name, arg in keywords.items()})

    with_static.__name__ = getattr(function, "__name__", "function")
    leaves = [stand_in(leaf, count_chains(leaf)) if is_state(leaf) else leaf for leaf in leaves]
    scope: Any = stand_in(innermost.get().target, None)
    given = [scope, *filter(is_state, leaves)]
    closure = Closure((function, static))
    offered = given + closure.states
    frame = Frame(scope, scope, None, None)
    program = Program(with_static, structure.unflatten(leaves), offered, frame)
    places = [use.place for use in program.uses]
    closed_over = [offered[place] for place in places if place >= len(given)]
    places = [place for place in places if place < len(given)]
    return _Traced(program, places, closure.routes_to(closed_over)), closed_over


def _static_places(
    function: Callable[..., Any], numbers: int | Iterable[int], names: str | Iterable[str]
) -> set[int | str]:
    """As in jax.jit, a static argument is so whether it is given by place or by name."""
    places: set[int | str] = {numbers} if isinstance(numbers, int) else set(numbers)
    places |= {names} if isinstance(names, str) else set(names)
    parameters = inspect.signature(function).parameters.values() if places else ()
    for place, parameter in enumerate(parameters):
        if parameter.kind == parameter.POSITIONAL_OR_KEYWORD and places & {place, parameter.name}:
            places |= {place, parameter.name}
    return places


def jit(
    function: Callable[Params, Result],
    /,
    *,
    static_argnums: int | Iterable[int] = (),
    static_argnames: str | Iterable[str] = (),
) -> Callable[Params, Result]:
    """As `jax.jit`, for a function that draws from states.

    It gives the bits of an eager run, and leaves each state where that would. States may be
    arguments, be inside them, or be closed over. A call that draws waits for its result; if it
    fails, the states are as they were.
    """
    if not callable(function):
        raise TypeError(f"function must be callable, not {type(function).__name__}")
    static_places = _static_places(function, static_argnums, static_argnames)

    @functools.lru_cache(_KINDS_OF_CALL_KEPT, typed=True)
    def latest_trace(*kind_of_call: Any) -> list[_Traced]:
        return []

    @functools.wraps(function)
    def compiled(*args: Any, **keywords: Any) -> Any:
        if jax.config.jax_disable_jit:  # type: ignore[attr-defined]
            return function(*args, **keywords)
        static: dict[int | str, Any] = {}
        if static_places:
            static = {k: x for k, x in enumerate(args) if {k, k - len(args)} & static_places}
            static |= {name: x for name, x in keywords.items() if name in static_places}
            args = tuple(None if place in static else x for place, x in enumerate(args))
            keywords = {name: None if name in static else x for name, x in keywords.items()}
        leaves, structure = jax.tree.flatten((args, keywords))
        target = innermost.get().target
        settings = (trace_context(), form_of(target))
        types = tuple(map(_type_of, leaves))
        latest = latest_trace(structure, types, settings, *static, *static.values())

        traced = latest[0] if latest else None
        closed_over = traced.routes.follow((function, static)) if traced else None
        if traced is None or closed_over is None:
            traced, closed_over = _trace(function, static, leaves, structure)
            latest[:] = [] if traced.program.closes_over_tracers else [traced]
        given = [target, *filter(is_state, leaves)]
        used = [given[place] for place in traced.given] + closed_over
        return run(traced.program, used, arrays_of(leaves), traced.program.compiled)

    return compiled


def trace_in_place(
    function: Callable[..., Any], arguments: tuple[Any, ...], *, in_loop: bool = False
) -> tuple[Program, list[AnyState]]:
    """A program for this one call, and the states that it uses. It needs no stand-ins."""
    frame = innermost.get()
    offered = Closure((frame.target, list(filter(is_state, jax.tree.leaves(arguments))), function))
    program = Program(function, arguments, offered.states, frame, in_loop=in_loop)
    return program, [offered.states[use.place] for use in program.uses]


def run_once(function: Callable[[], Result]) -> Result:
    """Lends a recording to eager code."""
    program, used = trace_in_place(function, ())
    with jax.disable_jit(False):
        result: Result = run(program, used, (), functools.partial(program.evaluate, NO_FAILURE))
    return result
