"""`cholesky`, and normal vectors from a factor."""

import pickle

import numpy as np
import pytest
import samedraw as sd
from reference import covariances


def random_covariance(seed, size, rank):
    rng = sd.default_rng(seed)
    root = rng.normal(size=(size, rank)) * rng.lognormal(0, 5, (size, 1))
    return root @ root.T


@pytest.mark.parametrize("size", [1, 2, 7, 8, 9, 17, 40])
@pytest.mark.parametrize("rank", [1, 3, 60])
def test_the_factor_is_the_references_and_gives_its_matrix(size, rank):
    cov = random_covariance(size, size, rank)
    factor = sd.cholesky(cov)
    assert factor.tolist() == covariances.cholesky(cov.tolist())
    deviations = np.sqrt(np.diag(cov))
    assert np.abs((factor @ factor.T - cov) / np.outer(deviations, deviations)).max() < 2**-20


def test_stacks_strides_and_types():
    covs = np.array([random_covariance(seed, 70, 99) for seed in range(3)])
    assert np.allclose(sd.cholesky(covs), np.linalg.cholesky(covs), rtol=1e-6, atol=0)
    assert np.array_equal(sd.cholesky(np.asfortranarray(covs)[::-1])[2], sd.cholesky(covs[0]))
    assert sd.cholesky(np.float32([[4, 2], [2, 2]])).tolist() == [[2, 0], [1, 1]]
    assert sd.cholesky(np.zeros((0, 2, 2))).shape == (0, 2, 2)


def test_values_move_smoothly_where_pivots_would_jump():
    lags = np.abs(np.subtract.outer(np.arange(20), np.arange(20)))
    factors = [sd.cholesky(np.exp(-b * lags)) for b in np.arange(0.05, 0.1, 0.001)]
    values = [sd.default_rng(1).multivariate_normal(0, factor=f, size=100) for f in factors]
    assert np.abs(np.diff(values, axis=0)).max() < 0.05


@pytest.mark.parametrize("make", [sd.default_rng, sd.State])
def test_any_factor_multiplies_the_normals_of_the_identity(make):
    factor = sd.default_rng(2).normal(size=(11, 11))
    normals = make(1).multivariate_normal(0, np.eye(11), 50)
    values = make(1).multivariate_normal(np.arange(11), factor=factor, size=50)
    assert np.allclose(values, np.arange(11) + normals @ factor.T)
    draw = make(1).lazy.multivariate_normal(np.arange(11), factor=factor, size=50)
    assert np.array_equal(pickle.loads(pickle.dumps(draw))[7:], values[7:])
    by_row = make(1).derive(["a", "b"]).multivariate_normal(0, factor=factor)
    assert np.array_equal(by_row[1], make(1).derive("b").multivariate_normal(0, factor=factor))


@pytest.mark.parametrize(
    ("cov", "words"),
    [
        ([[1, 2], [2, 1]], r"semi-definite.* cov\[1, 1\]"),
        ([[-1e-300]], r"cov\[0, 0\]"),
        ([[0, 1e-9], [1e-9, 1]], r"cov\[1, 0\]"),
        ([[1, 1, 0], [1, 1, 0.5], [0, 0.5, 1]], r"cov\[2, 1\]"),
        ([[1e-300, 1e300], [1e300, 1]], "semi-definite"),
        ([np.eye(2), [[1, 0.5], [0, 1]]], r"symmetric, but cov\[1, 0, 1\] is 0.5"),
        ([[1, 0], [0, np.nan]], "finite"),
        ([[1, 0, 0], [0, 1, 0]], "square"),
        ([1, 2], "two axes"),
    ],
)
def test_what_is_no_covariance_is_refused(cov, words):
    with pytest.raises(ValueError, match=f"^cholesky: .*{words}"):
        sd.cholesky(cov)


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ({}, TypeError, "give either cov or factor"),
        ({"cov": np.eye(2), "factor": np.eye(2)}, TypeError, "cov or factor"),
        ({"factor": np.ones((2, 3))}, ValueError, "factor must be square"),
        ({"factor": [[1, 0], [1e300, 1]]}, ValueError, r"factor\[1, 0\] must be from"),
    ],
)
def test_a_bad_factor_moves_nothing(arguments, error, words):
    rng = sd.default_rng(1)
    with pytest.raises(error, match=words):
        rng.multivariate_normal(0, **arguments)
    assert rng.counter == 0
