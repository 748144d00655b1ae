"""Gradients of samedraw.jax.random, against SciPy's distribution functions and known moments."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
from samedraw.jax import random
from scipy import stats

KEY = jax.random.key(11)


def values_and_slopes(name, params, count):
    def draw(*given):
        if name == "uniform":
            return random.uniform(KEY, (count,), None, *given)
        return getattr(random, name)(KEY, *given, shape=(count,))

    return jax.jit(lambda *p: (draw(*p), jax.jacfwd(draw, range(len(p)))(*p)))(*params)


def nudged(params, k, by):
    return [param + by * (place == k) for place, param in enumerate(params)]


@pytest.mark.parametrize(
    ("name", "law", "params"),
    [
        ("uniform", lambda a, b: stats.uniform(a, b - a), (-1.0, 3.0)),
        ("gamma", stats.gamma, (0.7,)),
        ("loggamma", stats.loggamma, (0.02,)),  # half of these are below -40
        ("chisquare", stats.chi2, (3.0,)),
        ("lognormal", stats.lognorm, (0.5,)),
        ("pareto", stats.pareto, (3.0,)),
        ("rayleigh", lambda scale: stats.rayleigh(0, scale), (2.0,)),
        ("weibull_min", lambda scale, c: stats.weibull_min(c, 0, scale), (2.0, 1.5)),
        ("wald", stats.invgauss, (2.0,)),
        ("wald", stats.invgauss, (0.005,)),
        ("triangular", lambda a, m, b: stats.triang((m - a) / (b - a), a, b - a), (0.0, 1.0, 4.0)),
        ("truncated_normal", stats.truncnorm, (-1.0, 2.0)),
        ("truncated_normal", stats.truncnorm, (9.0, np.inf)),
    ],
)
def test_a_value_keeps_its_quantile(x64, name, law, params):
    values, slopes = values_and_slopes(name, params, 50)
    quantiles = law(*params).cdf(values)
    for k, slope in enumerate(slopes):
        after, before = (law(*nudged(params, k, by)).ppf(quantiles) for by in (1e-6, -1e-6))
        assert np.allclose(slope, (after - before) / 2e-6, rtol=1e-4, atol=1e-6)


@pytest.mark.parametrize(
    ("name", "law", "params"),
    [("beta", stats.beta, (0.5, 2.0)), ("t", stats.t, (12.0,)), ("f", stats.f, (3.0, 20.0))],
)
def test_ratios_of_gammas_have_unbiased_gradients(name, law, params):
    count = 20_000
    values, slopes = values_and_slopes(name, params, count)
    for k, slope in enumerate(slopes):
        after, before = (law(*nudged(params, k, by)).moment(2) for by in (1e-4, -1e-4))
        expected, found = (after - before) / 2e-4, np.asarray(2 * values * slope)
        assert abs(found.mean() - expected) < 4 * found.std() / count**0.5 < 0.3 * abs(expected)


def test_dirichlet():
    def exact(alpha):
        return alpha[0] * alpha[1] / (alpha.sum() * (alpha.sum() + 1))

    def estimate(alpha):
        shares = random.dirichlet(KEY, alpha, (20_000,))
        return (shares[:, 0] * shares[:, 1]).mean()

    alpha = jnp.array([0.5, 1.0, 2.0])
    assert np.allclose(jax.jit(jax.grad(estimate))(alpha), jax.grad(exact)(alpha), rtol=0.05)


def test_normal_vectors_move_as_the_mean_and_the_cholesky_factor_do(x64):
    mean, cov = jnp.array([1.0, -1.0]), jnp.array([[[2.0, 0.5], [0.5, 1.0]], [[1, 0], [0, 3]]])
    unit = random.multivariate_normal(KEY, jnp.zeros(2), jnp.eye(2), (3, 2))

    def drawn(mean, cov):
        return jnp.sin(random.multivariate_normal(KEY, mean, cov, (3, 2))).sum()

    def by_hand(mean, cov):
        return jnp.sin(mean + jnp.einsum("bij,nbj->nbi", jnp.linalg.cholesky(cov), unit)).sum()

    ours, expected = (jax.jit(jax.grad(f, (0, 1)))(mean, cov) for f in (drawn, by_hand))
    assert all(map(np.allclose, ours, expected))


def test_values_that_round_to_the_ends_of_their_range_have_finite_gradients():
    def total(a):
        draws = (
            random.gamma(KEY, a, (999,)),
            random.beta(KEY, a, a, (999,)),
            random.dirichlet(KEY, jnp.stack([a, a]), (999,))[:, 0],
            random.f(KEY, a, 5.0, (999,)),
        )
        return sum(map(jnp.sum, draws))

    assert np.isfinite(jax.jit(jax.grad(total))(0.002))


@pytest.mark.parametrize(
    ("name", "params"),
    [
        ("truncated_normal", [(0, 1e-10), (-1e-8, 1e-8), (1, 1 + 2**-23), (1, 1), (5, 5.001)]),
        ("triangular", [(1, 1, 1), (0, 0, 1), (0, 1, 1)]),
    ],
)
def test_in_a_narrow_range_values_move_with_the_range(name, params):
    def draws(*given):
        return getattr(random, name)(KEY, *given, shape=(99,))

    slopes = jax.jit(jax.vmap(jax.jacfwd(draws, range(len(params[0])))))(*np.float32(params).T)
    assert np.allclose(sum(slopes), 1, atol=1e-3)
    assert np.min(slopes) >= 0


def test_a_t_whose_square_overflows_has_a_finite_gradient():
    values, (slopes,) = values_and_slopes("t", (0.1,), 999)
    large = (abs(values) > 1e20) & (abs(values) < 1e30)
    assert large.any()
    assert np.all(np.isfinite(slopes[large]))


def test_the_gradient_by_a_covariance_is_the_same_for_any_mean():
    slope = jax.jit(jax.grad(lambda cov, mean: random.multivariate_normal(KEY, mean, cov).sum()))
    assert np.array_equal(slope(jnp.eye(2), jnp.full(2, 1e8)), slope(jnp.eye(2), jnp.zeros(2)))


def test_under_vmap_twice_and_beside_counts():
    keys, scales = jax.random.split(KEY, 3), jnp.array([1.0, 2.0, 3.0])
    curvature = jax.vmap(jax.grad(jax.grad(lambda s, key: random.rayleigh(key, s) ** 2)))
    unit = jax.vmap(lambda key: random.rayleigh(key, 1.0))(keys)
    assert np.allclose(jax.jit(curvature)(scales, keys), 2 * unit**2)

    def counts(x, whole):
        return x * (random.binomial(KEY, 9, x) + random.gamma(KEY, whole))

    assert jax.jit(jax.grad(counts))(0.5, 3) == pytest.approx(2 * counts(0.5, 3))
