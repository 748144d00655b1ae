"""Code that is run again may open scopes of its own, whose states have moved since.

A saved state of PyTorch's generator cannot hold those, because they open later. So while one is
alive we note where each scope starts, and a second pass during backward() gets a copy from there.
Elsewhere nothing marks the end of a second pass, or tells it from a program that only puts the
generator back and goes on, so such a scope is refused.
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
_not_taken_back: dict[int, tuple[State, int]] = {}  # by the last restoring: with its counter then


def note_opening(given: State, start: State) -> None:
    if _not_taken_back and _not_taken_back.pop(id(given), (given, None))[1] == given.counter:
        raise RuntimeError(
            "PyTorch's generator was restored to a time before an earlier scope on this rng, but "
            "rng has moved since, so this scope would not repeat those draws. Derive each scope's "
            'state, as in scope(rng.derive("step", step)), or save and restore inside one scope'
        )
    if saved_states:
        _openings.setdefault(given, deque(maxlen=_REMEMBERED)).append((next(clock), start.copy()))


def _first_after(time: int, openings: deque[tuple[int, State]]) -> int:
    return bisect.bisect(openings, time, key=lambda opening: opening[0])


def note_restoring(saved_at: int | None, replayed: State | None) -> None:
    """Without a time, the program is known to want no draw repeated."""
    _not_taken_back.clear()
    if saved_at is None:
        return
    for given, openings in list(_openings.items()):
        first = _first_after(saved_at, openings)
        if given is not replayed and first < len(openings) and openings[first][1] != given:
            _not_taken_back[id(given)] = given, given.counter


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
        first = _first_after(self._since, openings)
        if first == 0 and len(openings) == _REMEMBERED:
            raise RuntimeError(
                f"a second pass opens a scope on a state that has had over {_REMEMBERED} scopes "
                "since the first. Make the state inside the function, with derive"
            )
        return openings[first][1].copy() if first < len(openings) else given
