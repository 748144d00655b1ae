"""Quantiles, pow and lgamma against mpmath. With -s, each test prints its worst error.

SAMEDRAW_SAMPLES sets how many arguments a test draws.
"""

import math
import os
import random
from functools import partial
from itertools import pairwise

import pytest
import samedraw as sd

mp = pytest.importorskip("mpmath").mp.clone()
mp.dps = 60
NODES = list(zip(*mp.gauss_quadrature(20, "legendre"), strict=True))
SAMPLES = int(os.environ.get("SAMEDRAW_SAMPLES", "16"))


def spread(rng, low, high):
    return 10 ** rng.uniform(low, high)


def share(rng):
    ways = rng.random(), spread(rng, -15, 0), spread(rng, -323, 0), 1 - spread(rng, -15.9, 0)
    return rng.choice(ways)


def integrated_tail(log_density, start, side, slope, deviation):
    """Of a log-concave density, outward from a point past its mode."""
    unit = side / (abs(slope) + 1 / deviation)
    top = log_density(start)

    def ratio(s):
        return mp.exp(log_density(start + unit * s) - top)

    points = [0, 2, 6, 14, 30, 70]
    area = mp.fsum(
        weight * (high - low) / 2 * ratio((low + high + node * (high - low)) / 2)
        for low, high in pairwise(points)
        for node, weight in NODES
    )
    return area * abs(unit) * mp.exp(top)


def beta_tails(a, b, odds):
    """The lower tail, the upper tail, and the density in the log odds. b may be None, for gamma."""
    a, t = mp.mpf(a), mp.log(odds)
    if b is None:
        constant, slope, variance = mp.loggamma(a), a - odds, a
    else:
        b = mp.mpf(b)
        constant = mp.loggamma(a) + mp.loggamma(b) - mp.loggamma(a + b)
        slope, variance = (a - b * odds) / (1 + odds), a * b / (a + b)

    def log_density(t):
        return a * t - (mp.exp(t) if b is None else (a + b) * mp.log1p(mp.exp(t))) - constant

    is_lower = slope > 0
    if variance > 20:
        tail = integrated_tail(log_density, t, -1 if is_lower else 1, slope, variance**-0.5)
    elif b is None:
        tail = mp.gammainc(a, *((0, odds) if is_lower else (odds, mp.inf)), regularized=True)
    else:
        tail = small_beta_tail(*((a, b, odds) if is_lower else (b, a, 1 / odds)))
    density = mp.exp(log_density(t))
    return (tail, 1 - tail, density) if is_lower else (1 - tail, tail, density)


def small_beta_tail(a, b, odds):
    """By a series of positive terms, from the end at which it is short."""
    x, y = odds / (1 + odds), 1 / (1 + odds)
    if x < 0.99:
        series = mp.hypsum(2, 1, "RRR", [a + b, mp.mpf(1), a + 1], x, maxterms=10**6)
        return x**a * y**b / (a * mp.beta(a, b)) * series
    with mp.workdps(60 + int(a * y / 2)):
        return 1 - small_beta_tail(b, a, 1 / odds)


def normal_tails(z, lower=-math.inf, upper=math.inf):
    def between(low, high):
        return mp.ncdf(-low) - mp.ncdf(-high) if low > 0 else mp.ncdf(high) - mp.ncdf(low)

    with mp.workdps(400):
        whole = between(lower, upper)
        return between(lower, z) / whole, between(z, upper) / whole, mp.npdf(z) * abs(z) / whole


def t_tails(t, df):
    _, beyond, density = beta_tails(0.5, df / 2, t * t / df)
    return (beyond / 2, 1 - beyond / 2, density) if t < 0 else (1 - beyond / 2, beyond / 2, density)


def weibull_tails(x, a):
    return -mp.expm1(-(x**a)), mp.exp(-(x**a)), a * x**a * mp.exp(-(x**a))


def lognormal_tails(x, mean, sigma):
    z = (mp.log(x) - mean) / sigma
    return mp.ncdf(z), mp.ncdf(-z), mp.npdf(z) / sigma


def proportion_tails(x, a, b):
    below, above, density = beta_tails(a, b, x / (1 - x))
    return below, above, density / (1 - x)


def one_sided_bounds(rng):
    lower = rng.choice([0, spread(rng, -8, 3)])
    upper = rng.choice([math.inf, lower + spread(rng, -6, 1)])
    return rng.choice([(lower, upper), (-upper, -lower), (-upper, upper)])


def shapes(count, low, high):
    return lambda rng: [spread(rng, low, high) for _ in range(count)]


def gamma_tails(x, a):
    return beta_tails(a, None, x)


# For each: its parameters, its tails with the density in log |x|, and the error allowed.
REALS = [
    ("normal", shapes(0, 0, 0), normal_tails, 2e-15),
    ("lognormal", shapes(2, -1, 1), lognormal_tails, 1e-12),
    ("truncated_normal", one_sided_bounds, normal_tails, 1e-14),
    ("exponential", shapes(0, 0, 0), partial(weibull_tails, a=1), 1e-15),
    ("weibull", shapes(1, -2, 2), weibull_tails, 1e-12),
    ("gamma", shapes(1, -1.3, 2.5), gamma_tails, 1e-12),
    ("gamma", shapes(1, 2, 15), gamma_tails, 1e-14),
    ("gamma", shapes(1, -6, -1.3), gamma_tails, None),
    ("chisquare", shapes(1, -1, 3), lambda x, df: gamma_tails(x / 2, df / 2), 1e-12),
    ("beta", shapes(2, -1.3, 2.5), proportion_tails, 1e-12),
    ("beta", shapes(2, -1.3, 15), proportion_tails, 1e-12),
    ("beta", shapes(2, -6, 3), proportion_tails, None),
    ("standard_t", shapes(1, -1, 3), t_tails, 1e-12),
    ("standard_t", shapes(1, 3, 15), t_tails, 1e-12),
    ("standard_t", shapes(1, -6, -1), t_tails, None),
]


