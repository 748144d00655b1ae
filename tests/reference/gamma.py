"""Gamma variates, and the samplers that are made of them."""

import math

from .ars import is_ars
from .draws import elementwise
from .elementary import exp, log, log1p
from .floats import divide
from .variates import (
    first_accepted,
    grow_a_step,
    grown,
    half_variance_normal,
    log_unit,
    saturated,
    scaled,
    standard_normal,
)

GAMMA_BLOCKS = 64


def accepts(d, y, t, u):
    if (y * t) * (y * t) < (u * 6) * min(t + 1, 1.0):
        return True
    cubic = t * (3 - t * (1.5 - t))
    return log1p(-u) < d * (log1p(max(t, -1.0)) * 3 - cubic)


def candidate(d, t):
    if d > 2.0**32:
        return d + (d * t) * (t * (t + 3) + 3)
    return (d * (t + 1)) * ((t + 1) * (t + 1))


def gamma_core(at, shape):
    if shape == 1 and not is_ars(at):
        return -log_unit(at, 0)
    d = shape + 2 / 3 if shape < 1 else shape - 1 / 3
    slope = (math.sqrt(2) / 3) / math.sqrt(d)
    value = d
    for j in range(0, 62, 2):
        y = half_variance_normal(at, j)
        t = y * slope
        u = at.block(j + 1 if is_ars(at) else j) % 4096 / 4096 + at.open_unit(j + 1) / 4096
        if accepts(d, y, t, u):
            value = candidate(d, t)
            break
    return value


def gamma_boost(at, shape):
    return divide(log_unit(at, 62), abs(shape)) if shape < 1 else 0.0


def standard_gamma(at, shape):
    return grown(gamma_core(at, shape), gamma_boost(at, shape))


def standard_loggamma(at, shape):
    return saturated(log(gamma_core(at, shape)) + gamma_boost(at, shape))


@elementwise(infinite_with="scale")
def gamma(at, shape, scale=1.0):
    x, rest = grow_a_step(gamma_core(at, shape), gamma_boost(at, shape))
    return grown(scaled(x, scale), rest)


@elementwise()
def loggamma(at, shape):
    return standard_loggamma(at, shape)


@elementwise()
def chisquare(at, df):
    return gamma(at, df * 0.5, 2.0)


def core_over_shape(at, shape):
    return gamma_core(at, shape) / max(shape, 2.0**-200)


@elementwise()
def standard_t(at, df):
    df = saturated(df)
    x = standard_normal(at, GAMMA_BLOCKS) / math.sqrt(core_over_shape(at, df * 0.5))
    return saturated(grown(x, gamma_boost(at, df * 0.5) * -0.5))


def raised(a, b):
    if max(a, b) < 2.0**-800:
        return a * 2.0**200, b * 2.0**200
    return a, b


def ratio(at, core, a, b):
    second = at.offset(GAMMA_BLOCKS)
    return grown(core(at, a) / core(second, b), gamma_boost(at, a) - gamma_boost(second, b))


@elementwise()
def beta(at, a, b):
    if min(a, b) == 0 or max(a, b) == math.inf:
        return float(a > b)
    a, b = raised(a, b)

    def from_powers(at):
        log_x, log_y = log_unit(at, 0) / a, log_unit(at, 1) / b
        r = exp(min(log_x, log_y) - max(log_x, log_y))
        value = 1 - r / (r + 1) if log_x > log_y else r / (r + 1)
        return value, exp(max(log_x, log_y)) * (r + 1) <= 1

    if max(a, b) < 1 and not is_ars(at):
        return first_accepted(at, from_powers, 2, 128)
    odds = ratio(at, gamma_core, a, b)
    if odds > 1:
        return 1 - 1 / (odds + 1)
    return odds / (odds + 1)


@elementwise()
def f(at, dfnum, dfden):
    if dfnum == 0:
        return 0.0
    dfnum, dfden = raised(saturated(dfnum), saturated(dfden))
    return saturated(ratio(at, core_over_shape, dfnum * 0.5, dfden * 0.5))
