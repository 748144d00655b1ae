"""A sampler's parameters as the library takes them, and the shape that they give a draw.

Domains and broadcasting are checked by the library, not here.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from . import _core
from ._arguments import MAX_LENGTH, TYPE_NAMES, Shape, Size, shape_of_size, unsigned
from ._catalog import Kind
from ._holders import check_only_data
from ._outputs import host_array

if TYPE_CHECKING:
    from numpy.typing import NDArray

Param: TypeAlias = "int | float | NDArray[Any]"

# To how many binary digits rounding leaves a sum of probabilities at 1.
_TRUSTED_DIGITS = {"float32": 14, "float16": 9, "bfloat16": 6}


def compact(array: NDArray[Any]) -> NDArray[Any]:
    """The array without the repeats that numpy.broadcast_to makes."""
    return array[(..., *(slice(None if stride else 1) for stride in array.strides))]


def converted(array: NDArray[Any], dtype: Any) -> NDArray[Any]:
    """A copy that takes no more memory than the distinct items need."""
    return np.broadcast_to(compact(array).astype(dtype, order="C"), array.shape)


def _exact_integers(name: str, items: NDArray[Any]) -> NDArray[Any]:
    """Python's integers may be too large for the type that NumPy would choose."""
    for dtype in (np.int64, np.uint64, np.float64):
        try:
            with np.errstate(invalid="ignore"):
                array = items.astype(dtype)
        except (OverflowError, ValueError):
            continue
        if np.all((array.astype(object) == items) | (array != array)):
            return array
    raise ValueError(f"{name} must be whole numbers that fit one 64-bit type, or 2^64")


def _real_number(name: str, item: Any, whole: bool) -> Any:
    """An int or a float. Where a whole number is wanted, a Decimal or a Fraction stays exact."""
    check_only_data(name, item)
    if isinstance(item, np.generic | np.ndarray) and item.dtype.kind in "biuf":
        item = item.item()
    if type(item) is int and whole:
        return item
    if isinstance(item, np.generic | np.ndarray) or not hasattr(item, "__float__"):
        raise TypeError(f"{name} must be real numbers, not {type(item).__name__}")
    try:
        number = float(item)
    except (TypeError, ValueError) as error:
        raise TypeError(f"{name} must be real numbers: {error}") from None
    if math.isinf(number) and item != number:
        raise OverflowError
    return item if whole and hasattr(item, "as_integer_ratio") else number


def _from_objects(name: str, value: Any, whole: bool) -> NDArray[Any]:
    items = np.array(value, dtype=object)
    try:
        for at, item in np.ndenumerate(items):
            items[at] = _real_number(name, item, whole)
        return _exact_integers(name, items) if whole else items.astype(np.float64)
    except OverflowError:
        raise ValueError(f"{name} is too large for a float") from None


def _as_numpy(name: str, value: Any) -> NDArray[Any]:
    try:
        check_only_data(name, value)
    except RecursionError:
        raise TypeError(f"{name} must be a number or an array, but it contains itself") from None
    return host_array(name, value)


def number_array(name: str, value: Any, whole: bool = False) -> NDArray[Any]:
    """A native array of one of the library's types. It is no copy where that can be helped."""
    if (plain := _core.array_of_numbers(value)) is not None:
        return plain
    array = value if type(value) is np.ndarray else _as_numpy(name, value)
    guessed = whole and array.dtype == np.float64 and isinstance(value, list | tuple)
    if array.dtype == object or (guessed and np.any(abs(array) >= 2**53)):
        return _from_objects(name, value, whole)
    if array.dtype in TYPE_NAMES:
        return array
    if array.dtype.kind in "iu":
        return converted(array, array.dtype.newbyteorder("="))
    if array.dtype.kind == "f" or array.dtype.name == "bfloat16":
        return converted(array, np.float64)
    raise TypeError(f"{name} must be real numbers, not {array.dtype}")


