"""The spec's quantile functions. Each takes u, and then its sampler's parameters."""

import math

from .beta_tails import Beta
from .elementary import ROOT_HALF, exp, expm1, log, log1p
from .floats import clamp, floor
from .special import erf_and_log_erfc, erfinv_with_gap, exact_product, exact_sum

ROOT_TWO = 2 * ROOT_HALF
ENDLESS = 2.0**128  # a shape that stands for infinity
ROUGH, FINE = 2.0**-16, 2.0**-52
MOST_ROUNDS = 64
TIE = 2.0**-46


def stretched(x, scale):
    return x * scale if scale != 0 else 0.0


def standard_normal(u):
    return ROOT_TWO * erfinv_with_gap(2 * u - 1, 2 * min(u, 1 - u)) if 0 < u < 1 else end(u)


def end(u):
    return math.inf if u == 1 else -math.inf


def normal(u, loc, scale):
    return stretched(standard_normal(u), scale) + loc


def lognormal(u, mean, sigma):
    return exp(normal(u, mean, sigma))


def exponential(u, scale):
    return stretched(abs(log1p(-u)), scale)


def weibull(u, a, scale):
    return stretched(exp(log(abs(log1p(-u))) / a), scale)


def truncated_normal(u, lower, upper, loc, scale):
    if u in (0, 1):
        return stretched(upper if u == 1 else lower, scale) + loc
    low, high = (clamp(x, -(2.0**500), 2.0**500) * ROOT_HALF for x in (lower, upper))
    erf_low, erf_high = erf_and_log_erfc(low)[0], erf_and_log_erfc(high)[0]
    if 0.25 <= u <= 0.75:
        erf = (erf_low + erf_high) * 0.5 + (u - 0.5) * (erf_high - erf_low)
    else:
        erf = (1 - u) * erf_low + u * erf_high
    side = -1.0 if erf < 0 else 1.0
    first = log1p(-u) + erf_and_log_erfc(side * low)[1]
    second = log(u) + erf_and_log_erfc(side * high)[1]
    log_gap = max(first, second) + log1p(exp(max(-abs(first - second), -64.0)))
    z = ROOT_TWO * erfinv_with_gap(erf, exp(log_gap), log_gap)
    return stretched(clamp(z, lower, upper), scale) + loc


def asymptote(law, a, b):
    return (log(a / law.height) - law.level) - law.r * log1p(a / b)


def first_guess(law, z, below, log_below, log_above):
    """For a <= b."""
    a, b, r = law.a, law.b, law.r
    lowest = (log_below + asymptote(law, a, b)) / a
    highest = -(log_above + asymptote(law, b, a)) / b
    if b < 0.5:
        return lowest if below * r < b else max(highest, lowest)
    p, q = 1 / (9 * a), 1 / (9 * b)
    divisor = (1 - q) * (1 - q) - q * (z * z)
    if not divisor > 0:
        return max(highest, lowest) if z > 0 else lowest
    root = ((1 - p) * (1 - q) + z * math.sqrt(p * divisor + q * ((1 - p) * (1 - p)))) / divisor
    return max(min(3 * log(max(root, 0.0)), highest), lowest)


def improved(law, s, log_below, log_above, tolerance):
    a, b, r = law.a, law.b, law.r
    near = clamp(s, -500.0, 500.0)
    odds = a * exp(near)
    inverse = 1 / (odds + b)
    x, y = odds * inverse, b * inverse
    excess = a - r * x if x < y else r * y - b
    beyond = (a if s < 0 else b) * abs(s - near)
    is_lower, log_tail, slope = law.tail(x, y, excess, tolerance, beyond)
    newton = ((log_below if is_lower else log_above) - log_tail) / slope
    bend = (excess if is_lower else -excess) - slope
    third = (bend * (bend + 2 * slope) + 2 * ((r * x) * y)) * (newton * newton) * (1 / 12)
    step = newton / max((1 + (bend * newton) * 0.5) - clamp(third, -0.25, 0.25), 0.5)
    return s + step if is_lower else s - step


