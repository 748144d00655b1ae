"""Quantiles, pow and lgamma give Python's bits in compiled code."""

import numba
import numpy as np
import pytest
import samedraw as sd

from python import sampler_calls


def some_of_each(u, shapes):
    return (
        sd.quantile.gamma(u[0], 2),
        sd.quantile.poisson(u[1], lam=300),
        sd.quantile.truncated_normal(u, -1, shapes, scale=2.0),
        sd.pow(u[0], 3) + sd.lgamma(u[1]),
    )


def test_numbers_and_arrays():
    given = np.array([0.1, 0.7, 0.99]), np.array([[1], [2]])
    for ours, expected in zip(numba.njit(some_of_each)(*given), some_of_each(*given), strict=True):
        assert sampler_calls.same(ours, expected)


def test_a_refusal_is_pythons():
    with pytest.raises(ValueError, match="gamma: for a quantile, u must be from 0 to 1"):
        numba.njit(lambda u: sd.quantile.gamma(u, 2))(1.5)
