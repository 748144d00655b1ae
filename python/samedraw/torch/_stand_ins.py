"""Code that is run again may open scopes of its own, whose states have moved since.

A saved state of PyTorch's generator cannot hold those, because they open later. So while one is
alive we note where each scope starts, and the second pass gets a copy from there.
"""

from __future__ import annotations

import bisect
import itertools
from collections import deque

from torch.utils.weak import WeakIdKeyDictionary

from .._states import State

_REMEMBERED = 2**14  # openings of each state

clock = itertools.count()
saved_states = WeakIdKeyDictionary()  # what _generator.py knows about each that is alive
_openings = WeakIdKeyDictionary()  # by the user's state: (time, the state then)


def note_opening(given: State, start: State) -> None:
    if saved_states:
        _openings.setdefault(given, deque(maxlen=_REMEMBERED)).append((next(clock), start.copy()))


class StandIns:
    """Scopes on one of the user's states all draw from one stand-in, made when the first opens."""

    def __init__(self) -> None:
        self._made = WeakIdKeyDictionary()

    def _make(self, given: State) -> State:
        return given.copy()

    def add(self, given: State, stand_in: State) -> None:
        self._made[given] = stand_in

    def of(self, given: State) -> State:
        if given not in self._made:
            self.add(given, self._make(given))
        stand_in: State = self._made[given]
        return stand_in


class SecondPass(StandIns):
    """The states as they were when a scope first opened on them after the time `since`."""

    def __init__(self, since: int) -> None:
        super().__init__()
        self._since = since

    def _make(self, given: State) -> State:
        openings: deque[tuple[int, State]] = _openings.get(given, deque())
        first = bisect.bisect(openings, self._since, key=lambda opening: opening[0])
        if first == 0 and len(openings) == _REMEMBERED:
            raise RuntimeError(
                f"a second pass opens a scope on a state that has had over {_REMEMBERED} scopes "
                "since the first. Make the state inside the function, with derive"
            )
        return openings[first][1].copy() if first < len(openings) else given
