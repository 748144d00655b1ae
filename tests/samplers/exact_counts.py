"""Exact distributions of the discrete samplers, and a chi-square test against them."""

import itertools

import mpmath as mp
import numpy as np
from scipy import stats

QUANTILES = np.concatenate(([1e-4, 1e-3], np.linspace(0.01, 0.99, 50), [0.999, 0.9999]))


def log_choose(n, k):
    return mp.loggamma(n + 1) - mp.loggamma(k + 1) - mp.loggamma(n - k + 1)


def poisson(lam):
    """Each of these four gives the mean, the variance and the logarithm of the mass function."""
    return lam, lam, lambda k: k * mp.log(lam) - lam - mp.loggamma(k + 1)


def binomial(n, p):
    def log_mass(k):
        return log_choose(n, k) + k * mp.log(p) + (n - k) * mp.log1p(-p)

    return n * p, n * p * (1 - p), log_mass


def negative_binomial(n, p):
    def log_mass(k):
        return log_choose(n + k - 1, k) + n * mp.log(p) + k * mp.log1p(-p)

    return n * (1 - p) / p, n * (1 - p) / p**2, log_mass


def hypergeometric(good, bad, taken):
    total = good + bad
    mean = good * taken / total

    def log_mass(k):
        return log_choose(good, k) + log_choose(bad, taken - k) - log_choose(total, taken)

    return mean, mean * bad / total * (total - taken) / (total - 1), log_mass


BELLS = {f.__name__: f for f in (poisson, binomial, negative_binomial, hypergeometric)}


def bell_cdf(name, params):
    """Sums the masses near the mean or, where they are too many, integrates them. The integral
    differs from the sum by about 1 / (24 variance)."""
    mean, variance, log_mass = BELLS[name](*map(mp.mpf, params))
    spread = mp.sqrt(variance)
    if spread < 100:
        first = max(0, int(mean - 7 * spread - 10))
        counts = range(first, int(mean + 7 * spread + 10))
        if name in ("binomial", "hypergeometric"):
            low = 0 if name == "binomial" else params[2] - params[1]
            high = params[0] if name == "binomial" else min(params[0], params[2])
            counts = [k for k in counts if low <= k <= high]
        return counts, np.cumsum([float(mp.exp(log_mass(k))) for k in counts])
    ends = [int(mean + z * spread) for z in np.linspace(-7, 7, 71)]
    nodes, weights = np.polynomial.legendre.leggauss(3)
    masses = [
        sum(
            (b - a) * w / 2 * float(mp.exp(log_mass(a + mp.mpf(0.5) + (b - a) * (x + 1) / 2)))
            for x, w in zip(nodes, weights, strict=True)
        )
        for a, b in itertools.pairwise(ends)
    ]
    return ends[1:], np.cumsum(masses)


def logseries_cdf(p):
    """Past the first 1,000 masses, their sum is an integral to seven digits."""
    whole, rate = -mp.log1p(-p), -mp.log(p)
    first = np.arange(1, 1001)
    sums = np.cumsum(float(p) ** first / first) / float(whole)
    small = [*range(1, 20), 30, 50, 100, 300, 1000]
    large = [int(2**e) for e in np.arange(11, 58, 0.5)]
    tails = (mp.e1((k + 0.5) * rate) / whole for k in large)
    return small + large, [*(sums[k - 1] for k in small), *(float(1 - tail) for tail in tails)]


def exact_cdf(name, params):
    """Ascending integers, and the probability of a result that is at most each."""
    with mp.workdps(60):
        if name == "geometric":
            rate = -mp.log1p(-mp.mpf(params[0]))
            ends = sorted({int(-np.log1p(-q) / rate) + 1 for q in QUANTILES})
            return ends, [float(-mp.expm1(-rate * k)) for k in ends]
        if name == "logseries":
            return logseries_cdf(mp.mpf(params[0]))
        if name == "zipf":
            a = mp.mpf(params[0])
            ends = sorted({*range(1, 20), *(int(2**e) for e in np.arange(4.5, 62.9, 0.5))})
            ends = [k for k in ends if k < 4 or (a - 1) * np.log(float(k)) < 20]
            whole = mp.zeta(a)
            fitting = whole - mp.zeta(a, 2**63)
            return ends, [float((whole - mp.zeta(a, k + 1)) / fitting) for k in ends]
        if name == "negative_binomial" and params[0] < 100:
            n, p = params
            ends = sorted({*range(10), *map(int, stats.gamma.ppf(QUANTILES, n) * (1 - p) / p)})
            return ends, stats.nbinom.cdf(np.array(ends, float), n, p)
        return bell_cdf(name, params)


def fit(values, name, params):
    """The p-value of Pearson's test, with bins merged until each expects 20 values."""
    least = 20 / values.size
    ends, cdf = [], [0.0]
    for end, below in zip(*exact_cdf(name, params), strict=True):
        if below - cdf[-1] >= least and 1 - below >= least:
            ends.append(end)
            cdf.append(below)
    assert ends, "too few values for a test"
    at_most = np.searchsorted(np.sort(values), np.array(ends, np.int64), side="right")
    observed = np.diff([0, *at_most, values.size])
    return stats.chisquare(observed, np.diff([*cdf, 1.0]) * values.size).pvalue
