"""The continuous samplers at the edges of their domains and of their blocks."""

import inspect
import itertools
import math

import numpy as np
import pytest
from continuous_laws import support
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from reference import ars, threefry
from reference.cases.continuous import INF, ROWS, TINY
from reference.floats import LARGEST

ONES = 2**64 - 1
SAMPLERS = {sampler.name: sampler for sampler in ROWS}
ORDINARY = {sampler.name: rows[0] for sampler, rows in ROWS.items()}

# The least and the greatest value of each parameter.
POSITIVE, NOT_NEGATIVE, FINITE = (TINY, LARGEST), (0.0, LARGEST), (-LARGEST, LARGEST)
ABOVE_ZERO, AT_LEAST_ZERO = (TINY, INF), (0.0, INF)
DOMAINS = {
    **dict.fromkeys(("exponential", "rayleigh"), (AT_LEAST_ZERO,)),
    **dict.fromkeys(("standard_t", "pareto"), (ABOVE_ZERO,)),
    **dict.fromkeys(("lognormal", "cauchy", "laplace", "logistic"), (FINITE, NOT_NEGATIVE)),
    "loggamma": (POSITIVE,),
    "chisquare": (NOT_NEGATIVE,),
    "beta": (AT_LEAST_ZERO, AT_LEAST_ZERO),
    "f": (AT_LEAST_ZERO, ABOVE_ZERO),
    "wald": (AT_LEAST_ZERO, AT_LEAST_ZERO),
    "gumbel": (FINITE, NOT_NEGATIVE),
    "gamma": (NOT_NEGATIVE, AT_LEAST_ZERO),
    "weibull": (AT_LEAST_ZERO, AT_LEAST_ZERO),
    "truncated_normal": ((-INF, LARGEST), (-LARGEST, INF)),
    "triangular": (FINITE, FINITE, FINITE),
    "vonmises": ((-1e9, 1e9), AT_LEAST_ZERO),
}
WAITS = ("exponential", "rayleigh", "gamma", "weibull")  # infinite with their last parameter
ORDERED = ("truncated_normal", "triangular")
SIZES = (0.0, TINY, 1e-300, 1e-17, 0.3, 1.0, 7.0, 1e9, 1e160, LARGEST, INF)
each_sampler = pytest.mark.parametrize("name", SAMPLERS)


def has_a_limit(name, params):
    lacking = {"gamma": [(0, INF)], "beta": [(0, 0), (INF, INF)], "wald": [(INF, INF)]}
    return tuple(params) not in lacking.get("gamma" if name == "weibull" else name, ())


def has_finite_values(name, params):
    return has_a_limit(name, params) and (name not in WAITS or params[-1] < INF)


def landmarks(name):
    """Rows of parameters: every valid combination of telling values."""
    values = [sign * size for size in SIZES for sign in (1, -1)]
    axes = [[x for x in values if least <= x <= most] for least, most in DOMAINS[name]]
    rows = (row for row in itertools.product(*axes) if has_finite_values(name, row))
    return [row for row in rows if name not in ORDERED or list(row) == sorted(row)]


def assert_in_support(name, x, params):
    assert np.isfinite(x).all()
    lowest, highest = support(name, params)
    assert ((lowest <= x) & (x <= highest)).all()
    assert name in ORDERED or lowest < 0 or not np.signbit(x).any()


def same_bits(a, b):
    return np.asarray(a).tobytes() == np.asarray(b).tobytes()


def rigged_position(engine, blocks):
    class Rigged({"ars": ars, "threefry": threefry}[engine].Position):
        def block(self, j=0):
            return blocks[(self.first_j + j) % 2]

    return Rigged(0, 0)


@each_sampler
@pytest.mark.parametrize("blocks", list(itertools.product((0, ONES), repeat=2)), ids=str)
def test_extreme_blocks_end_in_the_support_as_the_reference_does(each_rigged, name, blocks):
    each_rigged.rig(*blocks)
    params = np.array(landmarks(name)).T
    assert_in_support(name, each_rigged.fill(name, params.shape[1], *params), params)

    rows = ROWS[SAMPLERS[name]]
    at = rigged_position(each_rigged.engine, blocks)
    expected = [SAMPLERS[name](at, *row) for row in rows]
    assert each_rigged.fill(name, len(rows), *np.array(rows).T).tolist() == expected
    assert np.isfinite(each_rigged.fill(name, 1, *rows[0], dtype="f32"))


@each_sampler
def test_every_corner_of_the_domain_stays_in_the_support(each_engine, name):
    params = np.array(landmarks(name)).T
    assert_in_support(name, each_engine.fill(name, (200, params.shape[1]), *params), params)


@each_sampler
@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(data=st.data())
def test_any_parameters_give_the_values_of_the_reference(each_engine, name, data):
    params = [data.draw(st.floats(*domain)) for domain in DOMAINS[name]]
    params = sorted(params) if name in ORDERED else params
    seed = data.draw(st.integers(0, ONES))
    assume(has_a_limit(name, params))
    at = (ars.State.seeded(seed) if each_engine.engine == "ars" else threefry.State(seed)).call()
    expected = [SAMPLERS[name](at(i), *params) for i in range(9)]
    assert same_bits(each_engine.fill(name, 9, *params, seed=seed), expected)


