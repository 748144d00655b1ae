"""The library's own elementary functions, which give the same bits on every machine."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np

from . import _core
from ._arguments import Out, Shape
from ._outputs import check_target, produce, writable
from ._params import number_array
from ._torch import never_compiled

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray


def _dense(values: ArrayLike) -> NDArray[np.float64]:
    return np.require(values, np.float64, ["C", "A"])


def _produce(
    read: Callable[[NDArray[Any]], None], shape: Shape, given: Sequence[Any], out: Out
) -> Any:
    target = None if out is None else writable("out", out)
    if target:
        check_target(target, "float64", shape)
    inputs = [x for x in given if x is not out]  # the library may write over its own argument
    values = produce(read, shape, "float64", target, inputs)
    if target:
        return out
    return values.item() if values.ndim == 0 else values


@never_compiled
def _apply(name: str, x: ArrayLike, out: Out) -> Any:
    given = _dense(number_array("x", x))
    return _produce(partial(_core.elementary, name, given), given.shape, [given], out)


@never_compiled
def _raise(x: ArrayLike, y: ArrayLike, out: Out) -> Any:
    pair = number_array("x", x), number_array("y", y)
    shape = np.broadcast_shapes(pair[0].shape, pair[1].shape)
    given = [
        _dense(each if each.size == 1 or each.shape == shape else np.broadcast_to(each, shape))
        for each in pair
    ]
    return _produce(partial(_core.powers, given[0], given[1]), shape, given, out)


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


def lgamma(x: ArrayLike, out: Out = None) -> Any:
    """The logarithm of the gamma function's absolute value, in float64."""
    return _core.apply(_apply, "lgamma", x, out)


def pow(x: ArrayLike, y: ArrayLike, out: Out = None) -> Any:
    """`x` to the power `y`, in float64. The two broadcast by NumPy's rules."""
    return _core.apply_power(_raise, x, y, out)
