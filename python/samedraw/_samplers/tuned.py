"""The samplers of vectors that take NumPy's tuning arguments."""

from __future__ import annotations

import math
import numbers
import warnings
from typing import TYPE_CHECKING, Any, Literal

from .. import _core
from .._arguments import Out, Size, check_one_of
from .._errors import ErrorsOf
from .._params import number_array
from .base import BaseSamplers, Result

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, DTypeLike, NDArray

USUAL_TOLERANCE = 1e-8


def _check_tolerance(tol: Any) -> None:
    if not isinstance(tol, numbers.Real):
        raise TypeError(f"tol must be a number, not {type(tol).__name__}")
    if not float(tol) >= 0:
        raise ValueError(f"tol must be at least 0, not {tol}")


def _mended(cov: Any, refusal: ValueError, check_valid: str, tol: float) -> NDArray[Any]:
    """What NumPy samples from, for a matrix that the usual tolerance refuses."""
    matrix = number_array("cov", cov)
    if check_valid != "ignore" and tol > USUAL_TOLERANCE:
        try:
            return _core.semidefinite_part(matrix, tol)
        except ValueError as error:
            refusal = error
    if check_valid == "raise":
        raise refusal
    mended = _core.semidefinite_part(matrix, math.inf)
    if check_valid == "warn":
        warnings.warn(str(refusal), RuntimeWarning, stacklevel=3)
    return mended


class TunedSamplers(BaseSamplers[Result]):
    __slots__ = ()

    def multivariate_normal(
        self,
        mean: ArrayLike,
        cov: ArrayLike | None = None,
        size: Size = None,
        dtype: DTypeLike | None = None,
        out: Out = None,
        *,
        factor: ArrayLike | None = None,
        check_valid: Literal["raise", "warn", "ignore"] = "raise",
        tol: float = USUAL_TOLERANCE,
        method: Literal["svd", "eigh", "cholesky"] = "svd",
    ) -> Result:
        """Normal vectors with the covariance `cov`.

        Each is `mean + F @ z`, for a vector `z` of standard normals and a factor `F @ F.T = cov`.

        Parameters
        ----------
        mean : array
            The mean of each component along the last axis. It is finite.
        cov : array
            The covariance in the last two axes: finite, symmetric and positive semi-definite.
        size : int or tuple of ints, optional
            The shape of the vectors' array. Their components add a last axis.
        dtype : dtype, optional
            float32 or float64. By default it is the generator's.
        out : array, optional
            An array to fill and return.
        factor : array, optional
            A square `F` in the last two axes, in place of `cov`. The factor that is made of `cov`
            can jump as `cov` changes, so to compare scenarios pass `sd.cholesky(cov)`.
        check_valid : {"raise", "warn", "ignore"}
            What to do with a matrix that is not a covariance. NumPy's default is "warn". Where
            the call goes on, negative eigenvalues count as positive, as they do in NumPy.
        tol : float, default 1e-8
            How far an entry may be from that of a covariance: `tol * (1 + abs(entry))`. A
            smaller `tol` than the default has no effect. Unless it is larger, a tiny matrix is
            also checked at its own scale.
        method : {"svd", "eigh", "cholesky"}
            It picks an algorithm in NumPy, and has no effect here.

        Examples
        --------
        >>> x = sd.default_rng(1).multivariate_normal([5, 7], [[1, 0.5], [0.5, 2]], size=10**6)
        >>> print(np.cov(x.T).round(1))
        [[1.  0.5]
         [0.5 2. ]]
        """
        name = "multivariate_normal"
        if (cov is None) == (factor is None):
            with ErrorsOf(name):
                raise TypeError("give either cov or factor")
        if factor is not None:
            return self._sample("multivariate_normal/factor", size, dtype, out, mean, factor)
        if check_valid == "raise" and tol is USUAL_TOLERANCE and method == "svd":
            return self._sample(name, size, dtype, out, mean, cov)
        with ErrorsOf(name):
            check_one_of("check_valid", check_valid, ("raise", "warn", "ignore"))
            check_one_of("method", method, ("svd", "eigh", "cholesky"))
            _check_tolerance(tol)
        try:
            return self._sample(name, size, dtype, out, mean, cov)
        except ValueError as error:
            if getattr(error, "parameter", None) != "cov":
                raise
            refusal = error
        mended = _mended(cov, refusal, check_valid, float(tol))
        return self._sample(name, size, dtype, out, mean, mended)

    def multivariate_hypergeometric(
        self,
        colors: ArrayLike,
        nsample: ArrayLike,
        size: Size = None,
        method: Literal["marginals", "count"] = "marginals",
        dtype: DTypeLike | None = None,
        out: Out = None,
    ) -> Result:
        """Counts of each colour among `nsample` items taken from an urn without replacement.

        P(x) is `prod(comb(colors, x)) / comb(sum(colors), nsample)` where `sum(x)` is `nsample`.

        Parameters
        ----------
        colors : array
            The number of items of each colour along the last axis. They are whole numbers, at
            least 0, whose sum is below 2^53.
        nsample : int or array
            The number taken. It is a whole number from 0 to that sum.
        size : int or tuple of ints, optional
            The shape of the vectors' array. Their components add a last axis.
        method : {"marginals", "count"}
            It picks an algorithm in NumPy, and has no effect here.
        dtype : dtype, optional
            Only int64.
        out : array, optional
            An array to fill and return.

        Examples
        --------
        >>> x = sd.default_rng(1).multivariate_hypergeometric([50, 30, 20], 10, size=10**6)
        >>> print(x.mean(axis=0).round(1))  # nsample * colors / sum(colors)
        [5. 3. 2.]
        """
        name = "multivariate_hypergeometric"
        if method != "marginals":
            with ErrorsOf(name):
                check_one_of("method", method, ("marginals", "count"))
        return self._sample(name, size, dtype, out, nsample, colors)
