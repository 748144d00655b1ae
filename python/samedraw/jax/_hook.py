"""Decides what becomes of each call on a state: it runs, is recorded, or is refused."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from jax._src.core import eval_trace
from jax.extend.core import find_top_trace, set_current_trace

from .._draw import LazyCommonSamplers
from .._endless import EndlessSamplers
from .._errors import ErrorsOf
from .._foreign_traces import foreign_trace_error
from .._key import Key
from .._scopes import CURRENT, Frame, Scope, get_state, innermost, set_seed, set_state
from .._states import State, States
from .._tracing import Tracer
from . import _children, _gradients, _samplers  # noqa: F401 (_gradients registers its rule)
from ._jit import run_once
from ._plans import has_tracer
from ._recording import Recording, current_recording, is_eager
from ._stand_ins import AnyState, StandIn

_RECORDED: dict[Any, Callable[..., Any]] = {
    State.choice: _samplers.choice,
    State.permutation: _samplers.permutation,
    State.split: _children.split,
    States.__getitem__: _children.pick,
    **{
        getattr(owner, method.__name__): method
        for owner in (State, States)
        for method in (_children.advance, _children.copy, _children.derive, _children.fork)
    },
}

_NO_SEEDING = (
    "seeding inside a traced function would happen once, not at each call. Seed before the call, "
    "or pass a State and draw from it, directly or inside samedraw.using(rng)"
)
_NO_LAZY = "a lazy or endless draw cannot be made in a traced function. Call the sampler itself"
_REFUSED: dict[Any, str] = {
    set_seed: _NO_SEEDING,
    set_state: _NO_SEEDING,
    get_state: "get_state cannot be called in a traced function. Call it before or after",
    State.shuffle: "shuffle cannot change an array in a traced function. Use permutation",
    State.permuted: "permuted cannot be traced. Sort by a draw of bits, or use permutation",
    LazyCommonSamplers._sample: _NO_LAZY,
    EndlessSamplers._sample: _NO_LAZY,
}


def _state_of(source: Any) -> AnyState:
    if isinstance(source, State | States):
        return source
    if source is CURRENT:
        return innermost.get().target
    if isinstance(source, LazyCommonSamplers | EndlessSamplers):
        raise RuntimeError(_NO_LAZY)
    raise TypeError(
        f"a {type(source).__name__} cannot be used in a function that samedraw.jax traces. Use a "
        "State, or for a Key's numbers, samedraw.jax.random"
    )


class _Recorder:
    def __init__(self, recording: Recording) -> None:
        self._recording = recording

    def sample(self, source: Any, name: str, /, *request: Any) -> Any:
        with ErrorsOf(name):
            return _samplers.sample(self._recording, _state_of(source), name, *request)

    def call(self, operation: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
        if operation is Scope._open:
            return self._open(*args)
        if operation not in _RECORDED:
            frozen = f"{operation.__name__} would be frozen into a traced function. Use a State"
            raise RuntimeError(_REFUSED.get(operation, frozen))
        state = _state_of(args[0])
        return _RECORDED[operation](self._recording, state, *args[1:], **keywords)

    def _open(self, scope: Scope) -> Frame:
        if scope.stands_in:
            raise RuntimeError(_NO_SEEDING)
        if self._recording.in_loop:
            raise RuntimeError(
                "a scope cannot be opened inside a loop's body. Open it around the loop, or call "
                "the state's own samplers, as in rng.normal()"
            )
        return scope._frame_inside(innermost.get())


class _UnderDerivative:
    """Eager code, but that parameters may carry derivatives."""

    def sample(
        self, source: Any, name: str, size: Any, dtype: Any, out: Any, params: tuple[Any, ...], /
    ) -> Any:
        return self.call(source._sample, name, size, dtype, out, *params)

    def call(self, operation: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
        if has_tracer(args):
            return run_once(lambda: operation(*args, **keywords))
        with set_current_trace(eval_trace):
            return operation(*args, **keywords)


def hook(source: Any) -> Tracer | None:
    if find_top_trace(()) is eval_trace:
        state = innermost.get().target if source is CURRENT else source
        return state._refuse() if isinstance(state, StandIn) else None
    if recording := current_recording():
        return _Recorder(recording)
    if is_eager():
        return _UnderDerivative()
    if isinstance(source, Key):  # it has no state to freeze
        return None
    raise foreign_trace_error()
