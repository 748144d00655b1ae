"""The exact distribution functions of the continuous samplers, and a test of fit to them.

They take and give mpmath numbers, whose exponents have no limit.
"""

import math

import mpmath
import numpy as np
from reference.floats import LARGEST
from scipy import special, stats

mp = mpmath.mp.clone()
mp.dps = 50


def normal(z):
    return mp.ncdf(max(min(z, 40), -40))


def exp(x):
    """mpmath takes long over exponents that could not matter."""
    return mp.exp(max(min(x, 10**4), -(10**4)))


def exponential(x, scale):
    return 1 - exp(-x / scale)


def gamma(x, shape, scale=1):
    x /= scale
    if shape >= 1e6:  # Wilson and Hilferty's form errs by less than 1 / shape
        return normal(3 * mp.sqrt(shape) * (mp.cbrt(x / shape) - 1) + 1 / (3 * mp.sqrt(shape)))
    return mp.gammainc(shape, 0, x, regularized=True)


def loggamma(x, shape):
    if x < -100:  # the series' first term
        return exp(x * shape) / mp.gamma(shape + 1)
    return gamma(mp.exp(x), shape)


def odds(x, a, b):
    """Of one gamma over another."""
    if b > 1e30:  # that gamma is a constant
        return gamma(x * b, a)
    if a > 1e30 or x > 1:
        return 1 - odds(1 / x, b, a)
    if max(a, b) > 100:
        return special.betainc(float(a), float(b), float(x / (1 + x)))
    return mp.betainc(a, b, 0, x / (1 + x), regularized=True)


def standard_t(x, df):
    return (1 + mp.sign(x) * odds(x * x / df, 0.5, df / 2)) / 2


def normal_tail(x):
    """Times sqrt(2 pi). Past 1e6, Mills' ratio is 1 / x to twelve digits."""
    if abs(x) > 1e6:
        return mp.exp(-x * x / 2) / x + (mp.sqrt(2 * mp.pi) if x < 0 else 0)
    return mp.sqrt(2 * mp.pi) * mp.ncdf(-x)


def truncated_normal(x, lower, upper):
    if upper < 0:
        return 1 - truncated_normal(-x, -upper, -lower)
    with mp.workdps(400 if upper - lower < 1e-20 else 50):
        return (normal_tail(lower) - normal_tail(x)) / (normal_tail(lower) - normal_tail(upper))


def triangular(x, left, mode, right):
    if x < mode:
        return (x - left) ** 2 / ((right - left) * (mode - left))
    return 1 - (right - x) ** 2 / ((right - left) * (right - mode))


def wald(x, mean, scale):
    root = mp.sqrt(scale / x)
    far = mp.exp(2 * scale / mean) * normal_tail(root * (x / mean + 1)) / mp.sqrt(2 * mp.pi)
    return normal(root * (x / mean - 1)) + far


def vonmises(x, mu, kappa):
    def unwrapped(angle):
        turns = mp.nint(angle / (2 * mp.pi))
        angle -= turns * 2 * mp.pi
        if kappa >= 1e8:  # errs by less than 1 / kappa
            return turns + normal(2 * mp.sqrt(kappa) * mp.sin(angle / 2))
        n = np.arange(1, 2000)
        terms = special.ive(n, float(kappa)) / special.ive(0, float(kappa)) / n
        return turns + 0.5 + angle / (2 * mp.pi) + terms @ np.sin(n * float(angle)) / mp.pi

    return unwrapped(x - mu) - unwrapped(-mp.pi - mu)


def over_arrivals(nonc, central):
    """The mean of `central(k)` for a Poisson count k of mean nonc / 2."""
    counts = range(int(stats.poisson.isf(1e-7, float(nonc) / 2)) + 1) if nonc > 1e-7 else [0]
    return sum(stats.poisson.pmf(k, float(nonc) / 2) * central(k) for k in counts)


def noncentral_chisquare(x, df, nonc):
    if nonc > 1e12:  # errs by less than df / sqrt(nonc)
        return normal(mp.sqrt(x) - mp.sqrt(nonc))
    if max(df, nonc) > 20:
        return stats.ncx2.cdf(float(x), float(df), float(nonc))
    return over_arrivals(nonc, lambda k: gamma(x, df / 2 + k, 2))


