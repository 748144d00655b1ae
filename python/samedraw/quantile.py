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
    """The float64 quantile of `normal`: normal."""
    return invert("normal", "float64", (u, loc, scale), out)


def lognormal(
    u: ArrayLike,
    mean: ArrayLike = 0.0,
    sigma: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of `lognormal`: exp of a normal with this mean and sigma."""
    return invert("lognormal", "float64", (u, mean, sigma), out)


def truncated_normal(
    u: ArrayLike,
    lower: ArrayLike,
    upper: ArrayLike,
    loc: ArrayLike = 0.0,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of `truncated_normal`.

    That is a standard normal, kept to [lower, upper], then scaled and shifted.
    """
    return invert("truncated_normal", "float64", (u, lower, upper, loc, scale), out)


def exponential(
    u: ArrayLike,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of `exponential`: exponential, with the mean scale.

    `scale` must be finite.
    """
    return invert("exponential", "float64", (u, scale), out)


def weibull(
    u: ArrayLike,
    a: ArrayLike,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of `weibull`: Weibull, with the shape a.

    `a` must be finite and above 0, and `scale` finite.
    """
    return invert("weibull", "float64", (u, a, scale), out)


def gamma(
    u: ArrayLike,
    shape: ArrayLike,
    scale: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The float64 quantile of `gamma`: gamma, with the mean shape * scale.

    `shape` must be 0 or from 1e-6 to 1e15, and `scale` finite.
    """
    return invert("gamma", "float64", (u, shape, scale), out)


def chisquare(
    u: ArrayLike,
    df: ArrayLike,
    out: Out = None,
) -> Any:
    """The float64 quantile of `chisquare`: chi-square.

    `df` must be 0 or from 1e-6 to 1e15.
    """
    return invert("chisquare", "float64", (u, df), out)


def beta(
    u: ArrayLike,
    a: ArrayLike,
    b: ArrayLike,
    out: Out = None,
) -> Any:
    """The float64 quantile of `beta`: beta, on [0, 1].

    `a` and `b` must be from 1e-6 to 1e15.
    """
    return invert("beta", "float64", (u, a, b), out)


def standard_t(
    u: ArrayLike,
    df: ArrayLike,
    out: Out = None,
) -> Any:
    """The float64 quantile of `standard_t`: Student's t.

    `df` must be at least 1e-6.
    """
    return invert("standard_t", "float64", (u, df), out)


def poisson(
    u: ArrayLike,
    lam: ArrayLike = 1.0,
    out: Out = None,
) -> Any:
    """The int64 quantile of `poisson`: Poisson counts with mean lam.

    `u` must be below 1, and `lam` at most 1e15.
    """
    return invert("poisson", "int64", (u, lam), out)


def binomial(
    u: ArrayLike,
    n: ArrayLike,
    p: ArrayLike,
    out: Out = None,
) -> Any:
    """The int64 quantile of `binomial`: successes in n trials."""
    return invert("binomial", "int64", (u, n, p), out)


def negative_binomial(
    u: ArrayLike,
    n: ArrayLike,
    p: ArrayLike,
    out: Out = None,
) -> Any:
    """The int64 quantile of `negative_binomial`: failures before the n-th success.

    `u` must be below 1, `n` 0 or at least 1e-6, and (`n` + 50) / `p` at most 1e15.
    """
    return invert("negative_binomial", "int64", (u, n, p), out)
