"""Dropout, and the layers whose fused kernels would do theirs with a generator of their own.

_callers.py knows `attention` and `recurrent` by name, and where each puts the batch.
"""

from __future__ import annotations

import contextlib
import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.utils.rnn import PackedSequence, pad_packed_sequence

from . import _private
from ._callers import caller_in
from ._drawing import fill
from ._interception import current
from ._streams import Stream


def _refuse_nested(name: str, x: Tensor) -> None:
    if x.is_nested:
        raise NotImplementedError(
            f"{name}: a scope cannot draw for a nested tensor. Pad it, in a scope with ragged=True"
        )


def drop(x: Tensor, p: float, *, in_place: bool = False) -> tuple[Tensor, Tensor]:
    """The result, and a mask that is 0 where a value was dropped."""
    _refuse_nested("dropout", x)
    # A CPU multiplies by bools many times slower, and a GPU saves memory with them.
    dtype = x.dtype if x.is_cpu and x.is_floating_point() else torch.bool
    blank = torch.empty_like(x, dtype=dtype, memory_format=torch.contiguous_format)
    keep = fill(blank, "bernoulli", 1 - p)
    scale = 1 / (1 - p) if p < 1 else 0
    if dtype in (torch.float32, torch.float64):  # a 16-bit mask would round the scale
        keep.mul_(scale)
        return x.mul_(keep) if in_place else x * keep, keep
    return x.mul_(keep).mul_(scale) if in_place else x * keep * scale, keep


def attention(a: dict[str, Any]) -> Tensor:
    """PyTorch's plain path, which calls dropout. sdpa_kernel would choose it for every thread."""
    inputs, mask, kind = [a["query"], a["key"], a["value"]], a["attn_mask"], a["query"].device.type
    _refuse_nested("scaled_dot_product_attention", inputs[0])
    casts = torch.amp.is_autocast_available(kind) and torch.is_autocast_enabled(kind)
    if casts:

        def cast(x: Tensor) -> Tensor:
            is_cast = x.is_floating_point() and x.dtype != torch.float64
            return x.to(torch.get_autocast_dtype(kind)) if is_cast else x

        inputs, mask = list(map(cast, inputs)), None if mask is None else cast(mask)
    if mask is not None and mask.dtype == torch.bool:
        mask = torch.zeros_like(mask, dtype=inputs[0].dtype).masked_fill(~mask, -math.inf)
    options = {"scale": a.get("scale"), "enable_gqa": a.get("enable_gqa", False)}
    with torch.autocast(kind, enabled=False) if casts else contextlib.nullcontext():
        values: Tensor = _private.plain_attention(
            *inputs, mask, a["dropout_p"], a["is_causal"], **options
        )[0]
    return values


def _drop_packed(data: Tensor, batch_sizes: Tensor, p: float) -> Tensor:
    """Each sample gets the mask that it would get unpacked, and in its own place in the batch."""
    stream = current().supply
    if not isinstance(stream, Stream) or stream.is_plain:
        return drop(data, p)[0]
    layer = caller_in("torch.nn.modules.rnn")
    order = layer.f_locals.get("unsorted_indices") if layer else None
    numbers = PackedSequence(torch.arange(len(data), device=data.device), batch_sizes)
    rows, _ = pad_packed_sequence(numbers, padding_value=-1)
    rows = rows if order is None else rows[:, order]
    is_real = rows >= 0
    return torch.empty_like(data).index_put((rows[is_real],), drop(data[rows], p)[0][is_real])


def recurrent(operator: Callable[..., Any], a: dict[str, Any]) -> tuple[Tensor, ...]:
    """An RNN, LSTM or GRU, one layer at a time."""
    is_packed, count, hidden = "data" in a, a["num_layers"], a["hx"]
    x = a["data"] if is_packed else a["input"].transpose(0, int(a["batch_first"]))
    directions, each = 1 + a["bidirectional"], len(a["params"]) // count
    finals = []
    for layer in range(count):
        if layer > 0:
            p = a["dropout"]
            x = _drop_packed(x, a["batch_sizes"], p) if is_packed else drop(x, p)[0]
        own = slice(layer * directions, (layer + 1) * directions)
        start = hidden[own] if isinstance(hidden, Tensor) else [part[own] for part in hidden]
        params = a["params"][layer * each : (layer + 1) * each]
        rest = (start, params, a["has_biases"], 1, 0.0, True, a["bidirectional"])
        x, *final = operator(x, a["batch_sizes"], *rest) if is_packed else operator(x, *rest, False)
        finals.append(final)
    output = x if is_packed else x.transpose(0, int(a["batch_first"]))
    return output, *map(torch.cat, zip(*finals, strict=True))
