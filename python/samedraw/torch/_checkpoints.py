"""Activation checkpointing runs a function twice, and the second pass must draw the same.

So the calls of the first pass go on a tape, which the second pass plays back. PyTorch has no hook
for this: the checkpoints that are running are found from the inside, when something draws.
"""

from __future__ import annotations

import inspect
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

import torch
from torch.utils.checkpoint import CheckpointFunction

from .._arguments import Shape
from ._interception import Call, Frame, inside, switch_to

Entry = tuple[str, Shape, Call]


class Playback:
    def __init__(self, entries: list[Entry]) -> None:
        self._entries = iter(entries)

    def take(self, sampler: str, shape: Shape, target: torch.Tensor | None) -> Call:
        entry = next(self._entries, None)
        if entry is None or entry[:2] != (sampler, shape):
            raise RuntimeError(
                f"a checkpoint's second pass draws {sampler} of the shape {shape}, and its first "
                "did not, so the gradient would be wrong"
            )
        return entry[2]


class Tape:
    """Takes the place of the function that a checkpoint will run again."""

    def __init__(self, function: Callable[..., Any], *, began_in_scope: bool) -> None:
        self._function = function
        self._began_in_scope = began_in_scope
        self.entries: list[Entry] = []

    def __call__(self, *args: Any) -> Any:
        playback = Playback(self.entries)
        with inside(Frame(playback if self._began_in_scope else None, playback)):
            return self._function(*args)


class Refusal:
    """Guards the backward of any other autograd.Function that drew. It may be a checkpoint of
    another library, or want new numbers, and nothing tells which."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, gradients: Any) -> None:
        switch_to(Frame(self, self))  # autograd resets its thread state after each node

    def take(self, sampler: str, shape: Shape, target: torch.Tensor | None) -> Call:
        raise RuntimeError(
            f"{self._name} draws in its backward as well as its forward, and a scope cannot tell "
            "whether it wants the same numbers. For a checkpoint, use torch.utils.checkpoint; "
            "otherwise draw from a state, as rng.normal(out=tensor) does"
        )


_APPLY = vars(torch.autograd.Function)["apply"].__func__.__code__


def _running_functions() -> Iterator[Any]:
    """The `ctx` of each autograd.Function whose forward is among the callers."""
    frame: FrameType = sys._getframe()
    while (caller := frame.f_back) and frame.f_code is not Tape.__call__.__code__:
        if caller.f_code is _APPLY:
            given = inspect.getargvalues(frame)
            arguments = [given.locals.get(name) for name in given.args]
            for value in [*arguments, *given.locals.get(given.varargs or "", ())][:1]:
                if isinstance(value, torch.autograd.function.BackwardCFunction):
                    yield value
        frame = caller


def _running_nonreentrant() -> Iterator[Any]:
    """Each has a pair of hooks on a stack of which PyTorch shows only the top."""
    autograd, hooks = torch._C._autograd, []
    try:
        while top := autograd._top_saved_tensors_default_hooks(False):
            hooks.append(top)
            autograd._pop_saved_tensors_default_hooks()
    finally:
        for pair in reversed(hooks):
            autograd._push_saved_tensors_default_hooks(*pair)
    for pack, _ in hooks:
        owner = getattr(pack, "__qualname__", "").partition(".")[0]
        if owner == "_recomputation_hook":
            return
        if owner == "_checkpoint_hook":
            yield pack.__closure__[pack.__code__.co_freevars.index("frame")].cell_contents


def tapes(*, in_scope: bool) -> list[Tape]:
    """Those of the checkpoints that are in their first pass. Any that has none gets one."""
    places = [(frame, "recompute_fn") for frame in _running_nonreentrant()]
    for ctx in _running_functions():
        function = ctx._forward_cls
        if issubclass(function, CheckpointFunction):
            places.append((ctx, "run_function"))
        elif not function.__module__.startswith("torch.") and not hasattr(ctx, "samedraw_guard"):
            ctx.samedraw_guard = ctx.register_prehook(Refusal(function.__qualname__))
    for holder, name in places:
        if not isinstance(function := getattr(holder, name), Tape):
            setattr(holder, name, Tape(function, began_in_scope=in_scope))
    return [getattr(holder, name) for holder, name in places]
