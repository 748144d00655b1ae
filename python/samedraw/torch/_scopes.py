"""Scopes, and how a random operation gets its sampling call from the innermost one."""

from __future__ import annotations

from typing import Any, SupportsIndex

import torch

from .._arguments import Shape, flag, integer, unsigned_array
from .._states import State
from .._torch import is_tensor, never_compiled
from ._callers import Axes
from ._guards import BackwardGuard, guard_running_functions
from ._interception import Call, Frame, Supply, current, switch_to
from ._layouts import Layout
from ._stand_ins import note_opening
from ._streams import Stream, this_process


class NoScopeError(RuntimeError):
    pass


def checked_state(rng: Any) -> State:
    if not isinstance(rng, State):
        raise TypeError(
            f"rng must be a State, such as samedraw.default_rng(42), not {type(rng).__name__}"
        )
    return rng


class Scope:
    """A context manager in which PyTorch's random operators take their calls from a supply."""

    def __init__(self, supply: Supply) -> None:
        self._supply = supply
        self._outer: list[Frame] = []

    def _frame_inside(self, outer: Frame) -> Frame:
        return outer._replace(supply=self._supply, opened=self._supply)

    @never_compiled
    def __enter__(self) -> None:
        outer = current()
        switch_to(self._frame_inside(outer))
        self._outer.append(outer)

    @never_compiled
    def __exit__(self, *_: object) -> None:
        switch_to(self._outer.pop())


class StateScope(Scope):
    """It may be used again, and goes on from where its state is."""

    def __init__(self, rng: State, layout: Layout) -> None:
        self._rng, self._layout, self._process = rng, layout, this_process()
        self._outer = []

    def _frame_inside(self, outer: Frame) -> Frame:
        rng = outer.stand_ins.of(self._rng) if outer.stand_ins else self._rng
        note_opening(self._rng, rng)
        stream = Stream(rng, self._layout, self._process, self._rng)
        supply = outer.supply if isinstance(outer.supply, BackwardGuard) else stream
        return Frame(supply, stream, outer.stand_ins, outer.observer)


@never_compiled
def scope(
    rng: State, ids: Any = None, batch_dim: SupportsIndex = 0, ragged: bool = False
) -> StateScope:
    """Returns a `with` block in which PyTorch's random operations draw from `rng`, and move it.

    Saving, restoring and seeding PyTorch's generator act on the scope. A random operation that
    samedraw lacks is an error. Like `torch.no_grad`, a scope holds for its own thread.

    Parameters
    ----------
    rng : State
        The state to draw from, such as `rng.derive("step", step)`.
    ids : integers, optional
        One for each sample. A sample's masks and noise then depend on its id, and not on its batch,
        its place in the batch, or its rank.
    batch_dim : int, default 0
        The axis along which the samples lie. PyTorch's own layers need none, since their layout is
        known.
    ragged : bool, default False
        Makes the values independent of the lengths of the axes too, so that padding at their ends
        changes nothing.
    """
    if ids is not None:
        ids = unsigned_array("ids", ids.cpu().numpy() if is_tensor(ids) else ids).copy()
        if ids.ndim != 1:
            raise ValueError(f"ids must have one axis, not {ids.ndim}")
    layout = Layout(ids, int(integer("batch_dim", batch_dim)), flag("ragged", ragged))
    return StateScope(checked_state(rng), layout)


def take_call(
    sampler: str, shape: Shape, target: torch.Tensor | None = None, axes: Axes | None = None
) -> Call:
    """A compiled graph gives `axes`, since the draw's callers were there only to be traced."""
    supply = current().supply
    if supply is None:
        raise NoScopeError(f"{sampler}: this draws from a samedraw.torch.scope, and none is open")
    if isinstance(supply, Stream):
        guard_running_functions(supply)
        if axes is not None:
            return supply.take_along(sampler, shape, axes)
    return supply.take(sampler, shape, target)
