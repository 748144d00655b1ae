"""The supply of a scope: a state, and the layout of its samples."""

from __future__ import annotations

import os

import torch

from .._arguments import Shape
from .._states import State
from ._callers import UNKNOWN, Axes, batch_axes
from ._interception import Call, current, switch_to
from ._layouts import Layout

_process = os.getpid()


def _note_fork() -> None:
    global _process
    _process = os.getpid()


if hasattr(os, "register_at_fork"):  # Windows has no fork()
    os.register_at_fork(after_in_child=_note_fork)


def this_process() -> int:
    """os.getpid(), without its system call."""
    return _process


def next_call(rng: State, sampler: str) -> Call:
    """Moves `rng` as that sampler would."""
    # By a draw, so that a checkpoint's second pass is refused if the state was not put back.
    if sampler == "normal":  # the one sampler here that may take two calls
        draw = rng._draw("normal", (), "float64", (0.0, 1.0))
    else:
        draw = rng._draw("bits", (), "uint64", ())
    return Call(State.parse(str(draw.origin())))


class Stream:
    """One opening of a scope, or a replay of one."""

    def __init__(self, rng: State, layout: Layout, process: int, given: State) -> None:
        self.rng = self.unseeded = rng  # they differ after torch.manual_seed
        self.start = rng.counter
        self.given = given  # the user's state, which `rng` is or stands in for
        self.layout = layout
        self.is_plain = layout.ids is None and not layout.ragged
        self.process = process
        self.draws = 0  # up to its present place, whichever state they came from
        self._most_draws = 0  # before it was last moved back
        self._was_seeded = False
        self.name: str | None = None  # in saved states; the first of them gives it one
        self.ends_with: Stream | None = None  # a replay outside any scope ends where this did

    def seed(self, seed: int) -> None:
        if self.ends_with and not self.ends_with._was_seeded:  # so this call is no part of it
            switch_to(current()._replace(supply=None))
        self.rng, self._was_seeded = State(seed, engine=self.rng.engine), True

    def move_back(self, draws: int) -> None:
        self._most_draws, self.draws = max(self._most_draws, self.draws), draws

    def has_ended(self) -> bool:
        original = self.ends_with
        return original is not None and self.draws >= max(original._most_draws, original.draws)

    def count_draw(self) -> None:
        if _process != self.process:
            raise RuntimeError(
                "this process was forked inside a scope, so it would repeat its parent's numbers. "
                "For a DataLoader's workers, use samedraw.torch.SeededDataset"
            )
        self.draws += 1
        if self.ends_with and self.has_ended():
            switch_to(current()._replace(supply=None))

    def take(self, sampler: str, shape: Shape, target: torch.Tensor | None) -> Call:
        ids, batch_dim, _ = self.layout
        axes = UNKNOWN if ids is None else batch_axes(sampler, len(shape), batch_dim)
        return self.take_along(sampler, shape, axes)

    def take_along(self, sampler: str, shape: Shape, axes: Axes) -> Call:
        axis = self.layout.axis_of(sampler, shape, axes)
        self.count_draw()
        if self.is_plain:
            return next_call(self.rng, sampler)
        ids = None if axis is None else self.layout.ids
        return Call(self.rng.fork(), ids, axis or 0, self.layout.ragged)
