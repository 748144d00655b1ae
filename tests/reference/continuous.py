"""The continuous samplers that have no gamma in them."""

import math

from .ars import turned
from .draws import elementwise
from .elementary import atan, exp, expm1, log
from .floats import clamp, floor
from .pcg32 import Next
from .threefry import open_unit_of
from .variates import (
    fine_open_unit,
    first_accepted,
    grown,
    half_variance_normal,
    log_unit,
    placed,
    saturated,
    scaled,
    signed,
    standard_cauchy,
    standard_normal,
)

TURN_PARTS = [float.fromhex(x) for x in ("0x1.921fb5p2", "0x1.110b46p-24", "0x1.1a62633145c07p-52")]


@elementwise(infinite_with="scale")
def exponential(at, scale=1.0):
    if isinstance(at, Next):
        return scaled(log(1 - at.unit()), scale)
    return scaled(log_unit(at, 0), scale)


@elementwise(infinite_with="scale")
def rayleigh(at, scale=1.0):
    return scaled(math.sqrt(log_unit(at, 0) * -2), scale)


@elementwise()
def gumbel(at, loc=0.0, scale=1.0):
    return placed(-log(-log_unit(at, 0)), loc, scale)


@elementwise(infinite_with="scale")
def weibull(at, a, scale=1.0):
    if a == 0:
        return 0.0
    x = grown(abs(scale), log(-log_unit(at, 0)) / a)
    return x if scale == math.inf else saturated(x)


@elementwise()
def pareto(at, a):
    return saturated(expm1(-log_unit(at, 0) / a))


@elementwise()
def power(at, a):
    return exp(log_unit(at, 0) / a) if a > 0 else 0.0


@elementwise()
def lognormal(at, mean=0.0, sigma=1.0):
    return saturated(exp(placed(standard_normal(at, 0), mean, sigma)))


@elementwise()
def cauchy(at, loc=0.0, scale=1.0):
    return placed(standard_cauchy(at, 0), loc, scale)


@elementwise()
def laplace(at, loc=0.0, scale=1.0):
    return placed(signed(at, 0, log_unit(at, 0)), loc, scale)


@elementwise()
def logistic(at, loc=0.0, scale=1.0):
    u = fine_open_unit(at, 0)
    return placed(signed(at, 0, log(u / (2 - u))), loc, scale)


def inside(x, lower, upper):
    """As clamp, but a zero that equals a bound takes that bound's sign."""
    x = x if x < upper else upper
    return x if x > lower else lower


@elementwise(bounds=lambda left, mode, right: (left, right))
def triangular(at, left, mode, right):
    halved = math.isinf(right - left)
    a, m, b = (x * 0.5 if halved else x for x in (left, mode, right))
    divisor = b - a if a < b else 1.0
    u, share_below = at.open_unit(0), (m - a) / divisor
    if u < share_below:
        end, step = left, math.sqrt(u * share_below) * (b - a)
    else:
        end, step = right, -math.sqrt((1 - u) * ((b - m) / divisor)) * (b - a)
    return inside((end + step) + step * float(halved), left, right)


@elementwise()
def wald(at, mean, scale):
    if mean == 0 or scale == 0:
        return 0.0
    mean = min(saturated(mean), scale * 2.0**200)
    y = half_variance_normal(at, 0)
    w = (y * y) * (mean / scale)
    r = (w + math.sqrt(w * (w + 2))) + 1
    if fine_open_unit(at, 1) * (r + 1) < 1:
        return saturated(mean * r)
    return mean / r


def fall(peak, offset):
    return offset * (peak + offset * 0.5)


def scaled_and_shifted(z, loc, scale):
    return saturated(saturated(z) * scale - (0.0 - loc))


def placed_bounds(lower, upper, loc=0.0, scale=1.0):
    return scaled_and_shifted(lower, loc, scale), scaled_and_shifted(upper, loc, scale)


@elementwise(bounds=placed_bounds)
def truncated_normal(at, lower, upper, loc=0.0, scale=1.0):
    return scaled_and_shifted(standard_truncated_normal(at, lower, upper), loc, scale)


def standard_truncated_normal(at, lower, upper):
    low, high, sign = (-upper, -lower, -1) if -lower > upper else (lower, upper, 1)
    peak = max(low, 0.0)

    def from_uniform(at):
        step = open_unit_of(turned(at, 0, sign < 0)) * (high - low)
        x = low + step
        return x if x < high else high, fall(peak, step + min(low, 0.0)) <= -log_unit(at, 1)

    def from_normal(at):
        z = standard_normal(at, 0, sign < 0)
        return clamp(z, low, high), low <= z <= high

    def from_exponential(at):
        half = low * 0.5
        mean = 1 / (half + math.sqrt(half * half + 1))
        step = -log_unit(at, 0, sign < 0) * mean
        near = (step - mean) * (step - mean) <= log_unit(at, 1) * -2
        return min(low + step, high), near and step <= high - low

    if fall(peak, high - peak) <= 1:
        return sign * first_accepted(at, from_uniform, 2, 128)
    if low < -0.25:
        return sign * first_accepted(at, from_normal, 1, 128)
    return sign * first_accepted(at, from_exponential, 2, 128)


@elementwise()
def vonmises(at, mu, kappa):
    turns = floor(mu * float.fromhex("0x1.45f306dc9c883p-3") + 0.5)
    for part in TURN_PARTS:
        mu -= turns * part
    h = 0.125 / (math.sqrt(kappa * kappa + 0.25) + kappa) + 0.25
    q = math.sqrt(h) / math.sqrt(h + kappa)
    m = 2 * h * (1.0 if kappa == math.inf else kappa / (h + kappa))

    def half_angle_tangent(at):
        c = standard_cauchy(at, 0)
        t = c * q
        g = 2 * h + m * (c * c) / (t * t + 1)
        return t, fine_open_unit(at, 1) <= g * exp(max(1 - g, -512.0))

    angle = 2 * atan(first_accepted(at, half_angle_tangent, 2, 96)) + mu
    if abs(angle) > math.pi:
        return angle - math.copysign(2 * math.pi, angle)
    return angle
