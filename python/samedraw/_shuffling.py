"""What every single generator has beyond its samplers: shuffles and bytes."""

from __future__ import annotations

import builtins
import math
from collections.abc import Callable, MutableSequence
from typing import TYPE_CHECKING, Any, SupportsIndex, TypeVar

import numpy as np

from . import _core
from ._arguments import MAX_LENGTH, Out, axis_of, type_name, unsigned
from ._outputs import check_writable, writable
from ._populations import population_of
from ._torch import check_repeatable, never_compiled
from ._tracing import tracer_for

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

Result = TypeVar("Result")


def _shuffle_array(by: Any, items: NDArray[Any]) -> None:
    plain = type(items) in (np.ndarray, np.memmap)  # a masked array, say, holds more than bytes
    if plain and items.flags.c_contiguous and not items.dtype.hasobject:
        _core.shuffle(by, items)
    else:
        items[...] = items[_core.permutation(by, len(items), "int64")]


def _shuffle_sequence(by: Any, items: MutableSequence[Any]) -> None:
    before = list(items)
    for place, origin in enumerate(_core.permutation(by, len(before), "int64").tolist()):
        items[place] = before[origin]


class Shuffling(_core.Source):
    __slots__ = ()

    def _in_one_call(self, work: Callable[..., Result], *args: Any) -> Result:
        """Runs `work(fresh key, *args)` as one sampling call, which is undone if that fails."""
        state = self._resolve()
        first = state._reserve(1)
        try:
            return work(_core.block(*first.tolist()[0]), *args)
        except BaseException:
            state._give_back(1, first)
            raise

    @never_compiled
    def shuffle(self, x: Out, axis: SupportsIndex = 0) -> None:
        """Shuffles an array along `axis`, or a list, in place."""
        if tracer := tracer_for(self):
            return tracer.call(Shuffling.shuffle, self, x, axis)
        if isinstance(x, MutableSequence):
            axis_of(axis, 1)
            return self._in_one_call(_shuffle_sequence, x)
        check_repeatable(self, x)
        items = x if isinstance(x, np.ndarray) else writable("x", x).view
        check_writable("x", items)
        return self._in_one_call(_shuffle_array, items.swapaxes(0, axis_of(axis, items.ndim)))

    @never_compiled
    def permutation(
        self, x: ArrayLike, axis: SupportsIndex = 0, *, dtype: DTypeLike | None = None
    ) -> NDArray[Any]:
        """A shuffled copy of an array; or for an integer, 0 .. x-1 shuffled, as `dtype`."""
        if tracer := tracer_for(self):
            return tracer.call(Shuffling.permutation, self, x, axis, dtype=dtype)
        items = population_of("x", x, MAX_LENGTH)
        if isinstance(items, int):
            name = "int64" if dtype is None else type_name(dtype)
            return self._in_one_call(_core.permutation, items, name)
        if dtype is not None:
            raise TypeError("dtype is for indices, so x must be the number of items")
        along = axis_of(axis, items.ndim)
        shuffled = items.swapaxes(0, along).copy(order="C")
        self._in_one_call(_shuffle_array, shuffled)
        return shuffled.swapaxes(0, along)

    @never_compiled
    def bytes(self, length: SupportsIndex) -> builtins.bytes:
        """Random bytes: little-endian 64-bit `bits`, cut to `length`. Not for secrets."""
        count = unsigned("length", length, MAX_LENGTH)
        words: NDArray[np.uint64] = self._sample("bits", math.ceil(count / 8), "uint64", None)
        return words.astype("<u8", copy=False).view(np.uint8)[:count].tobytes()
