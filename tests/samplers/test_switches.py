"""On ARS, one seed gives positively correlated values on both sides of every change of method."""

import math

import pytest
from choosing_calls import multinomial
from scipy import stats

SIZE = 40_000
LEAST = 0.05  # ten standard errors
NUDGE = 1e-9
INF = math.inf


def around(*params, at=0):
    """Just below and just above the parameter `at`."""
    return [[*params[:at], params[at] + side * NUDGE, *params[at + 1 :]] for side in (-1, 1)]


def exactly(*params, at=0):
    """The value itself, against each side."""
    return [(params, other) for other in around(*params, at=at)]


def intervals():
    yield from (around(-reach, reach) for reach in (0.1, 1.0, 2.0, 9.0))  # the mirror
    for low in (-1.4, -1.0, -0.5, -0.26, -0.24, 0.0, 0.5, 2.0, 30.0):  # a uniform, or another hat
        yield around(low, math.sqrt(max(low, 0) ** 2 + 2), at=1)
    yield from (around(-0.25, high) for high in (1.42, 2.0, INF))  # a normal, or an exponential


def urns():
    for n in (5, 19, 20, 21, 400):  # the mirrors, and from 20 the hat
        yield (n, n, n), (n + 1, n, n)
        yield (n, n, n), (n, n, n + 1)
        yield (n, n, n + 1), (n + 1, n, n + 2)
    for good, bad in ((100, 900), (900, 100)):  # a mean of 10, behind each mirror
        yield (good, bad, 99), (good, bad, 100)
        yield (good, bad, 900), (good, bad, 901)


SWITCHES = {
    "gamma": [*exactly(1.0), ([2.0**32], [2.0**32 + 1])],
    "loggamma": exactly(1.0),
    "chisquare": exactly(2.0),
    "standard_t": exactly(2.0),
    "f": [*exactly(2.0, 5.0), *exactly(1.0, 2.0, at=1)],
    "beta": [
        *(pair for b in (0.01, 0.5, 1.0, 4.0) for pair in exactly(1.0, b) + exactly(b, 1.0, at=1)),
        ([1 - NUDGE] * 2, [1.0] * 2),
    ],
    "truncated_normal": [
        *intervals(),
        *([(-high, -low) for low, high in pair] for pair in intervals()),
    ],
    "vonmises": [([0.0, 0.0], [0.0, NUDGE]), *exactly(0.0, 1.0, at=1)],
    "wald": [([2.0**199, 1.0], [2.0**201, 1.0])],
    "noncentral_chisquare": [
        *(pair for df in (1.0, 2.0) for nonc in (0.1, 30.0) for pair in exactly(df, nonc)),
        ([0.5, 0.0], [0.5, NUDGE]),
    ],
    "noncentral_f": [*exactly(1.0, 5.0, 2.0), *exactly(2.0, 2.0, 2.0, at=1)],
    "triangular": exactly(0.0, 0.5, 1.0, at=1),
}
COUNTS = {
    "poisson": [around(32.0)],
    "binomial": [
        *(around(n, 0.5, at=1) for n in (1, 2, 20, 63, 64, 65, 10**6)),
        *(([1, p], [2, p]) for p in (0.1, 0.5, 0.9)),
        *(around(n, p, at=1) for n in (100, 10**6) for p in (32 / n, 1 - 32 / n)),
    ],
    "negative_binomial": [*exactly(1.0, 0.5), *exactly(1.0, 0.01), around(1e9, 1 - 32e-9, at=1)],
    "geometric": [([2.0**-28], [math.nextafter(2.0**-28, 0)])],
    "logseries": [([0.29], [0.31]), ([1 - 2.0**-27], [1 - 2.0**-40])],
    "hypergeometric": list(urns()),
    "integers": [([0, 2**32], [0, 2**32 + 1])],
}


def correlation(first, second):
    return stats.spearmanr(first, second).statistic


@pytest.mark.parametrize("name", [*SWITCHES, *COUNTS])
def test_no_switch_reverses_the_values(ars, name):
    dtype = "i64" if name in COUNTS else "f64"
    for pair in {**SWITCHES, **COUNTS}[name]:
        sides = [ars.fill(name, SIZE, *params, dtype=dtype) for params in pair]
        assert correlation(*sides) > LEAST, pair


def assert_components_agree(first, second):
    assert min(map(correlation, first.T, second.T)) > LEAST


def test_a_dirichlet_across_1(ars):
    sides = around(1.0, 1.0, 0.3)
    assert_components_agree(*(ars.fill("dirichlet", (SIZE, 3), alpha) for alpha in sides))


@pytest.mark.parametrize("n", [1, 20, 1000])
def test_a_multinomial_whose_lighter_half_changes_sides(ars, n):
    assert_components_agree(*(multinomial(ars, (SIZE, 4), n, p) for p in around(1.0, 1, 1, 1)))


@pytest.mark.parametrize("n", [5, 19, 400])
def test_an_urn_whose_larger_half_changes_sides(ars, n):
    def draw(colors):
        return ars.fill("multivariate_hypergeometric", (SIZE, 4), 2 * n, dtype="i64", table=colors)

    assert_components_agree(draw([n + 1, n, n, n]), draw([n, n, n, n + 1]))


def test_a_multivariate_normal_whose_pivots_change_order(ars):
    def draw(explained):
        a, b = math.sqrt(explained), -0.95 * math.sqrt(1 - explained)
        cov = [[1, a, 0], [a, 1, b], [0, b, 1]]
        return ars.fill("multivariate_normal", (SIZE, 3), 0.0, table=cov)

    assert_components_agree(*(draw(*side) for side in around(0.75)))


def test_the_measure_finds_threefrys_reversal(lib):
    assert correlation(lib.fill("gamma", SIZE, 1.0), lib.fill("gamma", SIZE, 1.01)) < -0.5
