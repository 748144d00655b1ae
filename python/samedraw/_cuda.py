"""Filling a CuPy array or a PyTorch tensor on a GPU, on that library's current stream."""

from __future__ import annotations

import sys
from contextlib import AbstractContextManager
from typing import Any, NamedTuple

import numpy as np

from . import _torch
from ._arguments import Out, Shape, type_name
from ._catalog import Kind
from ._core import Reader, Source
from ._indexing import slices_of
from ._key import Key
from ._outputs import Unchecked, is_on_device, unmarked
from ._params import compact, number_array, to_param

_CUDA_DEVICES = (2, 13)  # DLPack's kDLCUDA and kDLCUDAManaged


class Layout(NamedTuple):
    """A device array, as the extension takes it. Strides are in bytes."""

    address: int
    dtype: str
    shape: Shape
    strides: Shape

    def overlaps(self, start: int, size: int) -> bool:
        reach = [(count - 1) * step for count, step in zip(self.shape, self.strides, strict=True)]
        low = self.address + sum(min(distance, 0) for distance in reach)
        high = self.address + sum(max(distance, 0) for distance in reach)
        return low < start + size and start <= high


class CuPy:
    def __init__(self, out: Out) -> None:
        self.module: Any = sys.modules["cupy"]
        self.device = out.device

    def on_device(self) -> AbstractContextManager[Any]:
        return self.module.cuda.Device(self.device.id)  # type: ignore[no-any-return]

    def stream(self) -> int:
        return int(self.module.cuda.get_current_stream().ptr)

    def is_capturing(self) -> bool:
        return bool(self.module.cuda.get_current_stream().is_capturing())

    def owns(self, array: Any) -> bool:
        return isinstance(array, self.module.ndarray)

    def layout(self, name: str, array: Any) -> Layout:
        return Layout(array.data.ptr, type_name(array.dtype, name), array.shape, array.strides)

    def is_dense(self, array: Any) -> bool:
        return bool(array.flags.c_contiguous)

    def adopt(self, array: Any) -> Any:
        if isinstance(array, np.ndarray) or self.owns(array):
            return self.module.asarray(array)
        # DLPack has no word for PyTorch's negative bit.
        return self.module.from_dlpack(array.resolve_neg() if _torch.is_tensor(array) else array)

    def empty_like(self, array: Any) -> Any:
        return self.module.empty(array.shape, array.dtype)

    def zero_word(self) -> Any:
        return self.module.zeros(1, np.int64)


class Torch:
    def __init__(self, out: Out) -> None:
        self.module: Any = sys.modules["torch"]
        self.device = out.device
        if out.requires_grad:
            raise TypeError("out requires a gradient; use out.detach()")
        _torch.announce_write("out", out)

    def on_device(self) -> AbstractContextManager[Any]:
        return self.module.cuda.device(self.device)  # type: ignore[no-any-return]

    def stream(self) -> int:
        return int(self.module.cuda.current_stream().cuda_stream)

    def is_capturing(self) -> bool:
        return bool(self.module.cuda.is_current_stream_capturing())

    def owns(self, array: Any) -> bool:
        return _torch.is_tensor(array)

    def layout(self, name: str, array: Any) -> Layout:
        dtype = type_name(str(array.dtype).removeprefix("torch."), name)
        strides = tuple(step * array.element_size() for step in array.stride())
        return Layout(array.data_ptr(), dtype, tuple(array.shape), strides)

    def is_dense(self, array: Any) -> bool:
        return bool(array.is_contiguous() and not array.is_neg())

    def adopt(self, array: Any) -> Any:
        if isinstance(array, np.ndarray):
            # Only a copy from pinned memory need not wait for the stream. A captured graph would
            # read that memory after it was freed, so there the copy blocks, which is an error.
            pinned = self.module.from_numpy(array.copy()).pin_memory()
            return pinned.to(self.device, non_blocking=not self.is_capturing())
        if self.owns(array):
            return array.resolve_neg()
        is_reversed = any(step < 0 for step in getattr(array, "strides", ()))  # PyTorch aborts
        return self.module.from_dlpack(array.copy() if is_reversed else array)

    def empty_like(self, array: Any) -> Any:
        return self.module.empty(array.shape, dtype=array.dtype, device=self.device)

    def zero_word(self) -> Any:
        return self.module.zeros(1, dtype=self.module.int64, device=self.device)


def _library_of(out: Out) -> CuPy | Torch:
    if out.__dlpack_device__()[0] in _CUDA_DEVICES:
        if _torch.is_tensor(out):
            return Torch(out)
        if "cupy" in sys.modules and isinstance(out, sys.modules["cupy"].ndarray):
            return CuPy(out)
    raise TypeError(
        f"out is on the DLPack device {out.__dlpack_device__()}, not in host memory, "
        "and is neither a CuPy array nor a PyTorch CUDA tensor"
    )


