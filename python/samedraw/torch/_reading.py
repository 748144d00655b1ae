"""Reading a sampling call into a plain tensor, on any device."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from .._arguments import Shape, type_name
from .._catalog import find_kind
from .._core import HAS_CUDA, view_of_capsule
from .._errors import ErrorsOf
from .._outputs import host_array
from .._sampling import sample_once
from .._states import State, States
from .._stochastic_round import round_box
from ._interception import Call
from ._shards import Part

_COUNTS = ("binomial", "geometric", "poisson")
_WITHOUT_HALVES = ("cauchy", "exponential", "gamma", "lognormal")
_CUDA_IS_OURS = bool(HAS_CUDA) and torch.version.hip is None  # ROCm's devices are called "cuda" too


def _with_replacement(source: State | States, shape: Shape, weights: Any) -> Any:
    size = shape[isinstance(source, States) :]
    p = weights[..., None, :] if weights.ndim > 1 else weights
    return source.choice(weights.shape[-1], size, p=p)


def _without_replacement(source: State | States, shape: Shape, weights: Any) -> Any:
    if isinstance(source, State) and len(shape) == 1:
        # As in PyTorch, the impossible items make up a count that the possible ones cannot.
        impossible = np.flatnonzero(weights == 0)
        count = min(shape[0], max(len(weights) - len(impossible), 1))
        possible = source.choice(len(weights), count, replace=False, p=weights)
        return np.concatenate([possible, impossible[: shape[0] - count]])
    states = source if isinstance(source, States) else source.split(shape[0])
    weights = np.broadcast_to(weights, (*shape[:-1], weights.shape[-1]))
    rows = [_without_replacement(rng, shape[1:], p) for rng, p in zip(states, weights, strict=True)]
    return np.array(rows, np.int64).reshape(shape)


def _dirichlet(source: State | States, shape: Shape, alpha: Any) -> Any:
    return source.dirichlet(alpha, shape[isinstance(source, States) : -1], "float64")


# A GPU has none of these, or needs the CPU to prepare their weights.
_ON_HOST: dict[str, Callable[..., Any]] = {
    "randperm": lambda source, shape: source.permutation(shape[0]),
    "multinomial with replacement": _with_replacement,
    "multinomial without replacement": _without_replacement,
    "dirichlet": _dirichlet,
}


def type_drawn(sampler: str, wanted: torch.dtype) -> torch.dtype:
    if sampler in _COUNTS or (sampler.startswith("integers") and wanted.is_floating_point):
        return torch.int64
    if sampler in _WITHOUT_HALVES and wanted in (torch.float16, torch.bfloat16):
        return torch.float32
    return wanted


def has_kernels(device: torch.device) -> bool:
    return device.type == "cpu" or (device.type == "cuda" and _CUDA_IS_OURS)


def memory_of(tensor: Tensor) -> NDArray[Any]:
    """Tensor.numpy() would be seen by the compiler's modes, and forbid the tensor to be resized."""
    return view_of_capsule(torch.to_dlpack(tensor))[0]  # type: ignore[attr-defined]


def _each(params: Sequence[Any], change: Callable[[Tensor], Tensor]) -> list[Any]:
    return [change(param) if isinstance(param, Tensor) else param for param in params]


def _read_box(rng: State, sampler: str, params: Sequence[Any], part: Part) -> None:
    if sampler == "stochastic_round":
        round_box(rng, params[0], part.whole, part.start, part.local)
    else:
        dtype = type_name(part.local.dtype)
        rng.lazy._sample(sampler, part.whole, dtype, None, *params).read(part.slices, part.local)


def _read(source: State | States, sampler: str, params: Sequence[Any], part: Part) -> None:
    """The chains of `source` are those of the rows of `part.local`."""
    out, whole, start = part
    dtype = type_drawn(sampler, out.dtype)
    device = out.device if has_kernels(out.device) else torch.device("cpu")
    if sampler in _ON_HOST:
        arrays = [host_array(sampler, param.cpu()) for param in params]
        values = _ON_HOST[sampler](source, tuple(out.shape), *arrays)
        out.copy_(torch.from_numpy(values).to(out.dtype))
    elif (dtype, device) != (out.dtype, out.device) or not out.is_contiguous():
        drawn = torch.empty(out.shape, dtype=dtype, device=device)
        own = params if device == out.device else _each(params, Tensor.cpu)
        _read(source, sampler, own, Part(drawn, whole, start))
        out.copy_(drawn.to(out.dtype))
    elif out.shape == whole and sampler != "stochastic_round":
        with ErrorsOf(sampler):
            sample_once(source, find_kind(sampler), None, None, out, tuple(params))
    elif isinstance(source, State):
        _read_box(source, sampler, params, part)
    else:
        for i, row in enumerate(out):
            own = _each(params, lambda param, i=i: param[i])  # type: ignore[misc]
            _read_box(source[i], sampler, own, Part(row, whole[1:], start[1:]))


