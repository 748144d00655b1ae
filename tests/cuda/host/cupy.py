"""A stand-in for as much of CuPy as samedraw and its tests use."""

import contextlib
from types import SimpleNamespace

import device
import numpy as np


class ndarray(device.Array):
    library = device.Library()
    get = device.Array.to_host

    def __init__(self, view, memory):
        super().__init__(view, memory)
        self.dtype, self.strides, self.flags = view.dtype, view.strides, view.flags
        self.data = SimpleNamespace(ptr=view.ctypes.data)
        self.device = SimpleNamespace(id=0)

    def copy(self):
        return self.holding(self.values())


class Stream(device.Stream):
    def __init__(self, non_blocking=False):
        super().__init__()

    def __enter__(self):
        self.scope = ndarray.library.using(self)
        return self.scope.__enter__()

    def __exit__(self, *error):
        return self.scope.__exit__(*error)


def asarray(array):
    return array if isinstance(array, ndarray) else ndarray.holding(array)


def zeros(shape, dtype):
    return asarray(np.zeros(shape, dtype))


empty = zeros
from_dlpack = ndarray.from_dlpack
cuda = SimpleNamespace(
    Device=contextlib.nullcontext, Stream=Stream, get_current_stream=lambda: ndarray.library.stream
)
