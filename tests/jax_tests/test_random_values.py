"""samedraw.jax.random gives Key's values, which tests/python holds to the reference."""

import inspect
import re
from pathlib import Path

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import samedraw as sd
from comparing import assert_same
from samedraw.jax import random

SHAPE = (2, 3)
COV = np.array([[2, 0.5], [0.5, 1]])
ODDS = np.float32([0.25, 0.25, 0.5])
SHAPE_HAS_OUTCOMES = (
    jax.eval_shape(lambda: jax.random.multinomial(jax.random.key(0), 1, ODDS[:1], shape=(1,))).ndim
    == 1
)
MAKE_KEYS = {"PRNGKey", "clone", "fold_in", "key", "key_data", "key_impl", "split", "wrap_key_data"}

# Each function's parameters, and the same draw from a Key, of the size s and the real type t.
CALLS = {
    "bits": ({}, lambda k, s, t: k.bits(s, f"uint{t[-2:]}")),
    "uniform": ({}, lambda k, s, t: k.random(s, t)),
    "normal": ({}, lambda k, s, t: k.normal(0, 1, s, t)),
    "exponential": ({}, lambda k, s, t: k.exponential(1, s, t)),
    "cauchy": ({}, lambda k, s, t: k.cauchy(0, 1, s, t)),
    "laplace": ({}, lambda k, s, t: k.laplace(0, 1, s, t)),
    "logistic": ({}, lambda k, s, t: k.logistic(0, 1, s, t)),
    "gumbel": ({}, lambda k, s, t: k.gumbel(0, 1, s, t)),
    "truncated_normal": (
        {"lower": -1.0, "upper": 2.0},
        lambda k, s, t: k.truncated_normal(-1, 2, s, t),
    ),
    "lognormal": ({"sigma": 0.5}, lambda k, s, t: k.lognormal(0, 0.5, s, t)),
    "gamma": ({"a": 0.75}, lambda k, s, t: k.gamma(0.75, 1, s, t)),
    "loggamma": ({"a": 0.75}, lambda k, s, t: k.loggamma(0.75, s, t)),
    "beta": ({"a": 2.0, "b": 5.0}, lambda k, s, t: k.beta(2, 5, s, t)),
    "chisquare": ({"df": 3.0}, lambda k, s, t: k.chisquare(3, s, t)),
    "t": ({"df": 9.0}, lambda k, s, t: k.standard_t(9, s, t)),
    "f": ({"dfnum": 3.0, "dfden": 12.0}, lambda k, s, t: k.f(3, 12, s, t)),
    "pareto": ({"b": 6.0}, lambda k, s, t: k.pareto(6, s, t) + 1),
    "rayleigh": ({"scale": 2.0}, lambda k, s, t: k.rayleigh(2, s, t)),
    "triangular": (
        {"left": 0.0, "mode": 1.0, "right": 4.0},
        lambda k, s, t: k.triangular(0, 1, 4, s, t),
    ),
    "wald": ({"mean": 0.5}, lambda k, s, t: k.wald(0.5, 1, s, t)),
    "weibull_min": (
        {"scale": 2.0, "concentration": 3.0},
        lambda k, s, t: k.weibull(3, s, t, scale=2),
    ),
    "dirichlet": ({"alpha": ODDS}, lambda k, s, t: k.dirichlet(ODDS, s, t)),
    "multivariate_normal": (
        {"mean": COV[0], "cov": COV},
        lambda k, s, t: k.multivariate_normal(COV[0], COV, s, dtype=t),
    ),
    "randint": ({"minval": -5, "maxval": 1000}, lambda k, s, t: k.integers(-5, 1000, s)),
    "bernoulli": ({"p": 0.25}, lambda k, s, t: k.bernoulli(0.25, s)),
    "rademacher": ({}, lambda k, s, t: k.rademacher(s)),
    "poisson": ({"lam": 30.0}, lambda k, s, t: k.poisson(30, s)),
    "geometric": ({"p": 0.25}, lambda k, s, t: k.geometric(0.25, s)),
    "binomial": ({"n": 100.0, "p": 0.25}, lambda k, s, t: k.binomial(100, 0.25, s).astype(t)),
    "multinomial": ({"n": 20.0, "p": ODDS}, lambda k, s, t: k.multinomial(20, ODDS, s).astype(t)),
    "categorical": ({"logits": ODDS}, lambda k, s, t: k.categorical(ODDS, s)),
    "choice": ({"a": ODDS, "p": ODDS}, lambda k, s, t: k.choice(ODDS, s, p=ODDS)),
    "permutation": (
        {"x": np.arange(50, dtype=np.int32)},
        lambda k, s, t: k.permutation(50, dtype="int32"),
    ),
}


