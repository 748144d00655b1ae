"""Parameters at the limits of their domains, and ranges with nothing in them."""

import math

import numpy as np
import pytest
from scipy import stats

INF = math.inf


@pytest.mark.parametrize("dtype", ["f64", "f32"])
@pytest.mark.parametrize(
    ("name", "shapes"),
    [
        *((name, ()) for name in ("exponential", "rayleigh")),
        *((name, (shape,)) for name in ("gamma", "weibull") for shape in (5e-324, 0.5, 3.0)),
    ],
)
def test_an_infinite_scale_is_an_infinite_wait(each_engine, name, shapes, dtype):
    def draw(scale):
        return each_engine.fill(name, (500, 2), *shapes, scale, dtype=dtype)

    mixed = draw([2.0, INF])
    assert (draw(INF) == INF).all() and (mixed[:, 1] == INF).all()
    assert (mixed[:, 0] == draw(2.0)[:, 0]).all()


@pytest.mark.parametrize(
    ("name", "params", "cause"),
    [
        ("gamma", (0.0, INF), "a shape of 0 needs a finite scale"),
        ("weibull", (0.0, INF), "an a of 0 needs a finite scale"),
        ("beta", (0.0, 0.0), "must not both be 0"),
        ("beta", (INF, INF), "must not both be infinite"),
        ("wald", (INF, INF), "must not both be infinite"),
    ],
)
def test_two_ends_together_have_no_limit(each_engine, name, params, cause):
    with pytest.raises(ValueError, match=cause):
        each_engine.fill(name, 2, [1.0, params[0]], params[1])
    each_engine.fill(name, 2, [1.0, params[0]], [params[1], 1.0])


@pytest.mark.parametrize(
    ("name", "params", "value"),
    [
        ("f", (INF, INF), 1),
        ("weibull", (INF, 2.5), 2.5),
        ("pareto", (INF,), 0),
        ("wald", (1.5, INF), 1.5),
        ("vonmises", (0.5, INF), 0.5),
        ("zipf", (INF,), 1),
        ("weibull", (0.0, 2.5), 0),
        ("chisquare", (0.0,), 0),
        ("power", (0.0,), 0),
        ("f", (0.0, 3.0), 0),
        ("wald", (0.0, 3.0), 0),
        ("wald", (3.0, 0.0), 0),
        ("negative_binomial", (0.0, 0.5), 0),
        *(("beta", shapes, 1) for shapes in ((INF, 1.0), (INF, 1e308), (0.5, 0.0))),
        *(("beta", shapes, 0) for shapes in ((1.0, INF), (1e308, INF), (0.0, 0.5))),
    ],
)
def test_a_limit_that_is_one_value(each_engine, name, params, value):
    dtype = "i64" if name in ("zipf", "negative_binomial") else "f64"
    assert (each_engine.fill(name, 1000, *params, dtype=dtype) == value).all()


@pytest.mark.parametrize(
    ("name", "params", "law"),
    [
        ("standard_t", (INF,), stats.norm()),
        ("f", (5.0, INF), stats.chi2(5, scale=1 / 5)),
        ("f", (INF, 5.0), stats.invgamma(2.5, scale=2.5)),
        ("wald", (INF, 3.0), stats.levy(scale=3)),
    ],
)
def test_a_limit_that_is_another_law(each_engine, name, params, law):
    assert stats.kstest(each_engine.fill(name, 100_000, *params), law.cdf).pvalue > 1e-4


def test_a_noncentral_chisquare_with_no_degrees_is_0_until_an_arrival(each_engine):
    x = each_engine.fill("noncentral_chisquare", 100_000, 0.0, 3.0)
    assert stats.binomtest(int((x == 0).sum()), x.size, math.exp(-1.5)).pvalue > 1e-4
    assert stats.ttest_1samp(x, 3.0).pvalue > 1e-4


