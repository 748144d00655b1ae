"""Bad input, failed runs, and the uses that would freeze or repeat numbers."""

import functools
import subprocess
import sys

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import samedraw as sd
import samedraw.jax as sdj
from comparing import Engine, assert_same, state
from jax.experimental import io_callback

pytestmark = pytest.mark.usefixtures("each_engine")


@pytest.mark.parametrize(
    ("draw", "value"),
    [
        (lambda rng, x: rng.normal(0, x), np.float32(-1)),
        (lambda rng, x: rng.gamma(x), np.float32([[1, 2], [np.nan, 1]])),
        (lambda rng, x: rng.uniform(x, 0.1), np.float32(0.5)),
        (lambda rng, x: rng.integers(x, 3), np.int32(3)),
        (lambda rng, x: rng.poisson(x), np.float32(-2)),
        (lambda rng, x: rng.categorical(x), np.float32([-np.inf, -np.inf])),
        (lambda rng, x: rng.multivariate_normal([0, 0], x), np.float32([[1, 2], [2, 1]])),
        (lambda rng, x: rng.choice(2, 2, replace=False, p=x), np.float32([1, 0])),
        (lambda rng, x: rng.choice(3, p=x), np.float32([1, 0])),
        (lambda rng, x: rng.split(2).normal(0, x), np.float32([1, -1])),
        (lambda rng, x: rng.normal(x, size=3), np.float32([1, 2])),
        (lambda rng, x: rng.normal(x), np.complex64(1)),
        (lambda rng, x: rng.normal(0, -1), 0),
        (lambda rng, x: rng.gamma(1, dtype=np.int32), 0),
        (lambda rng, x: rng.normal(size=(2**30, 2**30)), 0),
        (lambda rng, x: rng.normal(size=(1,) * 17), 0),
        (lambda rng, x: rng.normal(method="pairs"), 0),
        (lambda rng, x: rng.choice(3, 4, replace=False), 0),
        (lambda rng, x: rng.permutation(300, dtype=np.uint8), 0),
    ],
)
def test_bad_input_raises_the_eager_error_though_the_draw_is_unused(draw, value):
    with pytest.raises((TypeError, ValueError)) as eager:
        draw(state(1), value)

    def function(rng, x):
        sd.bits()
        draw(rng, x)
        rng.beta(-1, -1)  # a later failure does not hide the first

    rng = state(1)
    with pytest.raises(eager.type) as compiled:
        sdj.jit(function)(rng, value)
    assert str(compiled.value) == str(eager.value)
    assert (rng.counter, sd.get_state().counter) == (0, 0)


def noise(rng, scale):
    return rng.normal(0, scale)


@pytest.mark.parametrize(
    "function",
    [
        lambda r, x: sdj.scan(lambda c, s: (c, noise(r, s)), 0, jnp.stack([1, x, 1]))[0],
        lambda r, x: sdj.while_loop(lambda z: z == 0, lambda _: noise(r, x), 0.0),
        lambda r, x: sdj.cond(x < 2, noise, lambda r, x: noise(r, -x), r, x),
        sdj.jit(noise),
        jax.grad(noise, 1),
        jax.grad(sdj.jit(noise), 1),
        jax.grad(lambda r, x: sdj.scan(lambda c, _: (c, noise(r, x)), x, length=2)[0], 1),
    ],
)
def test_a_failure_comes_out_of_any_nesting(function):
    for run in (function, sdj.jit(function)):
        rng = state(1)
        with pytest.raises(ValueError, match="scale must be finite and at least 0, not -1"):
            run(rng, -1.0)
        assert rng.counter == 0
        run(rng, 1.0)
        assert rng.counter > 0


def test_xlas_own_errors_give_the_counters_back():
    def fail(_):
        raise OSError("no disk")

    chains = state(1).split(3)
    with pytest.raises(Exception, match="no disk"):
        sdj.jit(lambda chains: io_callback(fail, None, chains.normal()))(chains)
    assert chains.counters.tolist() == [0, 0, 0]


def test_counters_are_not_given_back_once_someone_has_drawn():
    rng, drawn = state(1), []

    def function(rng_inside):
        io_callback(lambda: drawn.append(rng.bits()), None)
        return rng_inside.normal(0, -1)

    with pytest.raises(ValueError, match="scale"):
        sdj.jit(function)(rng)
    taken = Engine.calls_of_a_normal()
    assert (drawn, rng.counter) == ([state(1, counter=taken).bits()], taken + 1)


FREEZING = {
    "jit": lambda f: jax.jit(f)(0.0),
    "vmap": lambda f: jax.vmap(f)(jnp.zeros(2)),
    "scan": lambda f: jax.lax.scan(lambda c, x: (c, f(x)), 0, jnp.zeros(2)),
    "fori_loop": lambda f: jax.lax.fori_loop(0, 2, lambda _, x: f(x), 0.0),
    "cond": lambda f: jax.lax.cond(True, f, f, 0.0),
    "checkpoint": lambda f: jax.grad(jax.checkpoint(f))(0.0),
    "jit of grad": lambda f: jax.jit(jax.grad(f))(0.0),
    "vmap of grad": lambda f: jax.vmap(jax.grad(f))(jnp.zeros(2)),
}