def call(module, name, key, params=None, shape=SHAPE):
    if name == "multinomial" and SHAPE_HAS_OUTCOMES:
        shape = (*shape, 3)
    sized = {} if name == "permutation" else {"shape": shape}
    return getattr(module, name)(key, **(CALLS[name][0] if params is None else params), **sized)


def our_key(key):
    return sd.Key.from_key_data(jax.random.key_data(key))


def test_the_signatures_are_jaxs():
    assert set(CALLS) | MAKE_KEYS == set(random.__all__)
    for name in CALLS:
        ours, theirs = (
            inspect.signature(getattr(m, name)).parameters for m in (random, jax.random)
        )
        described = [
            [(p.name, p.kind, p.default) for p in each.values()] for each in (ours, theirs)
        ]
        if jax.__version_info__ >= (0, 11):  # later ones add keywords that the guide leaves out
            described[1] = [p for p in described[1] if p[0] in ours or p[1].name != "KEYWORD_ONLY"]
        assert described[0] == described[1]


def test_only_jaxs_public_modules_are_imported():
    folder = Path(random.__file__).parent
    for path in (*folder.glob("*.py"), folder.parent / "_plans.py"):
        assert not re.search(r"jax\.(_src|extend|interpreters|experimental)", path.read_text())


@pytest.mark.parametrize("real", ["float32", "float64"])
def test_every_function_gives_keys_values_in_jaxs_shape_and_type(real):
    def every(module, key):
        return {name: call(module, name, key) for name in CALLS}

    with jax.enable_x64(real == "float64"):
        key = jax.random.key(7)
        values = jax.jit(every, static_argnums=0)(random, key)
        assert_same(values, {name: row[1](sd.Key(7), SHAPE, real) for name, row in CALLS.items()})
        for name, theirs in jax.eval_shape(lambda key: every(jax.random, key), key).items():
            assert (values[name].shape, values[name].dtype) == (theirs.shape, theirs.dtype), name


def test_every_function_under_vmap_is_one_call_with_traced_parameters():
    keys = jax.random.split(jax.random.key(1), 37)
    params = {name: row[0] for name, row in CALLS.items()}
    every = jax.vmap(lambda key, p: {n: call(random, n, key, p[n]) for n in CALLS}, (0, None))
    lowered = jax.jit(every).lower(keys, params)
    assert "while" not in lowered.as_text()
    for name, values in lowered.compile()(keys, params).items():
        assert_same(values, np.stack([CALLS[name][1](our_key(k), SHAPE, "float32") for k in keys]))


@pytest.mark.parametrize(
    "axes",
    [
        [(0, 0), (0, 0)],
        [(0, None), (None, 0)],
        [(None, 0), (0, 0)],
        [(None, 0), (None, 0)],
        [(0, 0), (0, None), (0, None)],
    ],
)
def test_nested_vmaps_over_keys_and_parameters(axes):
    def draws(key, a):
        return [
            random.gamma(key, a, (2, 3)),
            random.categorical(key, a),
            random.poisson(key, a[0]),
            random.multinomial(key, 9, a),
            random.choice(key, 3, (2,), replace=False, p=a),
        ]

    def plain(key, a):
        key, a = our_key(key), np.asarray(a)
        counts = key.multinomial(9, a).astype("float32")
        return [
            key.gamma(a, size=(2, 3)),
            key.categorical(a),
            key.poisson(a[0]),
            counts,
            key.choice(3, 2, False, a),
        ]

    def looped(function, axes, size):
        def loop(*given):
            rows = [
                function(
                    *(x if axis is None else x[i] for x, axis in zip(given, axes, strict=True))
                )
                for i in range(size)
            ]
            return [np.stack(column) for column in zip(*rows, strict=True)]

        return loop

    shapes = [(), ()]
    for size, each in enumerate(axes, 2):
        draws, plain = jax.vmap(draws, each), looped(plain, each, size)
        shapes = [s if axis is None else (size, *s) for s, axis in zip(shapes, each, strict=True)]
    keys = jax.random.split(jax.random.key(2), shapes[0])
    a = sd.Key(3).uniform(2, 9, (*shapes[1], 3))
    assert_same(jax.jit(draws)(keys, a), plain(keys, a))