def log_ratio(a, b, below, above):
    """The logarithm of the odds over a / b, where a beta has these two tails."""
    if below == 0 or above == 0:
        return end(above == 0)
    if a > b:
        return -log_ratio(b, a, above, below)
    least = min(below, above)
    logs = log(least), log1p(-least)
    log_below, log_above = logs if below <= above else reversed(logs)
    z = standard_normal(least)
    law = Beta(a, b)
    s = first_guess(law, z if below <= above else -z, below, log_below, log_above)
    tolerance = ROUGH if a < 256 else FINE
    for _ in range(MOST_ROUNDS):
        s, before = improved(law, s, log_below, log_above, tolerance), s
        if tolerance == FINE and not ((s - before) * (s - before)) * (1 + a) > 2.0**-26:
            break
        tolerance = FINE
    return s


def gamma(u, shape, scale):
    return stretched(shape * exp(log_ratio(shape, ENDLESS, u, 1 - u)), scale) if shape else 0.0


def chisquare(u, df):
    return gamma(u, df * 0.5, 2.0)


def beta(u, a, b):
    odds = a * exp(min(log_ratio(a, b, u, 1 - u), 500.0))
    return odds / (odds + b)


def standard_t(u, df):
    s = log_ratio(0.5, min(df * 0.5, ENDLESS), abs(2 * u - 1), 2 * min(u, 1 - u))
    return math.copysign(exp(s * 0.5), u - 0.5)


class Count:
    """mass(k + 1) / mass(k) = (n + sign k) x / (k + 1), and over y too where sign is -1."""

    def __init__(self, n, sign, x, y):
        self.n, self.sign, self.x, self.y = n, sign, x, y
        self.divisor = y if sign < 0 else 1.0
        self.rate = x / self.divisor
        self.mean = n * x if sign < 0 else (n * x) / y
        self.deviation = math.sqrt(self.mean * y if sign < 0 else self.mean / y)
        self.skew = y - x if sign < 0 else (1 + x) / y

    def summed(self, u, log_first):
        term = exp(log_first)
        left, k = u * (1 - TIE) - term, 0
        while left > 0 and k < 160:
            term *= (self.n + self.sign * k) * self.rate
            k += 1
            left = left * k - term
        return k

    def move(self, k, log_below, log_above):
        """The answer is k plus this, if it is 0 or 1. Otherwise it is where to look next."""
        x, y = self.x, self.y
        a, b = k + 1, self.n - k if self.sign < 0 else self.n
        r, r_low = exact_sum(a, b)
        high, low = exact_product(r, min(x, y))
        excess = (((a if x < y else b) - high) - low) - r_low * min(x, y)
        is_above, log_tail, slope = Beta(a, b).tail(x, y, excess if x < y else -excess, FINE)
        here, after = slope / ((self.n + self.sign * k) * x), slope / (a * self.divisor)
        h = (log_above if is_above else log_below) - log_tail
        surplus = expm1(h) if is_above else -expm1(h)
        if h > -7 and -after <= surplus < here:
            return 0.0 if surplus >= 0 else 1.0
        steps = floor((-h if is_above else h) / log1p(here if is_above else after))
        return min(steps, -1.0) if surplus >= 0 else max(steps + 1, 2.0)

    def searched(self, u):
        least, most = 0.0, self.n if self.sign < 0 else 2.0**53 - 1
        lean = self.skew / (6 * self.deviation)
        v = standard_normal(u) - lean
        k = floor(self.mean + (self.deviation * v) * (1 + (lean * v) * (1 + (lean * v) * (1 / 3))))
        for done in range(MOST_ROUNDS):
            k = clamp(k, least, most - 1) if done < 10 else least + floor((most - least) * 0.5)
            move = self.move(k, log(u) - TIE, log1p(-u) + TIE)
            if move >= 0:
                least = k + min(move, 1.0)
            if move <= 1:
                most = k + max(move, 0.0)
            if least == most:
                break
            k += move if move < 0 else move - 1
        return least

    def quantile(self, u):
        if u == 0 or self.mean < 2.0**-60:
            return 0
        log_y = log1p(-self.x) if self.x < self.y else log(self.y)
        reach = (self.mean + 4 * self.deviation) + 8 * self.skew
        if reach <= 128 and self.n * log_y >= -64 and u <= 1 - 2.0**-12:
            return self.summed(u, self.n * log_y)
        return int(self.searched(u))


def poisson(u, lam):
    return Count(ENDLESS, 1.0, lam / ENDLESS, 1.0).quantile(u)


def binomial(u, n, p):
    if p == 1 or (u == 1 and p > 0):
        return int(n)
    return Count(n, -1.0, p, 1 - p).quantile(u)


def negative_binomial(u, n, p):
    return Count(n, 1.0, 1 - p, p).quantile(u)