@each_sampler
def test_a_value_depends_on_its_own_parameters_alone(each_engine, name):
    rows = np.array(ROWS[SAMPLERS[name]])
    mixed = each_engine.fill(name, (100, len(rows)), *rows.T)
    for k, row in enumerate(rows):
        assert same_bits(each_engine.fill(name, mixed.shape, *row)[:, k], mixed[:, k])


def test_changing_one_gamma_shape_changes_one_value(each_engine):
    shapes = np.full(1000, 1.2)
    before = each_engine.fill("gamma", 1000, shapes)
    shapes[7] = 0.2
    assert np.flatnonzero(each_engine.fill("gamma", 1000, shapes) != before).tolist() == [7]


@each_sampler
def test_f32_is_f64_rounded_once_so_it_has_the_same_tails(each_engine, name):
    wide = each_engine.fill(name, 100_000, *ORDINARY[name])
    assert same_bits(
        each_engine.fill(name, 100_000, *ORDINARY[name], dtype="f32"), wide.astype("f4")
    )


@pytest.mark.parametrize(
    ("name", "reach"),
    [("exponential", 45), ("laplace", 45), ("logistic", 45), ("cauchy", 2e19), ("rayleigh", 9.4)],
)
def test_f32_tails_use_the_whole_block(rigged, name, reach):
    rigged.rig(0)
    assert abs(rigged.fill(name, 1, dtype="f32")) > reach


def test_f32_saturates(each_engine):
    assert (each_engine.fill("lognormal", 9, 200.0, dtype="f32") == np.finfo("f4").max).all()
    assert (each_engine.fill("loggamma", 9, 1e-60, dtype="f32") == np.finfo("f4").min).all()


@pytest.mark.parametrize(
    ("name", "params", "dtype"),
    [
        *(("truncated_normal", (0.1, 0.11), dtype) for dtype in ("f16", "bf16")),
        ("truncated_normal", (0.1, 0.1 + 3e-8), "f32"),
        ("triangular", (0.1, 0.1, 0.1 + 3e-8), "f32"),
    ],
)
def test_rounding_stays_inside_the_bounds(each_engine, name, params, dtype):
    x = each_engine.fill(name, 10_000, *params, dtype=dtype)
    x = (x.astype("u4") << 16).view("f4") if dtype == "bf16" else x
    assert_in_support(name, x.astype("f8"), params)
    assert len(np.unique(x)) > 2


@pytest.mark.parametrize(
    ("name", "params", "value"),
    [
        ("exponential", (0.0,), 0.0),
        ("gamma", (0.0, 1.0), 0.0),
        ("gamma", (LARGEST, 1.0), LARGEST),
        ("beta", (LARGEST, LARGEST), 0.5),
        ("f", (LARGEST, LARGEST), 1.0),
        ("cauchy", (3.0, 0.0), 3.0),
        ("truncated_normal", (8.0, 8.0), 8.0),
        ("truncated_normal", (-INF, -1e200), -1e200),
        ("triangular", (2.0, 2.0, 2.0), 2.0),
        ("wald", (3.0, LARGEST), 3.0),
        ("vonmises", (1.0, LARGEST), 1.0),
    ],
    ids=str,
)
def test_all_the_mass_on_one_float(each_engine, name, params, value):
    assert (each_engine.fill(name, 1000, *params) == value).all()


def test_pcg32_exponentials_come_from_one_random_each(lib):
    rng = (0, 1)  # its first uniform is 0
    x = lib.fill("exponential", 1000, 2.5, pcg32=rng)
    u = lib.fill("random", 1000, pcg32=rng)
    np.testing.assert_allclose(x, -np.log1p(-u) * 2.5, rtol=1e-15)
    assert same_bits(x[0], 0.0)
    assert same_bits(lib.fill("exponential", 1000, 2.5, dtype="f32", pcg32=rng), x.astype("f4"))


@each_sampler
def test_an_error_names_the_parameter_and_the_element(lib, name):
    labels = list(inspect.signature(SAMPLERS[name].function).parameters)[1:]
    for k, (least, most) in enumerate(DOMAINS[name]):
        outside = {math.nextafter(least, -INF), math.nextafter(most, INF), math.nan}
        for bad in outside - {least, most}:
            params = list(ORDINARY[name])
            params[k] = [params[k], bad]
            with pytest.raises(ValueError, match=rf"{name}: {labels[k]}\[1\] must be"):
                lib.fill(name, 2, *params)


@pytest.mark.parametrize(
    ("name", "params", "message"),
    [
        ("truncated_normal", ([0.0, 2.0], 1.0), r"lower must not be above upper \(lower\[1\]"),
        ("truncated_normal", (1e39, INF), "overflows the type"),
        ("truncated_normal", (1 + 1e-9, 1 + 2e-9), "no value between the bounds"),
        ("triangular", (1.0, 0.0, 2.0), "left must not be above mode"),
        ("triangular", (1.0, 3.0, 2.0), "mode must not be above right"),
    ],
)
def test_bounds_out_of_order_are_refused(lib, name, params, message):
    with pytest.raises(ValueError, match=message):
        lib.fill(name, 2, *params, dtype="f32")
