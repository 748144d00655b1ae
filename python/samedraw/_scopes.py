"""The global state, and the scopes that stand in for it.

Scopes live in a context variable, so each thread and task has its own. A task that inherits one
shares the very State object, and so never a counter.
"""

from __future__ import annotations

import functools
import inspect
from collections.abc import AsyncGenerator, Callable, Generator
from contextvars import ContextVar
from typing import TYPE_CHECKING, Any, NamedTuple, SupportsIndex, TypeVar, cast

from ._core import Source
from ._generator import real_type
from ._states import CounterBased, State
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import DTypeLike

Function = TypeVar("Function", bound=Callable[..., Any])


class Frame(NamedTuple):
    target: State  # what module-level samplers draw from; the extension reads this item
    stand_in: State  # what set_seed, set_state and get_state mean
    scope: Scope | None
    outer: Frame | None


class Current(CounterBased):
    """The source of the module-level samplers: whichever state is the innermost frame's target."""

    __slots__ = ()

    def __reduce__(self) -> str:
        return "CURRENT"


CURRENT = Current("current")
GLOBAL = Source.__new__(State, "global")
_OUTERMOST = Frame(GLOBAL, GLOBAL, None, None)
innermost = ContextVar("samedraw.scope", default=_OUTERMOST)


def _checked(name: str, state: State) -> State:
    if not isinstance(state, State):
        raise TypeError(f"{name} must be a State, not {type(state).__name__}")
    return state


def set_state(state: State) -> None:
    """Makes the global state a copy of `state`. The module's samplers draw from the global state.

    Inside `seeded`, it sets that scope's state instead.

    Examples
    --------
    >>> sd.set_state(sd.default_rng(42))
    >>> sd.normal() == sd.default_rng(42).normal()
    True
    """
    if tracer := tracer_for(CURRENT):
        return tracer.call(set_state, state)
    return innermost.get().stand_in._assign(_checked("state", state))


def set_seed(
    seed: SupportsIndex, *, dtype: DTypeLike | None = None, engine: str = "threefry"
) -> None:
    """Makes the global state `State(seed, dtype=dtype, engine=engine)`.

    The engine is ThreeFry unless you name another, so pass `engine="ars"` for the numbers of
    `default_rng(seed)`. Inside `seeded`, it sets that scope's state instead. A global state that is
    never set gets its seed from the operating system.
    """
    if tracer := tracer_for(CURRENT):
        return tracer.call(set_seed, seed)
    return innermost.get().stand_in._assign(State(seed, dtype=dtype, engine=engine))


def get_state() -> State:
    """Returns a copy of the global state, or inside `seeded`, a copy of that scope's state."""
    if tracer := tracer_for(CURRENT):
        return tracer.call(get_state)
    return innermost.get().stand_in.copy()


class _Suspended:
    """A generator's scopes, which are in force only while it runs."""

    def __init__(self, frame: Frame) -> None:
        self._frame = frame

    def __enter__(self) -> None:
        self._token = innermost.set(self._frame)

    def __exit__(self, *_: object) -> None:
        self._frame = innermost.get()
        innermost.reset(self._token)


def _around_generator(scope: Scope, function: Callable[..., Generator[Any, Any, Any]]) -> Any:
    def generator(*args: Any, **keywords: Any) -> Generator[Any, Any, Any]:
        steps, scopes = function(*args, **keywords), _Suspended(scope._open())
        resume: Callable[[Any], Any] = steps.send
        sent = None
        while True:
            try:
                with scopes:
                    item = resume(sent)
            except StopIteration as stop:
                return stop.value
            try:
                resume, sent = steps.send, (yield item)
            except BaseException as thrown:
                resume, sent = steps.throw, thrown

    return generator


def _around_async_generator(scope: Scope, function: Callable[..., AsyncGenerator[Any, Any]]) -> Any:
    async def generator(*args: Any, **keywords: Any) -> AsyncGenerator[Any, Any]:
        steps, scopes = function(*args, **keywords), _Suspended(scope._open())
        resume: Callable[[Any], Any] = steps.asend
        sent = None
        while True:
            try:
                with scopes:
                    item = await resume(sent)
            except StopAsyncIteration:
                return
            try:
                resume, sent = steps.asend, (yield item)
            except BaseException as thrown:
                resume, sent = steps.athrow, thrown

    return generator


def _around_call(scope: Scope, function: Callable[..., Any]) -> Any:
    async def awaited(*args: Any, **keywords: Any) -> Any:
        with scope:
            return await function(*args, **keywords)

    def called(*args: Any, **keywords: Any) -> Any:
        with scope:
            return function(*args, **keywords)

    return awaited if inspect.iscoroutinefunction(function) else called


class Scope:
    """A context manager and decorator. It holds nothing that changes, so it can be used again."""

    def __init__(self, state: State, *, stands_in: bool) -> None:
        self.state = state
        self.stands_in = stands_in

    def _open(self) -> Frame:
        if tracer := tracer_for(CURRENT):
            return tracer.call(Scope._open, self)
        return self._frame_inside(innermost.get())

    def _frame_inside(self, outer: Frame) -> Frame:
        if not self.stands_in:
            return Frame(self.state, outer.stand_in, self, outer)
        stand_in = Source.__new__(State, "stand-in")
        stand_in._assign(self.state)
        return Frame(stand_in, stand_in, self, outer)

    def __enter__(self) -> None:
        innermost.set(self._open())

    def __exit__(self, *_: object) -> None:
        # Scopes that a suspended generator left open inside this one end with it.
        frame = innermost.get()
        while frame.outer and frame.scope is not self:
            frame = frame.outer
        if frame.outer:
            innermost.set(frame.outer)

    def __call__(self, function: Function) -> Function:
        if inspect.isasyncgenfunction(function):
            wrapper = _around_async_generator(self, function)
        elif inspect.isgeneratorfunction(function):
            wrapper = _around_generator(self, function)
        else:
            wrapper = _around_call(self, function)
        return cast(Function, functools.wraps(function)(wrapper))


def seeded(seed: SupportsIndex | State, *, dtype: DTypeLike | None = None) -> Scope:
    """Returns a scope in which a new state stands in for the global one, which is left as it was.

    Use it in a `with` statement or as a decorator. Each use starts from the beginning again.

    Parameters
    ----------
    seed : int or State
        An integer means `State(seed)`, which is ThreeFry. A state is copied, and does not move.
    dtype : dtype, optional
        The type of reals in the scope. By default, a state keeps its own.

    Examples
    --------
    >>> with sd.seeded(sd.default_rng(42)):
    ...     x = sd.normal()
    >>> x == sd.default_rng(42).normal()
    True
    """
    start = seed.copy() if isinstance(seed, State) else State(seed)
    if dtype is not None:
        start._real_type = real_type(dtype)
    return Scope(start, stands_in=True)


def using(rng: State) -> Scope:
    """Returns a scope in which the module's samplers draw from `rng`, and move it.

    Use it in a `with` statement or as a decorator.

    Examples
    --------
    >>> rng = sd.default_rng(42)
    >>> with sd.using(rng):
    ...     x = sd.normal()
    >>> rng.counter
    1
    """
    return Scope(_checked("rng", rng), stands_in=False)
