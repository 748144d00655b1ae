"""What is chosen from or permuted, as an array whose items are the ones that were given."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._arguments import Shape, unsigned
from ._holders import has_unit
from ._outputs import host_array

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_NESTING = {list, tuple, range}  # not their subclasses: a named tuple is an item
_NEVER_ITEMS = (int, str)
_MOST_AXES = 32
_SMALL_TEXT = 2**20  # characters
_MOST_PADDING = 8
_SCALARS = {bool, int, float, complex, str, bytes, *np.sctypeDict.values()}


def _flattened(items: Sequence[Any]) -> tuple[Shape, Sequence[Any], set[type]]:
    """The shape, leaves and leaves' types. Nested sequences are an axis if all have one length."""
    shape = [len(items)]
    while (types := set(map(type, items))) and types <= _NESTING and len(shape) < _MOST_AXES:
        if len(set(map(len, items))) > 1:
            break
        shape.append(len(items[0]))
        items = list(chain.from_iterable(items))
    return tuple(shape), items, types


def _numbers(leaves: Sequence[Any], all_whole: bool) -> NDArray[Any] | None:
    array = np.array(leaves)
    if array.dtype.kind not in "fc":
        return array
    if all_whole:  # NumPy makes floats of a mix of signed and unsigned
        whole = list(map(int, leaves))
        fits = (t for t in (np.int64, np.uint64) if _within(np.iinfo(t), min(whole), max(whole)))
        return np.array(whole, next(fits, object))
    large = (leaves[at] for at in np.flatnonzero(abs(array) >= np.float64(2**53)).tolist())
    return None if any(isinstance(leaf, int | np.integer) for leaf in large) else array


def _within(limits: np.iinfo[Any], low: int, high: int) -> bool:
    return limits.min <= low and high <= limits.max


def _is_mostly_padding(texts: Sequence[Any]) -> bool:
    """NumPy pads every string to the length of the longest."""
    padded = len(texts) * max(map(len, texts))
    return padded > _SMALL_TEXT and padded > _MOST_PADDING * (len(texts) + sum(map(len, texts)))


def _typed(leaves: Sequence[Any], types: set[type]) -> NDArray[Any] | None:
    """The leaves in one of NumPy's own types, if there is one that changes none of them."""
    if not leaves:
        return np.empty(0)
    if types == {bool}:
        return np.fromiter(leaves, bool, len(leaves))
    if types <= _SCALARS:
        kinds = {np.dtype(scalar).kind for scalar in types}
        if kinds <= set("iufc"):
            return _numbers(leaves, kinds <= set("iu"))
        if kinds in ({"U"}, {"S"}) and _is_mostly_padding(leaves):
            return None
        if kinds in ({"U"}, {"S"}, {"b"}):  # NumPy drops the zeros that end a string
            array = np.array(leaves)
            return array if array.tolist() == list(leaves) else None
    if len(types) == 1 and types <= {np.ndarray, np.datetime64, np.timedelta64, np.void}:
        alike = len({(leaf.shape, leaf.dtype) for leaf in leaves}) == 1
        return np.array(leaves) if alike else None
    return None


def _from_sequence(items: Sequence[Any]) -> NDArray[Any]:
    if (plain := _core.array_of_items(items)) is not None:
        return plain
    shape, leaves, types = _flattened(items)
    array = _typed(leaves, types)
    if array is None:
        array = np.fromiter(leaves, object, len(leaves))
    return array if len(shape) == 1 else array.reshape(shape + array.shape[1:])


class Progression:
    """A range with at least one item, indexed like the array of its items, which is never made."""

    ndim = 1

    def __init__(self, items: range) -> None:
        self._items = items
        self.shape = ((items[-1] - items[0]) // items.step + 1,)  # len() stops at 2^63
        self._dtype = _from_sequence([items[0], items[-1]]).dtype

    def at(self, indices: ArrayLike) -> NDArray[Any]:
        start, step = self._items.start, self._items.step
        if self._dtype.hasobject:
            values = np.array(indices, object)
        else:  # the items fit in 64 bits, so it does not matter if a step on the way wraps
            values, start, step = np.array(indices, np.uint64), start % 2**64, step % 2**64
        values *= np.array(step, values.dtype)
        values += np.array(start, values.dtype)
        return values.view(self._dtype)


def _from_holder(name: str, holder: Any) -> NDArray[Any]:
    if has_unit(holder) and np.ndim(holder) > 0:
        return _from_sequence(list(holder))
    array = host_array(name, holder)
    # pandas makes floats of integers that have a gap among them, or floats beside them.
    from_table = hasattr(holder, "isna") and array.dtype == np.float64
    if from_table and not np.all(abs(array) < 2**53):
        return _from_sequence(np.asarray(holder.astype(object)).tolist())
    return array


def _is_buffer(value: Any) -> bool:
    try:
        memoryview(value)
    except TypeError:
        return False
    return True


def population_of(name: str, value: Any, most: int) -> int | NDArray[Any]:
    """A number of items, or the items."""
    if isinstance(value, _NEVER_ITEMS):
        return unsigned(name, value, most)
    if isinstance(value, np.ndarray):
        items = value
    elif type(value) is range and value:
        progression = Progression(value)
        items = progression.at(
            np.arange(unsigned(f"the length of {name}", *progression.shape, most))
        )
    elif type(value) in (list, tuple):
        items = _from_sequence(value)
    elif hasattr(value, "__array__") or _is_buffer(value):
        items = _from_holder(name, value)
    elif isinstance(value, Sequence):
        items = _from_sequence(list(value))
    elif hasattr(value, "__len__") and hasattr(value, "__getitem__") and not hasattr(value, "keys"):
        items = _from_sequence([value[at] for at in range(len(value))])
    else:
        return unsigned(name, value, most)
    return items if items.ndim > 0 else unsigned(name, value, most)
