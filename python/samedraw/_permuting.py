"""`permuted`: each line of an array along one axis is shuffled on its own."""

from __future__ import annotations

import math
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from ._arguments import MAX_LENGTH, axis_of
from ._core import Source, whole
from ._outputs import check_writable, write_over_input
from ._populations import population_of
from ._shuffling import is_only_bytes

if TYPE_CHECKING:
    from numpy.typing import NDArray


def _shuffled_lines(source: Source, lines: NDArray[Any], count: int) -> NDArray[Any]:
    """A copy in which each run of `count` items, in row-major order, is shuffled."""
    shape = (lines.size // max(count, 1), count)
    if is_only_bytes(lines):
        shuffled = lines.copy(order="C")
        source._shuffle_rows(shuffled.reshape(shape))
        return shuffled
    order = np.arange(lines.size).reshape(shape)
    source._shuffle_rows(order)
    return lines[np.unravel_index(order.reshape(lines.shape), lines.shape)]


def _overwrite(out: Any, values: NDArray[Any], has_hard_mask: bool) -> None:
    if not has_hard_mask:
        out[...] = values
        return
    try:
        out.soften_mask()  # or what it hides would stay in place
        out[...] = values
    finally:
        out.harden_mask()


def _permuted(source: Source, items: NDArray[Any], axis: int | None, out: Any) -> NDArray[Any]:
    if axis is None:
        lines = items if items.ndim > 0 else items[None]
        values = _shuffled_lines(source, lines, math.prod(items.shape)).reshape(items.shape)
    else:
        lines = _shuffled_lines(source, np.moveaxis(items, axis, -1), items.shape[axis])
        values = np.moveaxis(lines, -1, axis)
    if out is None:
        return values if values.flags.c_contiguous else values.copy(order="C")
    write_over_input(partial(_overwrite, out, values, getattr(out, "hardmask", False)))
    return out  # type: ignore[no-any-return]


def _check_out(out: Any, items: NDArray[Any]) -> None:
    if not isinstance(out, np.ndarray):
        raise TypeError(f"out must be a NumPy array, not {type(out).__name__}")
    check_writable("out", out)
    if out.shape != items.shape:
        raise ValueError(f"out must have the same shape as x, {items.shape}, not {out.shape}")
    if not np.can_cast(items.dtype, out.dtype):
        raise TypeError(f"out holds {out.dtype}, to which x's {items.dtype} cannot be cast safely")
    if np.ma.is_masked(items) and not isinstance(out, np.ma.MaskedArray):
        raise TypeError("x has masked items, so out must be a masked array")


def permuted(source: Source, x: Any, axis: Any, out: Any) -> NDArray[Any]:
    if isinstance(x, np.ndarray) or np.isscalar(x):
        items = np.asanyarray(x)
    else:
        items = np.asanyarray(population_of("x", x, MAX_LENGTH))
    along = None if axis is None else axis_of(axis, items.ndim)
    if out is not None:
        _check_out(out, items)
    return whole(_permuted, source._resolve(), items, along, out)
