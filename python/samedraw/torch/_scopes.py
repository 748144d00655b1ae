"""Scopes, and how a random operation gets its sampling call from the innermost one."""

from __future__ import annotations

import os
from contextlib import AbstractContextManager
from typing import Any

import torch

from .._arguments import Shape, unsigned_array
from .._catalog import KINDS
from .._core import Source
from .._states import State
from .._torch import checkpoint_pass, is_tensor, never_compiled
from ._checkpoints import tapes
from ._interception import Call, Frame, Supply, current, inside


def checked_state(rng: Any) -> State:
    if not isinstance(rng, State):
        raise TypeError(
            f"rng must be a State, such as samedraw.default_rng(42), not {type(rng).__name__}"
        )
    return rng


def next_call(rng: State, sampler: str) -> Call:
    """Moves `rng` as that sampler would."""
    words = rng._reserve(rng._calls(sampler) if sampler in KINDS else 1)
    return Call(str(Source.__new__(State, "chain", rng, words[0])))


class Scope:
    """A context manager. It may be used again, and goes on from where its state is."""

    def __init__(self, supply: Supply) -> None:
        self._supply = supply
        self._open: list[AbstractContextManager[None]] = []

    @never_compiled
    def __enter__(self) -> None:
        outer = current()
        tapes(in_scope=outer.supply is not None)
        opened = inside(Frame(self._supply, outer.replay))
        opened.__enter__()
        self._open.append(opened)

    @never_compiled
    def __exit__(self, *_: object) -> None:
        self._open.pop().__exit__(None, None, None)


class Stream:
    def __init__(self, rng: State, ids: Any) -> None:
        self._rng = checked_state(rng)
        self._process = os.getpid()
        self._ids = None
        if ids is not None:
            self._ids = unsigned_array("ids", ids.cpu().numpy() if is_tensor(ids) else ids).copy()
            if self._ids.ndim != 1:
                raise ValueError(f"ids must have one axis, not {self._ids.ndim}")

    def take(self, sampler: str, shape: Shape, target: torch.Tensor | None) -> Call:
        if os.getpid() != self._process:
            raise RuntimeError(
                "this process was forked inside a scope, so it would repeat its parent's numbers. "
                "For a DataLoader's workers, use samedraw.torch.SeededDataset"
            )
        if self._ids is None:
            return next_call(self._rng, sampler)
        if shape[:1] != self._ids.shape:
            raise ValueError(
                f"{sampler}: the scope has {len(self._ids)} ids, so a draw's first axis must have "
                f"that length, but this one has the shape {shape}. Put the batch first, or make "
                "this draw in a scope without ids"
            )
        return Call(str(self._rng.fork()), self._ids)


@never_compiled
def scope(rng: State, ids: Any = None) -> Scope:
    """A `with` block in which PyTorch's random operations draw from `rng`, and move it.

    `ids` has an integer for each sample along the first axis. A sample's masks and noise then
    depend on its id, and not on its batch, its place in it, or its rank. A random operation that
    samedraw lacks is an error. Like `torch.no_grad`, a scope holds for its own thread.
    """
    return Scope(Stream(rng, ids))


def take_call(sampler: str, shape: Shape, target: torch.Tensor | None = None) -> Call:
    frame = current()
    if frame.supply is None:
        raise RuntimeError(f"{sampler}: this draws from a samedraw.torch.scope, and none is open")
    in_backward = torch._C._current_graph_task_id() != -1
    if in_backward and frame.replay is None and checkpoint_pass() == "again":
        raise RuntimeError(
            "this checkpoint drew from PyTorch's generator in the forward pass, so its backward "
            "must run outside any samedraw.torch.scope too"
        )
    call = (frame.replay or frame.supply).take(sampler, shape, target)
    for tape in tapes(in_scope=True):
        tape.entries.append((sampler, shape, call))
    return call
