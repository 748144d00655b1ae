"""What every single generator has beyond its samplers: shuffles and bytes."""

from __future__ import annotations

import builtins
import math
from collections.abc import MutableSequence
from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np

from ._arguments import MAX_LENGTH, Out, axis_of, type_name, unsigned
from ._core import Source, whole
from ._generator import Generator
from ._outputs import check_writable, writable
from ._populations import population_of
from ._torch import never_compiled
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

_MOVED_AT_ONCE = 2**18  # Python looks for Ctrl-C between such steps


def is_only_bytes(items: NDArray[Any]) -> bool:
    return type(items) in (np.ndarray, np.memmap) and not items.dtype.hasobject


def _layers(items: Any) -> list[Any]:
    """What must move together. Assigning to a masked array would leave a hard mask in place."""
    if not isinstance(items, np.ma.MaskedArray):
        return [items]
    return [items.data] if items.mask is np.ma.nomask else [items.data, np.ma.getmask(items)]


def _snapshot(items: Any) -> NDArray[Any]:
    return items.copy() if isinstance(items, np.ndarray) else np.fromiter(items, object, len(items))


def _write(items: Any, start: int, values: NDArray[Any]) -> None:
    if isinstance(items, np.ndarray):
        items[start : start + len(values)] = values
    elif type(items) is list:
        items[start : start + len(values)] = values.tolist()
    else:
        for place, value in enumerate(values, start):
            items[place] = value


def _rearrange(source: Source, items: Any) -> None:
    """Shuffles what the library cannot move as bytes. If that fails, every item goes back."""
    layers = [(layer, _snapshot(layer)) for layer in _layers(items)]
    order = source._permutation(len(items), "int64")
    step = max(_MOVED_AT_ONCE // max(layers[0][1][:1].size, 1), 1)
    reached = 0
    try:
        for start in range(0, len(order), step):
            reached = start + step
            for layer, before in layers:
                _write(layer, start, before[order[start:reached]])
    except BaseException:
        for layer, before in layers:
            _write(layer, 0, before[:reached])
        raise


def _shuffled(source: Source, items: NDArray[Any], axis: int) -> NDArray[Any]:
    rows = items.swapaxes(0, axis)
    if is_only_bytes(rows):
        rows = rows.copy(order="C")
        source._shuffle(rows)
    else:
        rows = rows[source._permutation(len(rows), "int64")]
    return rows.swapaxes(0, axis)


@never_compiled
def _shuffle(source: Shuffling, x: Any, axis: Any) -> None:
    if tracer := tracer_for(source):
        return tracer.call(Shuffling.shuffle, source, x, axis)
    if isinstance(x, MutableSequence):
        axis_of(axis, 1)
        return whole(_rearrange, source._resolve(), x)
    items = x if isinstance(x, np.ndarray) else writable("x", x).view
    check_writable("x", items)
    rows = items.swapaxes(0, axis_of(axis, items.ndim))
    if is_only_bytes(rows) and rows.flags.c_contiguous:
        return source._resolve()._shuffle(rows)
    return whole(_rearrange, source._resolve(), rows)


@never_compiled
def _permutation(source: Shuffling, x: Any, axis: Any, dtype: Any) -> NDArray[Any]:
    if tracer := tracer_for(source):
        return tracer.call(Shuffling.permutation, source, x, axis, dtype=dtype)
    items = population_of("x", x, MAX_LENGTH)
    if isinstance(items, int):
        name = "int64" if dtype is None else type_name(dtype)
        return whole(source._resolve()._permutation, items, name)
    if dtype is not None:
        raise TypeError("dtype is for indices, so x must be the number of items")
    return whole(_shuffled, source._resolve(), items, axis_of(axis, items.ndim))


class Shuffling(Generator):
    __slots__ = ()

    def shuffle(self, x: Out, axis: SupportsIndex = 0) -> None:
        """Shuffles an array along `axis`, or a list, in place.

        Every order has the same odds. The items along the other axes move together.

        Parameters
        ----------
        x : array or mutable sequence
            The items. A mask moves with them.
        axis : int, default 0
            The axis along which they move.

        Examples
        --------
        >>> x = list("abc")
        >>> sd.default_rng(1).shuffle(x)
        >>> print(sorted(x))
        ['a', 'b', 'c']
        """
        return self._try_shuffle(_shuffle, x, axis)

    def permutation(
        self, x: ArrayLike, axis: SupportsIndex = 0, *, dtype: DTypeLike | None = None
    ) -> NDArray[Any]:
        """A shuffled copy of an array; or for an integer, 0 .. x-1 shuffled.

        Every order has the same odds, and it is the order that `shuffle` gives.

        Parameters
        ----------
        x : int or array
            The items, or their number.
        axis : int, default 0
            The axis along which they move.
        dtype : dtype, optional
            For an integer `x`, any integer type that holds the indices. The default is int64.

        Examples
        --------
        >>> print(np.sort(sd.default_rng(1).permutation(5)))
        [0 1 2 3 4]
        """
        return self._try_permutation(_permutation, x, axis, dtype)

    @never_compiled
    def bytes(self, length: SupportsIndex) -> builtins.bytes:
        """Random bytes, which are not fit for secrets.

        They are those of little-endian 64-bit `bits`, cut to `length`.

        Parameters
        ----------
        length : int
            The number of bytes.

        Examples
        --------
        >>> print(len(set(sd.default_rng(1).bytes(10**6))))
        256
        """
        return whole(self._bytes, unsigned("length", length, MAX_LENGTH))

    def _bytes(self, count: int) -> builtins.bytes:
        words: NDArray[np.uint64] = self._sample("bits", math.ceil(count / 8), "uint64", None)
        return words.astype("<u8", copy=False).view(np.uint8)[:count].tobytes()
