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


def test_a_gamma_of_shape_0_has_no_limit(each_engine):
    with pytest.raises(ValueError, match="a shape of 0 needs a finite scale"):
        each_engine.fill("gamma", 2, [1.0, 0.0], INF)


@pytest.mark.parametrize(
    ("name", "params", "value"),
    [
        ("f", (INF, INF), 1),
        ("weibull", (INF, 2.5), 2.5),
        ("pareto", (INF,), 0),
        ("wald", (1.5, INF), 1.5),
        ("vonmises", (0.5, INF), 0.5),
        ("zipf", (INF,), 1),
    ],
)
def test_a_limit_that_is_one_value(each_engine, name, params, value):
    dtype = "i64" if name == "zipf" else "f64"
    assert (each_engine.fill(name, 1000, *params, dtype=dtype) == value).all()


@pytest.mark.parametrize(
    ("name", "params", "law"),
    [
        ("standard_t", (INF,), stats.norm()),
        ("f", (5.0, INF), stats.chi2(5, scale=1 / 5)),
        ("f", (INF, 5.0), stats.invgamma(2.5, scale=2.5)),
    ],
)
def test_a_limit_that_is_another_law(each_engine, name, params, law):
    assert stats.kstest(each_engine.fill(name, 100_000, *params), law.cdf).pvalue > 1e-4


@pytest.mark.parametrize(("name", "params"), [("integers", (0, 0)), ("choice", (0,))])
def test_an_empty_range_serves_an_empty_draw_alone(each_engine, name, params):
    assert each_engine.fill(name, (2, 0), *params, dtype="i64").shape == (2, 0)
    with pytest.raises(ValueError, match=name):
        each_engine.fill(name, 1, *params, dtype="i64")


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