def _param(name: str, given: Any, whole: bool = False) -> Any:
    value = unmarked(given)
    if not is_on_device(value):
        return to_param(name, value, whole)
    if not _torch.is_tensor(value):
        return value
    if value.requires_grad and sys.modules["torch"].is_grad_enabled():
        raise TypeError(f"{name} requires a gradient, and a draw has none; use {name}.detach()")
    return value.detach()


def _on_host(name: str, given: Any) -> Any:
    """Tables are prepared by the CPU."""
    values = _param(name, given)
    if _torch.is_tensor(values):
        values = values.cpu()
    elif hasattr(values, "get"):  # CuPy's way; JAX's arrays convert themselves
        values = values.get()
    return number_array(name, values)


def _must_wait(library: CuPy | Torch, given: tuple[Any, ...], values: list[Any]) -> bool:
    """Only the kernel can check device arrays, and host arrays against them. Another library does
    not know of our stream, and could reuse its array's memory before the kernel has read it."""
    arrays = [
        param
        for param, value in zip(given, values, strict=False)
        if is_on_device(value) or np.size(value) > 1
    ]
    excused = all(isinstance(array, Unchecked) and library.owns(array.array) for array in arrays)
    return any(map(is_on_device, arrays)) and not excused


def fill(
    source: Source,
    kind: Kind,
    params: tuple[Any, ...],
    table: Any,
    dtype: str | None,
    shape: Shape,
    out: Out,
    box: tuple[range, ...] | None = None,
) -> None:
    """Makes the draw on `source`, and writes all of it, or its `box`, to `out`.

    `params` and `table` are as the user gave them, so they may be on the device too. A `dtype` of
    None means that of `out`. Only a lazy draw has a `box`.
    """
    library = _library_of(out)
    if kind.vector:
        raise TypeError("out is on a GPU, which does not have the samplers of vectors")
    place = library.layout("out", out)
    if dtype not in (None, place.dtype):
        raise TypeError(f"out holds {place.dtype}, but the dtype is {dtype}")
    if 0 not in place.shape and any(
        step == 0 and count > 1 for count, step in zip(place.shape, place.strides, strict=True)
    ):
        raise ValueError("out is broadcast, so its items share their memory")

    values = [_param(*each) for each in zip(kind.params, params, kind.whole, strict=True)]
    if kind.table:
        values.append(_on_host(kind.table, table))
    waits = _must_wait(library, params, values)
    if not any(map(is_on_device, values)) and any(
        np.ndim(value) > 0 for value in values[: len(params)]
    ):
        source._check(kind.name, shape, place.dtype, tuple(values))  # as without a GPU

    with library.on_device():
        is_constant = box is not None or isinstance(source, Key)
        if not is_constant and library.is_capturing():
            raise RuntimeError(
                f"{kind.name}: a captured graph would repeat these numbers at every replay. Fill "
                "the array before each replay, outside the graph; or for numbers that should stay "
                "the same, use a Key or a lazy draw"
            )
        if waits and library.is_capturing():
            raise RuntimeError(
                f"{kind.name}: a captured graph cannot wait for the check of a parameter. Pass "
                "each array as samedraw.unchecked(array), on the GPU and from the library of out"
            )
        held = []
        for k, name in enumerate(kind.params):
            value = values[k]
            if isinstance(value, np.ndarray) and value.size > 1:
                held.append(library.adopt(compact(value)))
                values[k] = library.layout(name, held[-1])
            elif is_on_device(value):
                held.append(library.adopt(value))
                values[k] = library.layout(name, held[-1])
        overlaps = any(
            isinstance(value, Layout) and value.overlaps(place.address, out.nbytes)
            for value in values
        )
        # The kernel reports an invalid parameter here. For integers it insists on the word.
        word: Any = library.zero_word() if waits or (held and "float" not in place.dtype) else None
        direct = library.is_dense(out) and not overlaps and not waits
        dense = out if direct else library.empty_like(out)

        request = (kind.name, shape, place.dtype, tuple(values))
        if source._role == "chains":
            reader = source._plan(*request)
            states = library.adopt(source._reserve(source._calls(kind.name)).view(np.int64))
        else:
            reader, states = source._draw(*request), None
        reader.to_device(
            library.layout("out", dense).address,
            slices_of(tuple(map(range, shape)) if box is None else box),
            library.stream(),
            *(
                0 if each is None else library.layout("out", each).address
                for each in (word, states)
            ),
        )
        if waits and (after := int(word[0])):
            index = tuple(map(int, np.unravel_index(after - 1, shape)))
            names = " and ".join(kind.params)
            raise ValueError(f"{kind.name}: invalid {names} for the value at {index}")
        if not direct:
            out[...] = dense


def round_box(bits: Reader, slices: tuple[tuple[int, int, int], ...], x: Any, out: Out) -> None:
    """`x` and `out` are dense arrays of one library."""
    library = _library_of(out)
    floats, place = library.layout("x", x), library.layout("out", out)
    with library.on_device():
        bits.round_on_device(slices, floats.address, place.dtype, place.address, library.stream())
