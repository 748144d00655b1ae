"""Prints the tables of src/math/special.h and beta_tails.h: python tools/fit_special.py

Each P / Q minimises the relative error, and is printed from the constant up:

    erfcx:     exp(x^2) erfc(x),                               0 <= x <= 100
    lgamma:    log Gamma(1 + v) / (v (v - 1)),                 0 <= v <= 4
    stirling:  x (log Gamma(x + 1) - log(sqrt(2 pi x) (x / e)^x)),   in 1 / x, for x >= 1
"""

from collections.abc import Callable
from fractions import Fraction

import mpmath as mp  # type: ignore[import-untyped]
from fit_erfinv import Point, fit, grid

ORDER = 16  # of the expansion


def erfcx(x: mp.mpf) -> mp.mpf:
    return mp.erfc(x) * mp.exp(x * x)


def lgamma(v: mp.mpf) -> mp.mpf:
    return mp.loggamma(1 + v) / (v * (v - 1))


def stirling(r: mp.mpf) -> mp.mpf:
    x = 1 / r
    return x * (mp.loggamma(x + 1) - mp.log(2 * mp.pi * x) / 2 - x * mp.log(x) + x)


def points(function: Callable[[mp.mpf], mp.mpf], end: int, shift: float) -> list[Point]:
    """From 0 to `end`. The smaller the shift, the more they crowd toward 0."""

    def point_at(shifted: mp.mpf) -> Point:
        value = function(shifted - shift)
        return Point(shifted - shift, value, 1 / value)

    return grid(point_at, mp.mpf(shift), mp.mpf(shift) + end)


def expansion(share: Fraction) -> list[Fraction]:
    """The Taylor coefficients of z / w, where w w' = z (1 + (1 - share) w) (1 - share w)."""
    w, square = [Fraction(0), Fraction(1)], [Fraction(0), Fraction(0), Fraction(1)]
    for n in range(3, ORDER + 3):
        square.append(2 * ((1 - 2 * share) * w[n - 2] - share * (1 - share) * square[n - 2]) / n)
        w.append((square[n] - sum(w[j] * w[n - j] for j in range(2, n - 1))) / 2)
    f = [Fraction(1)]
    for n in range(1, ORDER + 1):
        f.append(-sum((w[j + 1] * f[n - j] for j in range(1, n + 1)), Fraction(0)))
    return f


def exactly(x: Fraction) -> mp.mpf:
    return mp.mpf(x.numerator) / x.denominator


def print_expansion() -> None:
    """Coefficient n is (1 - 2 share)^(n mod 2) times a polynomial in share (1 - share),
    which is printed from its highest power down."""
    for n in range(ORDER, 0, -1):
        shares = [Fraction(j, 20) for j in range(n // 2 + 1)]
        rows = [[exactly((s * (1 - s)) ** j) for j in range(len(shares))] for s in shares]
        values = [exactly(expansion(s)[n] / (1 - 2 * s) ** (n % 2)) for s in shares]
        terms = [mp.chop(c, 2.0**-150) for c in mp.lu_solve(rows, values)]
        print(f"F{n}", *(float(c).hex() for c in reversed(terms)))


def main() -> None:
    fit("erfcx", points(erfcx, 100, 2), 11, 12, 53)
    fit("lgamma", points(lgamma, 4, 1), 10, 10, 53)
    fit("stirling", points(stirling, 1, 0.25), 9, 9, 53)
    print_expansion()


if __name__ == "__main__":
    main()