def to_param(name: str, value: Any, whole: bool = False) -> Param:
    if type(value) is float or (type(value) is int and -(2**63) <= value < 2**63):
        return value
    return number_array(name, value, whole)


def trusted_digits(dtype: Any) -> int:
    return _TRUSTED_DIGITS.get(str(dtype).removeprefix("torch."), _core.TRUSTED_DIGITS_OF_F64)


def check_one_reading(kind: Kind, given: Sequence[Any]) -> None:
    """Refuses `pvals` that NumPy accepts and reads otherwise: it takes the last as a remainder."""
    if kind.name != "multinomial":
        return
    pvals = number_array("pvals", given[-1])
    if pvals.ndim > 0:
        rows = pvals[tuple(slice(None if stride else 1) for stride in pvals.strides[:-1])]
        digits = trusted_digits(getattr(given[-1], "dtype", ""))
        _core.check_pvals(np.require(rows, np.float64, ["C", "A"]), digits)


def to_params(kind: Kind, given: Sequence[Any]) -> tuple[Param, ...]:
    """The parameters of a new call."""
    check_one_reading(kind, given)
    return stored_params(kind, given)


def stored_params(kind: Kind, given: Sequence[Any]) -> tuple[Param, ...]:
    """The kind's parameters, then its table's values. A sphere's `d` only shapes the draw."""
    params: list[Param] = []
    try:
        for each in zip(kind.params, given, kind.whole, strict=False):
            params.append(to_param(*each))
        if kind.table:
            params.append(number_array(kind.table, given[-1]))
    except (TypeError, ValueError) as error:
        vars(error)["parameter"] = (*kind.params, kind.table)[len(params)]
        raise
    return tuple(params)


def laid_over_components(kind: Kind, params: tuple[Any, ...]) -> tuple[Any, ...]:
    """The library broadcasts over a vector's components too, so `n` gets an axis for them."""
    if kind.per_vector and getattr(params[0], "ndim", 0) > 0:
        return (params[0][..., None], *params[1:])
    return params


def _broadcast(shapes: Sequence[Shape]) -> Shape:
    """Where sizes clash, the first stands, and the library names the parameter that differs."""
    result = [1] * max(map(len, shapes), default=0)
    for shape in shapes:
        for axis in range(-len(shape), 0):
            result[axis] = shape[axis] if result[axis] == 1 else result[axis]
    return tuple(result)


def _batch_shapes(kind: Kind, shapes: Sequence[Shape]) -> list[Shape]:
    """Each parameter's shape, without the axes that describe one distribution."""
    own_axes = [int(kind.vector and not kind.per_vector)] * len(kind.params)
    if kind.table:
        own_axes.append(kind.table_axes)
    return [
        shape[: max(len(shape) - axes, 0)] for shape, axes in zip(shapes, own_axes, strict=False)
    ]


def draw_shape(
    kind: Kind,
    params: Sequence[Any],
    size: Size,
    chains: int | None = None,
    out_shape: Shape | None = None,
) -> Shape:
    """(chains, *size, components). `params` are numbers or have a `shape`; a sphere's is `d`."""
    shapes = [tuple(getattr(param, "shape", ())) for param in params]
    first = () if chains is None else (chains,)
    last: Shape = ()
    if kind.vector and not kind.params and not kind.table:
        last = (unsigned("d", params[0], MAX_LENGTH),)
    elif kind.vector and not (last := shapes[-1][-1:]):
        raise ValueError(f"{kind.table or kind.params[-1]} must be an array, not one number")

    if size is not None:
        middle = shape_of_size(size)
    elif out_shape is not None:
        middle = out_shape[len(first) : max(len(out_shape) - len(last), 0)]
    else:
        middle = _broadcast(_batch_shapes(kind, shapes))[len(first) :]
    shape = first + middle + last
    if out_shape is not None and out_shape != shape:
        raise ValueError(f"out has the shape {out_shape}, but the draw has the shape {shape}")
    return shape
