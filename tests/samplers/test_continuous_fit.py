"""The continuous samplers fit their exact distributions, and would not with a wrong constant."""

import math
import sys

import pytest
from continuous_laws import LAWS, fit, mp
from reference.gamma import accepts

TINY, LARGEST, INF = 5e-324, sys.float_info.max, math.inf
SMALLEST_P = 1e-5

SCALES = [(1.0,), (3 * TINY,), (1e-300,), (LARGEST,)]
PLACES = [(0.0, 1.0), (-3.0, 1e-3), (0.0, 3 * TINY), (1e15, 1.0), (-LARGEST, LARGEST)]
SHAPES = [
    1e-5,
    1e-3,
    0.2,
    0.3,
    1 - 2.0**-53,
    1.0,
    1 + 2.0**-52,
    5.0,
    300.0,
    2.0**32,
    2.0**32 + 1,
    1e20,
]
PAIRS = [
    *((2.0, 5.0), (0.5, 0.5), (1.0, 1.0), (0.3, 4.0), (4.0, 0.3), (1.99, 2.0), (1e-3, 2e-3)),
    *((0.01, 0.01), (1e-5, 1.0), (TINY, 3 * TINY), (2.0**-801, 2.0**-799), (1e9, 3e9)),
    *((0.999, 0.999), (0.999, 1.0), (3.0, 1e300), (1e-3, 1e100)),
]
GRID = {
    "exponential": SCALES,
    "gamma": [
        *((shape, 1.0) for shape in (*SHAPES, 1e30, 1e32)),
        *((1e-3, LARGEST), (0.9, LARGEST), (0.5, 9 * TINY), (1e20, TINY)),
    ],
    "loggamma": [(shape,) for shape in (*SHAPES, 1e-300, 1e-308)],
    "beta": PAIRS,
    "chisquare": [(df,) for df in (1e-3, 1.0, 2 - 2.0**-52, 2.0, 7.0, 1e25)],
    "standard_t": [(df,) for df in (1e-300, 1e-3, 0.5, 1.0, 2 - 2.0**-52, 2.0, 30.0, LARGEST)],
    "f": [*PAIRS, (LARGEST, 3.0), (LARGEST, 1e-3)],
    "lognormal": [(0.0, 1.0), (5.0, 1e-9), (0.0, 1000.0), (-744.0, 1.0), (-LARGEST, LARGEST)],
    "truncated_normal": [
        *((-INF, INF), (-2.0, 2.0), (-1.0, 1.0), (0.0, INF), (-INF, 0.1), (-LARGEST, LARGEST)),
        # Each side of the switches, the first two among them with the most rejections.
        *((-0.251, 1.415), (-0.25, 1.415), (-0.3, 1.414), (0.5, 1.5), (0.5, 1.501)),
        *((8.0, 9.0), (-50.0, -40.0), (1e4, INF), (1e4, 1e4 + 9e-5), (1e4, 1e4 + 2e-4)),
        *((1e8, INF), (-INF, -1e8), (1.0, 1 + 2.0**-49), (-1e-300, 2e-300), (0.0, 9 * TINY)),
    ],
    "cauchy": PLACES,
    "laplace": PLACES,
    "logistic": PLACES,
    "gumbel": PLACES,
    "weibull": [(1.5, 2.0), (1.0, 1.0), (1e-3, 1.0), (1e-3, LARGEST), (1e-3, TINY), (1e12, 1.0)],
    "pareto": [(a,) for a in (1e-3, 0.5, 3.0, 1e20, LARGEST)],
    "rayleigh": SCALES,
    "triangular": [
        *((-1.0, 0.5, 4.0), (0.0, 0.0, 1.0), (0.0, 1.0, 1.0), (1.0, 1 + 2.0**-51, 1 + 2.0**-49)),
        *((0.0, 2 * TINY, 9 * TINY), (-LARGEST, 1e308, LARGEST), (0.0, 1e-300, LARGEST)),
    ],
    "wald": [
        *((1.0, 1.0), (3.0, 0.2), (1.0, 1e20), (1e9, 1e-9), (2.0**199, 1.0), (2.0**201, 1.0)),
        *((LARGEST, 1e-300), (1e308, 1e308), (1e-300, 1e-300)),
    ],
    "vonmises": [
        *((0.0, kappa) for kappa in (0.0, TINY, 1e-9, 0.1, 1.0, 4.0, 1e4, 1e8, 1e20, LARGEST)),
        *((math.pi, 2.0), (-3.0, 50.0), (100.0, 2.0), (-1e9, 1e20)),
    ],
    "power": [(a,) for a in (1e-5, 1e-3, 0.5, 3.0, 1e12)],
    "noncentral_chisquare": [
        *((3.0, 2.0), (1.0, 1.0), (0.5, 3.0), (1.5, 0.1), (2.0, 0.0), (1e-3, 2.0), (TINY, 5.0)),
        *((3.0, TINY), (0.3, 200.0), (1e4, 1e4), (2.0, 1e20)),
    ],
    "noncentral_f": [
        *((5.0, 10.0, 3.0), (1.0, 2.0, 1.0), (0.5, 0.3, 2.0), (4.0, 7.0, 300.0), (1e-3, 2e-3, 1.0)),
        *((1e-300, 9.0, 2.0), (TINY, 3 * TINY, 1.0), (3.0, INF, 4.0), (0.5, LARGEST, 1e20)),
        *((LARGEST, 3.0, LARGEST), (INF, 3.0, 5.0), (2.0, 1e-3, 1e100)),
    ],
}


