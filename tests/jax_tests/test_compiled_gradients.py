"""Gradients, inside and around jit."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import samedraw as sd
import samedraw.jax as sdj
from comparing import assert_same, state

pytestmark = pytest.mark.usefixtures("each_engine")

ORDERS = {
    "eager": lambda f: jax.value_and_grad(f),
    "jit of grad": lambda f: sdj.jit(jax.value_and_grad(f)),
    "grad of jit": lambda f: jax.value_and_grad(sdj.jit(f)),
}
in_every_order = pytest.mark.parametrize("differentiate", ORDERS.values(), ids=ORDERS)


@in_every_order
def test_loc_scale_low_and_high(differentiate):
    def function(p, rng):
        values = rng.normal(p["loc"], p["scale"], size=(2, 3)), rng.uniform(p["low"], p["high"], 4)
        return sum(map(jnp.sum, values))

    p = {"loc": jnp.ones(3), "scale": 0.0, "low": -1.0, "high": 3.0}
    rng, standard = state(1), state(1)
    value, slopes = differentiate(function)(p, rng)
    z, u = standard.normal(size=(2, 3)), standard.uniform(size=4)
    assert rng == standard
    assert value == pytest.approx(function(p, state(1)))
    assert slopes["loc"].tolist() == [2, 2, 2]
    found = [slopes["scale"], slopes["low"], slopes["high"]]
    assert np.allclose(found, [z.sum(), (1 - u).sum(), u.sum()], atol=1e-6)


def test_slopes_match_differences_and_values_keep_their_bits(x64):
    sd.set_default_dtype("float64")

    def function(rng, loc, scale):
        names = ("normal", "cauchy", "laplace", "logistic", "gumbel", "uniform")
        return jnp.stack(
            [
                *(getattr(rng, name)(loc, scale, size=3) for name in names),
                *(getattr(rng, name)(scale, size=3) for name in ("exponential", "rayleigh")),
                rng.normal(loc, scale, size=3, method="inversion"),
                rng.gamma(0.7, scale, size=3),
            ]
        )

    def chains():
        return state(1).split(2)

    values, slopes = sdj.jit(
        lambda rng: jax.jvp(lambda *p: function(rng, *p), (0.3, 1.7), (1.0, 2.0))
    )(chains())
    assert_same(values, function(chains(), 0.3, 1.7))
    assert np.allclose(slopes, function(chains(), 1.3, 3.7) - values)  # each is linear


@in_every_order
def test_through_scan_and_cond(differentiate):
    def function(scale, rng):
        def body(x, _):
            return sdj.cond(True, lambda: rng.normal(x, scale), lambda: x), None

        return sdj.scan(body, 0.0, length=5)[0] ** 2

    rng, standard = state(1), state(1)
    _, slope = differentiate(function)(2.0, rng)
    assert slope == pytest.approx(4 * sum(standard.normal() for _ in range(5)) ** 2, rel=1e-4)
    assert rng == standard


def test_a_second_derivative():
    curvature = sdj.jit(jax.grad(jax.grad(lambda s, rng: rng.normal(0, s) ** 2)))(3.0, state(1))
    assert curvature == pytest.approx(2 * state(1).normal() ** 2)


def test_each_gradient_draws_new_numbers():
    rng, standard = state(1), state(1)
    slope = jax.grad(sdj.jit(lambda scale: rng.normal(0, scale)))
    closing = jax.grad(lambda scale: sdj.jit(lambda: rng.normal(0, scale))())
    plain = jax.grad(lambda scale: scale * rng.normal())
    for function in (slope, slope, closing, closing, plain, plain):
        assert function(1.0) == standard.normal()


@in_every_order
def test_other_parameters_have_no_silent_gradient(differentiate):
    rng = state(1)
    for draw in (lambda x, r: r.gamma(x), lambda x, r: r.wald(1, x)):
        with pytest.raises(TypeError, match="has no gradient by"):
            differentiate(draw)(2.0, rng)
    assert rng.counter == 0

    def function(x, rng):
        return x * (rng.gamma(jax.lax.stop_gradient(x)) + rng.poisson(x))

    standard = state(1)
    assert differentiate(function)(2.0, rng)[1] == pytest.approx(
        standard.gamma(2.0) + standard.poisson(2.0)
    )


def test_the_mean_of_normal_vectors_shifts_them():
    def total(mean):
        return state(1).multivariate_normal(mean, [[2, 1], [1, 2]], size=5).sum()

    assert jax.grad(total)(jnp.zeros(2)).tolist() == [5, 5]
