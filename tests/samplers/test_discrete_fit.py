"""The discrete samplers against their exact distributions."""

import math
import zlib

import numpy as np
import pytest
from exact_counts import fit
from scipy import stats

SIZE = 10**6
LEVEL = 1e-5
MOST = 2**53 - 1

GRID = {
    "poisson": [
        (lam,)
        for lam in (1e-4, 0.5, 3, 10, math.nextafter(32, 0), 32, 32.8, 1000.25, 1e6, 1e15, 9.223e18)
    ],
    "binomial": [
        *((1, 0.3), (2, 0.5), (20, 0.3), (20, 0.97), (63, 0.5), (64, 0.5), (65, 0.501)),
        *((3199, 0.01), (3200, 0.01), (3201, 0.99), (10**6, 0.3), (16_000_000, 3.1e-10)),
        *((10**15, 0.7), (MOST, 0.5), (MOST, 1e-19), (MOST, 4e-15), (MOST, 1 - 2.0**-53)),
    ],
    "geometric": [
        (p,) for p in (0.9999, 0.5, 0.01, 2.0**-28, math.nextafter(2.0**-28, 0), 1e-9, 1e-13, 5e-18)
    ],
    "negative_binomial": [
        *((1e-4, 0.5), (0.3, 0.01), (1, 0.5), (5, 0.3), (32, 0.5), (20, 0.99999), (1000, 0.6)),
        *((1, 7e-18), (1e-3, 1e-15), (1e15, 0.5), (9e18, 0.5), (1e17, 1 - 2.0**-53)),
    ],
    "hypergeometric": [
        *((1, 1, 1), (15, 10, 5), (10, 15, 20), (15, 10, 20), (20, 20, 19), (20, 20, 20)),
        *((500, 700, 100), (700, 500, 100), (500, 700, 1100), (700, 500, 1100), (30, 10**9, 10**8)),
        *((10**6, 10**12, 10**7), (10**6, 10**12, 11 * 10**6), (10**6, MOST - 10**6, 10**6)),
        *((10**15, 3 * 10**15, 10**15), (2**52, 2**52 - 1, 2**52), (50, MOST - 50, 2**52)),
    ],
    "zipf": [(a,) for a in (math.nextafter(1, 2), 1.001, 1.05, 1.5, 2, 4, 14)],
    "logseries": [
        (p,) for p in (1e-4, 0.1, 0.3, 0.31, 0.9, 0.9999, 1 - 2.0**-30, math.nextafter(1, 0))
    ],
}
CASES = [(name, params) for name, rows in GRID.items() for params in rows]


def draw(lib, name, params, size=SIZE):
    return lib.fill(name, size, *params, dtype="i64", seed=zlib.crc32(f"{name}{params}".encode()))


@pytest.mark.parametrize(("name", "params"), CASES, ids=str)
def test_fits_the_exact_distribution(each_engine, name, params):
    assert fit(draw(each_engine, name, params), name, params) > LEVEL


def test_rademacher_is_even(each_engine):
    values, counts = np.unique(draw(each_engine, "rademacher", ()), return_counts=True)
    assert values.tolist() == [-1, 1]
    assert stats.chisquare(counts).pvalue > LEVEL


@pytest.mark.parametrize(
    ("name", "params", "shifts"),
    [
        ("poisson", (9.223e18,), (0, 8, 16)),
        ("binomial", (MOST, 0.6), (0, 8, 16)),
        ("negative_binomial", (1, 7e-18), (0, 8, 24, 32)),
        ("hypergeometric", (2**52, 2**52 - 1, 2**52), (0, 8)),
        ("geometric", (5e-18,), (0, 8, 16, 24, 32)),
        ("zipf", (1.001,), (0, 8, 16, 24, 32)),
        ("logseries", (math.nextafter(1, 0),), (0, 8, 16, 24, 32)),
    ],
)
def test_no_bit_of_a_huge_result_is_stuck(each_engine, name, params, shifts):
    values = draw(each_engine, name, params)
    if name in ("zipf", "logseries"):
        values = values[values > (2**56 if name == "zipf" else 2**52)]
    for shift in shifts:
        assert stats.chisquare(np.bincount(values >> shift & 255, minlength=256)).pvalue > LEVEL


# Each case depends on its own edit alone.
MUTATIONS = [
    ("poisson", (3,), "poisson.h", "return c[1][v];", "return c[1][v] * 0.995;"),
    ("poisson", (1e15,), "poisson.h", "1.1239 +", "1.09 +"),
    ("binomial", (20, 0.3), "binomial.h", "(c[2][v] - k)", "(c[2][v] - k + 0.02)"),
    ("binomial", (10**6, 0.3), "binomial.h", "0.92 - 4.2", "0.95 - 4.2"),
    ("hypergeometric", (15, 10, 5), "hypergeometric.h", "[v] + (k + 1.0)", "[v] + (k + 1.2)"),
    ("hypergeometric", (10**6,) * 3, "hypergeometric.h", "0.8577638849607068", "0.82"),
    ("geometric", (0.01,), "geometric.h", "= -c[0][v];", "= -c[0][v] * 1.02;"),
    ("zipf", (2,), "geometric.h", "* LOG_TWO", "* 0.7"),
    ("logseries", (0.9,), "logseries.h", "1.0 / rate[v]", "1.02 / rate[v]"),
]


def test_the_fits_fail_when_a_constant_is_slightly_wrong(lib, mutant):
    wrong = mutant(*((f"samplers/{file}", old, new) for _, _, file, old, new in MUTATIONS))
    for name, params, *_ in MUTATIONS:
        assert fit(draw(lib, name, params), name, params) > LEVEL, (name, params)
        assert fit(draw(wrong, name, params), name, params) < LEVEL, (name, params)


def test_the_negative_binomial_fit_tells_near_parameters_apart(lib):
    values = draw(lib, "negative_binomial", (5, 0.3))
    assert fit(values, "negative_binomial", (5.03, 0.3)) < LEVEL
