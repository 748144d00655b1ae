"""Choosing from a population."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, SupportsIndex

import numpy as np

from .._arguments import (
    MAX_LENGTH,
    U64_MAX,
    Out,
    Shape,
    Size,
    axis_of,
    flag,
    shape_of_size,
    unsigned,
)
from .._core import whole
from .._errors import ErrorsOf
from .._outputs import is_on_device
from .._params import number_array
from .._populations import Progression, population_of
from .._sampling import count_chains
from .._torch import never_compiled
from .._tracing import tracer_for
from .base import BaseSamplers, Result

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray


def _weights(p: ArrayLike | None, count: int, out: Out = None) -> Any:
    if p is None:
        return None
    weights: Any = p if is_on_device(out) and is_on_device(p) else number_array("p", p)
    if weights.shape[-1:] != (count,):
        raise ValueError(f"p must have {count} weights, one for each of a, not {weights.shape}")
    return weights


class ChoosingSamplers(BaseSamplers[Result]):
    __slots__ = ()

    @never_compiled
    def choice(
        self,
        a: ArrayLike,
        size: Size = None,
        replace: bool = True,
        p: ArrayLike | None = None,
        axis: SupportsIndex = 0,
        shuffle: bool = True,
        *,
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Items of the array `a`; or for an integer, indices below it.

        Item `i` has the odds `p[i] / sum(p)`. Without `replace`, each choice is made in that way
        among the items that are left.

        Parameters
        ----------
        a : int or array
            The items, or their number.
        size : int or tuple of ints, optional
            The shape of the choices. Without it, the result is one item.
        replace : bool, default True
            Whether an item may come twice.
        p : array, optional
            A weight for each item, which need not sum to 1. By default all are equal.
        axis : int, default 0
            The axis of `a` to choose along.
        shuffle : bool, default True
            It has no effect: items always come in the order chosen.
        dtype : dtype, optional
            For indices with replacement. Only int64.
        out : array, optional
            For indices with replacement, an array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).choice(["a", "b"], size=10**6, p=[3, 1])
        >>> print((x == "a").mean().round(2))
        0.75
        """
        with ErrorsOf("choice"):
            replace = flag("replace", replace)
            flag("shuffle", shuffle)
            if tracer := tracer_for(self):
                arguments = (self, a, size, replace, p, axis)
                return tracer.call(
                    ChoosingSamplers[Result].choice, *arguments, dtype=dtype, out=out
                )
            items = Progression(a) if type(a) is range and a else population_of("a", a, U64_MAX)
            if not (replace and isinstance(items, int)) and (dtype is not None or out is not None):
                raise TypeError("dtype and out need an integer a, and replace=True")
            if isinstance(items, int):
                return self._choose(items, size, replace, _weights(p, items, out), dtype, out)
            along = axis_of(axis, items.ndim)
            weights = _weights(p, items.shape[along])
            return whole(self._choose_items, items, along, size, replace, weights)

    def _choose(
        self, count: int, size: Size, replace: bool, p: Any, dtype: Any = None, out: Out = None
    ) -> Result:
        if not replace:
            indices = self._choose_distinct(count, () if size is None else shape_of_size(size), p)
            chosen: Result = indices.item() if size is None else indices
            return chosen
        if p is None:
            return self._sample("choice", size, dtype, out, count)
        return self._sample("choice/weighted", size, dtype, out, p)

    def _choose_distinct(self, count: int, shape: Shape, p: Any) -> Any:
        raise ValueError("replace=False needs one State or Key, and cannot be lazy")

    def _choose_items(
        self, items: NDArray[Any] | Progression, axis: int, size: Size, replace: bool, p: Any
    ) -> Result:
        indices: Any = self._choose(items.shape[axis], size, replace, p)
        if isinstance(items, Progression):
            chosen: Any = items.at(indices)
            chosen = chosen[()] if size is None else chosen
        elif type(items) in (np.ndarray, np.memmap):
            chosen = items.take(indices, axis, mode="clip")
            if size is not None and np.ndim(indices) == 0:  # a size of () asks for an array
                chosen = items.take([indices], axis).squeeze(axis)
        else:  # only its own indexing keeps a subclass's mask or unit
            chosen = items[(*(slice(None),) * axis, indices)]
        result: Result = chosen if count_chains(self) is None else np.moveaxis(chosen, axis, 0)
        return result

    def permuted_index(
        self, n: ArrayLike, size: Size = None, dtype: DTypeLike | None = None, out: Out = None
    ) -> Result:
        """The start of a shuffle of 0 .. n-1, or with no size all of it, in constant memory.

        Each item is found on its own, so `rng.lazy.permuted_index(n)[i:j]` costs `j - i`. The
        order is not that of `permutation(n)`.

        Parameters
        ----------
        n : int or array
            The number of items. It is a whole number from 1 to 2^48.
        size : int or tuple of ints, optional
            The shape of the result, which holds at most `n` values. The default is `n`.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> print(np.sort(sd.default_rng(1).permuted_index(5)))
        [0 1 2 3 4]
        """
        if size is None and out is None:
            size = unsigned("n", n, MAX_LENGTH)
        return self._sample("permuted_index", size, dtype, out, n)
