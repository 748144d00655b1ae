"""Columns of ids from anything with Arrow's PyCapsule interface, read where they lie."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any, Protocol

import numpy as np

from . import _core
from ._names import (
    IDS,
    Chunk,
    Column,
    Layout,
    Names,
    bits_of,
    check_none_missing,
    wrong_type,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray

_INTEGERS = dict(zip("cCsSiIlL", ("i1", "u1", "i2", "u2", "i4", "u4", "i8", "u8"), strict=True))
_OFFSETS = {"u": (Layout.OFFSETS_32, "i4"), "U": (Layout.OFFSETS_64, "i8")}
_VIEWS, _NULLS, _TABLE = "vu", "n", "+s"


class ArrowArray(Protocol):
    def __arrow_c_array__(self, requested_schema: Any = None) -> Any: ...


class ArrowStream(Protocol):
    def __arrow_c_stream__(self, requested_schema: Any = None) -> Any: ...


def is_arrow(values: Any) -> bool:
    return hasattr(type(values), "__arrow_c_array__") or hasattr(type(values), "__arrow_c_stream__")


class _Memory:
    """A buffer for NumPy to view, which keeps the capsule that owns it."""

    def __init__(self, owner: object, address: int, dtype: np.dtype[Any], count: int) -> None:
        self.owner = owner
        self.__array_interface__ = {
            "version": 3,
            "data": (address, True),
            "typestr": dtype.str,
            "shape": (count,),
        }


class _Array:
    """One of Arrow's arrays. `inner` is its dictionary, or the only column of a table."""

    def __init__(self, owner: object, schema: Any, array: Any) -> None:
        self.owner = owner
        self.format, _, _, inner_schema = schema
        self.length, self.null_count, self.offset, self.addresses, inner = array
        self.inner = inner and _Array(owner, inner_schema, inner)
        column = self
        while column.inner and column.format == _TABLE:  # a slice of a table is one of its column
            column = column.inner
            column.offset += self.offset
            column.length = self.length

    def buffer(self, index: int, type_code: str, first: int, count: int) -> NDArray[Any]:
        dtype = np.dtype(type_code)
        if count == 0:
            return np.empty(0, dtype)
        if not self.addresses[index]:
            raise ValueError(f"{IDS} are not a valid Arrow array: a buffer is missing")
        address = self.addresses[index] + first * dtype.itemsize
        return np.asarray(_Memory(self.owner, address, dtype, count))

    def integers(self) -> NDArray[np.integer[Any]]:
        return self.buffer(1, _INTEGERS[self.format], self.offset, self.length)

    def missing(self) -> NDArray[np.bool_] | None:
        """Which rows are null, or None if it is plain that none is."""
        if self.format == _NULLS:
            return np.ones(self.length, bool)
        own = None
        if self.null_count != 0 and self.addresses[0]:
            first, skipped = divmod(self.offset, 8)
            bitmap = self.buffer(0, "u1", first, (skipped + self.length + 7) // 8)
            own = np.unpackbits(bitmap, bitorder="little")[skipped : skipped + self.length] == 0
        inner = self.inner.missing() if self.inner and self.inner.length else None
        if inner is not None and self.format != _TABLE:
            inner = inner.take(self.integers(), mode="clip")  # a null's index may be anything
        return own if inner is None else inner if own is None else own | inner

    def values(self) -> NDArray[np.integer[Any]] | Chunk:
        if self.inner:
            inner = self.inner.values()
            return inner if self.format == _TABLE else inner.take(self.integers())
        if self.format in _INTEGERS:
            return self.integers()
        if self.format == _VIEWS:  # the buffers of bytes are followed by one of their sizes
            sizes = self.buffer(-1, "i8", 0, len(self.addresses) - 3).tolist()
            buffers = tuple(self.buffer(2 + k, "u1", 0, size) for k, size in enumerate(sizes))
            views = self.buffer(1, "u1", 16 * self.offset, 16 * self.length)
            return Chunk(Layout.VIEWS, self.length, views, buffers)
        layout, type_code = _OFFSETS[self.format]
        offsets = self.buffer(1, type_code, self.offset, self.length + 1)
        return Chunk(layout, self.length, offsets, (self.buffer(2, "u1", 0, int(offsets[-1])),))


def _check_type(schema: Any) -> None:
    code, extension, children, inner = schema
    if extension:  # its storage is not its meaning: a month and a day may be the same integer
        name = extension.decode(errors="replace")
        raise wrong_type(f'not of Arrow\'s extension type "{name}"', "other")
    if code == _TABLE and children != 1:
        raise ValueError(f"{IDS} must be one column, not {children}. Pass each as its own step")
    if code not in (*_INTEGERS, *_OFFSETS, _VIEWS, _NULLS, _TABLE):
        if code[0] in "efgd":
            raise wrong_type("not decimals" if code[0] == "d" else "not floats", "number")
        if code[0] == "t":
            raise wrong_type("not dates or times", "time")
        raise wrong_type(f'not of Arrow\'s format "{code}"', "other")
    if inner:
        _check_type(inner)


def _arrays_of(values: Any) -> Iterator[_Array]:
    if hasattr(type(values), "__arrow_c_array__"):
        described, capsule = values.__arrow_c_array__()
        capsules: Any = [capsule]
    else:
        described = values.__arrow_c_stream__()
        capsules = iter(lambda: _core.arrow_next(described), None)
    schema = _core.arrow_schema(described)
    _check_type(schema)
    return (_Array(capsule, schema, _core.arrow_array(capsule)) for capsule in capsules)


def arrow_column(values: Any) -> Column:
    parts: list[Any] = []
    rows = 0
    for array in _arrays_of(values):
        if array.length > 0:
            check_none_missing(array.missing(), rows)
            parts.append(array.values())
            rows += array.length
    if not parts or isinstance(parts[0], Chunk):
        return Names(parts) if parts else np.empty(0, np.uint64)
    return bits_of(parts[0] if len(parts) == 1 else np.concatenate(parts))
