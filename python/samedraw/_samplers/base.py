"""The samplers whose arguments choose among several rows of the catalog."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from .._arguments import Out, Size, flag

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike

Result = TypeVar("Result")
NormalMethod = Literal["box-muller", "inversion", "pairs"]


class BaseSamplers(Generic[Result]):
    __slots__ = ()

    def _sample(self, name: str, size: Size, dtype: Any, out: Out, /, *params: Any) -> Result:
        """One sampling call. `params` are the catalog's, in order, then the table's values."""
        raise NotImplementedError

    def normal(
        self,
        loc: ArrayLike = 0.0,
        scale: ArrayLike = 1.0,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
        *,
        method: NormalMethod | None = None,
    ) -> Result:
        """Normal, with mean `loc` and standard deviation `scale`.

        The default method is "box-muller", whose values depend on the size; a Key always uses
        "inversion". With "inversion", a smaller draw is the start of a larger one. PCG32's "pairs"
        keeps no spare value between calls.
        """
        name = "normal" if method is None else f"normal/{method}"
        return self._sample(name, size, dtype, out, loc, scale)

    def standard_normal(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
        *,
        method: NormalMethod | None = None,
    ) -> Result:
        """`normal(0, 1)`."""
        return self.normal(0.0, 1.0, size, dtype, out, method=method)

    def integers(
        self,
        low: ArrayLike,
        high: ArrayLike | None = None,
        size: Size = None,
        dtype: DTypeLike | None = None,
        endpoint: bool = False,
        out: Out = None,
    ) -> Result:
        """Integers from `low` and below `high`, or with `endpoint`, up to it. There is no bias.

        With one bound, they start at 0. The default dtype is int64.
        """
        if high is None:
            low, high = 0, low
        name = (
            "integers/endpoint"
            if endpoint is not False and flag("endpoint", endpoint)
            else "integers"
        )
        return self._sample(name, size, dtype, out, low, high)
