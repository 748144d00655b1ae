"""The discrete samplers. Parameters come as floats, and results leave as ints."""

import itertools
import math
from collections.abc import Callable
from dataclasses import dataclass

from .ars import is_ars, turned
from .draws import elementwise
from .elementary import exp, expm1, log, log1p
from .floats import floor, from_bits
from .gamma import GAMMA_BLOCKS, standard_gamma
from .saddle_point import LOG_TWO, surprise
from .threefry import fine_unit_of, open_unit_of
from .variates import log_unit, saturated

SEARCH_LIMIT, URN_SEARCH_LIMIT = 32, 10
SEARCH_TRIES, HAT_TRIES, URN_TRIES, ZIPF_TRIES = 4, 71, 144, 80
BINOMIAL_BLOCKS = HAT_BLOCKS = 2 * HAT_TRIES + 1
LARGEST_RATE = 9.223e18
URN_PEAK = 1.02
LONG_WAIT = 2**28


def first_result(results):
    """None stands for a rejection. If there is nothing else, the result is 0."""
    return next((int(result) for result in results if result is not None), 0)


def first_accepted(at, attempt, blocks_per_try, tries):
    return first_result(attempt(at.offset(t * blocks_per_try)) for t in range(tries))


def start_from_log(log_zero):
    zero = exp(log_zero)
    return zero if zero < 0.5 else expm1(log_zero)


def search(at, start, growth, turn=False):
    """`start` is P(0) if positive, else P(0) - 1."""
    zero, nonzero = (start, 1 - start) if start > 0 else (start + 1, -start)

    def attempt(at):
        mass, excess = zero, nonzero - fine_unit_of(turned(at, 0, turn))
        for k in range(128):
            if excess <= 0:
                return k
            mass *= growth(k)
            excess = excess * (k + 1) - mass
        return None

    return first_accepted(at, attempt, 1, SEARCH_TRIES)


@dataclass
class Hat:
    """Transformed rejection. `log_mass` takes an offset from floor(mean)."""

    mean: float
    shift: float
    a: float
    b: float
    levels: float
    scale: float
    log_mass: Callable

    def candidate(self, u):
        """Its offset, and the slope there."""
        margin = max(0.5 - abs(u), 2.0**-53)
        bend = self.a / margin
        offset = floor((2 * bend + self.b) * u + (self.mean % 1 + self.shift))
        return offset, bend / margin + self.b

    def point(self, at, turn):
        """ARS's u and level."""
        return 0.5 - open_unit_of(turned(at, 0, turn)), at.open_unit(1) * self.levels

    def in_box(self, at, turn):
        if is_ars(at):
            u, level = self.point(at, turn)
            return self.candidate(u)[0] if abs(u) <= 0.43 and level <= 1 else None
        first = at.unit(0) * self.levels
        return self.candidate(first - 0.43)[0] if first <= 0.86 else None

    def beyond_box(self, at, turn):
        first, second = at.unit(0) * self.levels, at.open_unit(1)
        if is_ars(at):
            u, level = self.point(at, turn)
        elif first >= 1:
            u, level = second - 0.5, first
        else:
            u, level = (-0.5 if first < 0.93 else 0.5) - (first - 0.93), second
        offset, slope = self.candidate(u)
        return offset if level * self.scale <= exp(self.log_mass(offset)) * slope else None

    def sample(self, at, turn=False):
        """Each try has two steps, but for one more at the end that has only the first."""
        steps = (
            self.beyond_box(at.offset(j - 1), turn) if j % 2 else self.in_box(at.offset(j), turn)
            for j in range(HAT_BLOCKS)
        )
        return math.floor(self.mean) + first_result(steps)


def poisson_hat(lam):
    def log_mass(offset):
        return -surprise(floor(lam) + offset, lam, offset - lam % 1)

    deviation = math.sqrt(lam)
    b = deviation * 2.53 + 0.931
    box = 0.9277 - 3.6224 / (b - 2)
    area = 1.1239 + 1.1328 / (b - 3.4)
    scale = (area * (deviation * float.fromhex("0x1.40d931ff62706p1"))) * box
    return Hat(lam, 0.445, b * 0.02483 - 0.059, b, 1 / box, scale, log_mass)


@elementwise()
def poisson(at, lam=1.0):
    if lam < SEARCH_LIMIT:
        return search(at, start_from_log(-lam), lambda k: lam)
    return poisson_hat(lam).sample(at)


@elementwise()
def negative_binomial(at, n, p):
    rate = standard_gamma(at, n) * ((1 - p) / p)
    return poisson(at.offset(GAMMA_BLOCKS), min(rate, LARGEST_RATE))


