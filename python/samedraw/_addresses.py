"""The steps of `derive`: names, integers, and columns of either that broadcast."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, TypeAlias

import numpy as np

from ._arguments import integer
from ._arrow import ArrowArray, ArrowStream, is_arrow
from ._columns import column_of
from ._names import IDS, Names

if TYPE_CHECKING:
    from numpy.typing import NDArray

Step: TypeAlias = "int | np.integer[Any] | str"
Ids: TypeAlias = "NDArray[Any] | list[int] | list[str] | range | ArrowArray | ArrowStream"

STEP = "a step of derive that is not a name"


def utf8(name: str) -> bytes:
    """The library refuses surrogates, and says where."""
    return name.encode(errors="surrogatepass")


def plain_step(step: Any) -> bytes | int | NDArray[np.uint64] | Names:
    if isinstance(step, str):
        return utf8(step)
    if type(step) is not int:
        if isinstance(step, list | range) or getattr(step, "ndim", 0) > 0 or is_arrow(step):
            return column_of(step)
        step = integer(STEP, step)
    if not -(2**63) <= step < 2**64:
        raise ValueError(f"{STEP} must be from -2^63 to 2^64-1, not {step}")
    bits: int = step % 2**64
    return bits


def address_of(steps: Sequence[Any], convert: Callable[[Any], Any] = plain_step) -> list[Any]:
    if not steps:
        raise TypeError("derive needs at least one step: a name or an integer")
    return list(map(convert, steps))


def count_after(step: Any, count: int | None) -> int | None:
    """The number of chains after a step, where None stands for one State."""
    axes = getattr(step, "ndim", 0)
    if axes > 1:
        raise ValueError(f"{IDS} must have one axis, not {axes}")
    if axes == 0:
        return count
    if count is None or count == 1:
        return len(step)
    if len(step) not in (1, count):
        raise ValueError(f"{IDS} do not broadcast: there are {len(step)}, for {count} chains")
    return count
