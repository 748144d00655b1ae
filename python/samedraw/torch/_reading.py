"""Reading a sampling call into a plain tensor, on the CPU or a GPU."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import torch

from .._arguments import Shape, type_name
from .._catalog import find_kind
from .._errors import ErrorsOf
from .._outputs import host_array
from .._sampling import sample_once
from .._states import State, States
from .._stochastic_round import round_box
from ._interception import Call
from ._shards import Part

_COUNTS = ("binomial", "geometric", "poisson")
_WITHOUT_HALVES = ("cauchy", "exponential", "gamma", "lognormal")


def _permutation(source: State | States, shape: Shape) -> Any:
    if isinstance(source, States):
        raise ValueError("randperm is no draw for each sample, so it needs a scope without ids")
    return source.permutation(shape[0])


def _with_replacement(source: State | States, shape: Shape, weights: Any) -> Any:
    size = shape[isinstance(source, States) :]
    return source.choice(weights.shape[-1], size, p=weights[:, None] if shape[1:] else weights)


def _without_replacement(source: State | States, shape: Shape, weights: Any) -> Any:
    if len(shape) == 1:
        if isinstance(source, States):
            raise ValueError("multinomial: in a scope with ids, each sample needs a row of weights")
        return source.choice(len(weights), shape, replace=False, p=weights)
    states = source if isinstance(source, States) else source.split(shape[0])
    rows = [_without_replacement(rng, shape[1:], p) for rng, p in zip(states, weights, strict=True)]
    return np.array(rows, np.int64).reshape(shape)


def _dirichlet(source: State | States, shape: Shape, alpha: Any) -> Any:
    return source.dirichlet(alpha, shape[isinstance(source, States) : -1], "float64")


# A GPU has none of these, or needs the CPU to prepare their weights.
_ON_HOST: dict[str, Callable[..., Any]] = {
    "randperm": _permutation,
    "multinomial with replacement": _with_replacement,
    "multinomial without replacement": _without_replacement,
    "dirichlet": _dirichlet,
}


def _type_drawn(sampler: str, wanted: torch.dtype) -> torch.dtype:
    if sampler in _COUNTS or (sampler.startswith("integers") and wanted.is_floating_point):
        return torch.int64
    if sampler in _WITHOUT_HALVES and wanted in (torch.float16, torch.bfloat16):
        return torch.float32
    return wanted


def _read_box(rng: State, sampler: str, params: Sequence[Any], part: Part) -> None:
    if sampler == "stochastic_round":
        round_box(rng, params[0], part.whole, part.start, part.local)
    else:
        dtype = type_name(part.local.dtype)
        rng.lazy._sample(sampler, part.whole, dtype, None, *params).read(part.slices, part.local)


def read(call: Call, sampler: str, params: Sequence[Any], part: Part) -> None:
    """A parameter that is a tensor has the shape of `part.local`, or broadcasts to it."""
    out, whole, start = part
    if out.is_meta:
        return
    if out.is_cuda and torch.cuda.is_current_stream_capturing():
        raise RuntimeError(f"{sampler}: a captured CUDA graph would repeat its numbers on replay")
    source: State | States = State.parse(call.origin)
    if call.ids is not None:
        source = source.derive(call.ids)

    if sampler in _ON_HOST:
        arrays = [host_array(sampler, param.cpu()) for param in params]
        out.copy_(torch.from_numpy(_ON_HOST[sampler](source, whole, *arrays)))
    elif (dtype := _type_drawn(sampler, out.dtype)) != out.dtype:
        drawn = torch.empty(out.shape, dtype=dtype, device=out.device)
        read(call, sampler, params, part._replace(local=drawn))
        out.copy_(drawn)
    elif out.shape == whole and sampler != "stochastic_round":
        with ErrorsOf(sampler):
            sample_once(source, find_kind(sampler), None, None, out, tuple(params))
    elif isinstance(source, State):
        _read_box(source, sampler, params, part)
    else:
        for i, row in enumerate(out):
            own = [param[i] if isinstance(param, torch.Tensor) else param for param in params]
            _read_box(source[start[0] + i], sampler, own, Part(row, whole[1:], start[1:]))
