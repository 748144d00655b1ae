"""Where values go: a new array, or the memory of whatever was given as `out`."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from . import _core, _torch
from ._arguments import Out, Shape, numpy_dtype, type_name

if TYPE_CHECKING:
    from numpy.typing import NDArray

_HOST_DEVICES = (1, 3)  # DLPack's kDLCPU, and kDLCUDAHost: pinned memory


class Target(NamedTuple):
    """`out`, as NumPy sees it."""

    view: NDArray[Any]
    dtype: str
    negated: bool = False  # its owner reads each item with the other sign


def is_on_device(out: Out) -> bool:
    if isinstance(out, np.ndarray) or not hasattr(out, "__dlpack_device__"):
        return False
    try:
        return out.__dlpack_device__()[0] not in _HOST_DEVICES
    except (BufferError, ValueError) as error:
        raise TypeError(f"out cannot be used through DLPack: {error}") from None


class Unchecked:
    """A device array whose caller does not want to wait for its check."""

    def __init__(self, array: Any) -> None:
        self.array = array
        self.shape = tuple(array.shape)

    def __dlpack_device__(self) -> Any:
        return self.array.__dlpack_device__()


def unchecked(parameter: Any) -> Any:
    """Marks a parameter on a GPU, so that the call does not wait to learn whether it is valid.

    An invalid item then gives NaN, or for integers their type's minimum (unsigned: all ones), and
    the state moves. A parameter that is not on a GPU is returned as it is, and is checked.
    """
    return Unchecked(unmarked(parameter)) if is_on_device(parameter) else parameter


def unmarked(parameter: Any) -> Any:
    return parameter.array if isinstance(parameter, Unchecked) else parameter


def dlpack_view(name: str, tensor: Any) -> Target:
    try:
        try:
            capsule = tensor.__dlpack__(max_version=(1, 0))
        except TypeError:  # an exporter from before DLPack 1
            capsule = tensor.__dlpack__()
        view, dtype, versioned = _core.view_of_capsule(capsule)
    except (BufferError, RuntimeError, TypeError) as error:
        raise TypeError(f"{name} cannot be used through DLPack: {error}") from None
    # The older protocol cannot mark memory as read-only, which JAX's is and PyTorch's never is.
    if not versioned and not str(getattr(tensor, "dtype", "")).startswith("torch."):
        view.flags.writeable = False
    return Target(view, dtype, _torch.is_tensor(tensor) and tensor.is_neg())


def host_array(name: str, value: Any) -> NDArray[Any]:
    """`numpy.asarray`, which also takes the tensors that PyTorch will not hand to NumPy."""
    try:
        if _torch.is_tensor(value):
            value = value.resolve_neg()
            value = value.float() if str(value.dtype) == "torch.bfloat16" else value
        return np.asarray(value)
    except (ValueError, TypeError, RuntimeError) as error:
        raise TypeError(f"{name} must be a number or an array: {error}") from None


def _target_of(name: str, view: NDArray[Any]) -> Target:
    return Target(view, type_name(view.dtype.newbyteorder("="), name))


def writable(name: str, array: Any) -> Target:
    """A view of an array that the caller is about to write."""
    if isinstance(array, np.ndarray):
        target = _target_of(name, np.asarray(array))
    elif hasattr(array, "__dlpack__"):
        _torch.announce_write(name, array)
        target = dlpack_view(name, array)
    else:
        try:
            view = np.asarray(memoryview(array))
        except TypeError:
            raise TypeError(f"{name} must be an array, not {type(array).__name__}") from None
        target = _target_of(name, view)
    check_writable(name, target.view)
    return target


def check_writable(name: str, view: NDArray[Any]) -> None:
    if not view.flags.writeable:
        raise ValueError(f"{name} is read-only")
    if view.size > 0 and any(
        stride == 0 and size > 1 for stride, size in zip(view.strides, view.shape, strict=True)
    ):
        raise ValueError(f"{name} is broadcast, so its items share their memory")


def check_target(target: Target, dtype: str, shape: Shape) -> None:
    if target.dtype != dtype:
        raise TypeError(f"out holds {target.dtype}, but the dtype is {dtype}")
    if target.view.shape != shape:
        raise ValueError(f"out has the shape {target.view.shape}, but the values have {shape}")


def write_over_input(write: Callable[[], None]) -> None:
    """Once a call's input begins to go, it cannot be made again. So it finishes, Ctrl-C or not."""
    try:
        _core.commit()
        write()
    except BaseException:
        write()
        raise


def produce(
    read: Callable[[NDArray[Any]], None],
    shape: Shape,
    dtype: str,
    target: Target | None,
    inputs: Sequence[Any] = (),
) -> NDArray[Any]:
    """Has `read` fill dense, native memory that overlaps no input: the target's own, if it can."""
    if target is None:
        values = np.empty(shape, numpy_dtype(dtype))
        read(values)
        return values
    view = target.view
    overlaps = any(isinstance(x, np.ndarray) and np.may_share_memory(x, view) for x in inputs)
    if view.flags.c_contiguous and view.dtype.isnative and not overlaps and not target.negated:
        read(view)
    else:
        values = np.empty(shape, view.dtype.newbyteorder("="))
        read(values)
        if target.negated and dtype == "bfloat16":
            values.view(np.uint16)[...] ^= 0x8000
        elif target.negated:
            np.negative(values, out=values)
        if overlaps:
            write_over_input(partial(view.__setitem__, ..., values))
        else:
            view[...] = values
    return view
