"""Every sampler, its parameters and its types."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import samedraw as sd
import samedraw.jax as sdj
from comparing import assert_as_eager, assert_same, state

from python import sampler_calls

pytestmark = pytest.mark.usefixtures("each_engine")

# With no size, permuted_index gives all n values.
CALLS = [(k, {"n": 50} if k == "permuted_index" else v) for k, v in sampler_calls.CALLS]
CALLS_OF_32_BITS = [call for call in CALLS if call[1].get("dtype") is not np.float64]


def draws(calls, size):
    return lambda rng: [getattr(rng, name)(**params, size=size) for name, params in calls]


def assert_refused(draw, error, message):
    rng = state(1)
    with pytest.raises(error, match=message):
        sdj.jit(draw)(rng)
    assert rng.counter == 0


def test_anvls_example():
    @sdj.jit
    def step(x, rng):
        with sd.using(rng):
            return x + sd.normal(size=2) + sd.uniform(size=2)

    rng = sd.State(1)
    assert np.allclose(step(jnp.zeros(2), rng), [1.4441, -1.0565], rtol=0, atol=5e-5)
    assert rng.counter == 3
    assert np.allclose(step(jnp.zeros(2), sd.State(2)), [0.5732, 1.4849], rtol=0, atol=5e-5)


@pytest.mark.parametrize("size", [None, 0, (3, 5)])
def test_every_sampler(size):
    assert_as_eager(draws(CALLS_OF_32_BITS, size), state(1))


def test_every_sampler_in_64_bits(x64):
    sd.set_default_dtype("float64")
    assert_as_eager(draws(CALLS, 7), state(1))


@pytest.mark.parametrize("chains", [0, 1, 37])
def test_every_sampler_of_chains(chains):
    assert_as_eager(draws(CALLS_OF_32_BITS, 2), state(1).split(chains))


def test_every_parameter_may_be_traced():
    def narrowed(value):
        return np.asarray(value, np.int32 if isinstance(value, int) else np.float32)

    names = [
        *sampler_calls.ELEMENTWISE,
        "multivariate_normal",
        "dirichlet",
        "multinomial",
        "categorical",
    ]
    calls = dict(reversed(CALLS))
    params = {name: {k: narrowed(x) for k, x in calls[name].items()} for name in names}
    params["choice"] = {"a": np.int32(10)}
    assert_as_eager(
        lambda rng, given: [getattr(rng, name)(**given[name], size=4) for name in sorted(given)],
        state(2),
        params,
    )


def test_parameters_broadcast_and_give_the_shape():
    def function(rng, chains, loc):
        return (
            rng.normal(loc.T, [1.0, 2.0]),
            rng.uniform([loc[0, 0], loc[1, 1]], 9),
            rng.multinomial((loc[0] + 5).astype(np.int32), [0.5, 0.5]),
            chains.normal(loc[:, :1], 0.5, size=3),
        )

    loc = np.arange(6, dtype=np.float32).reshape(2, 3)
    assert_as_eager(function, state(1), state(2).split(2), loc)


def test_constant_parameters_keep_their_precision():
    def function(rng):
        return (
            rng.gamma(0.1, 0.1, size=200),
            rng.gamma(np.linspace(0.1, 0.2, 200)),
            rng.binomial(2**40 + 1, 1e-9, size=200),
            rng.hypergeometric(np.array([2**40 + 1]), np.uint64(2**40), 1000, size=200),
            rng.zipf(1e300),
        )

    assert_as_eager(function, state(1))
    rounded = state(1).gamma(np.float32(0.1), np.float32(0.1), size=200)
    assert not np.array_equal(rounded, function(state(1))[0])


def test_subnormals_are_kept():
    def function(rng, scale):
        return rng.normal(0, scale, size=9), rng.uniform(0, 1e-40, size=9)

    assert np.all(np.array(function(state(1), 1e-40)) != 0)
    assert_as_eager(function, state(1), np.float32(1e-40))


def test_half_types():
    def function(rng, loc):
        return rng.normal(loc, size=5, dtype="bfloat16"), rng.random(5, jnp.float16)

    assert_as_eager(function, state(1), np.ones(5, jnp.bfloat16))


def test_a_draw_long_enough_for_threads():
    assert_as_eager(lambda rng: rng.normal(size=2**19 + 1), state(1))


def test_shuffling_and_choosing():
    def function(rng, chains, items, weights):
        return (
            rng.permutation(9),
            rng.permutation(9, dtype=np.uint8),
            rng.permutation(items, axis=1),
            rng.permutation(np.arange(5)),
            sd.permutation(4),
            rng.choice(items, (2, 2), axis=-1),
            rng.choice(items, 3, p=weights, axis=1),
            rng.choice(2**20, (2, 3), replace=False),
            rng.choice(items, 2, replace=False, p=weights, axis=1),
            rng.choice([5, 6, 7], 4),
            chains.choice(items, 5, axis=1),
        )

    items = np.arange(8, dtype=np.float32).reshape(2, 4)
    assert_as_eager(function, state(1), state(2).split(3), items, items[1])


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: rng.normal(dtype=np.float64),
        lambda rng: rng.bits(dtype=np.uint64),
        lambda rng: rng.integers(5, dtype=np.int64),
        lambda rng: rng.permutation(5, dtype=int),
        lambda rng: rng.choice([0.1, 0.2]),
        lambda rng: rng.choice([1, 2**40]),
    ],
)
def test_64_bit_output_needs_x64_mode(draw):
    assert_refused(draw, TypeError, "x64 mode")


def test_settings_are_read_at_each_call():
    draw = sdj.jit(lambda rng: (rng.random(2), rng.poisson(2.0, 2)))
    assert [x.dtype for x in draw(state(1))] == ["float32", "int32"]
    with jax.enable_x64(True):
        assert [x.dtype for x in draw(state(1))] == ["float32", "int64"]
        sd.set_default_dtype("float64")
        assert_same(draw(state(1))[0], state(1).random(2))
    with pytest.raises(TypeError, match="float64 needs JAX's x64 mode"):
        draw(state(1))


@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: rng.poisson(1e10),
        lambda rng: rng.integers(2**31 + 1),  # though nearly every value would fit
        lambda rng: rng.choice(2**50, 3, replace=False),
    ],
)
def test_32_bit_integers_are_checked(draw):
    assert_refused(draw, ValueError, "turn on JAX's x64 mode")


def test_draws_are_custom_calls_for_the_cpu_alone():
    from samedraw.jax._primitive import forked

    traced = jax.jit(lambda words: forked(sd.State(0), words, 0)).trace(np.zeros(4, np.uint32))
    assert "custom_call @samedraw" in traced.lower().as_text()
    with pytest.raises(NotImplementedError, match="CPU only"):
        traced.lower(lowering_platforms=("cuda",))
