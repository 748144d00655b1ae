"""The spec's special functions: pow, lgamma, and the error function with its inverse."""

import math

from . import coefficients as c
from .elementary import (
    HALF_ROOT_PI,
    LN2_F64,
    ONE_OVER_LN2,
    ROOT_HALF,
    exp,
    f64,
    log,
    polynomial,
    ratio,
    scaled,
    sincos,
)

ROOT_PI = 2 * HALF_ROOT_PI
ERF_SERIES = [(-1) ** k / (math.factorial(k) * (2 * k + 1)) for k in range(12)]
LOG_SERIES_FROM_5 = [2 / odd for odd in range(5, 27, 2)]
TWO_THIRDS = 2 / 3, 2.0**-53 / 3
LGAMMA_CONSTANT = float.fromhex("0x1.acfe390c97d69p-2")  # (log(2 pi) - 1) / 2


def exact_sum(a, b):
    high = a + b
    part = high - a
    return high, (a - (high - part)) + (b - part)


def split(x):
    spread = x * (2.0**27 + 1)
    high = spread - (spread - x)
    return high, x - high


def exact_product(a, b):
    (a1, a2), (b1, b2) = split(a), split(b)
    high = a * b
    return high, (((a1 * b1 - high) + a1 * b2) + a2 * b1) + a2 * b2


def wide_log(x):
    m, k = math.frexp(x)
    if m < ROOT_HALF:
        m, k = 2 * m, k - 1
    f = m - 1
    d, d_low = exact_sum(2.0, f)
    s = f / d
    back, back_low = exact_product(s, d)
    s_low = (((f - back) - back_low) - s * d_low) / d
    z, z_low = exact_product(s, s)
    cube, cube_low = exact_product(z, s)
    third, third_low = exact_product(cube, TWO_THIRDS[0])
    third_low += (cube_low + z_low * s) * TWO_THIRDS[0] + cube * TWO_THIRDS[1]
    rest = (cube * z) * polynomial(LOG_SERIES_FROM_5, z) + (third_low + (2 * s_low) / (1 - z))
    first, first_low = exact_sum(k * LN2_F64[0], 2 * s)
    second, second_low = exact_sum(first, third)
    return exact_sum(second, ((first_low + second_low) + k * LN2_F64[1]) + rest)


def positive_power(x, y):
    if x in (0, math.inf):
        return math.inf if (x > 1) == (y > 0) else 0.0
    y = max(-(2.0**64), min(2.0**64, y))
    high, low = wide_log(x)
    e, e_low = exact_product(high, y)
    if not -746 <= e <= 710:
        return math.inf if e > 0 else 0.0
    k = round(e * ONE_OVER_LN2)
    head, tail = exact_sum(e - k * LN2_F64[0], (e_low + low * y) - k * LN2_F64[1])
    one, one_low = exact_sum(1.0, head)
    return scaled(one + ((one_low + tail * one) + (head * head) * polynomial(c.EXP_F64, head)), k)


def power(x, y):
    if y == 0 or x == 1:
        return 1.0
    if math.isnan(x) or math.isnan(y):
        return math.nan
    is_whole = math.isinf(y) or y == math.floor(y)
    if -math.inf < x < 0 and not is_whole:
        return math.nan
    size = positive_power(abs(x), y)
    return math.copysign(size, x) if math.isfinite(y) and y % 2 == 1 and is_whole else size


def stirling(x):
    """log Gamma(x + 1) - log(sqrt(2 pi x) (x / e)^x), for x >= 1."""
    r = 1 / x
    return r * ratio(c.STIRLING_P, c.STIRLING_Q, r, f64)


def log_factorial(v):
    """log Gamma(1 + v), for 0 <= v <= 4."""
    return (v * (v - 1)) * ratio(c.LGAMMA_P, c.LGAMMA_Q, v, f64)


def positive_lgamma(x):
    if x < 1:
        return log_factorial(x) - log(x)
    if x <= 5:
        return log_factorial(x - 1) + 0.0
    return (x - 0.5) * (log(x) - 1) + (LGAMMA_CONSTANT + stirling(x))


def lgamma(x):
    if math.isnan(x):
        return x
    if math.isinf(x) or (x <= 0 and x == math.floor(x)):
        return math.inf
    if x > -(2.0**-54):
        return positive_lgamma(abs(x))
    part = -x - math.floor(-x)
    sine = sincos(min(part, 1 - part) * math.pi)[0]
    return -log((-x * sine) / math.pi) - positive_lgamma(-x)


def erfcx(x):
    """exp(x^2) erfc(x), for x >= 0."""
    return ratio(c.ERFCX_P, c.ERFCX_Q, min(x, 2.0**40), f64)


def erf_and_log_erfc(x):
    size = abs(x)
    log_tail = log(erfcx(size)) - x * x
    series = (size * polynomial(ERF_SERIES, x * x)) / HALF_ROOT_PI
    erf = series if size < 0.5 else 1 - exp(log_tail)
    return (-erf, log(1 + erf)) if x < 0 else (erf, log_tail)


def far_erfcinv(log_gap):
    """For a gap below 2^-10."""
    w = math.sqrt(-log_gap)
    if w <= 6:
        return w + ratio(c.ERFINV_TAIL_F64_P, c.ERFINV_TAIL_F64_Q, w, f64)
    x = w - log(w * ROOT_PI) / (2 * w)
    for _ in range(2):
        scaled_tail = erfcx(x)
        x += ((log(scaled_tail) - x * x) - log_gap) * (scaled_tail * HALF_ROOT_PI)
    return x


def erfinv_with_gap(x, gap, log_gap=None):
    """`gap` is 1 - |x|, known to its own precision."""
    if gap < 2**-10:
        return math.copysign(far_erfcinv(log(gap) if log_gap is None else log_gap), x)
    s = math.sqrt(gap * (2 - gap))
    rise = (1 - s) * ratio(c.ERFINV_CENTRE_F64_P, c.ERFINV_CENTRE_F64_Q, s, f64)
    return x * (HALF_ROOT_PI + rise)