def binomial_hat(n, p):
    mean = n * p

    def log_mass(offset):
        k = floor(mean) + offset
        return -(surprise(k, mean, k - mean) + surprise(n - k, n - mean, mean - k))

    deviation = math.sqrt(mean * (1 - p))
    b = deviation * 2.53 + 1.15
    box = 0.92 - 4.2 / b
    scale = ((2.83 + 5.1 / b) * deviation) * box
    return Hat(mean, 0.5, (b * 0.0248 - 0.0873) + p * 0.01, b, 1 / box, scale, log_mass)


def count_successes(at, n, p, turn):
    if n == 1:
        return int(at.unit_of(turned(at, 0, turn)) < p)
    if p > 0.5:
        return int(n) - count_successes(at, n, 1 - p, not turn)
    if n * p < SEARCH_LIMIT:
        odds = p / (1 - p)
        return search(at, start_from_log(log1p(-p) * n), lambda k: (n - k) * odds, turn)
    return binomial_hat(n, p).sample(at, turn)


@elementwise()
def binomial(at, n, p):
    return count_successes(at, n, p, False)


class Overlap:
    """Of two random sets, neither of which holds more than half of `total` items."""

    def __init__(self, one, other, total, turn=False):
        self.turn = turn
        self.fewer, self.more, self.total = min(one, other), max(one, other), total
        self.rest = total - one - other
        self.mean = one * other / max(total, 1)

    def sample(self, at):
        if self.mean < URN_SEARCH_LIMIT:
            return self.search(at)
        return math.floor(self.mean) + first_accepted(at, self.attempt, 2, URN_TRIES)

    def search(self, at):
        def up(k):
            return (self.fewer - k) * (self.more - k)

        def down(k):
            return self.rest + (k + 1)

        term, total = 1.0, 0.0
        for k in itertools.count():
            term *= up(k) / (down(k) * (k + 1))
            if total + term == total:
                break
            total += term
        start = (1 if total > 1 else -total) / (total + 1)
        return search(at, start, lambda k: up(k) / down(k), self.turn)

    def log_mass(self, offset):
        k, mean = floor(self.mean) + offset, self.mean
        both = surprise(k, mean, k - mean)
        neither = surprise(self.rest + k, self.rest + mean, k - mean)
        alone = [surprise(size - k, size - mean, mean - k) for size in (self.fewer, self.more)]
        return -((both + neither) + (alone[0] + alone[1]))

    def reach(self):
        outside = (self.total - self.fewer) * (self.total - self.more)
        variance = (self.mean * outside) / (self.total * (self.total - 1))
        return math.sqrt(variance + 0.5) * 0.8577638849607068 + 0.4494580810294494

    def attempt(self, at):
        if is_ars(at):
            u, v = at.open_unit(1), 1 - 2 * open_unit_of(turned(at, 0, self.turn))
        else:
            u, v = at.open_unit(0), 2 * at.open_unit(1) - 1
        offset = floor(v * self.reach() / u + (self.mean % 1 + 0.5))
        return offset if (u * u) * URN_PEAK <= exp(self.log_mass(offset)) else None


def count_good(at, ngood, nbad, nsample, turn):
    total = ngood + nbad
    if nsample > total - nsample:
        return int(ngood) - count_good(at, ngood, nbad, total - nsample, not turn)
    if ngood > nbad:
        return int(nsample) - count_good(at, nbad, ngood, nsample, not turn)
    return Overlap(ngood, nsample, total, turn).sample(at)


@elementwise()
def hypergeometric(at, ngood, nbad, nsample):
    return count_good(at, ngood, nbad, nsample, False)


def cut_geometric(at, j, log_ratio, bound):
    scaled = log1p(at.open_unit(j) * expm1(log_ratio * bound)) * (1 / log_ratio)
    return min(math.floor(scaled), bound - 1)


def long_wait(at, log_ratio):
    failures = log_unit(at, 0) * (1 / log_ratio)
    quotient = math.floor(min(failures, LARGEST_RATE) / LONG_WAIT)
    return quotient * LONG_WAIT + cut_geometric(at, 1, log_ratio, LONG_WAIT) + 1


@elementwise()
def geometric(at, p):
    log_ratio = log1p(-p)
    if p < 1 / LONG_WAIT:
        return long_wait(at, log_ratio)
    return math.floor(log_unit(at, 0) * (1 / log_ratio)) + 1


@elementwise()
def zipf(at, a):
    a = saturated(a)
    for t in range(ZIPF_TRIES):
        octave = cut_geometric(at, 3 * t, (1 - a) * LOG_TWO, 63)
        within = at.block(3 * t + 1) >> (64 - octave)
        ratio = from_bits(1023 << 52 | within << 52 >> octave)
        if -log_unit(at, 3 * t + 2) >= log(ratio) * a:
            break
    return 2**octave + within


@elementwise()
def rademacher(at):
    return 1 if at.random() < 0.5 else -1
