"""Columns of ids, as people hold them: lists, and the arrays of NumPy, pandas and Arrow."""

from __future__ import annotations

import datetime
import numbers
import sys
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._arrow import arrow_column, is_arrow
from ._holders import check_only_data
from ._names import (
    IDS,
    Chunk,
    Column,
    Layout,
    Names,
    bits_of,
    check_none_missing,
    missing_row,
    wrong_type,
)

if TYPE_CHECKING:
    from numpy.typing import NDArray


def _packed(offsets: NDArray[np.int64], text: NDArray[np.uint8]) -> Names:
    return Names([Chunk(Layout.OFFSETS_64, len(offsets) - 1, offsets, (text,))])


def _is_missing(item: Any) -> bool:
    if isinstance(item, float | np.floating | np.datetime64):
        return bool(item != item)
    return item is None or type(item).__name__ in ("NAType", "NaTType")


def _refusal(items: list[Any], row: int) -> Exception:
    item = items[row]
    if _is_missing(item):
        return missing_row(row)
    is_integer = isinstance(item, int | np.integer) and not isinstance(item, bool | np.timedelta64)
    if not is_integer and not isinstance(item, str):
        is_time = isinstance(item, datetime.date | datetime.time | np.datetime64 | np.timedelta64)
        kind = "time" if is_time else "number" if isinstance(item, numbers.Number) else "other"
        return wrong_type(f"but row {row} is of the type {type(item).__name__}", kind)
    if is_integer == isinstance(items[0], str):
        return TypeError(
            f"{IDS} must be all integers or all texts, but row 0 is {items[0]!r:.40} and row {row} "
            f"is {item!r:.40}. The id 1 is not the id '1', so convert them to one type"
        )
    if is_integer:
        return ValueError(f"{IDS} must be from -2^63 to 2^64-1, but row {row} is not")
    return ValueError(f"derive: the name in row {row} has a surrogate, so it is not valid UTF-8")


def _list_column(items: list[Any]) -> Column:
    are_names = bool(items) and isinstance(items[0], str)
    packed = _core.pack_names(items) if are_names else _core.pack_ids(items)
    if isinstance(packed, int):
        raise _refusal(items, packed)
    return _packed(*packed) if isinstance(packed, tuple) else packed


def _numpy_column(array: NDArray[Any]) -> Column:
    kind = array.dtype.kind
    if kind in "iu":
        return bits_of(array)
    if kind in "SU":
        return _packed(
            *_core.pack_padded_names(np.require(array, array.dtype.newbyteorder("="), ["C", "A"]))
        )
    if kind in "OT":
        return _list_column(array.tolist())
    if kind == "f":  # as pandas makes of integers when one is missing
        check_none_missing(np.isnan(array))
    raise wrong_type(f"not {array.dtype}", "time" if kind in "mM" else "number")


def _pandas_column(pandas: Any, array: Any) -> Column:
    """A Series offers Arrow's interface only through pyarrow, and converts what is not in it."""
    if getattr(array.dtype, "storage", None) == "pyarrow":
        return arrow_column(array.__arrow_array__())
    if isinstance(array, pandas.Categorical):
        check_none_missing(array.isna())
        categories = column_of(array.categories)
        if isinstance(categories, np.ndarray):
            return categories[np.asarray(array.codes, np.intp)]
        if len(categories.chunks) == 1:
            return Names([categories.chunks[0].take(array.codes)])
    return _numpy_column(np.asarray(array))


def column_of(values: Any) -> Column:
    if isinstance(values, list | range):
        return _list_column(values if isinstance(values, list) else list(values))
    if getattr(values, "ndim", 1) > 1:
        raise ValueError(f"{IDS} must have one axis, not {values.ndim}")
    if type(values) is np.ndarray:
        return _numpy_column(values)
    if pandas := sys.modules.get("pandas"):
        if isinstance(values, pandas.MultiIndex):
            raise ValueError(f"{IDS} must be one column. Pass each level as its own step")
        array = values.array if isinstance(values, pandas.Series | pandas.Index) else values
        if isinstance(array, pandas.api.extensions.ExtensionArray):
            return _pandas_column(pandas, array)
    if is_arrow(values):
        return arrow_column(values)
    check_only_data(IDS, values)
    return _numpy_column(np.asarray(values))
