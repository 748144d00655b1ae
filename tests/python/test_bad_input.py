"""Bad input is an error that names the argument, and changes nothing."""

import contextlib
import pickle
import subprocess
import sys

import numpy as np
import pytest
import samedraw as sd
from hypothesis import given, settings
from hypothesis import strategies as st
from sampler_calls import PARAMS


def frozen():
    return np.broadcast_to(np.zeros(3), 3)


# Each is (error, a pattern in its message, the call).
ON_EVERY_SOURCE = [
    (ValueError, "size", lambda r: r.random(-1)),
    (ValueError, "size", lambda r: r.random((2, -1))),
    (ValueError, "size", lambda r: r.random(2**64)),
    (ValueError, "size", lambda r: r.random((2**32, 2**32))),
    (ValueError, "size", lambda r: r.random((0, 2**40, 2**40))),
    (ValueError, "axes", lambda r: r.random((1,) * 17)),
    (TypeError, "size", lambda r: r.random(2.0)),
    (TypeError, "size", lambda r: r.random(True)),
    (TypeError, "size", lambda r: r.random("3")),
    (MemoryError, None, lambda r: r.random(2**46)),
    (MemoryError, None, lambda r: r.normal(size=2**46 + 1)),
    (MemoryError, None, lambda r: r.integers(9, size=2**46)),
    (TypeError, "dtype", lambda r: r.random(3, np.int32)),
    (TypeError, "dtype", lambda r: r.random(3, complex)),
    (TypeError, "dtype", lambda r: r.random(3, "nonsense")),
    (TypeError, "dtype", lambda r: r.random(3, [])),
    (ValueError, "scale", lambda r: r.normal(0, -1)),
    (ValueError, r"loc\[1\]", lambda r: r.normal([0, np.nan])),
    (ValueError, "loc", lambda r: r.normal(10**400)),
    (ValueError, "loc.*broadcast", lambda r: r.normal([0, 1, 2], size=2)),
    (ValueError, "scale.*broadcast", lambda r: r.normal([0, 1], [1, 2, 3])),
    (ValueError, "axes|loc", lambda r: r.normal(np.zeros((1,) * 20), size=1)),
    (TypeError, "loc", lambda r: r.normal("1")),
    (TypeError, "loc", lambda r: r.normal(None)),
    (TypeError, "loc", lambda r: r.normal(1j)),
    (TypeError, "loc", lambda r: r.normal([[1], [1, 2]])),
    (ValueError, "method", lambda r: r.normal(method="ziggurat")),
    (ValueError, "low", lambda r: r.uniform(2, 1)),
    (ValueError, "low", lambda r: r.integers(5, 5)),
    (ValueError, "high", lambda r: r.integers(1.5)),
    (ValueError, "high", lambda r: r.integers(2**64 + 1, dtype=np.uint64)),
    (ValueError, "low", lambda r: r.integers(-(2**63) - 1, 0)),
    (ValueError, "overflows", lambda r: r.integers(257, dtype=np.uint8)),
    (ValueError, "logits", lambda r: r.categorical(1.0)),
    (ValueError, "logits", lambda r: r.categorical([-np.inf, -np.inf])),
    (ValueError, "out is read-only", lambda r: r.random(out=frozen())),
    (ValueError, "out is read-only", lambda r: r.integers(9, out=b"abc")),
    (ValueError, "out has the shape", lambda r: r.random(4, out=np.empty(3))),
    (TypeError, "out holds", lambda r: r.random(dtype="f4", out=np.empty(2))),
    (TypeError, "out", lambda r: r.random(out=np.empty(2, int))),
    (TypeError, "out", lambda r: r.random(out=np.empty(2, object))),
    (TypeError, "out", lambda r: r.random(out=[0.0, 0.0])),
]
ON_A_STATE = [
    (ValueError, "p must have 3", lambda r: r.choice(3, p=[1, 2])),
    (ValueError, r"\ba\b", lambda r: r.choice([])),
    (ValueError, "too few", lambda r: r.choice(3, 4, replace=False)),
    (ValueError, "too few", lambda r: r.choice(3, 2**40, replace=False)),
    (ValueError, "choice", lambda r: r.choice(4, 4, replace=False, p=[0, 10, 3, 0])),
    (ValueError, "axis", lambda r: r.choice([1, 2], axis=1)),
    (TypeError, r"\ba\b", lambda r: r.choice(2.5)),
    (TypeError, "out", lambda r: r.choice([1, 2], out=np.empty(1, int))),
    (MemoryError, None, lambda r: r.choice(np.zeros((2, 2**20)), 2**24)),
    (MemoryError, None, lambda r: r.permutation(2**46)),
    (ValueError, "x", lambda r: r.permutation(-1)),
    (TypeError, "dtype", lambda r: r.permutation(300, dtype=np.uint8)),
    (TypeError, "x", lambda r: r.shuffle((1, 2))),
    (ValueError, "x is read-only", lambda r: r.shuffle(frozen())),
    (ValueError, "axis", lambda r: r.shuffle(np.zeros(()))),
    (ValueError, "length", lambda r: r.bytes(-1)),
    (ValueError, "alpha", lambda r: r.dirichlet(1.0)),
    (ValueError, "cov", lambda r: r.multivariate_normal([0, 0], [[1, 2], [2, 1]])),
    (ValueError, "mean", lambda r: r.multivariate_normal([0, 0, 0], np.eye(2))),
    (ValueError, "out has the shape", lambda r: r.sphere(3, out=np.empty((5, 2)))),
    (ValueError, "permuted_index", lambda r: r.permuted_index(3, size=4)),
    (TypeError, "out", lambda r: r.lazy.random(out=np.empty(3))),
    (TypeError, "indices", lambda r: r.lazy.choice([1, 2], 3)),
    (ValueError, "replace", lambda r: r.lazy.choice(9, 3, replace=False)),
    (ValueError, "n must", lambda r: r.split(-1)),
    (MemoryError, None, lambda r: r.split(2**46)),
    (ValueError, "n must", lambda r: r.advance(-1)),
    (TypeError, "step", lambda r: r.derive()),
    (TypeError, "step", lambda r: r.derive(1.0)),
    (TypeError, "step", lambda r: r.derive(True)),
    (TypeError, "step", lambda r: r.derive((1, 2), 3)),
    (ValueError, "broadcast", lambda r: r.derive([1, 2], [1, 2, 3])),
    (ValueError, "step", lambda r: r.derive(-(2**63) - 1)),
    (ValueError, "UTF-8", lambda r: r.derive("\ud800")),
    (ValueError, "ids", lambda r: r.derive([1, 2**64])),
    (ValueError, "ids", lambda r: r.derive(np.ones((2, 2), int))),
    (TypeError, "ids", lambda r: r.derive(np.ones(2))),
]


