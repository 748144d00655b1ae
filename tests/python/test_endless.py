"""One value at a time."""

import copy
import gc
import pickle
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import CALLS, same

COUNT = 1100  # over two of the library's buffers


@pytest.mark.parametrize("dtype", ["float32", "float64"])
@pytest.mark.parametrize(("name", "params"), [c for c in CALLS if c[0] != "permuted_index"])
def test_the_values_are_those_of_one_long_draw(name, params, dtype):
    rng, twin = sd.State(3, dtype=dtype), sd.State(3, dtype=dtype)
    method = {"method": "inversion"} if name in ("normal", "standard_normal") else {}
    expected = getattr(twin, name)(size=COUNT, **params | method)
    values = list(islice(getattr(rng.endless, name)(**params), COUNT))
    assert rng == twin
    if expected.ndim > 1:
        assert same(values, expected)
    else:
        assert [(type(x), x) for x in values] == [(type(x), x) for x in expected.tolist()]


def test_the_module_and_keys_have_them_too():
    with sd.seeded(3):
        assert next(sd.endless.exponential()) == sd.State(3).exponential()
        assert sd.get_state().counter == 1
    assert next(sd.Key(3).endless.bits(dtype=np.uint64)) == sd.Key(3).bits(dtype=np.uint64)


@pytest.mark.parametrize("duplicate", [copy.copy, lambda x: pickle.loads(pickle.dumps(x))])
@pytest.mark.parametrize("taken", [0, 5, 700])
@pytest.mark.parametrize(
    "make",
    [
        lambda endless: endless.normal(1, 2, dtype="float32"),
        lambda endless: endless.choice(3, p=[1, 2, 3]),
        lambda endless: endless.dirichlet([1, 2, 3]),
        lambda endless: endless.sphere(2),
    ],
)
def test_a_duplicate_resumes(make, taken, duplicate):
    values = make(sd.State(3, counter=9).endless)
    list(islice(values, taken))
    twin = duplicate(values)
    assert twin.position == taken
    assert same(list(islice(twin, 600)), list(islice(values, 600)))


def test_the_position_can_be_set():
    values = sd.State(3).endless.random()
    values.position = 10**12
    assert next(values) == sd.State(3).lazy.random(10**13)[10**12]
    assert values.position == 10**12 + 1
    with pytest.raises(ValueError, match="position"):
        values.position = -1


def test_it_keeps_its_own_parameters():
    alpha = np.array([1.0, 2.0, 3.0])
    expected, values = sd.State(3).dirichlet(alpha), sd.State(3).endless.dirichlet(alpha)
    alpha[:] = -1
    gc.collect()
    assert same(next(values), expected)


def test_threads_that_share_one_get_each_value_once():
    values = sd.State(3).endless.random()
    with ThreadPoolExecutor(4) as pool:
        parts = pool.map(lambda _: [next(values) for _ in range(20_000)], range(4))
    assert same(np.sort(list(parts), axis=None), np.sort(sd.State(3).random(80_000)))


@pytest.mark.parametrize(
    ("error", "pattern", "call"),
    [
        (TypeError, "size", lambda endless: endless.random(3)),
        (TypeError, "out", lambda endless: endless.random(out=np.empty(3))),
        (TypeError, "indices", lambda endless: endless.choice(["a", "b"])),
        (ValueError, "replace", lambda endless: endless.choice(9, replace=False)),
        (ValueError, "one distribution", lambda endless: endless.normal([1, 2])),
        (ValueError, "scale", lambda endless: endless.normal(0, -1)),
        (ValueError, "sphere", lambda endless: endless.sphere(0)),
        (TypeError, "dtype", lambda endless: endless.normal(dtype=int)),
    ],
)
def test_a_refusal_leaves_the_state(error, pattern, call):
    rng = sd.State(3)
    with pytest.raises(error, match=pattern):
        call(rng.endless)
    assert rng == sd.State(3)
