"""The samplers of reals. Gradients flow through every parameter."""

from __future__ import annotations

from typing import Any

import jax
import jax.numpy as jnp

from .._plans import Array
from ._calls import GUMBEL_MODES, Size, check_option, placed
from ._gradients import reals


def _promoted(*given: Any) -> Any:
    """The type of arithmetic on the arrays among these, which two of JAX's functions return."""
    return jnp.result_type(float, *(x for x in given if hasattr(x, "dtype")))


def uniform(
    key: Array,
    shape: Size = (),
    dtype: Any = None,
    minval: Array = 0.0,
    maxval: Array = 1.0,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Uniform on [minval, maxval), from `Key.uniform`.

    With the constant bounds 0 and 1 it is `Key.random`, which has the bits of JAX's `uniform`.
    """
    if all(isinstance(bound, int | float) for bound in (minval, maxval)) and (minval, maxval) == (
        0,
        1,
    ):
        return placed(reals(key, "random", shape, dtype), out_sharding)
    return placed(reals(key, "uniform", shape, dtype, minval, maxval), out_sharding)


def normal(
    key: Array, shape: Size = (), dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Standard normal, from `Key.normal()`."""
    return placed(reals(key, "normal", shape, dtype, 0.0, 1.0), out_sharding)


def exponential(
    key: Array, shape: Size = (), dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Exponential with the mean 1, from `Key.exponential()`."""
    return placed(reals(key, "exponential", shape, dtype, 1.0), out_sharding)


def cauchy(
    key: Array, shape: Size = (), dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Standard Cauchy, from `Key.cauchy()`."""
    return placed(reals(key, "cauchy", shape, dtype, 0.0, 1.0), out_sharding)


def laplace(
    key: Array, shape: Size = (), dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Standard Laplace, from `Key.laplace()`."""
    return placed(reals(key, "laplace", shape, dtype, 0.0, 1.0), out_sharding)


def logistic(
    key: Array, shape: Size = (), dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Standard logistic, from `Key.logistic()`."""
    return placed(reals(key, "logistic", shape, dtype, 0.0, 1.0), out_sharding)


def gumbel(
    key: Array,
    shape: Size = (),
    dtype: Any = None,
    mode: str | None = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Standard Gumbel, from `Key.gumbel()`."""
    check_option("mode", mode, *GUMBEL_MODES)
    return placed(reals(key, "gumbel", shape, dtype, 0.0, 1.0), out_sharding)


def truncated_normal(
    key: Array,
    lower: Array,
    upper: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Standard normal between two bounds, from `Key.truncated_normal(lower, upper)`."""
    return placed(
        reals(key, "truncated_normal", shape, dtype, lower, upper, 0.0, 1.0), out_sharding
    )


def lognormal(
    key: Array,
    sigma: Array = 1.0,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """The exponential of a normal with the mean 0, from `Key.lognormal(0, sigma)`."""
    return placed(reals(key, "lognormal", shape, dtype, 0.0, sigma), out_sharding)


def gamma(
    key: Array, a: Array, shape: Size | None = None, dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Gamma with the shape `a` and the scale 1, from `Key.gamma(a)`."""
    return placed(reals(key, "gamma", shape, dtype, a, 1.0), out_sharding)


def loggamma(
    key: Array, a: Array, shape: Size | None = None, dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """The logarithm of a gamma with the shape `a`, from `Key.loggamma(a)`."""
    return placed(reals(key, "loggamma", shape, dtype, a), out_sharding)


def beta(
    key: Array,
    a: Array,
    b: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Beta, on [0, 1], from `Key.beta(a, b)`."""
    return placed(reals(key, "beta", shape, dtype, a, b), out_sharding)


def chisquare(
    key: Array, df: Array, shape: Size | None = None, dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Chi-square with `df` degrees of freedom, from `Key.chisquare(df)`."""
    return placed(reals(key, "chisquare", shape, dtype, df), out_sharding)


def t(
    key: Array, df: Array, shape: Size | None = None, dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Student's t with `df` degrees of freedom, from `Key.standard_t(df)`."""
    return placed(reals(key, "standard_t", shape, dtype, df), out_sharding)


def f(
    key: Array,
    dfnum: Array,
    dfden: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Fisher's F, from `Key.f(dfnum, dfden)`."""
    return placed(reals(key, "f", shape, dtype, dfnum, dfden), out_sharding)


def pareto(
    key: Array, b: Array, shape: Size | None = None, dtype: Any = None, *, out_sharding: Any = None
) -> jax.Array:
    """Pareto, which starts at 1 as JAX's does: `Key.pareto(b)` plus 1."""
    return placed(reals(key, "pareto", shape, dtype, b) + 1, out_sharding)


def rayleigh(
    key: Array,
    scale: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Rayleigh, from `Key.rayleigh(scale)`."""
    return placed(reals(key, "rayleigh", shape, dtype, scale), out_sharding)


def triangular(
    key: Array,
    left: Array,
    mode: Array,
    right: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Triangular, with its peak at `mode`, from `Key.triangular(left, mode, right)`."""
    return placed(reals(key, "triangular", shape, dtype, left, mode, right), out_sharding)


def wald(
    key: Array,
    mean: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Wald, or inverse Gaussian, from `Key.wald(mean, 1)`."""
    return placed(reals(key, "wald", shape, dtype, mean, 1.0), out_sharding)


def weibull_min(
    key: Array, scale: Array, concentration: Array, shape: Size = (), dtype: Any = None
) -> jax.Array:
    """Weibull, from `Key.weibull(concentration, scale)`."""
    values = reals(key, "weibull", shape, dtype, concentration, scale)
    return values.astype(_promoted(values, scale, concentration))


def dirichlet(
    key: Array,
    alpha: Array,
    shape: Size | None = None,
    dtype: Any = None,
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Vectors of shares that add up to 1, from `Key.dirichlet(alpha)`."""
    return placed(reals(key, "dirichlet", shape, dtype, alpha), out_sharding)


def multivariate_normal(
    key: Array,
    mean: Array,
    cov: Array,
    shape: Size | None = None,
    dtype: Any = None,
    method: str = "cholesky",
    *,
    out_sharding: Any = None,
) -> jax.Array:
    """Normal vectors, from `Key.multivariate_normal(mean, cov)`.

    As in JAX, the default type is that of `mean` and `cov`.
    """
    check_option("method", method, "cholesky", "eigh", "svd")
    dtype = _promoted(mean, cov) if dtype is None else dtype
    values = reals(key, "multivariate_normal", shape, dtype, mean, cov)
    return placed(values.astype(_promoted(values, mean, cov)), out_sharding)
