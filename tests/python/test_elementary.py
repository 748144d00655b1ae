"""exp, log and their like, on arrays."""

import math

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import same

NAMES = ["exp", "expm1", "log", "log1p", "sin", "cos"]
X = np.linspace(0.01, 20, 3000).reshape(3, -1)


@pytest.mark.parametrize("name", NAMES)
def test_each_is_the_function_of_its_name(name):
    ours, theirs = getattr(sd, name), getattr(math, name)
    np.testing.assert_allclose(ours(X), np.vectorize(theirs)(X), rtol=1e-15)
    assert type(ours(2)) is float
    assert ours(2) == ours([2.0])[0]


def test_any_array_of_numbers_is_taken_as_float64():
    for x in (X.astype("f4"), X.astype(">f8"), X.T[::-2], np.arange(5), [], [[1, 2.5]]):
        assert same(sd.exp(x), sd.exp(np.array(x, np.float64, order="C")))


def test_the_ends_of_the_domains():
    assert sd.exp([-np.inf, 1000]).tolist() == [0, np.inf]
    assert sd.log(0) == -np.inf
    assert np.isnan([sd.log(-1), sd.sin(np.inf), sd.exp(np.nan)]).all()


@pytest.mark.parametrize("view", [lambda x: x, lambda x: x[:], lambda x: x[::-1]])
def test_out_may_overlap_the_argument(view):
    x = X.ravel().copy()
    out = view(x)
    assert sd.log(x, out=out) is out
    assert same(out, sd.log(X.ravel()))


def test_refusals():
    for x, out in [("1", None), (1j, None), (X, np.empty(3)), (X, np.empty(X.shape, "f4"))]:
        with pytest.raises((TypeError, ValueError), match=r"^(x|out) "):
            sd.exp(x, out)