@pytest.mark.parametrize(("name", "draw_params", "tails", "allowed"), REALS)
def test_a_real_is_near_the_true_quantile(name, draw_params, tails, allowed):
    """For tiny shapes, the error may be 5e-14 over the least of them."""
    rng, errors = random.Random(1), []
    while len(errors) < SAMPLES:
        u, params = share(rng), draw_params(rng)
        x = getattr(sd.quantile, name)(u, *params)
        if 1e-290 < abs(x) < math.inf and (name != "beta" or x < 1):
            below, above, density = tails(mp.mpf(x), *params)
            tail, wanted = (below, u) if u < 0.5 else (above, 1 - u)
            is_cut = name == "truncated_normal"  # whose tails are nearly linear at a bound
            miss = tail - wanted if is_cut else tail * mp.log(tail / wanted)
            limit = allowed or max(1e-12, 1e-13 / min(params) / (1 if name == "standard_t" else 2))
            errors.append((float(abs(miss) / density) / limit, limit, u, params))
    worst, limit, *arguments = max(errors)
    print(f"{name}: {worst * limit:.1e}, of {limit:.0e} allowed, at {arguments}")
    assert worst <= 1


def poisson_tails(k, lam):
    return beta_tails(k + 1, None, mp.mpf(lam))[1::-1]


def binomial_tails(k, n, p):
    return beta_tails(k + 1, n - k, p / (1 - mp.mpf(p)))[1::-1] if k < n else (1, 0)


def failure_tails(k, n, p):
    return beta_tails(n, k + 1, p / (1 - mp.mpf(p)))[:2]


def trials(digits):
    def draw(rng):
        p = rng.choice([rng.random(), spread(rng, -digits, 0), 1 - spread(rng, -digits, 0)])
        return int(spread(rng, 0, digits)), p

    return draw


COUNTS = [
    ("poisson", shapes(1, -2, 3), poisson_tails),
    ("poisson", shapes(1, -17, 15), poisson_tails),
    ("binomial", trials(3), binomial_tails),
    ("binomial", trials(15.9), binomial_tails),
    ("negative_binomial", lambda rng: (spread(rng, -1.3, 3), spread(rng, -3, 0)), failure_tails),
    ("negative_binomial", lambda rng: (spread(rng, -1.3, 7), spread(rng, -7, 0)), failure_tails),
]


@pytest.mark.parametrize(("name", "draw_params", "tails"), COUNTS)
def test_a_count_is_the_true_one_even_just_beside_its_steps(name, draw_params, tails):
    rng, quantile = random.Random(2), getattr(sd.quantile, name)
    for _ in range(SAMPLES):
        u, params = share(rng), draw_params(rng)
        k = quantile(u, *params)
        steps = [tails(k - 1, *params)[0] if k else 0, tails(k, *params)[0]]
        margin = 1e-12 * u if u < 0.5 else min(1e-13, 1e-9 * (1 - u))
        assert steps[0] - margin < u <= steps[1] + margin, (u, params)
        slack = 2 * margin + math.ulp(u)
        low, high = float(steps[0] + slack), float(steps[1] - slack)
        reach = min(u, 1 - u) / 2  # within which the same margin serves
        if u > 1e-300 and u - reach < low < high < u + reach:
            assert list(quantile([low, high], *params)) == [k, k], (low, high, params)


def test_a_share_that_is_exactly_a_step_gets_that_steps_count():
    for n in range(1, 40):
        steps = [sum(math.comb(n, j) for j in range(k + 1)) / 2**n for k in range(n + 1)]
        assert list(sd.quantile.binomial(steps, n, 0.5)) == list(range(n + 1))
    assert list(sd.quantile.negative_binomial([1 - 2.0**-k for k in range(1, 50)], 1, 0.5)) == list(
        range(49)
    )
    assert sd.quantile.binomial(0.5, 100001, 0.5) == 50000


def ulps(got, wanted):
    return float(abs(got - wanted) / math.ulp(float(wanted)))


def test_pow_is_within_three_quarters_of_an_ulp():
    rng, errors = random.Random(3), []
    for _ in range(100 * SAMPLES):
        x = rng.choice([spread(rng, -320, 308), rng.uniform(0.5, 2), 1 + spread(rng, -15, 0)])
        y = rng.choice([rng.uniform(-708, 709), rng.uniform(-5, 5)]) / math.log(x)
        errors.append((ulps(sd.pow(x, y), mp.mpf(x) ** y), x, y))
    print("pow:", max(errors))
    assert max(errors)[0] < 0.75
    assert all(sd.pow(x, y) == x**y for x in range(-30, 31) for y in range(11))


def test_lgamma_is_within_a_few_ulps():
    """Below 0, it has zeros that no double hits, and the error is that of its larger term."""
    rng, errors = random.Random(4), []
    for _ in range(50 * SAMPLES):
        x = rng.choice([spread(rng, -320, 305), rng.uniform(0, 8), rng.gauss(1, 1e-6)])
        errors.append((ulps(sd.lgamma(x), mp.loggamma(x)), x))
        x = -rng.choice([spread(rng, -320, 15), rng.uniform(0, 20)])
        if x != math.floor(x):
            wanted = mp.re(mp.loggamma(x))
            errors.append((float(abs(sd.lgamma(x) - wanted)) / math.ulp(max(abs(wanted), 16)), x))
    print("lgamma:", max(errors))
    assert max(errors)[0] < 8
