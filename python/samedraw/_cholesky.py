"""A covariance's factor that moves smoothly with it."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _core
from ._errors import ErrorsOf
from ._params import number_array

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def cholesky(cov: ArrayLike) -> NDArray[np.float64]:
    """The lower triangular `L` with `L @ L.T = cov`, for `multivariate_normal(mean, factor=L)`.

    It does not pivot, so a small change of `cov` is a small change of the values. Unlike LAPACK's,
    it has the same bits on every machine.

    Parameters
    ----------
    cov : array
        The covariance in the last two axes: finite, symmetric and positive semi-definite. A
        component that the earlier ones determine gets a column of zeros. A matrix that rounding
        has left too near to singular is refused; add a little to its diagonal.

    Examples
    --------
    >>> print(sd.cholesky([[4, 2], [2, 10]]))
    [[2. 0.]
     [1. 3.]]
    """
    with ErrorsOf("cholesky"):
        return _core.cholesky(number_array("cov", cov))