def _rearranged(
    sampler: str, params: Sequence[Any], out: Tensor, change: Callable[[Tensor], Tensor]
) -> list[Any]:
    """Moves the items of each parameter as `change` moves those of `out`."""
    if sampler.startswith("multinomial"):  # its weights have a last axis of their own
        return _each(params, lambda weights: change(weights) if weights.ndim > 1 else weights)
    return _each(params, lambda param: change(param.expand(out.shape)) if param.ndim else param)


def _read_ragged(source: State | States, sampler: str, params: Sequence[Any], part: Part) -> None:
    """Each line along the last axis has a state of its own, derived from its indices."""
    out, whole, start = part
    if sampler == "normal" and source.engine == "threefry":
        sampler = "normal/inversion"  # Box-Muller pairs the values by their number
    for axis in range(isinstance(source, States), out.ndim - 1):
        indices = np.arange(start[axis], start[axis] + out.shape[axis], dtype=np.uint64)
        if isinstance(source, States):
            parents = np.arange(len(source)).repeat(len(indices))
            source, indices = source[parents], np.tile(indices, len(source))
        source = source.derive(indices)
    if isinstance(source, State):
        _read(source, sampler, params, part)
        return
    count = math.prod(out.shape[:-1])
    lines = out.contiguous().view(count, -1)
    own = _rearranged(sampler, params, out, lambda param: param.reshape(count, -1))
    _read(source, sampler, own, Part(lines, (count, whole[-1]), (0, start[-1])))
    if not out.is_contiguous():
        out.copy_(lines.view(out.shape))


def _read_by_id(call: Call, sampler: str, params: Sequence[Any], part: Part) -> None:
    """Puts the samples on a first axis of their own. Each keeps its rows on the batch's axis."""
    (out, whole, start), axis, ids = part, call.axis, call.ids
    assert ids is not None
    rows = whole[axis] // len(ids)
    (first, skipped), length = divmod(start[axis], rows), out.shape[axis]
    if length > 1 and (skipped or length % rows):  # a shard that cuts through samples
        for i in range(length):
            line = _rearranged(sampler, params, out, lambda x, i=i: x.narrow(axis, i, 1))  # type: ignore[misc]
            at = (*start[:axis], start[axis] + i, *start[axis + 1 :])
            _read_by_id(call, sampler, line, Part(out.narrow(axis, i, 1), whole, at))
        return
    count = max(length // rows, 1)
    has_rows = rows > 1 or call.ragged

    def by_sample(x: Tensor) -> Tensor:
        return (x.unflatten(axis, (count, -1)) if has_rows else x).movedim(axis, 0)

    def replaced(sizes: Shape, sample: int, row: int) -> Shape:
        return (sample, *sizes[:axis], *[row] * has_rows, *sizes[axis + 1 :])

    own = Part(by_sample(out), replaced(whole, count, rows), replaced(start, 0, skipped))
    source = call.origin.derive(ids[first : first + count])
    reader = _read_ragged if call.ragged else _read
    reader(source, sampler, _rearranged(sampler, params, out, by_sample), own)


def read(call: Call, sampler: str, params: Sequence[Any], part: Part) -> None:
    """A parameter that is a tensor has the shape of `part.local`, or broadcasts to it."""
    out = part.local
    if out.is_meta or out.numel() == 0:
        return
    if out.is_cuda and torch.cuda.is_current_stream_capturing():
        raise RuntimeError(f"{sampler}: a captured CUDA graph would repeat its numbers on replay")
    if call.ids is None:
        reader = _read_ragged if call.ragged and sampler != "randperm" else _read
        reader(call.origin.copy(), sampler, params, part)
    else:
        _read_by_id(call, sampler, params, part)
