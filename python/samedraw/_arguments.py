"""Integers, sizes and dtypes, as people give them."""

from __future__ import annotations

import operator
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeAlias

import numpy as np

from ._holders import check_only_data

if TYPE_CHECKING:
    from numpy.typing import NDArray

Shape: TypeAlias = tuple[int, ...]
Size: TypeAlias = SupportsIndex | Sequence[SupportsIndex] | None
Out: TypeAlias = Any  # a writable array: NumPy's, a buffer, or one with __dlpack__

U64_MAX = 2**64 - 1
MAX_LENGTH = 2**48
MAX_RANK = 16

_NUMPY_TYPES = (
    *("float16", "float32", "float64", "bool"),
    *(f"{sign}int{bits}" for sign in ("", "u") for bits in (8, 16, 32, 64)),
)

# Looked up by the extension too.
TYPE_NAMES: dict[Any, str] = {
    spelling: np.dtype(spelling).name
    for name in _NUMPY_TYPES
    for spelling in (name, np.dtype(name), np.dtype(name).type, float, int, bool)
}


def flag(name: str, value: Any) -> bool:
    """Truth alone would not do: an argument in the wrong place is true, too."""
    if type(value) is bool:
        return value
    item = value.item() if getattr(value, "shape", None) == () else value
    if isinstance(item, int) and item in (0, 1):
        return bool(item)
    given = item if isinstance(item, int) else type(value).__name__
    raise TypeError(f"{name} must be True or False, not {given}; name the arguments after size")


def check_one_of(name: str, value: Any, allowed: tuple[str, ...]) -> None:
    if not isinstance(value, str) or value not in allowed:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {value!r}")


def integer(name: str, value: Any) -> int:
    if not isinstance(value, bool | np.bool_):
        try:
            return operator.index(value)
        except TypeError:
            pass
    raise TypeError(f"{name} must be an integer, not {type(value).__name__}")


def unsigned(name: str, value: Any, most: int = U64_MAX) -> int:
    number = value if type(value) is int else integer(name, value)
    if not 0 <= number <= most:
        limit = {U64_MAX: "2^64-1", MAX_LENGTH: "2^48"}.get(most, most)
        raise ValueError(f"{name} must be from 0 to {limit}, not {number}")
    return number


def unsigned_array(name: str, values: Any) -> NDArray[np.uint64]:
    if isinstance(values, list | tuple | range):  # NumPy may make floats of large integers
        return np.array([unsigned(name, value) for value in values], np.uint64)
    check_only_data(name, values)
    array = np.asarray(values)
    if array.dtype.kind not in "iu":
        raise TypeError(f"{name} must be integers, not {array.dtype}")
    if array.dtype.kind == "i" and array.size > 0:
        unsigned(name, array.min())
    return np.require(array, np.uint64, ["C", "A"])


def shape_of_size(size: Any, name: str = "size") -> Shape:
    many = isinstance(size, Sequence) or getattr(size, "ndim", None) == 1
    if not many or isinstance(size, str | bytes):
        return (unsigned(name, size, MAX_LENGTH),)
    if len(size) > MAX_RANK:
        raise ValueError(f"{name} has {len(size)} axes, and a draw has at most {MAX_RANK}")
    return tuple(unsigned(name, count, MAX_LENGTH) for count in size)


def axis_of(axis: Any, rank: int) -> int:
    number = integer("axis", axis)
    if not -rank <= number < rank:
        raise np.exceptions.AxisError(number, rank)
    return number % rank


def type_name(dtype: Any, name: str = "dtype") -> str:
    """NumPy's name for a type that samplers can give."""
    if isinstance(dtype, np.dtype) and dtype in TYPE_NAMES:
        return TYPE_NAMES[dtype]
    if type(dtype).__module__ == "torch" and type(dtype).__name__ == "dtype":
        dtype = str(dtype).removeprefix("torch.")
    if isinstance(dtype, str) and dtype == "bfloat16":
        return dtype
    try:
        parsed = np.dtype(dtype)
    except (TypeError, ValueError, SyntaxError):
        raise TypeError(f"{name} must be a NumPy dtype or its name, not {dtype!r}") from None
    found: str = parsed.name
    if found not in _NUMPY_TYPES and found != "bfloat16":
        raise TypeError(f"{name}: no sampler gives {found}")
    if not parsed.isnative:
        raise TypeError(
            f"{name}: {parsed.str} is not in this machine's byte order; "
            "pass an array of that type as out, with no dtype"
        )
    return found


def numpy_dtype(name: str) -> np.dtype[Any]:
    if name != "bfloat16":
        return np.dtype(name)
    try:
        import ml_dtypes
    except ImportError:
        raise TypeError(
            "dtype: a NumPy array of bfloat16 needs the package ml_dtypes. Install it, or pass a "
            "bfloat16 tensor as out"
        ) from None
    dtype: np.dtype[Any] = np.dtype(ml_dtypes.bfloat16)
    return dtype
