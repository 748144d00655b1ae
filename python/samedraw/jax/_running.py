"""Running a program: its counters are taken first, and given back if it fails."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from .. import _core
from .._core import Source
from .._foreign_traces import foreign_trace_error
from .._sampling import count_chains
from .._states import State, States
from ._plans import Array
from ._primitive import words_shape
from ._program import Program
from ._recording import current_recording, is_eager
from ._stand_ins import AnyState


def _addresses(state: AnyState) -> Array:
    words, rows = state._storage
    width = words.shape[-1]
    rows = np.arange(words.size // width, dtype=np.uint64) if rows is None else rows
    return rows * np.uint64(width * words.itemsize) + np.uint64(words.ctypes.data)


def _overlap(states: Sequence[AnyState]) -> bool:
    """Whether a state is there twice, perhaps as `chains[i]` or among `chains[indices]`."""
    if len(set(map(id, states))) < len(states):
        return True
    by_memory: dict[int, list[AnyState]] = {}
    for state in states:
        if (words := state._storage[0]) is not None:
            by_memory.setdefault(id(words if words.base is None else words.base), []).append(state)
    for sharing in by_memory.values():
        if len(sharing) > 1 or sharing[0]._storage[1] is not None:
            addresses = np.sort(np.concatenate([_addresses(state) for state in sharing]))
            if np.any(addresses[1:] == addresses[:-1]):
                return True
    return False


def _state_at(like: AnyState, words: Array) -> AnyState:
    rows = np.array(words).view(np.uint64)
    if rows.ndim > 1:
        return Source.__new__(States, "chains", like, rows)
    return Source.__new__(State, "chain", like, rows)


def _run_on_host(
    program: Program, used: Sequence[AnyState], arrays: Sequence[Array], execute: Callable[..., Any]
) -> Any:
    words = [
        state._reserve(use.calls).view(np.uint32).reshape(words_shape(state, count_chains(state)))
        for state, use in zip(used, program.uses, strict=True)
    ]
    report, outputs = _core.aside(execute, words, arrays)  # a user's callback may draw
    _core.raise_report(np.asarray(report).tobytes())  # waits for the run, and for XLA's errors
    return program.result(outputs, used, _state_at)


def run(
    program: Program, used: Sequence[AnyState], arrays: Sequence[Array], execute: Callable[..., Any]
) -> Any:
    """Outside a recording, `execute(words, arrays)` gives the report and the outputs."""
    if _overlap([state for state, use in zip(used, program.uses, strict=True) if use.counted]):
        raise ValueError(
            "the function draws from one state under two names, such as two arguments, or an "
            "argument and the caller's scope. Use one name, or give each its own state by split"
        )
    if recording := current_recording():
        words = [
            recording.take_words(state, use.calls, counted=use.counted)
            for state, use in zip(used, program.uses, strict=True)
        ]
        recording.report, outputs = program.evaluate(recording.report, words, arrays)
        return program.result(outputs, used, recording.new_state)
    if not used:
        return program.result(execute([], arrays)[1], used, _state_at)
    if not is_eager():
        raise foreign_trace_error()
    return _core.whole(_run_on_host, program, used, arrays, execute)
