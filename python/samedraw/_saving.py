"""A sampling call as plain data, whose pickle and token depend on no version of NumPy."""

from __future__ import annotations

from typing import Any

import numpy as np

from ._arguments import shape_of_size, type_name, unsigned
from ._catalog import Kind, find_kind
from ._core import Source
from ._params import Param, compact, converted, stored_params, to_params


def own_params(kind: Kind, given: tuple[Any, ...]) -> tuple[Param, ...]:
    """Copies, for a draw that outlives the call."""
    return tuple(
        converted(param, param.dtype) if isinstance(param, np.ndarray) else param
        for param in to_params(kind, given)
    )


def packed(param: Param) -> Any:
    """A number, or (dtype, shape, the shape without broadcast axes, little-endian bytes)."""
    if not isinstance(param, np.ndarray):
        return param
    items = compact(param)
    data = items.astype(items.dtype.newbyteorder("<"), copy=False).tobytes()
    return (items.dtype.name, param.shape, items.shape, data)


def _unpacked(param: Any) -> Any:
    if not isinstance(param, tuple):
        return param
    dtype, shape, stored_shape, data = param
    items = np.frombuffer(bytes(memoryview(data)), np.dtype(type_name(dtype)).newbyteorder("<"))
    stored = items.reshape(shape_of_size(stored_shape, "params"))
    return np.broadcast_to(stored, shape_of_size(shape, "params"))


def saved_call(sampler: str, params: tuple[Any, ...]) -> tuple[Kind, tuple[Param, ...]]:
    """From a name, or "name/method", and packed parameters."""
    if not isinstance(sampler, str):
        raise TypeError(f"sampler must be a name, not {type(sampler).__name__}")
    # 0.1.0 and 0.2.0 saved every engine's own normal so. Where Box-Muller exists, that is it.
    kind = find_kind("normal" if sampler == "normal/box-muller" else sampler)
    if sampler == "truncated_normal" and len(params) == 2:  # saved by 0.1.0
        params += kind.defaults[2:]
    if len(params) != len(kind.params) + bool(kind.table):
        raise ValueError(f"params: {sampler} does not have {len(params)} of them")
    return kind, stored_params(kind, [_unpacked(param) for param in params])


def source_at(origin: str | int) -> Source:
    """From a generator's text, or a key's bits."""
    source = Source("own")
    if isinstance(origin, str):
        source._parse(origin)
    else:
        source._seed("key", unsigned("origin", origin))
    return source
