"""A stand-in for as much of PyTorch's CUDA tensors as samedraw and its tests use."""

import contextlib
from types import SimpleNamespace

import device
import ml_dtypes
import numpy as np

int64, float32, bfloat16 = "torch.int64", "torch.float32", "torch.bfloat16"


def numpy_type(dtype):
    return ml_dtypes.bfloat16 if dtype == bfloat16 else dtype.removeprefix("torch.")


class Tensor(device.Array):
    library = device.Library()

    def __init__(self, view, memory, negated=False):
        assert all(step >= 0 for step in view.strides), "PyTorch aborts on a negative stride"
        super().__init__(view, memory)
        self.dtype, self.device = f"torch.{view.dtype}", "cuda"
        self.negated, self.requires_grad, self._version = negated, False, 0

    def values(self):
        return -super().values() if self.negated else super().values()

    def __setitem__(self, index, tensor):
        super().__setitem__(index, tensor._neg_view() if self.negated else tensor)

    def cpu(self):
        return self.to_host().view(OnHost)

    def data_ptr(self):
        return self.view.ctypes.data

    def element_size(self):
        return self.view.itemsize

    def stride(self):
        return tuple(step // self.view.itemsize for step in self.view.strides)

    def is_contiguous(self):
        return self.view.flags.c_contiguous

    def contiguous(self):
        return self if self.is_contiguous() else self.holding(self.values())

    def is_neg(self):
        return self.negated

    def _neg_view(self):
        return Tensor(self.view, self.memory, not self.negated)

    def resolve_neg(self):
        return self.holding(self.values()) if self.negated else self

    def detach(self):
        return Tensor(self.view, self.memory, self.negated)

    def to(self, dtype):
        return self.holding(self.values().astype(numpy_type(dtype)))


class OnHost(np.ndarray):
    is_pinned = False

    def numpy(self):
        return np.asarray(self)

    def pin_memory(self):
        pinned = self.copy()
        pinned.is_pinned = True
        return pinned

    def to(self, device, non_blocking=False):
        if not (non_blocking and self.is_pinned):
            Tensor.library.stream.synchronize()
        return Tensor.holding(self)


class Stream(device.Stream):
    cuda_stream = property(lambda self: self.ptr)
    may_wait = True

    def synchronize(self):
        if not Stream.may_wait:
            raise RuntimeError("called a synchronizing CUDA operation")
        super().synchronize()


def set_sync_debug_mode(mode):
    Stream.may_wait = mode != "error"


class CUDAGraph:
    def replay(self):
        self.captured.launch()


@contextlib.contextmanager
def capture(graph):
    with Tensor.library.using(Stream()) as stream:
        stream.begin_capture()
        yield
        graph.captured = stream.end_capture()


def from_numpy(array):
    return array.view(OnHost)


def zeros(shape, dtype, device):
    return Tensor.holding(np.zeros(shape, numpy_type(dtype)))


def is_grad_enabled():
    return True


def increment_version(tensor):
    tensor._version += 1


Tensor.library.stream = Stream(null=True)
empty = zeros
from_dlpack = Tensor.from_dlpack
autograd = SimpleNamespace(graph=SimpleNamespace(increment_version=increment_version))
jit = SimpleNamespace(is_tracing=lambda: False)
cuda = SimpleNamespace(
    CUDAGraph=CUDAGraph,
    Stream=Stream,
    current_stream=lambda: Tensor.library.stream,
    device=contextlib.nullcontext,
    graph=capture,
    is_available=lambda: True,
    is_current_stream_capturing=lambda: Tensor.library.stream.is_capturing(),
    set_sync_debug_mode=set_sync_debug_mode,
    stream=Tensor.library.using,
)
