"""The count of sampling calls in the function that is being traced, and which trace is current."""

from __future__ import annotations

import contextlib
import dataclasses
import threading
from collections.abc import Iterator
from typing import Any

from jax._src.core import eval_trace
from jax.extend.core import find_top_trace

from .._foreign_traces import under_derivatives
from .._sampling import count_chains
from ._plans import Array, Plan
from ._primitive import advanced, bind
from ._stand_ins import AnyState, StandIn, stand_in


@dataclasses.dataclass
class Tally:
    """What a function has done with one state, which was at `words` when the count was 0."""

    state: AnyState
    words: Array
    made_here: bool
    calls: int = 0
    used: bool = False
    counted: bool = False  # its counter matters, not only its key
    picked: dict[int, AnyState] = dataclasses.field(default_factory=dict)


class Recording:
    def __init__(self, report: Array, in_loop: bool) -> None:
        self.trace = find_top_trace(())
        self.report = report
        self.in_loop = in_loop
        self._tallies: dict[int, Tally] = {}

    def admit(self, state: AnyState, words: Array, *, made_here: bool) -> Tally:
        tally = self._tallies[id(state)] = Tally(state, words, made_here)
        return tally

    def new_state(self, like: AnyState, words: Array) -> AnyState:
        state = stand_in(like, len(words) if words.ndim > 1 else None)
        return self.admit(state, words, made_here=True).state

    def tally_of(self, state: AnyState) -> Tally:
        if id(state) in self._tallies:
            return self._tallies[id(state)]
        if isinstance(state, StandIn):
            state._refuse()
        raise RuntimeError(
            "this state was seeded inside a traced function, or is kept where the function cannot "
            "read it afresh at each call. Make it outside, and pass it as an argument"
        )

    def take(self, state: AnyState, calls: int, *, counted: bool = True) -> tuple[Array, int]:
        """Counts `calls` more. Returns the state's words, and the count before."""
        tally = self.tally_of(state)
        if tally.picked:
            raise RuntimeError(
                f"{count_chains(state)} chains cannot be used together in a traced function once "
                "one has been taken out by its index. Split again for those that go together"
            )
        before = tally.calls
        tally.calls += calls
        tally.used = True
        tally.counted |= counted
        return tally.words, before

    def take_words(self, state: AnyState, calls: int, *, counted: bool = True) -> Array:
        return advanced(state, *self.take(state, calls, counted=counted))

    def call(
        self, plan: Plan, state: AnyState, calls: int, *operands: Any, counted: bool = True
    ) -> Array:
        words, skip = self.take(state, calls, counted=counted)
        plan = plan._replace(engine=state._engine, skip=skip)
        self.report, result = bind(plan, self.report, words, operands)
        return result


class _Innermost(threading.local):
    recording: Recording | None = None


_innermost = _Innermost()


@contextlib.contextmanager
def record(report: Array, in_loop: bool) -> Iterator[Recording]:
    outer = _innermost.recording
    _innermost.recording = recording = Recording(report, in_loop)
    try:
        yield recording
    finally:
        _innermost.recording = outer


def _trace_under_derivatives() -> Any:
    return under_derivatives(find_top_trace(()))


def is_eager() -> bool:
    return _trace_under_derivatives() is eval_trace


def current_recording() -> Recording | None:
    """None in eager code, and under any transformation of JAX's but a derivative."""
    recording = _innermost.recording
    return recording if recording and recording.trace is _trace_under_derivatives() else None
