"""Small and plain calls take short ways, which must give what the long ones do."""

import collections
import random

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import ELEMENTWISE, ON_PCG32, same

SOURCES = {
    "ars": sd.default_rng,
    "ars in f32": lambda seed: sd.default_rng(seed, dtype="float32"),
    "threefry": sd.State,
    "a chain": lambda seed: sd.default_rng(seed).split(3)[1],
    "key": sd.Key,
    "pcg32": sd.PCG32,
}
each_source = pytest.mark.parametrize("source", SOURCES.values(), ids=SOURCES)
with_every_sampler = pytest.mark.parametrize("source", [sd.default_rng, sd.State, sd.Key])


class Subclass(np.ndarray):
    """Only NumPy's own arrays are plain."""


def varied(params, chance):
    """One factor serves all, which keeps their order. Probabilities only shrink."""
    factor = 2 ** chance.uniform(-1, 0 if "p" in params else 5)
    return {name: type(value)(value * (factor + (name == "a"))) for name, value in params.items()}


@each_source
def test_a_single_value_is_the_first_of_an_array(source):
    chance = random.Random(1)
    for name, usual in ELEMENTWISE.items():
        if source is sd.PCG32 and name not in ON_PCG32:
            continue
        for seed in range(40):
            params = varied(usual, chance)
            if source is sd.State and name in ("normal", "standard_normal"):
                params["method"] = "inversion"  # Box-Muller's values depend on the size
            alone, in_array = source(seed), source(seed)
            value = getattr(alone, name)(**params)
            first = getattr(in_array, name)(**params, size=300)[0].item()
            assert (type(value), value) == (type(first), first), (name, params, seed)
            assert source is sd.PCG32 or alone == in_array


def test_the_global_state_gives_single_values_as_a_state_does():
    rng = sd.default_rng(5)
    sd.set_state(rng)
    for name, params in ELEMENTWISE.items():
        assert getattr(sd, name)(**params) == getattr(rng, name)(**params, size=300)[0]
    assert sd.get_state() == rng


@with_every_sampler
def test_a_few_vectors_or_choices_are_the_first_of_many(source):
    chance = random.Random(2)
    for seed in range(300):
        weights = [chance.choice([0, 1, chance.random() ** 9]) for _ in range(seed % 17)] + [0.5]
        pvals = [weight / sum(weights) for weight in weights]
        n, size = int(10 ** chance.uniform(-1, 15 if seed % 2 else 3)), chance.randint(1, 3)
        many = source(seed).multinomial(n, pvals, 40)
        assert same(source(seed).multinomial(n, pvals), many[0])
        assert same(source(seed).multinomial(n, pvals, size), many[:size])
        weights *= chance.choice([1, 50])
        many = source(seed).choice(len(weights), 5000, p=weights)
        assert source(seed).choice(len(weights), p=weights) == many[0]
        assert same(source(seed).choice(len(weights), size, p=weights), many[:size])


@pytest.mark.parametrize(
    "items",
    [
        [3, 1, 2],
        (1, 2.5, np.float64(3), np.int64(4)),
        [[1, 2], (3, 4.5), [5, 6]],
        ["one", "", "tr\u00e8s \U0001f600"],
        ["", ""],
    ],
)
def test_a_list_is_the_array_that_numpy_makes_of_it(items):
    assert same(sd.State(1).permutation(items), sd.State(1).permutation(np.array(items)))


@each_source
def test_a_plain_shuffle_has_the_order_of_any_other(source):
    for count in (0, 1, 2, 52, 3000):
        plain, other = list(range(count)), collections.UserList(range(count))
        source(count).shuffle(plain)
        source(count).shuffle(other)
        assert plain == other.data == source(count).permutation(count).tolist()


@with_every_sampler
@pytest.mark.parametrize("axis", [0, 1, 2, -1])
@pytest.mark.parametrize("view", [np.s_[:], np.s_[::-1, 1:, ::2]])
def test_so_it_has_along_each_axis(source, axis, view):
    plain = np.arange(120).reshape(4, 5, 6)[view]
    other = plain.copy().view(Subclass)
    assert same(source(1).permutation(plain, axis), source(1).permutation(other, axis))
    assert same(source(1).permuted(plain), source(1).permuted(other))
    assert same(source(1).permuted(plain, axis=axis), source(1).permuted(other, axis=axis))
    for items in (plain, other):
        source(2).shuffle(items, axis)
        assert source(3).permuted(items, axis=axis, out=items) is items
    assert same(plain, other)


@pytest.mark.parametrize("dtype", ["u1", "i2", "f4", "f8", "U3", "O"])
@pytest.mark.parametrize("shape", [(2501, 4), (3, 9001), (700, 5, 3), (0, 4), (4, 0), (2, 3, 0)])
def test_all_the_rows_of_a_large_array_move_alike(shape, dtype):
    items = sd.default_rng(1).integers(200, size=shape).astype(dtype)
    wanted = items[:, sd.default_rng(2).permutation(shape[1])]
    sd.default_rng(2).shuffle(items, axis=1)
    assert np.array_equal(items, wanted)


@pytest.mark.parametrize("function", [sd.exp, sd.expm1, sd.log, sd.log1p, sd.sin, sd.cos])
def test_a_function_of_one_number_is_that_of_an_array(function):
    chance = random.Random(3)
    numbers = [chance.choice([-1, 1]) * 10 ** chance.uniform(-9, 9) for _ in range(300)]
    numbers += [0.0, -0.0, 7, 5e-324, 1e300, np.float64(2), np.inf, -np.inf, np.nan]
    assert same([function(x) for x in numbers], function(np.array(numbers)))
