"""The power law and the mixtures at their edges. The tests of fit have them with the others."""

import itertools
import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from reference import ars
from reference.cases.continuous import INF, TINY
from reference.cases.mixtures import ROWS
from reference.floats import LARGEST
from reference.threefry import State

SAMPLERS = {sampler.name: sampler for sampler in ROWS}
DEGREES, NONC = (TINY, INF), (0.0, LARGEST)
DOMAINS = {
    "power": [DEGREES],
    "noncentral_chisquare": [(TINY, LARGEST), NONC],
    "noncentral_f": [DEGREES, DEGREES, NONC],
    "logseries": [(0.0, math.nextafter(1, 0))],
}
SIZES = (0.0, TINY, 1e-300, 1e-17, 0.3, 1 - 2.0**-53, 1.0, 7.0, 1e9, 1e160, LARGEST, INF)
each_sampler = pytest.mark.parametrize("name", DOMAINS)


def draw(lib, name, size, *params, seed=0):
    dtype = "i64" if name == "logseries" else "f64"
    return lib.fill(name, size, *params, dtype=dtype, seed=seed)


def assert_corners_are_in_the_support(lib, name, repeats):
    axes = [[x for x in SIZES if least <= x <= most] for least, most in DOMAINS[name]]
    params = np.array(list(itertools.product(*axes))).T
    x = draw(lib, name, (repeats, params.shape[1]), *params)
    assert not np.signbit(x).any()
    assert ((name == "logseries") <= x).all()
    assert (x <= (1 if name == "power" else LARGEST)).all()


@each_sampler
def test_every_corner_of_the_domain_stays_in_the_support(each_engine, name):
    assert_corners_are_in_the_support(each_engine, name, 100)


@each_sampler
def test_extreme_blocks_end_in_the_support(rigged, name):
    for blocks in itertools.product((0, 2**63, 2**64 - 1), repeat=2):
        rigged.rig(*blocks)
        assert_corners_are_in_the_support(rigged, name, 1)


@each_sampler
@settings(derandomize=True, max_examples=25, deadline=None, database=None)
@given(data=st.data())
def test_any_parameters_give_the_values_of_the_reference(each_engine, name, data):
    params = [data.draw(st.floats(*domain)) for domain in DOMAINS[name]]
    seed = data.draw(st.integers(0, 2**64 - 1))
    at = (ars.State.seeded(seed) if each_engine.engine == "ars" else State(seed)).call()
    expected = [SAMPLERS[name](at(i, "f64"), *params) for i in range(9)]
    assert draw(each_engine, name, 9, *params, seed=seed).tolist() == expected


@pytest.mark.parametrize("df", [TINY, 1e-3, 1.0, 2.0, 7.0, LARGEST])
def test_no_noncentrality_gives_the_central_values(each_engine, df):
    for name, params in (("chisquare", [df]), ("f", [df, 0.5]), ("f", [3.0, df])):
        central = draw(each_engine, name, 1000, *params)
        assert (draw(each_engine, f"noncentral_{name}", 1000, *params, 0.0) == central).all()


@pytest.mark.parametrize("df", [0.5, 1.5, 5.0])
def test_a_noncentral_chisquare_moves_little_with_its_parameters(ars, df):
    before = draw(ars, "noncentral_chisquare", 10_000, df - 1e-6, 3.0)
    after = draw(ars, "noncentral_chisquare", 10_000, df + 1e-6, 3.0 + 1e-6)
    assert np.mean(abs(after - before) < 1e-3) > 0.99


def test_a_logseries_never_falls_as_p_rises(each_engine):
    p = np.array([0.0, 0.01, 0.29, 0.31, 0.5, 0.99, 1 - 2.0**-27])
    values = [draw(each_engine, "logseries", 10_000, one) for one in p]
    assert (np.diff(values, axis=0) >= 0).all()
