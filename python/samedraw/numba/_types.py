"""A state's type in Numba, and how it crosses to and from Python.

In compiled code a state is an array of its words, which are the very words of the Python object.
Its home is the sdraw_rng around those words, on which the library works in place until the state is
shared. Its caller is the thread that passed it in, to which its errors and its children's belong.
"""

from __future__ import annotations

from typing import Any

from numba import types
from numba.core import cgutils
from numba.core.errors import TypingError
from numba.core.imputils import lower_constant
from numba.extending import NativeValue, box, register_model, typeof_impl, unbox

from .. import _core
from .._catalog import ENGINES
from .._core import Source
from .._states import State
from .._tracing import tracer_for
from ._emitter import INT, POINTER, WORD, Value, call_c, shared_flag, word
from ._sharing import Shareable, compiler_flags

_WORDS = types.uint64[::1]


class Generator(types.Type):
    """Its name has the version, so that Numba's cache holds no code for another release."""

    def __init__(self, engine: str, dtype: str) -> None:
        self.engine, self.real_type = engine, dtype
        name = type(self).__name__.removesuffix("Type")
        super().__init__(f"samedraw-{_core.version}.{name}({engine}, {dtype})")

    @property
    def like(self) -> State:
        return State(0, engine=self.engine, dtype=self.real_type)

    @property
    def width(self) -> int:
        return ENGINES[self.like._engine].words


class StateType(Generator):
    pass


class EndlessSamplersType(Generator):
    """The type of `rng.endless`."""


@register_model(StateType)
@register_model(EndlessSamplersType)
class _Model(Shareable):
    def __init__(self, manager: Any, state: Generator) -> None:
        members = [("words", _WORDS), ("home", types.voidptr), ("caller", types.uint64)]
        super().__init__(manager, state, members)

    def share(self, builder: Any, value: Any) -> None:
        _share(builder, self.get(builder, value, "home"))

    def from_argument(self, builder: Any, value: Any) -> Any:
        """A prange gives up the GIL before its body runs, and other threads must know by then."""
        given = super().from_argument(builder, value)
        if compiler_flags().auto_parallel.enabled:
            self.share(builder, given)
        return given


def _share(builder: Any, home: Any) -> None:
    with builder.if_then(cgutils.is_not_null(builder, home)):
        builder.store(word(1), shared_flag(builder, home))


@typeof_impl.register(State)
def _type_of_state(state: State, _: Any) -> StateType:
    return StateType(state.engine, state._real_type)


@lower_constant(StateType)
def refuse_constant(*_: Any) -> None:
    raise TypingError(
        "Numba would freeze a state or an endless draw that is a global or is closed over, and "
        "repeat its numbers. Pass it as an argument"
    )


def _words_of(state: State) -> Any:
    if tracer_for(state):
        raise RuntimeError("a state cannot be given to Numba in a function that JAX is tracing")
    return _core.numba_enter(state)


def _state_over(words: Any, engine: str, dtype: str) -> State:
    """A child stays live, since compiled code may hold it too."""
    if isinstance(words.base, State):
        return words.base
    return Source.__new__(State, "chain", State(0, engine=engine, dtype=dtype), words)


def _object(c: Any, value: Any) -> Any:
    return c.pyapi.unserialize(c.pyapi.serialize_object(value))


def _call_python(c: Any, function: Any, *arguments: Any) -> Any:
    callee = _object(c, function)
    result = c.pyapi.call_function_objargs(callee, arguments)
    c.pyapi.decref(callee)
    return result


def _is_from_python(c: Any) -> bool:
    """False for the result of an objmode block."""
    return bool(c.builder.function.function_type.return_type == c.pyapi.pyobj)


def unboxed(c: Any, value: Value) -> NativeValue:
    """An argument, at whose release the function raises what a prange has dropped."""

    def leave() -> None:
        failed = cgutils.is_not_null(c.builder, call_c(c.builder, "numba_leave", INT))
        with cgutils.if_unlikely(c.builder, failed):
            c.context.nrt.decref(c.builder, *value)
            c.builder.ret(c.pyapi.get_null_object())

    return NativeValue(value.code, c.pyapi.c_api_error(), leave if _is_from_python(c) else None)


@unbox(StateType)
def _unbox_state(state_type: StateType, state: Any, c: Any) -> NativeValue:
    native = cgutils.create_struct_proxy(state_type)(c.context, c.builder)
    native.caller = call_c(c.builder, "numba_thread", WORD)
    words = _call_python(c, _words_of, state)
    with c.builder.if_then(cgutils.is_not_null(c.builder, words)):
        native.words = c.unbox(_WORDS, words).value
        c.pyapi.decref(words)
        native.home = call_c(c.builder, "numba_home", POINTER, state)
        if compiler_flags().release_gil or not _is_from_python(c):
            _share(c.builder, native.home)
    return unboxed(c, Value(state_type, native._getvalue()))


@box(StateType)
def _box_state(state_type: StateType, value: Any, c: Any) -> Any:
    native = cgutils.create_struct_proxy(state_type)(c.context, c.builder, value)
    arguments = (
        c.box(_WORDS, native.words),
        *(_object(c, name) for name in (state_type.engine, state_type.real_type)),
    )
    state = _call_python(c, _state_over, *arguments)
    for argument in arguments:
        c.pyapi.decref(argument)
    return state
