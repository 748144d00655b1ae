"""The discrete samplers at the ends of their domains, on extreme blocks, and on bad input."""

import itertools
import math

import numpy as np
import pytest
from test_discrete_fit import CASES, GRID, MOST

ONES = 2**64 - 1
LARGEST = np.finfo(float).max
CERTAIN = [
    ("poisson", (0,), 0),
    ("poisson", (-0.0,), 0),
    ("poisson", (5e-324,), 0),
    *(("binomial", (n, 0), 0) for n in (0, 1, 7, MOST)),
    *(("binomial", (n, 1), n) for n in (0, 1, 7, MOST)),
    ("binomial", (0, 0.5), 0),
    ("binomial", (MOST, 5e-324), 0),
    ("geometric", (1,), 1),
    ("negative_binomial", (3, 1), 0),
    ("negative_binomial", (LARGEST, 1), 0),
    ("negative_binomial", (5e-324, 0.5), 0),
    ("hypergeometric", (0, 0, 0), 0),
    ("hypergeometric", (5, 9, 0), 0),
    ("hypergeometric", (0, 90, 40), 0),
    ("hypergeometric", (90, 0, 70), 70),
    ("hypergeometric", (MOST - 4, 4, MOST), MOST - 4),
    *(("logseries", (p,), 1) for p in (0, -0.0, 5e-324)),
    ("zipf", (100,), 1),
    ("zipf", (LARGEST,), 1),
    ("zipf", (math.inf,), 1),
]


def draw(lib, name, size, *params, seed=0):
    return lib.fill(name, size, *params, dtype="i64", seed=seed)


def support(name, params):
    if name == "binomial":
        return 0, params[0]
    if name == "hypergeometric":
        return max(0, params[2] - params[1]), min(params[0], params[2])
    return int(name in ("geometric", "logseries", "zipf")), 2**63 - 1


@pytest.mark.parametrize(("name", "params", "result"), CERTAIN, ids=str)
def test_certain_results(each_engine, name, params, result):
    assert (draw(each_engine, name, 1000, *params) == result).all()


@pytest.mark.parametrize(("even", "odd"), list(itertools.product((0, 2**63, ONES), repeat=2)))
def test_extreme_blocks_end_inside_the_support(each_rigged, even, odd):
    each_rigged.rig(even, odd)
    for name, params in CASES:
        low, high = support(name, params)
        assert low <= draw(each_rigged, name, 1, *params)[0] <= high, (name, params)
    for name, params, result in CERTAIN:
        assert draw(each_rigged, name, 1, *params)[0] == result, (name, params)


@pytest.mark.parametrize(
    ("name", "params", "usual", "odds"),
    [
        ("poisson", (1e-17,), 0, 1e-17),
        ("binomial", (10, 1e-18), 0, 1e-17),
        ("binomial", (2, 1 - 2.0**-53), 2, 2.0**-52),
        ("hypergeometric", (1, MOST - 1, 1), 0, 2.0**-53),
    ],
)
def test_rare_events_keep_their_odds(each_rigged, name, params, usual, odds):
    turn = 2**64 - 2**12 if each_rigged.engine == "ars" and usual > 0 else 0
    for share, change in ((0.99, 1), (1.01, 0)):
        each_rigged.rig(int(odds * share * 2**64) ^ turn)
        assert abs(draw(each_rigged, name, 1, *params)[0] - usual) == change


def test_a_rare_failure_keeps_its_odds_on_threefry(rigged):
    """On ARS this is the far tail of the exponential, which test_ziggurat.py covers."""
    for share, trials in ((0.99, 2), (1.01, 1)):
        rigged.rig(int(share * 2**11))
        assert draw(rigged, "geometric", 1, 1 - 2.0**-53) == trials


def test_one_trial_is_bernoulli(lib):
    p = np.random.default_rng(0).random(10_000)
    n = np.tile([1, 5, 1, 1000], 2500)
    flips = draw(lib, "bernoulli", p.size, p)
    assert (draw(lib, "binomial", p.size, 1, p) == flips).all()
    assert (draw(lib, "binomial", p.size, n, p) == flips)[n == 1].all()


@pytest.mark.parametrize("dtype", ["i8", "i16", "i32", "i64"])
def test_rademacher_is_a_coin_flip_in_every_signed_type(each_engine, dtype):
    flips = draw(each_engine, "bernoulli", 1001, 0.5)
    assert (each_engine.fill("rademacher", 1001, dtype=dtype) == 2 * flips - 1).all()


@pytest.mark.parametrize("name", GRID)
def test_a_value_depends_on_its_own_parameters_alone(each_engine, name):
    rows = GRID[name] + [params for other, params, _ in CERTAIN if other == name]
    which = np.random.default_rng(1).integers(len(rows), size=5003)
    mixed = draw(each_engine, name, which.size, *np.array(rows, float)[which].T)
    for row, params in enumerate(rows):
        assert (mixed == draw(each_engine, name, which.size, *params))[which == row].all(), params


@pytest.mark.parametrize(
    ("name", "params", "cause"),
    [
        *(("poisson", (lam,), "lam") for lam in (math.inf, math.nan, -1, 1e306, 9.2231e18)),
        ("poisson", ([1.0, 2.0, -1.0, 3.0],), r"lam\[2\]"),
        *(("binomial", (n, 0.5), r"\bn\b") for n in (-1, 2.5, 2**53, 2**53 + 1, math.nan)),
        *(("binomial", (5, p), r"\bp\b") for p in (-0.1, 1.1, math.nan)),
        *(("geometric", (p,), r"\bp\b") for p in (0, 4e-18, 1.1)),
        *(("logseries", (p,), r"\bp\b") for p in (-0.1, 1, math.nan)),
        ("negative_binomial", (-1, 0.5), r"\bn\b"),
        ("negative_binomial", (1, 0), r"\bp\b"),
        *(("negative_binomial", pair, "overflow") for pair in ((1e19, 0.5), (1, 5e-324))),
        ("negative_binomial", ([1, 1, 1e10, 1], [0.5, 0.5, 1e-10, 0.5]), "overflow"),
        ("hypergeometric", (1.5, 4, 2), "ngood"),
        ("hypergeometric", (3, -1, 2), "nbad"),
        ("hypergeometric", (3, 4, 8), "nsample"),
        ("hypergeometric", (2**52, 2**52, 1), r"ngood \+ nbad"),
        *(("zipf", (a,), r"\ba\b") for a in (1, 0.5, math.nan)),
    ],
    ids=str,
)
def test_bad_parameters_are_named(lib, name, params, cause):
    with pytest.raises(ValueError, match=cause):
        draw(lib, name, 4, *params)


def test_a_rule_binds_each_element_and_not_the_extremes(each_engine):
    values = draw(each_engine, "hypergeometric", 2, [1, 100], [1, 100], [2, 200])
    assert values.tolist() == [1, 100]
