"""Refuses draws under other libraries' tracers, which would keep the numbers as constants; and
draws that a checkpoint runs again, which would give other numbers.

Neither JAX nor PyTorch is imported here. Once a program has imported one, the extension reads that
library's own signs at each call, and comes here only while one is raised.
"""

from __future__ import annotations

import sys
import traceback
from collections.abc import Iterator
from types import FrameType, ModuleType
from typing import Any

from . import _core
from ._imports import when_imported
from ._key import Key

_DERIVATIVES = ("JVPTrace", "LinearizeTrace")


def under_derivatives(trace: Any) -> Any:
    """Differentiation runs a function once for each call, so it neither freezes nor repeats."""
    while type(trace).__name__ in _DERIVATIVES:
        trace = trace.parent_trace
    return trace


def foreign_trace_error() -> RuntimeError:
    return RuntimeError(
        "a state cannot be used under jax.jit, vmap, checkpoint or the control flow of jax.lax, "
        "which would freeze or repeat its numbers. Use samedraw.jax.jit, scan, while_loop and "
        "cond, and in place of vmap, a size or samedraw.States. Or draw from JAX's own keys, "
        "with samedraw.jax.random"
    )


def _watch_jax(core: ModuleType) -> None:
    if not hasattr(core, "trace_ctx"):  # before JAX 0.4.36
        return

    def check(stream: Any) -> None:
        if isinstance(stream, Key) or under_derivatives(core.trace_ctx.trace) is core.eval_trace:
            return
        if isinstance(stream, _core.Source):
            raise foreign_trace_error()
        raise RuntimeError(
            "an endless draw or a bit generator cannot be used in a function that JAX traces, "
            "which would freeze or repeat its numbers. Draw outside and pass the values in, or "
            "call a state's sampler under samedraw.jax.jit"
        )

    if hasattr(core, "trace_state_strong_ref"):  # there, trace_ctx.trace is a slow property over it
        _core.watch(core.trace_state_strong_ref, "value", core.eval_trace, check)
    else:
        _core.watch(core.trace_ctx, "trace", core.eval_trace, check)


def _refuse_pytorch(stream: Any) -> None:
    if not isinstance(stream, Key):  # it has no state to freeze
        raise RuntimeError(
            "this function is being traced by PyTorch, which cannot record a draw and would freeze "
            "its numbers. Draw outside the traced function, and pass the tensor in"
        )


def _callers() -> Iterator[FrameType]:
    return (frame for frame, _ in traceback.walk_stack(sys._getframe()))


def _is_recomputing() -> bool:
    """PyTorch has no call that tells, so this looks for its checkpoint among the callers."""
    for frame in _callers():
        name = frame.f_code.co_name
        if name == "_engine_run_backward":  # its caller did not call the hooks, which may draw
            break
        in_checkpoint = frame.f_globals.get("__name__") == "torch.utils.checkpoint"
        if in_checkpoint and name in ("backward", "recompute_fn"):
            return True
    return False


def _refuse_checkpoint(stream: Any) -> None:
    if not isinstance(stream, Key) and _is_recomputing():
        raise RuntimeError(
            "torch.utils.checkpoint is running this draw again for the gradient, but the state has "
            "moved, so the values would differ. Make the state inside the checkpointed function, "
            "as rng.derive(layer, step) does, or draw outside it"
        )


def _refuse_vmap(stream: Any) -> None:
    """PyTorch's other transforms run a function once for each result, as JAX's `grad` does."""
    functorch = sys.modules["torch._C"]._functorch
    maps = (
        functorch.CVmapInterpreterPtr(transform)
        for transform in functorch.get_interpreter_stack() or ()
        if transform.key() == functorch.TransformType.Vmap
    )
    repeats = any(each.randomness() != functorch.RandomnessType.Same for each in maps)
    if repeats and not isinstance(stream, Key):
        raise RuntimeError(
            "under torch.vmap, every item of the batch would get the same numbers. Draw for the "
            'whole batch outside, and map over that tensor too; or say randomness="same"'
        )


def _watch_torch(tracing: ModuleType) -> None:
    """torch.compile needs no watch: it cannot see into the extension, and so breaks its graph."""

    def check(stream: Any) -> None:
        # The flag holds for the whole process, and another thread may be the one that traces.
        if any(frame.f_globals is vars(tracing) for frame in _callers()):
            _refuse_pytorch(stream)

    native = sys.modules["torch._C"]
    _core.watch(native._is_tracing, None, False, _refuse_pytorch)
    # These are private, and a PyTorch that lacks one must still be able to load.
    if hasattr(tracing, "_is_fx_tracing_flag"):  # torch.export, make_fx and symbolic_trace
        _core.watch(vars(tracing), "_is_fx_tracing_flag", False, check)
    if hasattr(native, "_are_functorch_transforms_active"):
        _core.watch(native._are_functorch_transforms_active, None, False, _refuse_vmap)
    if hasattr(native, "_current_graph_task_id"):
        _core.watch(native._current_graph_task_id, None, -1, _refuse_checkpoint, True)


def watch() -> None:
    when_imported("jax._src.core", _watch_jax)
    when_imported("torch.fx._symbolic_trace", _watch_torch)
