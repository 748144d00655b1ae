"""What the stand-ins for CuPy and PyTorch share: streams, memory and arrays on the host's "GPU".

It is as unkind as a GPU may be. A kernel on a side stream runs only when somebody waits for it, and
freed memory is overwritten once the stream that it was made on has caught up, as both libraries'
pools allow.
"""

import contextlib
import ctypes
import itertools

import numpy as np
import samedraw

runtime = ctypes.CDLL(samedraw._core.__file__)
runtime.stand_in_allocate.restype = ctypes.c_void_p
handles = itertools.count(16)


class Stream:
    def __init__(self, null=False):
        self.ptr = 0 if null else next(handles)
        self.own_ptr = self.ptr
        self.kept = []

    def is_capturing(self):
        return self.ptr != self.own_ptr

    def begin_capture(self):
        self.ptr = next(handles)

    def end_capture(self):
        graph, self.ptr = Graph(self.ptr, self.kept), self.own_ptr
        return graph

    def catch_up(self):
        runtime.stand_in_run(ctypes.c_void_p(self.own_ptr))

    def synchronize(self):
        if self.is_capturing():
            raise RuntimeError("operation not permitted when stream is capturing")
        self.catch_up()


class Graph:
    def __init__(self, ptr, kept):
        self.ptr, self.kept = ptr, kept

    def launch(self, stream=None):
        runtime.stand_in_run(ctypes.c_void_p(self.ptr))


class Library:
    """Each has a current stream of its own, and knows nothing of the other's."""

    def __init__(self):
        self.stream = Stream(null=True)

    @contextlib.contextmanager
    def using(self, stream):
        before, self.stream = self.stream, stream
        try:
            yield stream
        finally:
            self.stream = before


class Memory:
    def __init__(self, size, stream):
        address = runtime.stand_in_allocate(ctypes.c_size_t(size + 1))
        self.bytes = np.frombuffer((ctypes.c_char * size).from_address(address), np.uint8)
        self.stream = stream
        if stream.is_capturing():
            stream.kept.append(self)

    def __del__(self):
        self.stream.catch_up()
        self.bytes[:] = 0xFF


class Array:
    library: Library

    def __init__(self, view, memory):
        self.view, self.memory = view, memory
        self.shape, self.nbytes = view.shape, view.nbytes

    @classmethod
    def holding(cls, values):
        values = np.asarray(values)
        memory = Memory(values.nbytes, cls.library.stream)
        view = memory.bytes.view(values.dtype).reshape(values.shape)
        view[...] = values
        return cls(view, memory)

    @classmethod
    def from_dlpack(cls, array):
        array.library.stream.catch_up()
        return cls(array.view, array.memory)

    def values(self):
        """As a later operation on the current stream sees them."""
        self.library.stream.catch_up()
        return self.view.copy()

    def to_host(self):
        self.library.stream.synchronize()
        return self.values()

    def __getitem__(self, index):
        return type(self)(self.view[(*np.index_exp[index], ...)], self.memory)

    def __setitem__(self, index, array):
        self.view[index] = array.values()

    def __int__(self):
        return int(self.to_host())

    def __array__(self, dtype=None, copy=None):
        raise TypeError("an array on a GPU is not converted implicitly")

    def __dlpack_device__(self):
        return (2, 0)
