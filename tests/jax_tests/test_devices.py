"""On a mesh of two devices, a draw is typed as JAX's own would be."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import samedraw as sd
import samedraw.jax as sdj
from comparing import assert_same
from samedraw.jax import random
from test_random_values import CALLS, call, our_key

SPLIT, WHOLE = jax.P("devices"), jax.P()
WITH_PARAMS = [name for name, (params, _) in CALLS.items() if params]
BROADCASTING = [name for name in WITH_PARAMS if name not in ("choice", "permutation")]


@pytest.fixture(autouse=True)
def _two_devices():
    with jax.set_mesh(jax.make_mesh((2,), ("devices",), (jax.sharding.AxisType.Explicit,))):
        yield


@pytest.fixture
def keys():
    return jax.device_put(jax.random.split(jax.random.key(0), 2), SPLIT)


def each_device(function, *specs):
    return jax.shard_map(function, in_specs=specs, out_specs=SPLIT)


def type_of(function, *args):
    return jax.make_jaxpr(function)(*args).out_avals[0]


def test_a_gradient_sums_the_draws_of_all_devices(keys):
    def total(w, draw):
        return each_device(lambda w, key: draw(w, key[0]), WHOLE, SPLIT)(w, keys).sum()

    for draw, plain in [
        (lambda w, key: w * random.normal(key, (1,)), sd.Key.normal),
        (lambda w, key: random.rayleigh(key, w, (1,)), sd.Key.rayleigh),
    ]:
        expected = sum(plain(our_key(key)) for key in jax.device_put(keys, WHOLE))
        assert jax.grad(total)(1.0, draw) == pytest.approx(expected)


def test_a_scan_carries_a_draw(keys):
    def walk(key):
        start = random.normal(key[0], (1,))
        return jax.lax.scan(lambda x, _: (x + start, None), start, length=3)[0]

    expected = [4 * our_key(key).normal() for key in jax.device_put(keys, WHOLE)]
    assert np.allclose(each_device(walk, SPLIT)(keys), expected)


@pytest.mark.parametrize("name", CALLS)
def test_a_draw_varies_exactly_where_its_key_or_a_parameter_does(name):
    def check(key, params):
        def varies(key, params):
            return bool(jax.typeof(call(random, name, key, params)).manual_axis_type.varying)

        def varying(x):
            return jax.lax.pcast(x, "devices", to="varying")

        assert not varies(key, params)
        assert varies(varying(key), params)
        assert all(varies(key, params | {k: varying(x)}) for k, x in params.items())

    jax.eval_shape(each_device(check, WHOLE, WHOLE), jax.random.key(1), CALLS[name][0])


@pytest.mark.parametrize("name", CALLS)
def test_vmap_keeps_the_sharding_of_the_keys(keys, name):
    spec = type_of(jax.vmap(lambda key: call(random, name, key)), keys).sharding.spec
    assert spec[0] == "devices"


@pytest.mark.parametrize("name", BROADCASTING)
def test_draws_and_gradients_are_sharded_as_the_parameters(name):
    def draw(params):
        return call(random, name, jax.random.key(1), params)

    params = {
        k: jax.device_put(np.broadcast_to(x, (2, 3, *np.shape(x))), SPLIT)
        for k, x in CALLS[name][0].items()
    }
    drawn = type_of(draw, params)
    assert drawn.sharding.spec[0] == "devices"
    if drawn.dtype.kind == "f":
        assert type_of(jax.grad(lambda p: draw(p).sum()), params).sharding.spec[0] == "devices"


def test_sharding_changes_no_value():
    key, a = jax.random.key(1), np.float32([1, 2, 3, 4])
    values = random.normal(key, (4,), out_sharding=SPLIT)
    assert values.sharding.spec == SPLIT
    assert_same(values, sd.Key(1).normal(size=4))
    assert_same(random.gamma(key, jax.device_put(a, SPLIT)), sd.Key(1).gamma(a))
    assert_same(random.permutation(key, jax.device_put(a, SPLIT)), sd.Key(1).permutation(a))


def test_a_scan_over_a_state_carries_a_sharded_draw():
    @sdj.jit
    def walk(x, rng):
        return sdj.scan(lambda x, _: (rng.normal(x), None), x, length=2)[0]

    start, twin = np.float32([1, 2, 3, 4]), sd.State(1)
    sharded = jax.device_put(start, SPLIT)
    assert_same(walk(sharded, sd.State(1)), twin.normal(twin.normal(start)))
    assert jax.grad(lambda x: walk(x, sd.State(1)).sum())(sharded).tolist() == [1] * 4


def test_a_state_is_refused_where_each_device_would_repeat_it():
    rng = sd.State(1)
    shifted = each_device(lambda x: x + rng.normal(), SPLIT)
    for run in (shifted, sdj.jit(shifted), each_device(sdj.jit(rng.normal), SPLIT)):
        with pytest.raises(RuntimeError, match="freeze or repeat"):
            run(jax.device_put(jnp.zeros(2), SPLIT))
    assert rng.counter == 0
