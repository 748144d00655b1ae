"""The samplers that are mixtures: the noncentral chi-square and F, and the logarithmic series."""

import math

from .discrete import LONG_WAIT, long_wait
from .draws import elementwise
from .elementary import expm1, log1p
from .floats import LARGEST, divide
from .gamma import (
    GAMMA_BLOCKS,
    chisquare,
    core_over_shape,
    f,
    gamma,
    gamma_boost,
    raised,
    standard_gamma,
)
from .variates import grown, log_unit, saturated, standard_normal


def shifted_square(at, nonc):
    """None if nothing arrives in time."""
    left = nonc + 2 * log_unit(at, 128)
    if left <= 0:
        return None
    shifted = standard_normal(at, 129) + math.sqrt(left)
    return shifted * shifted


@elementwise()
def noncentral_chisquare(at, df, nonc):
    square = shifted_square(at, nonc)
    if square is None:
        return chisquare(at, df)
    return saturated(gamma(at, df * 0.5 + 0.5, 2.0) + square)


@elementwise()
def noncentral_f(at, dfnum, dfden, nonc):
    square = shifted_square(at, nonc if math.isfinite(dfnum) else 0.0)
    dfnum, dfden = min(dfnum, LARGEST), min(dfden, LARGEST)
    if square is None:
        return f(at, dfnum, dfden)
    a, b = (df * 0.5 for df in raised(dfnum, dfden))
    above = divide(standard_gamma(at, a + 0.5) + square * 0.5, a)
    second = at.offset(GAMMA_BLOCKS)
    return saturated(grown(above / core_over_shape(second, b), -gamma_boost(second, b)))


@elementwise()
def logseries(at, p):
    rate = log1p(divide(1.0, expm1(at.open_unit(2) * -log1p(-abs(p)))))
    if rate < 1 / LONG_WAIT:
        return long_wait(at, -rate)
    return math.floor(-log_unit(at, 0) / rate) + 1
