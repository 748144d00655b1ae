"""The tails of a beta distribution, on which the quantiles of seven distributions rest."""

import math
from fractions import Fraction
from itertools import zip_longest

from .elementary import log
from .saddle_point import deviance
from .special import erfcx, log_factorial, stirling

ORDER = 16
LARGE = 64
MOST_TERMS = 96
ROOT_HALF_PI = float.fromhex("0x1.40d931ff62705p0")


def plus(*polynomials):
    return [sum(terms) for terms in zip_longest(*polynomials, fillvalue=Fraction(0))]


def times(p, q):
    return plus(*([0] * i + [a * b for b in q] for i, a in enumerate(p)))


def expansion_table():
    """The spec's F[n], exactly. Each quantity is a polynomial in the product x0 y0, which for an
    odd power of z (an even one, in w) stands for itself times y0 - x0."""
    square = [Fraction(1), Fraction(-4)]  # of y0 - x0

    def product(p, p_is_odd, q, q_is_odd):
        return times(times(p, q), square) if p_is_odd and q_is_odd else times(p, q)

    w, w2, f = {1: [Fraction(1)]}, {1: [Fraction(0)], 2: [Fraction(1)]}, {0: [Fraction(1)]}
    for n in range(3, ORDER + 3):
        rise = plus(product(w[n - 2], n % 2 == 0, [1], True), times([0, -1], w2[n - 2]))
        w2[n] = times([Fraction(2, n)], rise)
        known = [product(w[j], j % 2 == 0, w[n - j], (n - j) % 2 == 0) for j in range(2, n - 1)]
        w[n - 1] = times([Fraction(1, 2)], plus(w2[n], times([-1], plus([0], *known))))
    for n in range(1, ORDER + 1):
        known = [product(w[j + 1], j % 2, f[n - j], (n - j) % 2) for j in range(1, n + 1)]
        f[n] = times([-1], plus(*known))
    return {n: [float(term) for term in f[n][: n // 2 + 1]] for n in f}


F = expansion_table()


def rest(a):
    return -stirling(a) if a >= 1 else (a * log(a) - a) - log_factorial(a)


def width(a):
    return a * math.tau if a >= 1 else 1.0


def by_expansion(a, b, fall):
    r = a + b
    share, tilt = (a / r) * (b / r), (b - a) / r
    inverse = 1 / (share * r)
    unit, root = math.sqrt(inverse), math.sqrt(fall)
    eta = (root * unit) * -math.sqrt(2)
    g, before, total = 0.0, 0.0, 0.0
    for n in range(ORDER, 0, -1):
        f = 0.0
        for term in reversed(F[n]):
            f = f * share + term
        g, before = (f * tilt if n % 2 else f) + ((n + 1) * inverse) * before, g
        total = total * eta + g
    return 1 / (unit * ((1 + inverse * before) * (ROOT_HALF_PI * erfcx(root)) - unit * total))


def by_fraction(a, b, x, y, excess, tolerance):
    inverse = 1 / (a + 1)
    total = (a * inverse) * (excess + 1)
    for n in range(1, MOST_TERMS + 1):
        w = (n * ((b - n) * x)) * inverse
        numerator = (((a + (n - 1)) * inverse) * (((a + b) + (n - 1)) * x)) * w
        inverse = 1 / (a + (2 * n + 1))
        denominator = (n + w) + ((a + n) * inverse) * ((excess + 1) + n * (1 + y))
        if n == 1:
            ratio = 1 / denominator
            change = numerator * ratio
        else:
            carried = numerator * ratio
            ratio = 1 / (denominator + carried)
            change = (change * -carried) * ratio
        total += change
        if not abs(change) > abs(total) * tolerance:
            break
    return total


class Beta:
    def __init__(self, a, b):
        self.a, self.b, self.r = a, b, a + b
        self.level = rest(min(a, b)) + (rest(max(a, b)) - rest(self.r))
        self.height = ((a * b) / self.r) * math.sqrt(width(self.r) / (width(a) * width(b)))

    def tail(self, x, y, excess, tolerance, beyond=0.0):
        """Whether the tail is the lower one, its logarithm, and that one's slope by the log odds.

        `excess` is a y - b x, and `beyond` is added to the fall of the density."""
        a, b, r = self.a, self.b, self.r
        fall = (deviance(a, r * x, excess) + deviance(b, r * y, -excess)) + beyond
        is_large = min(a, b) >= LARGE
        is_lower = excess >= (0 if is_large else 2 * (x - y))
        if not is_lower:
            a, b, x, y, excess = b, a, y, x, -excess
        if is_large and fall <= 8:
            slope = by_expansion(a, b, fall)
        else:
            slope = by_fraction(a, b, x, y, excess, tolerance)
        return is_lower, (self.level - fall) - log(slope / self.height), slope
