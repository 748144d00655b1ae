"""What the code that asked for a draw knows about it, such as the axis that holds the batch.

An operator sees only a shape, and in a shape the steps may be as many as the samples. So we look at
PyTorch's own Python frames above the operator, and at the first frame beyond them.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any, TypeAlias

import torch
from torch.fx.traceback import get_current_meta

# The axes that may hold the batch, the likeliest first. With none, the draw is for the whole batch.
Axes: TypeAlias = tuple[int, ...]
SCOPES_AXIS = -1  # stands for the scope's batch_dim
UNKNOWN: Axes = (SCOPES_AXIS,)
Rule: TypeAlias = Callable[[FrameType, int, int], Axes | None]  # of a draw's rank, and batch_dim

_OUR_LAYERS = {"attention": (0,), "recurrent": (1,)}
_PASSED = ("torch.", "samedraw.")
_TRANSFORMER_LAYERS = (torch.nn.TransformerEncoderLayer, torch.nn.TransformerDecoderLayer)


def callers() -> Iterator[tuple[str, FrameType]]:
    """Each frame with the name of its module, the innermost first."""
    frame: FrameType | None = sys._getframe(1)
    while frame:
        module = frame.f_globals.get("__name__") or ""
        yield module, frame
        if not module.startswith(_PASSED):
            return
        frame = frame.f_back


def caller_in(*modules: str) -> FrameType | None:
    """The outermost frame of these modules or packages."""
    found = [frame for module, frame in callers() if module.startswith(modules)]
    return found[-1] if found else None


def _of_layer(frame: FrameType, rank: int, batch_dim: int) -> Axes | None:
    return _OUR_LAYERS.get(frame.f_code.co_name)


def _of_functional(frame: FrameType, rank: int, batch_dim: int) -> Axes | None:
    return (0,) if frame.f_code.co_name == "multi_head_attention_forward" else None


def _of_transformer(frame: FrameType, rank: int, batch_dim: int) -> Axes | None:
    layer = frame.f_locals.get("self")
    if not isinstance(layer, _TRANSFORMER_LAYERS):
        return None
    return (0 if layer.self_attn.batch_first else 1,)


def _of_distribution(frame: FrameType, rank: int, batch_dim: int) -> Axes | None:
    """A `sample_shape` comes before the parameters' axes, and the batch may be in either."""
    if frame.f_back and frame.f_back.f_globals.get("__package__") == "torch.distributions":
        return None
    before = len(frame.f_locals.get("sample_shape") or ())
    if before == 0 or frame.f_code.co_name not in ("sample", "rsample"):
        return None
    if batch_dim != 0:
        return (SCOPES_AXIS, before + max(batch_dim, 0), before)
    is_posterior = frame.f_code.co_name == "rsample" and rank >= before + 2
    return (before, 0) if is_posterior else (0, before)


def _of_stochastic_depth(frame: FrameType, rank: int, batch_dim: int) -> Axes | None:
    """Its one number for a whole batch has the shape of one sample's."""
    return () if frame.f_locals.get("mode") == "batch" else None


def _of_xlnet(frame: FrameType, rank: int, batch_dim: int) -> Axes | None:
    """No batch_dim could describe it: its states have the batch second, and its attention first."""
    return (1 if rank == 3 else 0,)


_RULES: dict[str, Rule] = {
    "samedraw.torch._layers": _of_layer,
    "torch.nn.functional": _of_functional,
    "torch.nn.modules.container": lambda *_: UNKNOWN,  # no layer that we know is above one
    "torch.nn.modules.transformer": _of_transformer,
    "torchvision.ops.stochastic_depth": _of_stochastic_depth,
    "transformers.models.xlnet.modeling_xlnet": _of_xlnet,
} | dict.fromkeys(
    (name for name in sys.modules if name.startswith("torch.distributions.")), _of_distribution
)


@functools.cache
def _about(module: str | None) -> tuple[Rule | None, bool]:
    """Its rule, and whether to look further up."""
    return _RULES.get(module or ""), (module or "").startswith(_PASSED)


def batch_axes(sampler: str, rank: int, batch_dim: int = 0) -> Axes:
    # torch.multinomial puts the rows of its weights first, whoever calls it.
    frame: FrameType | None = None if sampler.startswith("multinomial") else sys._getframe(2)
    while frame:  # as callers() goes, but every small draw comes this way
        rule, is_passed = _about(frame.f_globals.get("__name__"))
        if rule and (axes := rule(frame, rank, batch_dim)) is not None:
            return axes
        frame = frame.f_back if is_passed else None
    return UNKNOWN


def traced_batch_axes(sampler: str, rank: int) -> Axes:
    """The compiler has inlined the modules, and kept only their classes."""
    axes = batch_axes(sampler, rank)
    modules: dict[str, tuple[str, Any]] = get_current_meta().get("nn_module_stack") or {}
    if axes == UNKNOWN and any(kind in _TRANSFORMER_LAYERS for _, kind in modules.values()):
        return (SCOPES_AXIS, 0, 1)
    return axes