def noncentral_f(x, dfnum, dfden, nonc):
    if dfden > 1e30:
        return noncentral_chisquare(x * dfnum, dfnum, nonc)
    if max(dfnum, nonc) > 1e30:  # the numerator is a constant
        return 1 - gamma((1 + nonc / dfnum) / x * dfden, dfden / 2, 2)
    if nonc > 20:
        return stats.ncf.cdf(float(x), float(dfnum), float(dfden), float(nonc))
    return over_arrivals(nonc, lambda k: odds(x * dfnum / dfden, dfnum / 2 + k, dfden / 2))


def placed(standard):
    return lambda x, loc, scale: standard((x - loc) / scale)


LAWS = {
    "exponential": exponential,
    "gamma": gamma,
    "loggamma": loggamma,
    "beta": lambda x, a, b: odds(x / (1 - x), a, b),
    "chisquare": lambda x, df: gamma(x, df / 2, 2),
    "standard_t": standard_t,
    "f": lambda x, dfnum, dfden: odds(x * dfnum / dfden, dfnum / 2, dfden / 2),
    "lognormal": lambda x, mean, sigma: normal((mp.log(x) - mean) / sigma),
    "truncated_normal": truncated_normal,
    "cauchy": placed(lambda z: 0.5 + mp.atan(z) / mp.pi),
    "laplace": placed(lambda z: exp(z) / 2 if z < 0 else 1 - exp(-z) / 2),
    "logistic": placed(lambda z: 1 / (1 + exp(-z))),
    "gumbel": placed(lambda z: exp(-exp(-z))),
    "weibull": lambda x, a, scale: exponential((x / scale) ** a, 1),
    "pareto": lambda x, a: exponential(mp.log1p(x), 1 / a),
    "rayleigh": lambda x, scale: exponential((x / scale) ** 2, 2),
    "triangular": triangular,
    "wald": wald,
    "vonmises": vonmises,
    "power": lambda x, a: exp(a * mp.log(x)),
    "noncentral_chisquare": noncentral_chisquare,
    "noncentral_f": noncentral_f,
}
TAILS = np.array([3e-4, 1e-3, 3e-3, 0.01, 0.025])
LEVELS = np.concatenate([TAILS, np.linspace(0.05, 0.95, 19), 1 - TAILS])


def support(name, params):
    if name in ("truncated_normal", "triangular"):
        return params[0], params[-1]
    if name in ("loggamma", "standard_t", "cauchy", "laplace", "logistic", "gumbel"):
        return -LARGEST, LARGEST
    if name == "vonmises":
        return -math.pi, math.pi
    return 0.0, 1.0 if name in ("beta", "power") else LARGEST


def fit(lib, name, params, size=300_000):
    """The p-value of a chi-square test, in bins at the quantiles of a separate small draw.

    A float stands for all the reals that round to it, and the largest for all beyond it. So the
    test holds where much of the mass is on a few floats, as at tiny and huge parameters.
    """
    pilot = lib.fill(name, 20_000, *params, seed=1)
    quantiles = np.quantile(pilot, LEVELS, method="lower")
    atoms = [q for q in quantiles if (pilot == q).sum() > 1]  # each gets a bin of its own
    lowest, highest = support(name, params)
    edges = np.unique([*quantiles, *(math.nextafter(q, -math.inf) for q in atoms)])
    edges = edges[(lowest <= edges) & (edges < highest)]
    exact = [mp.mpf(p) for p in params]
    ends = [(mp.mpf(e) + math.nextafter(e, math.inf)) / 2 for e in edges]
    expected = size * np.diff([0, *(float(LAWS[name](end, *exact)) for end in ends), 1])

    values = np.sort(lib.fill(name, size, *params, seed=2))
    assert np.isfinite(values).all()
    observed = np.diff([0, *np.searchsorted(values, edges, side="right"), size])
    if observed[expected == 0].any():
        return 0.0
    return stats.chisquare(observed[expected != 0], expected[expected != 0]).pvalue
