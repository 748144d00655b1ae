"""NumPy's indexing, worked out from a shape alone, at the cost of the piece that it selects."""

from __future__ import annotations

import math
import operator
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from ._arguments import Shape

if TYPE_CHECKING:
    from numpy.typing import NDArray


class Box(NamedTuple):
    """What integers, slices, `...` and None select."""

    ranges: tuple[range, ...]
    shape: Shape


def slices_of(ranges: tuple[range, ...]) -> tuple[tuple[int, int, int], ...]:
    """The start, count and step of each, as the library takes them."""
    return tuple((r.start if r else 0, len(r), r.step if len(r) > 1 else 1) for r in ranges)


def indices_within(indices: Any, size: int, where: str) -> NDArray[np.int64]:
    """A new array, in which negative indices have been counted from the end."""
    array = np.asarray(indices)
    if array.size > 0:
        if array.dtype.kind not in "iu":
            raise IndexError(f"indices of {where} must be integers, not {array.dtype}")
        for extreme in (int(array.min()), int(array.max())):
            _index_within(extreme, size, where)
    result = array.astype(np.int64, order="C")
    result[result < 0] += size
    return result


def _index_within(index: int, size: int, where: str) -> int:
    if not -size <= index < size:
        raise IndexError(f"index {index} is outside {where}, of size {size}")
    return index % size


def _plain(item: Any) -> Any:
    """None, `...`, a slice, an int, or an array with axes."""
    if item is None or item is ... or isinstance(item, slice) or type(item) is int:
        return item
    array = np.asarray(item)
    if array.ndim > 0:
        return array
    if array.dtype.kind not in "iu":
        raise IndexError(f"a draw takes integers, slices, ..., None and arrays, not {item!r}")
    return operator.index(array[()])


def _is_mask(item: Any) -> bool:
    return isinstance(item, np.ndarray) and item.dtype == bool


def _one_per_axis(items: list[Any], shape: Shape) -> list[Any]:
    """Spells out `...` and masks. None stays, and has no axis."""
    ellipses = sum(item is ... for item in items)
    named = sum(x.ndim if _is_mask(x) else x is not None and x is not ... for x in items)
    if ellipses > 1 or named > len(shape):
        raise IndexError(f"too many indices for a draw of {len(shape)} axes")
    spelled: list[Any] = []
    for item in items if ellipses else [*items, ...]:
        axis = sum(each is not None for each in spelled)
        if item is ...:
            spelled += [slice(None)] * (len(shape) - named)
        elif not _is_mask(item):
            spelled.append(item)
        elif item.shape == shape[axis : axis + item.ndim]:
            spelled += item.nonzero()
        else:
            raise IndexError(f"a mask of shape {item.shape} does not fit axis {axis} of {shape}")
    return spelled


def _box(spelled: list[Any], shape: Shape) -> Box:
    ranges: list[range] = []
    kept: list[int] = []
    for item in spelled:
        axis = len(ranges)
        if item is None:
            kept.append(1)
        elif isinstance(item, slice):
            ranges.append(range(shape[axis])[item])
            kept.append(len(ranges[axis]))
        else:
            at = _index_within(item, shape[axis], f"axis {axis}")
            ranges.append(range(at, at + 1))
    return Box(tuple(ranges), tuple(kept))


def _positions(spelled: list[Any], shape: Shape, together: bool) -> NDArray[np.int64]:
    """The index arrays' axes stand in their place if they were `together`, and else first."""
    picked = np.zeros((), np.int64)
    sliced: list[tuple[range, int]] = []
    place = axis = 0
    for item in spelled:
        if item is None:
            sliced.append((range(1), 0))
            continue
        spacing = math.prod(shape[axis + 1 :])
        if isinstance(item, slice):
            sliced.append((range(shape[axis])[item], spacing))
        else:
            place = len(sliced) if together else 0
            offsets = indices_within(item, shape[axis], f"axis {axis}") * spacing
            try:
                picked = picked + offsets
            except ValueError as error:
                raise IndexError(f"the index arrays do not match: {error}") from None
        axis += 1

    sizes = [len(indices) for indices, _ in sliced]
    positions = np.empty((*sizes[:place], *picked.shape, *sizes[place:]), np.int64)
    if positions.size > 0:
        positions[...] = picked.reshape(picked.shape + (1,) * (len(sliced) - place))
        for k, (indices, spacing) in enumerate(sliced):
            later_axes = len(sliced) - 1 - k + (picked.ndim if k < place else 0)
            step = indices.step if len(indices) > 1 else 0
            offsets = (indices.start + step * np.arange(len(indices))) * spacing
            positions += offsets.reshape((-1,) + (1,) * later_axes)
    return positions


def select(index: Any, shape: Shape) -> Box | NDArray[np.int64]:
    """A box, or with arrays in the index, the row-major position of each value."""
    items = [_plain(item) for item in (index if isinstance(index, tuple) else (index,))]
    spelled = _one_per_axis(items, shape)
    if not any(isinstance(item, np.ndarray) for item in items):
        return _box(spelled, shape)
    pickers = [k for k, item in enumerate(items) if isinstance(item, np.ndarray | int)]
    return _positions(spelled, shape, together=pickers[-1] - pickers[0] == len(pickers) - 1)
