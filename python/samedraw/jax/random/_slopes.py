"""How a real value moves with each parameter of its sampler, for gradients.

A value keeps its place in the distribution as a parameter moves (Figurnov, Mohamed and Mnih,
"Implicit reparameterization gradients", 2018). So the slopes follow from the value itself, however
it was drawn. A value that is a ratio of gammas moves as they do. Their scale is independent of the
ratio, so it is drawn afresh, which gives the slopes the same law as the sampler's own gammas would.
"""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

import jax
import jax.numpy as jnp
import numpy as np
from jax.scipy.special import digamma, log_ndtr

from .._placement import replicated
from .._plans import Array
from ._calls import sample

# A factor for each value, or a linear function of the parameter's change. None stands for a
# parameter that samedraw.jax.random only gives as a constant.
Slopes: TypeAlias = Sequence[Array | Callable[[Array], Array] | None]

_SPARE_CHILD = 2**32 - 1


class Drawn(NamedTuple):
    key: jax.Array
    x: Array

    def again(self, name: str, *params: float) -> Array:
        """The same draw, with other parameters."""
        return sample(self.key, name, self.x.shape, self.x.dtype, *params)

    def spare_loggamma(self, a: Array, shape: Sequence[int]) -> Array:
        child = jax.random.fold_in(self.key, _SPARE_CHILD)
        return sample(child, "loggamma", shape, self.x.dtype, a)


def _of_loggamma(a: Array, log_x: Array) -> Array:
    """Where x underflows, its distribution function is x^a / gamma(a + 1) to the last bit."""
    x = jnp.exp(jnp.maximum(log_x, -40))
    usual = jax.lax.random_gamma_grad(*jnp.broadcast_arrays(a, x)) / x
    return jnp.where(log_x > -40, usual, (digamma(a + 1) - log_x) / a)


def _times(weight: Array, slope: Array) -> Array:
    """A value that has rounded to the end of its range stays there. XLA flushes subnormals."""
    return weight * jnp.where(abs(weight) < 4 * jnp.finfo(weight.dtype).tiny, 0, slope)


def _share(part: Array, whole: Array) -> Array:
    """A half, where the whole is 0."""
    return jnp.where(whole == 0, 0.5, part / jnp.where(whole == 0, 1, whole))


def _uniform(d: Drawn, low: Array, high: Array) -> Slopes:
    unit = d.again("uniform", 0, 1)
    return 1 - unit, unit


def _gamma(d: Drawn, a: Array, _: Array) -> Slopes:
    return _times(d.x, _of_loggamma(a, jnp.log(d.x))), None


def _chisquare(d: Drawn, df: Array) -> Slopes:
    return (_times(d.x / 2, _of_loggamma(df / 2, jnp.log(d.x / 2))),)


def _beta(d: Drawn, a: Array, b: Array) -> Slopes:
    log_sum, spread = d.spare_loggamma(a + b, d.x.shape), d.x * (1 - d.x)
    return (
        _times(spread, _of_loggamma(a, log_sum + jnp.log(d.x))),
        _times(-spread, _of_loggamma(b, log_sum + jnp.log1p(-d.x))),
    )


def _dirichlet(d: Drawn, alpha: Array) -> Slopes:
    log_sum = d.spare_loggamma(alpha.sum(-1, keepdims=True), (*d.x.shape[:-1], 1))
    growth = _times(d.x, _of_loggamma(alpha, log_sum + jnp.log(d.x)))
    return (lambda change: growth * change - d.x * (growth * change).sum(-1, keepdims=True),)


def _standard_t(d: Drawn, df: Array) -> Slopes:
    """x is z * sqrt(df / 2 / g). Given x, g is gamma((df + 1) / 2) at the rate 1 + x^2 / df."""
    log_rate = jax.nn.softplus(2 * jnp.log(abs(d.x)) - jnp.log(df))  # x^2 may overflow
    log_g = d.spare_loggamma((df + 1) / 2, d.x.shape) - log_rate
    return (d.x / 2 * (1 / df - _of_loggamma(df / 2, log_g) / 2),)


