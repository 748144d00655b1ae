"""Quantile functions: the value below which a share `u` of a distribution lies.

Each takes `u`, from 0 to 1, and then its sampler's parameters. Arrays broadcast by NumPy's rules,
and the bits are the same everywhere. docs/scenarios.md has their uses and their accuracy.

Generated from src/quantiles/rows.inc by `python -m tools.generate`. Do not edit.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ._arguments import Out
from ._quantiles import invert

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

__all__ = [
    "beta",
    "binomial",
    "chisquare",
    "exponential",
    "gamma",
    "lognormal",
    "negative_binomial",
    "normal",
    "poisson",
    "standard_t",
    "truncated_normal",
    "weibull",
]


def normal(
    u: ArrayLike,
    loc: ArrayLike = 0.0,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `normal`.

    The density is proportional to `exp(-((x - loc) / scale)**2 / 2)`.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    loc : float or array, default 0.0
        The mean. It must be finite.
    scale : float or array, default 1.0
        The standard deviation. It must be finite and at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("normal", "float64", (u, loc, scale), out)


def lognormal(
    u: ArrayLike,
    mean: ArrayLike = 0.0,
    sigma: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `lognormal`.

    A value is `exp(normal(mean, sigma))`.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    mean : float or array, default 0.0
        The mean of the logarithm. It must be finite.
    sigma : float or array, default 1.0
        The standard deviation of the logarithm. It must be finite and at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("lognormal", "float64", (u, mean, sigma), out)


def truncated_normal(
    u: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    loc: ArrayLike = 0.0,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `truncated_normal`.

    A value is `z * scale + loc`. The density of `z` is proportional to `exp(-z**2 / 2)` on
    `[lower, upper]`.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    lower : float or array
        The lower bound of `z`, so -2 means two scales below `loc`. It must be finite or minus
        infinity.
    upper : float or array
        The upper bound of `z`, which is not below `lower`. It must be finite or plus infinity.
    loc : float or array, default 0.0
        The mean of the normal before it is cut. It must be finite.
    scale : float or array, default 1.0
        The standard deviation of the normal before it is cut. It must be finite and at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("truncated_normal", "float64", (u, lower, upper, loc, scale), out)


def exponential(
    u: ArrayLike,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `exponential`.

    The density is `exp(-x / scale) / scale` for x >= 0. For a quantile, `scale` must be finite.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    scale : float or array, default 1.0
        The mean, which is 1 over the rate. It must be at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("exponential", "float64", (u, scale), out)


def weibull(
    u: ArrayLike,
    a: ArrayLike,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `weibull`.

    P(X > x) is `exp(-(x / scale)**a)` for x >= 0. A shape of 0 needs a finite scale. For a
    quantile, `a` must be finite and above 0, and `scale` finite.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    a : float or array
        The shape. It must be at least 0.
    scale : float or array, default 1.0
        The scale. It must be at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("weibull", "float64", (u, a, scale), out)


def gamma(
    u: ArrayLike,
    shape: ArrayLike,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `gamma`.

    The density is proportional to `x**(shape - 1) * exp(-x / scale)` for x >= 0. A shape of 0 needs
    a finite scale. For a quantile, `shape` must be 0 or from 1e-6 to 1e15, and `scale` finite.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    shape : float or array
        The shape. It must be finite and at least 0.
    scale : float or array, default 1.0
        The scale, which is 1 over the rate. It must be at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("gamma", "float64", (u, shape, scale), out)


def chisquare(
    u: ArrayLike,
    df: ArrayLike,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `chisquare`.

    A value is the sum of the squares of `df` standard normals, or `gamma(df / 2, 2)`. For a
    quantile, `df` must be 0 or from 1e-6 to 1e15.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    df : float or array
        The degrees of freedom. It must be finite and at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("chisquare", "float64", (u, df), out)


def beta(
    u: ArrayLike,
    a: ArrayLike,
    b: ArrayLike,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `beta`.

    The density is proportional to `x**(a - 1) * (1 - x)**(b - 1)` on [0, 1]. The shapes must not
    both be 0, or both be infinite. For a quantile, `a` and `b` must be from 1e-6 to 1e15.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    a : float or array
        The first shape. It must be at least 0.
    b : float or array
        The second shape. It must be at least 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("beta", "float64", (u, a, b), out)


def standard_t(
    u: ArrayLike,
    df: ArrayLike,
    out: Out = None,
) -> Any:
    """The float64 quantile of the sampler `standard_t`.

    A value is `normal() / sqrt(chisquare(df) / df)`. For a quantile, `df` must be at least 1e-6.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    df : float or array
        The degrees of freedom. It must be above 0.
    out : array, optional
        An array to fill and return.
    """
    return invert("standard_t", "float64", (u, df), out)


def poisson(
    u: ArrayLike,
    lam: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The int64 quantile of the sampler `poisson`.

    P(k) is `exp(-lam) * lam**k / factorial(k)` for k >= 0. For a quantile, `u` must be below 1, and
    `lam` at most 1e15.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    lam : float or array, default 1.0
        The mean. It must be from 0 to 9.223e18.
    out : array, optional
        An array to fill and return.
    """
    return invert("poisson", "int64", (u, lam), out)


def binomial(
    u: ArrayLike,
    n: ArrayLike,
    p: ArrayLike,
    out: Out = None,
) -> Any:
    """The int64 quantile of the sampler `binomial`.

    P(k) is `comb(n, k) * p**k * (1 - p)**(n - k)` for k from 0 to `n`.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    n : int or array
        The number of trials. It must be a whole number from 0 to 2^53-1.
    p : float or array
        The probability of success in each. It must be from 0 to 1.
    out : array, optional
        An array to fill and return.
    """
    return invert("binomial", "int64", (u, n, p), out)


def negative_binomial(
    u: ArrayLike,
    n: ArrayLike,
    p: ArrayLike,
    out: Out = None,
) -> Any:
    """The int64 quantile of the sampler `negative_binomial`.

    P(k) is `comb(k + n - 1, k) * p**n * (1 - p)**k` for k >= 0. Parameters whose values could
    overflow 64 bits are refused. For a quantile, `u` must be below 1, `n` 0 or at least 1e-6, and
    (`n` + 50) / `p` at most 1e15.

    Parameters
    ----------
    u : float or array
        The share of the distribution below the result, from 0 to 1.
    n : float or array
        The number of successes, which need not be whole. It must be finite and at least 0.
    p : float or array
        The probability of success in each trial. It must be above 0 and at most 1.
    out : array, optional
        An array to fill and return.
    """
    return invert("negative_binomial", "int64", (u, n, p), out)
