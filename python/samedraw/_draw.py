"""Draw, an array that is computed where it is read, and the `lazy` namespaces that make one."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from ._arguments import Out, Shape, Size, numpy_dtype, shape_of_size, type_name
from ._catalog import Kind, find_kind
from ._core import Source, whole
from ._errors import ErrorsOf
from ._indexing import Box, indices_within, select, slices_of
from ._outputs import check_target, is_on_device, produce, writable
from ._params import Param, draw_shape, laid_over_components
from ._samplers import CommonSamplers, Samplers
from ._sampling import fill_on_device
from ._saving import own_params, packed, saved_call, source_at
from ._torch import never_compiled
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray


class Draw:
    """The result of a sampling call, as an array that takes no memory. `State.lazy` makes one.

    Index it as you would a NumPy array, or read all of it with `np.asarray`. Each piece equals that
    piece of the array that the same call would give at once. Reading changes nothing and computes
    only the piece, so any thread, process or machine may read any piece.

    Examples
    --------
    >>> draw = sd.default_rng(42).lazy.normal(size=(10**6, 10**6))
    >>> draw[0, :3].round(4)
    array([-1.3008,  0.675 ,  1.1469])
    """

    __module__ = "samedraw"
    __slots__ = ("__weakref__", "_dtype", "_kind", "_origin", "_params", "_reader", "_shape")

    def __init__(
        self, origin: str | int, sampler: str, shape: Shape, dtype: str, params: tuple[Any, ...]
    ) -> None:
        """Remakes a draw from what its pickle holds.

        `origin` is the generator before the call, as text. `sampler` is a name, or "name/method".
        """
        kind, values = saved_call(sampler, params)
        self._make(source_at(origin), kind, shape_of_size(shape, "shape"), dtype, values)

    def _make(
        self, source: Source, kind: Kind, shape: Shape, dtype: Any, params: tuple[Param, ...]
    ) -> Draw:
        dtype = source._default_type(kind.name) if dtype is None else type_name(dtype)
        self._reader = source._draw(kind.name, shape, dtype, laid_over_components(kind, params))
        self._origin = self._reader.origin()
        self._kind = kind
        self._shape = shape
        self._dtype: str = dtype
        self._params = params
        return self

    @property
    def shape(self) -> Shape:
        """The length of each axis."""
        return self._shape

    @property
    def dtype(self) -> np.dtype[Any]:
        """The type of the values."""
        return numpy_dtype(self._dtype)

    @property
    def ndim(self) -> int:
        """The number of axes."""
        return len(self._shape)

    @property
    def size(self) -> int:
        """The number of values."""
        return math.prod(self._shape)

    def __len__(self) -> int:
        if not self._shape:
            raise TypeError("a draw with no axes has no len()")
        return self._shape[0]

    def __repr__(self) -> str:
        return f"<Draw {self._kind.name} shape={self._shape} dtype={self._dtype}>"

    @never_compiled
    def read(self, index: Any = ..., out: Out = None) -> Any:
        """Returns `draw[index]` as an array, or writes it to the array `out` and returns that.

        Spell slices with `np.s_`, as in `draw.read(np.s_[10:20], out=shard)`. By default it reads
        the whole draw.
        """
        return self._read(select(index, self._shape), out)

    @never_compiled
    def take(self, positions: ArrayLike, out: Out = None) -> Any:
        """Returns the values at these positions of the flattened draw, as `numpy.take` does."""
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
        if not isinstance(part, Box):
            read = partial(self._reader.positions, part.ravel().view(np.uint64))
        elif part.ranges == tuple(map(range, self._shape)):
            read = partial(self._reader.whole)
        else:
            read = partial(self._reader.box, slices_of(part.ranges))
        values = produce(read, part.shape, self._dtype, target)
        return out if target else values

    def _read_on_device(self, part: Box | NDArray[np.int64], out: Out) -> Out:
        if not isinstance(part, Box):
            raise TypeError("out is not in host memory, so the index can hold no arrays")
        if tuple(out.shape) != part.shape:
            raise ValueError(f"out has the shape {out.shape}, but the values have {part.shape}")
        source = source_at(self._origin)
        fill_on_device(source, self._kind, self._params, self._dtype, self._shape, out, part.ranges)
        return out

    def _saved(self) -> tuple[Any, ...]:
        params = tuple(map(packed, self._params))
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
        with ErrorsOf(name):
            if out is not None:
                raise TypeError("a lazy sampler takes no out; use draw.read(index, out=...)")
            kind = find_kind(name)
            params = own_params(kind, given)
            shape = draw_shape(kind, params or given, size)
            draw = Draw.__new__(Draw)
            return whole(draw._make, self._source._resolve(), kind, shape, dtype, params)


class LazySamplers(LazyCommonSamplers, Samplers[Draw]):
    __doc__ = LazyCommonSamplers.__doc__
    __slots__ = ()

    def _choose_items(self, *_: Any) -> Draw:
        raise TypeError("a lazy choice gives indices, so a must be the number of items")
