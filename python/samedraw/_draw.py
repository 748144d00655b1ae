"""Draw, an array that is computed where it is read, and the `lazy` namespaces that make one."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from ._arguments import Out, Shape, Size, numpy_dtype, shape_of_size, type_name, unsigned
from ._catalog import find_kind
from ._core import Source
from ._indexing import Box, indices_within, select
from ._outputs import check_target, is_on_device, produce, writable
from ._params import (
    Param,
    compact,
    converted,
    draw_shape,
    laid_over_components,
    stored_params,
    to_params,
)
from ._pieces import piece_length, read_box, read_positions, read_whole
from ._samplers import CommonSamplers, Samplers
from ._sampling import fill_on_device
from ._torch import never_compiled
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray


def _packed(param: Param) -> Any:
    """Plain data, whose pickle and token depend on no version of NumPy."""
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


def _source_at(origin: str | int) -> Source:
    if isinstance(origin, str):
        source = Source("pcg32" if origin.startswith("pcg32") else "state")
        source._parse(origin)
    else:
        source = Source("key")
        source._set(unsigned("origin", origin), 0)
    return source


class Draw:
    """The result of a sampling call, as an array that takes no memory: `rng.lazy.normal(...)`.

    Reading changes nothing and costs what the piece costs, so any thread, process or machine may
    read any piece. The pieces are those of the array that the same call would give at once.
    """

    __module__ = "samedraw"
    __slots__ = ("__weakref__", "_dtype", "_kind", "_origin", "_params", "_reader", "_shape")

    def __init__(
        self, origin: str | int, sampler: str, shape: Shape, dtype: str, params: tuple[Any, ...]
    ) -> None:
        """Remakes a draw from what its pickle holds.

        `origin` is the state before the call as text, or a key's bits. `sampler` is a name, or
        "name/method". Each parameter is a number, or (dtype, shape, the shape without broadcast
        axes, little-endian bytes).
        """
        if not isinstance(sampler, str):
            raise TypeError(f"sampler must be a name, not {type(sampler).__name__}")
        kind = find_kind(sampler)
        if len(params) != len(kind.params) + bool(kind.table):
            raise ValueError(f"params: {sampler} does not have {len(params)} of them")
        values = stored_params(kind, [_unpacked(param) for param in params])
        self._make(_source_at(origin), sampler, shape_of_size(shape, "shape"), dtype, values)

    def _make(
        self, source: Source, name: str, shape: Shape, dtype: Any, params: tuple[Param, ...]
    ) -> None:
        kind = find_kind(name)
        dtype = source._default_type(kind.name) if dtype is None else type_name(dtype)
        self._reader = source._draw(kind.name, shape, dtype, laid_over_components(kind, params))
        self._origin = self._reader.origin()
        self._kind = kind
        self._shape = shape
        self._dtype: str = dtype
        self._params = params

    @property
    def shape(self) -> Shape:
        return self._shape

    @property
    def dtype(self) -> np.dtype[Any]:
        return numpy_dtype(self._dtype)

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def size(self) -> int:
        return math.prod(self._shape)

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("a draw with no axes has no len()")
        return self._shape[0]

    def __repr__(self) -> str:
        return f"<Draw {self._kind.name} shape={self._shape} dtype={self._dtype}>"

    @never_compiled
    def read(self, index: Any = ..., out: Out = None) -> Any:
        """The values of `draw[index]` as an array, or written to `out`, which is returned."""
        return self._read(select(index, self._shape), out)

    @never_compiled
    def take(self, positions: ArrayLike, out: Out = None) -> Any:
        """The values at row-major positions, as `numpy.take` finds them in the flat array."""
        return self._read(indices_within(positions, self.size, "the draw"), out)

    def __getitem__(self, index: Any) -> Any:
        values = self.read(index)
        return values[()] if values.ndim == 0 else values

    def __array__(self, dtype: DTypeLike | None = None, copy: bool | None = None) -> NDArray[Any]:
        if copy is False:
            raise ValueError("a draw has no memory to share, so copy cannot be False")
        return np.asarray(self.read(), dtype)

    def _read(self, part: Box | NDArray[np.int64], out: Out) -> Any:
        if is_on_device(out):
            return self._read_on_device(part, out)
        target = None if out is None else writable("out", out)
        if target:
            check_target(target, self._dtype, part.shape)
        piece = piece_length(self._kind, self._shape)
        if not isinstance(part, Box):
            read = partial(read_positions, self._reader, piece, part)
        elif part.ranges == tuple(map(range, self._shape)):
            read = partial(read_whole, self._reader, piece)
        else:
            read = partial(read_box, self._reader, piece, part.ranges)
        values = produce(read, part.shape, self._dtype, target)
        return out if target else values

    def _read_on_device(self, part: Box | NDArray[np.int64], out: Out) -> Out:
        if not isinstance(part, Box):
            raise TypeError("out is not in host memory, so the index can hold no arrays")
        if tuple(out.shape) != part.shape:
            raise ValueError(f"out has the shape {out.shape}, but the values have {part.shape}")
        source = _source_at(self._origin)
        fill_on_device(source, self._kind, self._params, self._dtype, self._shape, out, part.ranges)
        return out

    def _saved(self) -> tuple[Any, ...]:
        params = tuple(map(_packed, self._params))
        return (self._origin, self._kind.name, self._shape, self._dtype, params)

    def __reduce__(self) -> tuple[Any, ...]:
        return (Draw, self._saved())

    def __dask_tokenize__(self) -> tuple[Any, ...]:
        return ("samedraw.Draw", *self._saved())


class LazyCommonSamplers(CommonSamplers[Draw]):
    """The same samplers, returning a Draw. The state moves at once, as for the array itself."""

    __slots__ = ("_source",)

    def __init__(self, source: Source) -> None:
        self._source = source

    @never_compiled
    def _sample(self, name: str, size: Size, dtype: Any, out: Out, /, *given: Any) -> Draw:
        if tracer := tracer_for(self._source):
            return tracer.call(LazyCommonSamplers._sample, self, name, size, dtype, out, *given)
        if out is not None:
            raise TypeError("a lazy sampler takes no out; use draw.read(index, out=...)")
        kind = find_kind(name)
        params = tuple(
            converted(param, param.dtype) if isinstance(param, np.ndarray) else param
            for param in to_params(kind, given)
        )
        draw = Draw.__new__(Draw)
        draw._make(self._source, name, draw_shape(kind, params or given, size), dtype, params)
        return draw


class LazySamplers(LazyCommonSamplers, Samplers[Draw]):
    __doc__ = LazyCommonSamplers.__doc__
    __slots__ = ()

    def _choose_items(self, *_: Any) -> Draw:
        raise TypeError("a lazy choice gives indices, so a must be the number of items")
