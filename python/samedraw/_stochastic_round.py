"""Stochastic rounding of a box of an array, on the CPU or a GPU."""

from __future__ import annotations

from typing import Any

from ._arguments import Shape
from ._core import Source
from ._outputs import is_on_device, writable


def round_box(source: Source, x: Any, whole: Shape, start: Shape, out: Any) -> None:
    """`x` is the box from `start` of a float32 tensor of the shape `whole`; `out` is dense."""
    bits = source._draw("bits", whole, "uint32", ())
    slices = tuple((at, count, 1) for at, count in zip(start, x.shape, strict=True))
    dense = x.resolve_neg().contiguous()
    if is_on_device(out):
        from . import _cuda

        _cuda.round_box(bits, slices, dense, out)
    else:
        target = writable("out", out)
        bits.round(slices, dense.data_ptr(), target.dtype, target.view)