@pytest.mark.parametrize(
    ("name", "params", "options"),
    [
        ("integers", (0, 0), {}),
        ("integers", (0, -1), {"method": "endpoint"}),
        ("integers", (5, 4), {"method": "endpoint"}),
        ("choice", (0,), {}),
        ("permuted_index", (0,), {}),
        ("choice", (), {"method": "weighted", "table": np.empty(0)}),
        ("categorical", (), {"table": np.empty((2, 1, 0))}),
    ],
)
def test_nothing_to_choose_from_serves_an_empty_draw_alone(each_engine, name, params, options):
    assert each_engine.fill(name, (2, 0), *params, dtype="i64", **options).shape == (2, 0)
    with pytest.raises(ValueError, match=name):
        each_engine.fill(name, (2, 1), *params, dtype="i64", **options)


@pytest.mark.parametrize(
    ("name", "dtype", "held", "beyond"),
    [
        ("normal", "f16", (65519.0, 1.0), (65520.0, 1.0)),
        ("normal", "f16", (0.0, 65519.0), (0.0, 1e6)),
        ("normal", "bf16", (-3.39e38, 1.0), (-3.4e38, 1.0)),
        ("uniform", "f16", (0.0, 65536.0), (0.0, 1e6)),
        ("uniform", "f16", (-6e4, 6e4), (-1e6, 6e4)),
        ("truncated_normal", "f16", (-INF, INF, 6e4, 1.0), (-INF, INF, 1e6, 1.0)),
        ("truncated_normal", "f16", (-0.01, 0.01, 0.0, 1e6), (-2.0, 2.0, 0.0, 1e6)),
        ("truncated_normal", "f16", (-INF, -1e6, 1e6, 1.0), (-INF, 0.0, 1e6, 1.0)),
        ("truncated_normal", "f32", (-INF, INF, 3e38, 1.0), (-INF, INF, -1e39, 1.0)),
        *((name, "f32", (3e38, 1.0), (1e39, 1.0)) for name in ("cauchy", "laplace")),
        *((name, "f32", (-3e38, 1.0), (-1e39, 1.0)) for name in ("logistic", "gumbel")),
    ],
)
def test_a_draw_that_lies_beyond_its_type_is_refused(each_engine, name, dtype, held, beyond):
    each_engine.fill(name, 2, *held, dtype=dtype)
    each_engine.fill(name, 2, *beyond)
    for params in (beyond, np.transpose([held, beyond])):
        with pytest.raises(ValueError, match="overflows the type"):
            each_engine.fill(name, 2, *params, dtype=dtype)


def test_a_reversed_range_is_refused_even_for_an_empty_draw(each_engine):
    with pytest.raises(ValueError, match="low must be below high"):
        each_engine.fill("integers", 0, 1, 0, dtype="i64")


@pytest.mark.parametrize("a", [2**53 + 1, 2**63 - 1, 2**63])
def test_a_choice_among_up_to_2_to_the_63(each_engine, a):
    chosen = each_engine.fill("choice", 100, a, dtype="i64")
    assert (chosen == each_engine.fill("integers", 100, 0, a, dtype="i64")).all()


@pytest.mark.parametrize("size", [1, 100])
def test_an_f32_uniform_is_refused_where_rounding_would_move_a_bound_too_far(each_engine, size):
    low = 2.0**24 + 0.5  # half a unit from the nearest f32, so the width must be 2^11
    values = each_engine.fill("uniform", size, low, 2.0**24 + 2050, dtype="f32")
    assert values.min() >= 2**24
    for high in (2.0**24 + 2048, np.full(size, 2.0**24 + 2048)):
        with pytest.raises(ValueError, match="too close together"):
            each_engine.fill("uniform", size, low, high, dtype="f32")
        assert each_engine.fill("uniform", size, low, high).min() >= low


def test_f32_bounds_that_need_no_rounding_may_be_neighbours(each_engine):
    assert (each_engine.fill("uniform", 9, 2.0**24, 2.0**24 + 2, dtype="f32") == 2**24).all()