@pytest.mark.parametrize("transform", FREEZING.values(), ids=FREEZING)
def test_jaxs_own_transformations_are_refused(transform):
    rng, chains, pcg = state(1), state(2).split(2), sd.PCG32(3)
    compiled = sdj.jit(lambda: rng.random())
    compiled()
    for draw in (
        rng.random,
        sd.normal,
        chains.random,
        pcg.random,
        rng.fork,
        compiled,
        lambda: rng.permutation(3),
        lambda: rng.lazy.random(),
        lambda: sd.BitGenerator(rng),
        lambda: sd.set_seed(1),
        lambda: sdj.scan(lambda c, _: (c, rng.random()), 0, length=2),
    ):
        outside = functools.partial(transform, lambda x, draw=draw: (draw(), x)[1])
        for run in (outside, sdj.jit(outside)):
            with pytest.raises(RuntimeError, match=r"Use samedraw\.jax\.jit"):
                run()
    assert (rng.counter, sd.get_state(), pcg) == (1, state(99), sd.PCG32(3))


def test_a_key_is_a_constant_under_jaxs_jit():
    assert_same(jax.jit(lambda: sd.Key(1).fold_in(2).bits(3))(), sd.Key(1).fold_in(2).bits(3))


def after_picking(rng):
    chains = rng.split(2)
    chains[0].bits()
    return chains.bits()


@functools.cache
def hidden_state():
    return state(1)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda rng: sd.set_seed(1), "Seed before the call"),
        (lambda rng: sd.set_state(rng), "Seed before the call"),
        (lambda rng: sd.seeded(1)(sd.random)(), "Seed before the call"),
        (lambda rng: state(1).random(), "Make it outside"),
        (lambda rng: sd.State.from_entropy().random(), "Make it outside"),
        (lambda rng: hidden_state().random(), "pass it as an argument"),
        (lambda rng: sd.get_state(), "before or after"),
        (lambda rng: rng.counter, "not known"),
        (lambda rng: sd.States([rng]), "not known"),
        (lambda rng: rng.shuffle([1, 2]), "Use permutation"),
        (lambda rng: rng.lazy.normal(), "Call the sampler itself"),
        (lambda rng: rng.lazy.choice(3), "Call the sampler itself"),
        (lambda rng: rng.random(out=np.empty(2, np.float32)), "take the result"),
        (lambda rng: rng.bytes(8), "x64 mode"),
        (lambda rng: rng.permutation(rng.integers(5)), "make x static"),
        (lambda rng: rng.derive(rng.random()), "must be an integer"),
        (lambda rng: rng.split(2).choice(3, replace=False), "needs one State"),
        (lambda rng: rng.split(4)[:2], "Index them outside"),
        (after_picking, "taken out by its index"),
        (lambda rng: sd.BitGenerator(rng), "BitGenerator would be frozen"),
        (lambda rng: sd.Key(1).random(), "a Key cannot be used"),
        (lambda rng: sd.PCG32(1).random(), "a PCG32 cannot be used"),
    ],
)
def test_what_a_traced_function_cannot_do(function, message):
    rng = state(1)
    with pytest.raises((RuntimeError, TypeError, ValueError), match=message):
        sdj.jit(function)(rng)
    assert (rng.counter, sd.get_state()) == (0, state(99))
    assert sd.bits() == state(99).bits()


@pytest.mark.parametrize("source", [sd.Key(1), sd.PCG32(1)])
def test_only_states_are_arguments(source):
    with pytest.raises(TypeError, match="cannot be passed"):
        sdj.jit(lambda source: source.random())(source)


def test_a_state_that_leaks_from_a_trace_cannot_be_used():
    leaked = []
    sdj.jit(lambda rng: leaked.extend([rng, rng.split(2)]))(state(1))
    rng, chains = leaked
    for use in (
        rng.random,
        chains.random,
        rng.lazy.random,
        sd.using(rng)(sd.random),
        lambda: sdj.jit(lambda r: r.random())(rng),
        sdj.jit(lambda: chains.random()),
    ):
        with pytest.raises(RuntimeError, match="belongs to a traced function"):
            use()


@pytest.mark.parametrize(
    ("setup", "message"),
    [
        ("sys.modules['jax'] = SimpleNamespace(__version__='0.10.1')", "0.12, not 0.10.1"),
        ("sys.modules['jax'] = SimpleNamespace(__version__='0.13.0.dev1')", "not 0.13.0.dev1"),
        ("sys.modules['jax'] = None", "samedraw.jax needs JAX 0.10.2"),
        ("del samedraw._core.xla_handler", "To add it: SAMEDRAW_JAX=1 pip install"),
    ],
)
def test_the_import_says_what_is_missing(setup, message):
    code = f"import sys, samedraw; from types import SimpleNamespace; {setup}; import samedraw.jax"
    error = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stderr
    assert error.splitlines()[-1].startswith("ImportError")
    assert message in error.splitlines()[-1]


def test_an_error_from_a_run_has_its_fields():
    with pytest.raises(ValueError, match="scale") as caught:
        sdj.jit(lambda rng, x: rng.gamma(1, x))(state(1), np.float32([[1, 2], [-1, 1]]))
    error = caught.value
    assert (error.sampler, error.parameter, error.element) == ("gamma", "scale", (1, 0))


@pytest.mark.parametrize("dtype", ["float32", "bfloat16"])
def test_traced_pvals_with_two_readings_are_refused_as_in_eager_code(dtype):
    draw, rng = sdj.jit(lambda rng, pvals: rng.multinomial(9, pvals)), sd.State(1)
    with pytest.raises(ValueError, match=r"pvals sum to 0\.75, so they could be weights"):
        draw(rng, jnp.array([0.25, 0.5, 0], dtype))
    assert rng.counter == 0
    assert draw(rng, jnp.array([2, 1, 0], dtype)).sum() == 9
