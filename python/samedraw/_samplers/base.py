"""The samplers whose arguments choose among several rows of the catalog."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Generic, Literal, TypeVar

from .._arguments import Out, Size, check_one_of, flag
from .._errors import ErrorsOf

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike

Result = TypeVar("Result")
NormalMethod = Literal["ziggurat", "box-muller", "inversion", "pairs"]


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
        """Normal, or Gaussian.

        The density is `exp(-((x - loc) / scale)**2 / 2) / (scale * sqrt(2 * pi))`.

        Parameters
        ----------
        loc : float or array, default 0.0
            The mean. It is finite.
        scale : float or array, default 1.0
            The standard deviation. It is finite and at least 0.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32, float64, float16 or bfloat16. By default it is the generator's.
        out : array, optional
            An array to fill and return.
        method : {"ziggurat", "box-muller", "inversion", "pairs"}, optional
            The default is "ziggurat" on ARS, "box-muller" on ThreeFry and PCG32, and "inversion"
            on a Key. ARS and ThreeFry have "inversion" too, and PCG32 has "pairs", which keeps no
            spare value between calls. Any other pairing is an error. Only ThreeFry's Box-Muller
            values depend on the size.

        Examples
        --------
        >>> x = sd.default_rng(1).normal(5.0, 2.0, size=10**6)
        >>> print(x.mean().round(1), x.std().round(1))
        5.0 2.0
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
        """`normal(0, 1)`.

        The density is `exp(-x**2 / 2) / sqrt(2 * pi)`.

        Parameters
        ----------
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32, float64, float16 or bfloat16. By default it is the generator's.
        out : array, optional
            An array to fill and return.
        method : {"ziggurat", "box-muller", "inversion", "pairs"}, optional
            As for `normal`.

        Examples
        --------
        >>> print(sd.default_rng(1).standard_normal(10**6).std().round(1))
        1.0
        """
        name = "normal" if method is None else f"normal/{method}"
        return self._sample(name, size, dtype, out, 0.0, 1.0)

    def standard_exponential(
        self,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
        *,
        method: Literal["zig", "inv"] = "zig",
    ) -> Result:
        """`exponential(1.0)`.

        The density is `exp(-x)` for x >= 0.

        Parameters
        ----------
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.
        method : {"zig", "inv"}
            It picks an algorithm in NumPy, and has no effect here.

        Examples
        --------
        >>> print(sd.default_rng(1).standard_exponential(10**6).mean().round(1))
        1.0
        """
        if out is not None and isinstance(out, str):  # NumPy has its method in this place
            method, out = out, None  # type: ignore[assignment]
        if method != "zig":
            with ErrorsOf("exponential"):
                check_one_of("method", method, ("zig", "inv"))
        return self._sample("exponential", size, dtype, out, 1.0)

    def integers(
        self,
        low: ArrayLike,
        high: ArrayLike | None = None,
        size: Size = None,
        dtype: DTypeLike | None = None,
        endpoint: bool = False,
        out: Out = None,
    ) -> Result:
        """Integers from `low` and below `high`, or with `endpoint`, up to it.

        Each has the same odds, with no bias.

        Parameters
        ----------
        low : int or array
            The least value; or if it is the only bound, `high`, and the values start at 0.
        high : int or array, optional
            One more than the greatest value, or with `endpoint`, the greatest.
        size : int or tuple of ints, optional
            The shape of the result. Without it, single parameters give one Python number.
        dtype : dtype, optional
            int64 by default, or any other integer type, or bool. It does not change the values.
        endpoint : bool, default False
            Whether `high` itself may come.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> print(np.unique(sd.default_rng(1).integers(1, 6, size=1000, endpoint=True)))
        [1 2 3 4 5 6]
        """
        if high is None:
            low, high = 0, low
        name = (
            "integers/endpoint"
            if endpoint is not False and flag("endpoint", endpoint)
            else "integers"
        )
        return self._sample(name, size, dtype, out, low, high)
