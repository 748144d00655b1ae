"""The switch that sends PyTorch's random operators to us, and what they then draw from.

The switch is a dispatch key that PyTorch leaves unused. Every other operator falls through it in
C++, at no cost. It ranks above autograd and the compiler's tracers, so eager and compiled code take
the same path, and torch.compile's guards tell a call with it from one without.
"""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple, Protocol

import torch

from .._arguments import Shape
from .._core import version
from . import _private

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import NDArray

KEY_NAME = "TESTING_ONLY_GenericMode"
KEY = _private.parse_key(KEY_NAME)

_SLOT = "samedraw.frame"
_CACHE_TAG = f"+samedraw-{version}"

_fallback = torch.library.Library("_", "IMPL")
_fallback.fallback(torch.library.fallthrough_kernel, KEY_NAME)
# Higher-order operators, such as a compiled checkpoint, are dispatched in Python.
torch._ops._HIGHER_ORDER_OP_DEFAULT_FALLTHROUGH_DISPATCH_KEYS.append(KEY)
for _operator in torch._ops._higher_order_ops.values():
    _operator.fallthrough(KEY)


class Call(NamedTuple):
    """A sampling call that has been counted, and can be read any number of times."""

    origin: str  # the state that makes it, or with ids the parent of those that do
    ids: NDArray[np.uint64] | None = None


class Supply(Protocol):
    def take(self, sampler: str, shape: Shape, target: torch.Tensor | None) -> Call:
        """The next call. `target` is the tensor to be filled, where the caller has it."""


class Frame(NamedTuple):
    supply: Supply | None = None  # None leaves PyTorch's generator in charge
    replay: Supply | None = None  # in a checkpoint's second pass, it answers for every scope


def current() -> Frame:
    return torch._C._get_obj_in_tls(_SLOT) if torch._C._is_key_in_tls(_SLOT) else Frame()


def switch_to(frame: Frame) -> None:
    """Both settings are in PyTorch's thread state, which autograd hands to its own threads."""
    torch._C._dispatch_tls_set_dispatch_key_included(KEY, frame.supply is not None)
    if frame == Frame():
        torch._C._remove_obj_from_tls(_SLOT)
    else:
        torch._C._stash_obj_in_tls(_SLOT, frame)


@contextlib.contextmanager
def inside(frame: Frame) -> Iterator[None]:
    outer, config = current(), torch.compiler.config
    outer_tag = config.cache_key_tag
    try:
        switch_to(frame)
        # The compiler's cache on disk would otherwise confuse graphs with our draws and its own.
        config.cache_key_tag = outer_tag.removesuffix(_CACHE_TAG) + _CACHE_TAG * bool(frame.supply)
        yield
    finally:
        config.cache_key_tag = outer_tag
        switch_to(outer)