def test_scan_checkpoint_eval_shape_and_an_empty_vmap():
    keys = jax.random.split(jax.random.key(1), 4)
    step = jax.checkpoint(lambda x, key: (x * random.normal(key), None))
    expected = np.prod([our_key(key).normal() for key in keys])
    assert jax.grad(lambda x: jax.lax.scan(step, x, keys)[0])(1.0) == pytest.approx(expected)
    assert jax.eval_shape(lambda: random.gamma(keys[0], 2.0, (10**6, 10**6))).shape[0] == 10**6
    assert jax.vmap(random.normal)(keys[:0]).shape == (0,)


def test_other_arguments():
    key, ours, items = jax.random.PRNGKey(5), sd.Key(5), np.arange(12, dtype=np.int32).reshape(3, 4)
    lines = [child.permutation(line) for child, line in zip(ours.split(4), items.T, strict=True)]
    logits = np.float32(items / 4)
    pairs = [
        (random.uniform(key, (3,), minval=-1, maxval=0.1), ours.uniform(-1, 0.1, 3)),
        (random.gamma(key, 0.1, (99,)), ours.gamma(0.1, size=99)),  # 0.1 keeps its 53 bits
        (random.normal(key, (3,), jnp.bfloat16), ours.normal(size=3, dtype="bfloat16")),
        (random.gamma(key, ODDS, dtype=jnp.float16), ours.gamma(ODDS).astype("float16")),
        (random.randint(key, (3,), 0, 256, jnp.uint8), ours.integers(256, size=3, dtype="uint8")),
        (random.rademacher(key, (9,), float), ours.rademacher(9).astype("float32")),
        (random.binomial(key, 9, ODDS, dtype=int), ours.binomial(9, ODDS)),
        (random.categorical(key, logits, 0, (2, 4)), ours.categorical(logits.T, (2, 4))),
        (
            random.categorical(key, logits, shape=(2, 3), replace=False),
            np.argsort(-(logits + ours.gumbel(size=(3, 4))))[:, :2].T,
        ),
        (random.choice(key, items, (2,), axis=1), ours.choice(items, 2, axis=1)),
        (random.choice(key, 10**6, (2, 2), False), ours.choice(10**6, (2, 2), False)),
        (random.permutation(key, 9), ours.permutation(9)),
        (random.permutation(key, items, 1), ours.permutation(items, 1)),
        (random.permutation(key, items, independent=True), np.stack(lines, 1)),
    ]
    for pair in pairs:
        assert_same(*pair)


@pytest.mark.parametrize(
    "draw",
    [
        lambda m, key: m.categorical(key, ODDS, shape=(2,), replace=False),
        lambda m, key: m.weibull_min(key, np.float64(2), 3.0, dtype="float32"),
        lambda m, key: m.weibull_min(key, 2.0, 3.0, dtype="float32"),
        lambda m, key: m.multivariate_normal(key, COV[0], COV, dtype="float32"),
        lambda m, key: m.multivariate_normal(key, ODDS, np.diag(ODDS)),
        lambda m, key: m.choice(key, jnp.full(3, 1.0)),
    ],
)
def test_types_that_follow_the_arguments_are_jaxs(x64, draw):
    key = jax.random.key(1)
    ours, theirs = (jax.make_jaxpr(lambda k, m=m: draw(m, k))(key) for m in (random, jax.random))
    assert ours.out_avals == theirs.out_avals


