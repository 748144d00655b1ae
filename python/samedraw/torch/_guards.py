"""Errors for the draws that a scope cannot reach, which would fall to PyTorch's generator."""

from __future__ import annotations

import functools
import importlib
import inspect
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

import torch
from torch.autograd.function import BackwardCFunction
from torch.utils.data import DataLoader

from .._arguments import Shape
from ._interception import Call, Frame, Supply, current, inside, put
from ._private import has_forward_gradients
from ._streams import Stream


class Refusal:
    def __init__(self, reason: str) -> None:
        self._reason = reason

    def take(self, sampler: str, shape: Shape, target: torch.Tensor | None) -> Call:
        raise RuntimeError(self._reason)


class BackwardGuard(Refusal):
    """Holds in the backward of an autograd.Function that drew, until it restores or seeds."""

    def __init__(self, function: type, forward: Stream, displaced: Supply | None) -> None:
        super().__init__(
            f"{function.__qualname__} draws in its backward as well as its forward, and a scope "
            "cannot tell whether it wants the same numbers. If it does, save torch.get_rng_state() "
            "in the forward and restore it in the backward. Otherwise draw from a state, as "
            "rng.normal(out=tensor) does"
        )
        self.forward, self.displaced = forward, displaced


def _guard(ctx: Any, function: type, stream: Stream) -> None:
    def before_backward(gradients: Any) -> None:
        frame = current()
        put(frame._replace(supply=BackwardGuard(function, stream, frame.supply)))

    if not hasattr(ctx, "samedraw_guard"):
        ctx.samedraw_guard = ctx.register_prehook(before_backward)


def _guard_at_setup(function: Any, stream: Stream) -> None:
    """Such a forward has no ctx. The call of setup_context that follows it does."""
    setup = function.setup_context
    if hasattr(setup, "samedraw_guard"):
        return

    @functools.wraps(setup)
    def once(ctx: Any, inputs: Any, output: Any) -> Any:
        function.setup_context = staticmethod(setup)
        _guard(ctx, function, stream)
        return setup(ctx, inputs, output)

    vars(once)["samedraw_guard"] = True
    function.setup_context = staticmethod(once)


_APPLY = vars(torch.autograd.Function)["apply"].__func__.__code__


def _running_functions() -> Iterator[tuple[Any, Any]]:
    """Each autograd.Function whose forward is among the callers, and that one's first argument."""
    frame: FrameType = sys._getframe()
    while caller := frame.f_back:
        if caller.f_code is _APPLY:
            given = inspect.getargvalues(frame)
            named = [given.locals.get(name) for name in given.args]
            arguments = [*named, *given.locals.get(given.varargs or "", ()), None]
            yield caller.f_locals["cls"], arguments[0]
        frame = caller


def guard_running_functions(stream: Stream) -> None:
    # Only a Function's forward and inference mode turn these gradients off.
    if has_forward_gradients() or torch.is_inference_mode_enabled():
        return
    for function, first in _running_functions():
        if function.__module__.startswith("torch."):
            continue
        if isinstance(first, BackwardCFunction):
            _guard(first, function, stream)
        elif function.setup_context is not torch.autograd.Function.setup_context:
            _guard_at_setup(function, stream)


_IN_A_REPLICA = Refusal(
    "DataParallel runs its replicas on threads, which a samedraw.torch.scope does not reach. Use "
    "DistributedDataParallel, with a scope on each rank"
)
_IN_A_WORKER = Refusal(
    "this DataLoader was started inside a samedraw.torch.scope, which its workers cannot share. "
    "Make the items with samedraw.torch.SeededDataset. Where collate_fn draws, open a scope inside "
    "it, or use num_workers=0"
)


def _guarding_replicas(parallel_apply: Callable[..., Any]) -> Callable[..., Any]:
    def run(replica: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
        with inside(Frame(_IN_A_REPLICA)):
            return replica(*args, **keywords)

    @functools.wraps(parallel_apply)
    def guarded(modules: Any, *args: Any, **keywords: Any) -> Any:
        if current().supply is not None and len(modules) > 1:
            modules = [functools.partial(run, replica) for replica in modules]
        return parallel_apply(modules, *args, **keywords)

    return guarded


def _start_worker(start: Callable[[int], object] | None, worker: int) -> None:
    put(Frame(_IN_A_WORKER))
    if start:
        start(worker)


def _guarding_workers(iterate: Callable[[Any], Any]) -> Callable[[Any], Any]:
    @functools.wraps(iterate)
    def guarded(loader: Any) -> Any:
        if current().supply is None or loader.num_workers == 0:
            return iterate(loader)
        start = loader.worker_init_fn
        loader.worker_init_fn = functools.partial(_start_worker, start)
        try:
            return iterate(loader)
        finally:
            loader.worker_init_fn = start

    return guarded


def guard_threads_and_workers() -> None:
    for name in ("torch.nn.parallel", "torch.nn.parallel.data_parallel"):
        names = vars(importlib.import_module(name))
        names["parallel_apply"] = _guarding_replicas(names["parallel_apply"])
    DataLoader.__iter__ = _guarding_workers(DataLoader.__iter__)  # type: ignore[method-assign]
