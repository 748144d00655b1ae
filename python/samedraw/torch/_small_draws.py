"""The short way for the usual draw: numbers as parameters, and a plain tensor on the CPU.

It gives what _reading.py gives, in a fifth of the time, which for a small draw is all overhead.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor

from .._catalog import KINDS
from .._core import whole
from .._states import State, _blank_chains
from ._callers import UNKNOWN, batch_axes
from ._guards import guard_running_functions
from ._interception import current
from ._private import count_modes, has_forward_gradients, raise_versions, transforms
from ._reading import memory_of, type_drawn
from ._streams import Stream

_NUMBERS = frozenset((int, float))
_TYPES = {
    sampler: {
        dtype
        for dtype in (torch.float32, torch.float64, torch.int64, torch.bool)
        if type_drawn(sampler, dtype) == dtype
    }
    for sampler in (*KINDS, "randperm")
}


def _by_id(rng: State, ids: Any, sampler: str, params: Sequence[Any], out: Any) -> None:
    parent = rng.fork()  # and then derive(ids), less the checks that the ids have had
    chains = parent._derive(ids, _blank_chains(parent, len(out)))
    chains._sample(sampler, None, None, out, *params)


def filled_directly(tensor: Tensor, sampler: str, params: Sequence[Any]) -> bool:
    stream, _, _, observer = current()
    if (
        type(stream) is not Stream
        or type(tensor) is not Tensor
        or count_modes()
        or transforms()
        or observer
        or tensor.dtype not in _TYPES.get(sampler, ())
        or not _NUMBERS.issuperset(map(type, params))
        or not tensor.is_cpu
        or tensor.requires_grad
        or tensor.is_neg()
    ):
        return False
    out = memory_of(tensor)
    if not stream.is_plain:
        layout, shape = stream.layout, out.shape
        if layout.ragged or layout.ids is None or shape[:1] != layout.ids.shape:
            return False
        axes = batch_axes(sampler, len(shape), layout.batch_dim)
        is_usual = axes is UNKNOWN and layout.batch_dim == 0 and sampler != "randperm"
        if not is_usual and layout.axis_of(sampler, shape, axes) != 0:
            return False

    if not has_forward_gradients():
        guard_running_functions(stream)
    stream.count_draw()
    if not stream.is_plain:
        whole(_by_id, stream.rng, stream.layout.ids, sampler, params, out)
    elif sampler == "randperm":
        out[...] = stream.rng.permutation(len(out))
    else:
        stream.rng._sample(sampler, None, None, out, *params)
    raise_versions((tensor,))
    return True
