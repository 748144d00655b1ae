"""Settings of the whole process."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._arguments import unsigned
from ._generator import Defaults, real_type
from ._scopes import GLOBAL

if TYPE_CHECKING:
    from numpy.typing import DTypeLike


def set_default_dtype(dtype: DTypeLike) -> None:
    """Sets the real type of the global state, and of states made from now on without a dtype.

    It is float64 at first. States that exist keep their own, and Key and PCG32 are not affected.
    """
    if dtype is None:
        raise ValueError("the default dtype must be float32 or float64, not None")
    Defaults.real_type = GLOBAL._real_type = real_type(dtype)


def get_default_dtype() -> np.dtype[Any]:
    """The real type of a state that is made without a dtype."""
    return np.dtype(Defaults.real_type)


def set_threads(threads: int) -> None:
    """Sets the most threads that one call may use. No value depends on it.

    With 0, a call may use every CPU that the process may use.
    """
    _core.set_threads(unsigned("threads", threads, _core.MAX_THREADS))


def get_threads() -> int:
    """The most threads that one call uses."""
    return _core.settings()[1]


def get_isa() -> str:
    """The instruction set in use: "portable", "avx2", "avx512" or "neon"."""
    return _core.settings()[0]
