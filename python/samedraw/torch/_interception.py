"""The switch that sends PyTorch's random operators to us, and what they then draw from.

The switch is a dispatch key that PyTorch leaves unused. Every other operator falls through it in
C++, at no cost. It ranks above autograd and the compiler's tracers, so eager and compiled code take
the same path, and torch.compile's guards tell a call with it from one without.
"""

from __future__ import annotations

import contextlib
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol

import torch

from .._arguments import Shape
from .._core import version
from . import _private
from ._private import thread_get, thread_has

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

    from .._states import State
    from ._shards import Part
    from ._stand_ins import StandIns

KEY_NAME = "TESTING_ONLY_GenericMode"
KEY = _private.parse_key(KEY_NAME)

_SLOT = "samedraw.frame"
_CACHE_TAG = f"+samedraw-{version}"

_fallback = torch.library.Library("_", "IMPL")
_fallback.fallback(torch.library.fallthrough_kernel, KEY_NAME)
# Higher-order operators, such as a compiled checkpoint, are dispatched in Python.
_private.higher_order_fallthroughs.append(KEY)
for _operator in _private.higher_order_operators.values():
    _operator.fallthrough(KEY)


class Call(NamedTuple):
    """A sampling call that has been counted, and can be read any number of times."""

    origin: State  # the state that makes it, or the parent of those that do; never moved
    ids: NDArray[np.uint64] | None = None  # None if the draw is one for the whole batch
    axis: int = 0  # that holds the samples, if there are ids
    ragged: bool = False


class Supply(Protocol):
    def take(self, sampler: str, shape: Shape, target: torch.Tensor | None) -> Call:
        """The next call. `target` is the tensor to be filled, where the caller has it."""


class Frame(NamedTuple):
    supply: Supply | None = None  # None leaves PyTorch's generator in charge
    opened: Supply | None = None  # the innermost scope's, which a restored state sets aside
    stand_ins: StandIns | None = None  # for the states of scopes that open from here on
    observer: Callable[[Call, str, Part], None] | None = None  # sees each draw's values


_OUTSIDE = Frame()


def current() -> Frame:
    return thread_get(_SLOT) if thread_has(_SLOT) else _OUTSIDE


def put(frame: Frame) -> None:
    """Both settings are in PyTorch's thread state. Autograd hands that to its own threads, and
    resets it after each node of a backward pass."""
    _private.include_key(KEY, frame.supply is not None)
    if frame != _OUTSIDE:
        _private.thread_put(_SLOT, frame)
    elif thread_has(_SLOT):
        _private.thread_remove(_SLOT)


def switch_to(frame: Frame) -> None:
    put(frame)
    # The compiler's cache on disk would otherwise confuse graphs with our draws and its own.
    config = torch.compiler.config
    tag = config.cache_key_tag
    if frame.supply is None and tag.endswith(_CACHE_TAG):
        config.cache_key_tag = tag.removesuffix(_CACHE_TAG)
    elif frame.supply is not None and not tag.endswith(_CACHE_TAG):
        config.cache_key_tag = tag + _CACHE_TAG


@contextlib.contextmanager
def inside(frame: Frame) -> Iterator[None]:
    outer = current()
    try:
        switch_to(frame)
        yield
    finally:
        switch_to(outer)
