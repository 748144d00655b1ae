"""The library's own elementary functions, which give the same bits on every machine."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._arguments import Out
from ._outputs import check_target, produce, writable
from ._params import number_array
from ._torch import never_compiled

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


@never_compiled
def _apply(name: str, x: ArrayLike, out: Out) -> Any:
    given = np.require(number_array("x", x), np.float64, ["C", "A"])
    target = None if out is None else writable("out", out)
    if target:
        check_target(target, "float64", given.shape)
    inputs = () if out is given else (given,)  # the library may write over its own argument
    values = produce(partial(_core.elementary, name, given), given.shape, "float64", target, inputs)
    if target:
        return out
    return values.item() if values.ndim == 0 else values


def exp(x: ArrayLike, out: Out = None) -> Any:
    """e to the power of each item, in float64."""
    return _core.apply(_apply, "exp", x, out)


def expm1(x: ArrayLike, out: Out = None) -> Any:
    """`exp(x) - 1` in float64, accurate for a small `x` too."""
    return _core.apply(_apply, "expm1", x, out)


def log(x: ArrayLike, out: Out = None) -> Any:
    """The natural logarithm of each item, in float64."""
    return _core.apply(_apply, "log", x, out)


def log1p(x: ArrayLike, out: Out = None) -> Any:
    """`log(1 + x)` in float64, accurate for a small `x` too."""
    return _core.apply(_apply, "log1p", x, out)


def sin(x: ArrayLike, out: Out = None) -> Any:
    """The sine of each item, in radians and float64."""
    return _core.apply(_apply, "sin", x, out)


def cos(x: ArrayLike, out: Out = None) -> Any:
    """The cosine of each item, in radians and float64."""
    return _core.apply(_apply, "cos", x, out)