def two_chains(seed):
    return sd.State(seed).split(2)


@pytest.mark.parametrize(
    ("source", "error", "pattern", "call"),
    [
        *((s, *case) for s in (sd.State, sd.PCG32, two_chains) for case in ON_EVERY_SOURCE),
        *((sd.State, *case) for case in ON_A_STATE),
    ],
)
def test_the_error_names_its_cause_and_the_state_stays(source, error, pattern, call):
    rng = source(1)
    with pytest.raises(error, match=pattern):
        call(rng)
    assert rng == source(1)


@pytest.mark.parametrize(
    ("error", "fields", "call"),
    [
        (ValueError, ("gamma", "shape", (1, 0)), lambda r: r.gamma([[1.0], [-1.0]])),
        (ValueError, ("normal", "scale", None), lambda r: r.normal(0, -1, method="inversion")),
        (ValueError, ("choice", "p", (2,)), lambda r: r.choice(3, p=[1, 1, -1])),
        (ValueError, ("beta", "b", None), lambda r: r.endless.beta(1, -1)),
        (TypeError, ("normal", "scale", None), lambda r: r.lazy.normal(0, "1")),
        (TypeError, ("categorical", "logits", None), lambda r: r.categorical(["a"])),
        (TypeError, ("random", None, None), lambda r: r.random(3, np.int32)),
        (TypeError, ("choice", None, None), lambda r: r.choice(3, 2.5)),
    ],
)
def test_an_error_has_fields_that_survive_a_pickle(error, fields, call):
    with pytest.raises(error) as caught:
        call(sd.State(1))
    for each in (caught.value, pickle.loads(pickle.dumps(caught.value))):
        assert (type(each), str(each)) == (error, str(caught.value))
        assert (each.sampler, each.parameter, each.element) == fields


def test_the_global_state_stays_too():
    sd.set_seed(1)
    for error, _, call in ON_EVERY_SOURCE:
        with pytest.raises(error):
            call(sd)
    assert sd.get_state() == sd.State(1)


@pytest.mark.parametrize("source", [sd.State, sd.PCG32, two_chains])
def test_out_is_untouched_by_a_bad_last_element(source):
    out, high = np.zeros((2, 500), np.int64), np.full((2, 500), 9)
    high[-1, -1] = 0
    with pytest.raises(ValueError, match=r"high\[1, 499\]"):
        source(1).integers(1, high, out=out)
    assert not out.any()


