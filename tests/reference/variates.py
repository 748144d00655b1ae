"""Standard variates, and the ways that continuous samplers scale them."""

import math

from .ars import is_ars, turned
from .elementary import erfinv, exp, log, sincos
from .floats import LARGEST, clamp
from .threefry import fine_open_unit_of
from .ziggurat import EXPONENTIAL, NORMAL, ziggurat


def saturated(x):
    return clamp(x, -LARGEST, LARGEST)


def fine_open_unit(at, j):
    return fine_open_unit_of(at.block(j))


def log_unit(at, j, turn=False):
    """Minus a standard exponential."""
    if is_ars(at):
        return -ziggurat(EXPONENTIAL, at, j, turned(at, j, turn))
    return log(fine_open_unit(at, j))


def half_variance_normal(at, j):
    if is_ars(at):
        return standard_normal(at, j) * math.sqrt(0.5)
    return erfinv(2 * at.open_unit(j) - 1)


def standard_normal(at, j, turn=False):
    if is_ars(at):
        return ziggurat(NORMAL, at, j, turned(at, j, turn))
    return half_variance_normal(at, j) * math.sqrt(2)


def signed(at, j, x):
    return -x if at.block(j) % 2 else x


def standard_cauchy(at, j):
    sine, cosine = sincos(fine_open_unit(at, j) * (math.pi / 2))
    return signed(at, j, cosine / sine)


def scaled(x, scale):
    return abs(x * scale) if scale == math.inf else saturated(abs(x * scale))


def placed(x, loc, scale):
    total = x * scale + loc
    if math.isinf(total):
        return saturated((x * (scale * 0.5) + loc * 0.5) * 2)
    return total


def grow_a_step(x, exponent):
    step = clamp(exponent, -512.0, 512.0)
    return x * exp(step), exponent - step


def grown(x, exponent):
    for _ in range(3):
        x, exponent = grow_a_step(x, exponent)
    return x


def first_accepted(at, attempt, blocks_per_try, tries):
    for t in range(tries):
        value, accepted = attempt(at.offset(t * blocks_per_try))
        if accepted:
            break
    return value