@pytest.mark.parametrize(
    ("draw", "error", "message"),
    [
        (lambda key: random.gamma(key, -1.0), ValueError, "shape must be finite and at least 0"),
        (lambda key: random.gamma(key, ODDS, (2,)), ValueError, "does not broadcast"),
        (lambda key: random.normal(key, (), jnp.float64), TypeError, "jax_enable_x64"),
        (lambda key: random.binomial(key, 3, 0.5, dtype="float64"), TypeError, "jax_enable_x64"),
        (lambda key: random.normal(key, (), jnp.complex64), TypeError, "real floating type"),
        (lambda key: random.poisson(key, 1.0, dtype=jnp.int8), TypeError, "int32, int64 or"),
        (lambda key: random.choice(key, 3, (4,), replace=False), ValueError, "4 of 3"),
        (lambda key: random.categorical(key, ODDS, 0, (4,), False), ValueError, "at most 3"),
        (lambda key: random.normal(jax.random.split(key)), ValueError, "use jax.vmap"),
        (lambda key: random.normal(jax.random.key(1, impl="rbg")), TypeError, "not rbg"),
        (lambda key: random.gumbel(key, mode="exact"), ValueError, "mode must be one of"),
        (lambda key: random.bernoulli(key, mode="exact"), ValueError, "mode must be one of"),
        (lambda key: random.choice(key, 3, mode="exact"), ValueError, "mode must be one of"),
        (lambda key: random.categorical(key, ODDS, mode="exact"), ValueError, "mode must be"),
        (lambda key: random.multivariate_normal(key, COV[0], COV, method="qr"), ValueError, "'qr'"),
        (lambda key: random.permutation(key, 3, axis=1), np.exceptions.AxisError, "axis 1"),
        (lambda key: random.normal(42), TypeError, "jax.random.key"),
    ],
)
def test_what_is_refused_as_it_is_traced(draw, error, message):
    with pytest.raises(error, match=message):
        jax.eval_shape(draw, jax.random.key(1))


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda key, x: random.gamma(key, x), "shape must be finite and at least 0, not -1"),
        (lambda key, x: random.poisson(key, -1e10 * x), "does not fit int32"),
        (
            lambda key, x: jax.lax.scan(
                lambda c, a: (c + random.t(key, a), None), 0.0, jnp.stack([x, 1])
            )[0],
            "df must be",
        ),
    ],
)
def test_a_bad_traced_parameter_is_an_error_of_the_run(draw, message):
    with pytest.raises(jax.errors.JaxRuntimeError, match=message):
        jax.jit(draw)(jax.random.key(1), -1.0).block_until_ready()


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ([0, -np.inf, 0, -np.inf], "only 2 of the logits are above -inf"),
        ([0, np.nan, 0, 0], "finite or -inf, not -?nan"),
        ([0, np.inf, 0, 0], "finite or -inf, not inf"),
    ],
)
def test_distinct_categories_refuse_what_choice_and_categorical_do(row, message):
    def draw(logits):
        return random.categorical(jax.random.key(1), logits, shape=(3, 2), replace=False)

    enough = [0, -np.inf, 0, -1e30]
    assert set(jax.jit(draw)(np.float32([enough, enough]))[:, 1].tolist()) == {0, 2, 3}
    for run in (draw, jax.jit(draw), lambda x: jax.vmap(draw)(np.stack([np.zeros_like(x), x]))):
        with pytest.raises((jax.errors.JaxRuntimeError, ValueError), match=message):
            run(np.float32([enough, row])).block_until_ready()


@pytest.mark.skipif(not SHAPE_HAS_OUTCOMES, reason="this JAX's shape is only the batch's")
def test_a_multinomials_shape_must_end_with_its_outcomes():
    with pytest.raises(ValueError, match="3 outcomes"):
        random.multinomial(jax.random.key(1), 3, ODDS, shape=(2,))


def agreement(ours, theirs):
    ours, theirs = np.asarray(ours), np.asarray(theirs)
    if ours.tobytes() == theirs.tobytes():
        return "the same bits"
    close = ours.dtype.kind == "f" and np.allclose(ours, theirs, rtol=1e-3, atol=1e-4)
    return "equal to rounding" if close else "other values"


def test_the_guides_table_of_what_equals_jax():
    guide = (Path(__file__).parents[2] / "docs/jax.md").read_text()
    section = guide.partition("### Which values are JAX's")[2].partition("\n#")[0]
    table = {
        name: (f32, f64)
        for names, f32, f64 in re.findall(r"^\| (`.*) \| (.*) \| (.*) \|$", section, re.M)
        for name in re.findall(r"`(\w+)`", names)
    }

    def every(key):
        return {name: call(jax.random, name, key, shape=(999,)) for name in CALLS}

    quickly = {"xla_backend_optimization_level": 0}
    found = {name: () for name in CALLS}
    for x64 in (False, True):
        with jax.enable_x64(x64):
            theirs = jax.jit(every, compiler_options=quickly)(jax.random.key(3))
        for name, (_, draw) in CALLS.items():
            ours = draw(sd.Key(3), 999, "float64" if x64 else "float32").astype(theirs[name].dtype)
            found[name] += (agreement(ours, theirs[name]),)
    assert found == table