@pytest.mark.parametrize("seeding", [sd.State, sd.Key, sd.PCG32, sd.set_seed, sd.seeded])
def test_seeds(seeding):
    seeding(np.uint64(2**64 - 1))
    seeding(np.int8(5))
    for seed in (1.0, 1.5, True, np.True_, np.float64(1), None, "1"):
        with pytest.raises(TypeError, match="seed"):
            seeding(seed)
    for seed in (2**64, -(2**31) - 1):
        with pytest.raises(ValueError, match="seed"):
            seeding(seed)


@pytest.mark.parametrize(
    "call",
    [
        lambda: sd.PCG32(-1),
        lambda: sd.PCG32.stream(1, "training"),
        lambda: sd.PCG32(1).lazy.integers(9),
        lambda: sd.PCG32(1).below(2**32 + 1),
        lambda: sd.State.parse("pcg32:0000000000000001:0000000000000001:-"),
        lambda: sd.State.parse(str(sd.State(1)) + "\0"),
        lambda: sd.State.parse(None),
        lambda: sd.PCG32.parse("pcg32:0000000000000001:0000000000000002:-"),
        lambda: sd.States([sd.Key(1)]),
        lambda: sd.Key.from_key_data([1, 2**32]),
        lambda: sd.Key.from_key_data(np.zeros(4, np.uint32)),
        lambda: sd.set_state(42),
        lambda: sd.using(sd.PCG32(1)),
        lambda: sd.set_default_dtype("float16"),
        lambda: sd.set_default_dtype(None),
        lambda: sd.set_threads(-1),
        lambda: sd.BitGenerator(4.2),
    ],
)
def test_other_refusals(call):
    with pytest.raises((TypeError, ValueError)):
        call()


def test_a_bad_setting_in_the_environment_is_an_error_at_the_first_draw(monkeypatch):
    monkeypatch.setenv("SAMEDRAW_ISA", "abacus")
    code = "import samedraw; print('imported', flush=True); samedraw.random()"
    done = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True)
    assert done.stdout == "imported\n"
    assert "RuntimeError" in done.stderr
    assert "abacus" in done.stderr


ODD = st.sampled_from(
    [
        *(None, True, -1, 0, 1, 3, 2**63, 2**64, -(2**70), 0.5, np.nan, np.inf, "x", b"", ()),
        *([], [[]], [1, 2], [[1.0, 0.0], [0.0, 1.0]], (2, 0), {}),
        *(np.float32, np.timedelta64(1, "s")),
        *(np.zeros(()), np.ones(2), np.ones((2, 0)), np.ones(2, ">i4"), np.ones((1,) * 17)),
    ]
)


@settings(max_examples=1500, derandomize=True, deadline=None)
@given(st.sampled_from(sorted(PARAMS)), st.sampled_from([sd.State, two_chains]), st.data())
def test_odd_arguments_give_values_or_a_clean_error(name, source, data):
    arguments = dict(PARAMS[name], size=2)
    for key in data.draw(st.lists(st.sampled_from([*arguments, "dtype", "out"]), max_size=3)):
        value = data.draw(ODD)
        arguments[key] = value.copy() if isinstance(value, np.ndarray) else value
    if name == "permuted_index" and arguments["size"] is None:
        arguments["size"] = 1
    rng = source(1)
    try:
        getattr(rng, name)(**arguments)
    except (TypeError, ValueError):
        assert rng == source(1)
    else:
        assert rng != source(1)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(st.integers(0, 4), st.integers(0, 3), ODD)
def test_a_damaged_draw_is_refused_or_still_a_draw(field, inner_field, damage):
    make, saved = sd.State(1).lazy.multinomial([4, 5], [0.5, 0.5]).__reduce__()
    n, pvals = saved[4]
    damaged_n = (*n[:inner_field], damage, *n[inner_field + 1 :])
    for fields in (
        (*saved[:field], damage, *saved[field + 1 :]),
        (*saved[:4], (damaged_n, pvals)),
    ):
        with contextlib.suppress(TypeError, ValueError):
            draw = make(*fields)
            assert draw.read().shape == draw.shape


def test_a_damaged_pickle_of_a_state_is_refused():
    for value in (sd.State(1), sd.PCG32(1), sd.State(1).lazy.random(3), sd.Key(1).endless.random()):
        with pytest.raises(ValueError, match="hexadecimal"):
            pickle.loads(pickle.dumps(value).replace(b":0000", b":00x0"))
    make, (kind, words, *rest) = two_chains(1).__reduce__()
    for length in (31, 24):
        with pytest.raises(ValueError, match="size"):
            make(kind, words[:length], *rest)
