"""States that exist only while a function is traced: its arguments, and the children that it makes.

They hold no key or counter. The recording that owns one knows what it stands for.
"""

from __future__ import annotations

from typing import Any, NoReturn, TypeAlias

import numpy as np

from .._core import Source
from .._sampling import count_chains
from .._states import State, States

AnyState: TypeAlias = State | States


class StandIn:
    __slots__ = ()

    def _refuse(self, *_: Any) -> NoReturn:
        raise RuntimeError(
            "this state belongs to a traced function: its key and counter are not known there, "
            "and it cannot be used afterwards. Return it from the function instead"
        )

    _get = _text = _reserve = _refuse

    def __repr__(self) -> str:
        return "<traced state>"


class TracedState(StandIn, State):
    __slots__ = ()


class TracedStates(StandIn, States):
    __slots__ = ("_count",)
    _count: int

    def __len__(self) -> int:
        return self._count


def stand_in(like: Source, chains: int | None) -> AnyState:
    if chains is None:
        return Source.__new__(TracedState, "own", like)._as_placeholder()
    states = Source.__new__(TracedStates, "chains", like, np.empty(0, np.uint64))
    states._count = chains
    return states._as_placeholder()


def form_of(state: AnyState) -> tuple[int | None, int, str]:
    """All that a trace takes from a state, and so all that must stay the same for it to hold."""
    return count_chains(state), state._engine, state._real_type


def is_state(value: object) -> bool:
    return isinstance(value, State | States)