def _f(d: Drawn, dfnum: Array, dfden: Array) -> Slopes:
    log_ratio = jnp.log(d.x) + jnp.log(dfnum) - jnp.log(dfden)
    log_below = d.spare_loggamma((dfnum + dfden) / 2, d.x.shape) - jax.nn.softplus(log_ratio)
    log_above = log_below + log_ratio
    return (
        _times(d.x, _of_loggamma(dfnum / 2, log_above) / 2 - 1 / dfnum),
        d.x * (1 / dfden - _of_loggamma(dfden / 2, log_below) / 2),
    )


def _log_mass(lower: Array, upper: Array) -> Array:
    """Of the standard normal between the bounds. log_ndtr is accurate only in the lower tail."""
    mirrored = lower > 0
    top = log_ndtr(jnp.where(mirrored, -lower, upper))
    return top + jnp.log(-jnp.expm1(log_ndtr(jnp.where(mirrored, -upper, lower)) - top))


def _truncated_normal(d: Drawn, lower: Array, upper: Array, *_: Array) -> Slopes:
    x, whole = jnp.clip(d.x, lower, upper), _log_mass(lower, upper)
    slopes = (
        jnp.exp((x - lower) * (x + lower) / 2 + _log_mass(x, upper) - whole),
        jnp.exp((x - upper) * (x + upper) / 2 + _log_mass(lower, x) - whole),
    )
    # In a narrow interval the masses are lost to rounding, but the density is flat.
    is_flat = (upper - lower) * (1 + abs(x)) < 8 * jnp.finfo(x.dtype).eps ** 0.5
    share = _share(jnp.where(is_flat, x - lower, 0), upper - lower)
    return jnp.where(is_flat, 1 - share, slopes[0]), jnp.where(is_flat, share, slopes[1])


def _triangular(d: Drawn, left: Array, mode: Array, right: Array) -> Slopes:
    rising = (d.x < mode) | (mode == right)
    near = jnp.where(rising, left, right)
    by_mode = _share(d.x - near, mode - near) / 2
    by_far = _share(abs(d.x - near), right - left) / 2
    by_near = 1 - by_mode - by_far
    return jnp.where(rising, by_near, by_far), by_mode, jnp.where(rising, by_far, by_near)


def _wald(d: Drawn, mean: Array, _: Array) -> Slopes:
    """For the scale 1."""
    b = (d.x / mean + 1) / jnp.sqrt(d.x)
    inverse_square = 1 / b**2
    series = 1 - inverse_square * (1 - 3 * inverse_square * (1 - 5 * inverse_square))
    direct = math.sqrt(2 * math.pi) * jnp.exp(log_ndtr(-b) + b**2 / 2)
    mills_ratio = jnp.where(b > 20, series / b, direct)  # the logarithms cancel in the tail
    return 2 * (d.x / mean) ** 2 * mills_ratio / jnp.sqrt(d.x), None


def _weibull(d: Drawn, a: Array, _: Array) -> Slopes:
    wait = d.again("weibull", 1, 1)
    return _times(-d.x, jnp.log(wait) / a**2), wait ** (1 / a)


def _multivariate_normal(d: Drawn, mean: Array, cov: Array) -> Slopes:
    *size, components = d.x.shape
    standard = np.zeros(components), np.eye(components)  # x - mean would lose its digits
    unit = sample(d.key, "multivariate_normal", size, d.x.dtype, *standard)

    def by_cov(change: Array) -> Array:
        _, moved = jax.jvp(jnp.linalg.cholesky, (replicated(cov),), (replicated(change),))
        return jnp.einsum("...ij,...j->...i", moved, unit)

    return 1, by_cov


SLOPES: dict[str, Callable[..., Slopes]] = {
    "beta": _beta,
    "chisquare": _chisquare,
    "dirichlet": _dirichlet,
    "f": _f,
    "gamma": _gamma,
    "loggamma": lambda d, a: (_of_loggamma(a, d.x),),
    "lognormal": lambda d, *_: (None, d.x * jnp.log(d.again("lognormal", 0, 1))),
    "multivariate_normal": _multivariate_normal,
    "pareto": lambda d, b: (-(1 + d.x) * jnp.log1p(d.x) / b,),
    "rayleigh": lambda d, _: (d.again("rayleigh", 1),),
    "standard_t": _standard_t,
    "triangular": _triangular,
    "truncated_normal": _truncated_normal,
    "uniform": _uniform,
    "wald": _wald,
    "weibull": _weibull,
}