def test_the_grid_has_every_sampler():
    assert GRID.keys() == LAWS.keys()


@pytest.mark.parametrize(
    ("name", "params"), [(name, params) for name in GRID for params in GRID[name]], ids=str
)
def test_fits(each_engine, name, params):
    assert fit(each_engine, name, params) > SMALLEST_P


CLOSED_FORMS, FAMILY, TRUNCATED = "closed_forms.h", "gamma_family.h", "truncated_normal.h"


@pytest.mark.parametrize("d", [2 / 3, 1.0, 4.7, 100.0, 1e4])
def test_the_gamma_squeeze_changes_no_verdict(d):
    """A squeeze a little too wide would hide from a test of fit."""
    for y in (k / 8 for k in range(-40, 41) if abs(k) > 3):
        t = y * math.sqrt(2 / (9 * d))
        cube = (1 + mp.mpf(t)) ** 3
        odds = mp.exp(4.5 * d * mp.mpf(t) ** 2 + d * (1 - cube + mp.log(cube))) if t > -1 else 0
        assert not accepts(d, y, t, float((1 - odds) * 0.9999))
        assert odds < 1e-9 or accepts(d, y, t, float(1 - odds + 1e-4 * odds * (1 - odds)))


# Each table is one build: its edits, and the samplers that each spoils.
OWN_CONSTANTS = {
    (CLOSED_FORMS, "out[v] * -2.0", "out[v] * -2.03"): [("rayleigh", 1.0)],
    (CLOSED_FORMS, "(2.0 - u)", "(2.03 - u)"): [("logistic", 0.0, 1.0)],
    (CLOSED_FORMS, "(1.0 - u) *", "(1.002 - u) *"): [("triangular", -1.0, 0.5, 4.0)],
    (CLOSED_FORMS, "(w + 2.0)", "(w + 2.1)"): [("wald", 1.0, 4.0)],
    (FAMILY, "splat_f64(2.0)", "splat_f64(2.02)"): [("chisquare", 7.0)],
    (FAMILY, "other[v] * -0.5", "other[v] * -0.51"): [("standard_t", 0.5)],
    (FAMILY, "1.0) / (out[v] + 1.0)", "1.0) / (out[v] + 1.01)"): [("beta", 2.0, 5.0)],
    (FAMILY, "+ 1.0) > 1.0", "+ 1.0) > 1.3"): [("beta", 0.5, 0.5)],
    (TRUNCATED, "offset * 0.5", "offset * 0.55"): [("truncated_normal", -1.3, 1.3)],
    (TRUNCATED, "half) + 1.0", "half) + 1.05"): [("truncated_normal", 0.0, INF)],
    ("noncentral.h", "shift[v] + shift[v]", "shift[v] * 2.1"): [
        *(("noncentral_chisquare", 0.5, 3.0), ("noncentral_f", 1.0, 30.0, 3.0)),
    ],
    ("vonmises.h", "(1.0 - gap[v]", "(1.1 - gap[v]"): [("vonmises", 0.0, 4.0)],
}
SHARED_CONSTANTS = {
    ("../engines/blocks.h", "block), 1 - 0x1p-53", "block), 0.998"): [
        *(("exponential", 1.0), ("gumbel", 0.0, 1.0), ("weibull", 1.5, 2.0), ("pareto", 3.0)),
        ("laplace", 0.0, 1.0),
    ],
    ("variates.h", "out[v] * SQRT_TWO", "out[v] * 1.43"): [
        *(("lognormal", 0.0, 1.0), ("truncated_normal", -3.0, 4.0)),
    ],
    ("variates.h", "(PI_F64 / 2)", "1.56"): [("cauchy", 0.0, 1.0)],
    ("gamma.h", "(SQRT_TWO / 3)", "(SQRT_TWO / 2.94)"): [
        ("gamma", 1.01, 1.0),
        ("loggamma", 1.01),
        ("f", 2.1, 2.1),
    ],
}
GAMMA_CONSTANTS = {
    ("gamma.h", "2.0 / 3,", "0.69,"): [("gamma", 0.9, 1.0)],
    ("gamma.h", "-1.0 / 3", "-0.3"): [("gamma", 5.0, 1.0)],
}


@pytest.mark.parametrize(
    "edits", [OWN_CONSTANTS, SHARED_CONSTANTS, GAMMA_CONSTANTS], ids=["own", "shared", "gamma"]
)
def test_fits_fail_when_a_constant_is_slightly_wrong(lib, mutant, edits):
    wrong = mutant(*((f"samplers/{file}", old, new) for file, old, new in edits))
    for name, *params in (case for cases in edits.values() for case in cases):
        assert fit(lib, name, params) > SMALLEST_P, name
        assert fit(wrong, name, params) < SMALLEST_P, name
