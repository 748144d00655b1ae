"""NumPy's habits: signatures, sizes, dtypes, broadcasting, choosing and shuffling."""

import collections
import contextlib
import gc
import inspect
import sys

import ml_dtypes
import numpy as np
import pytest
import samedraw as sd
from samedraw._catalog import KINDS
from sampler_calls import CALLS, COV, ELEMENTWISE, PARAMS, VECTORS, same

SOURCES = [sd.State, sd.Key, sd.PCG32]
NOT_TAKEN = {"method", "check_valid", "tol"}


def test_every_kind_of_the_catalog_is_a_sampler_with_its_parameters():
    assert {name.partition("/")[0] for name in KINDS} <= PARAMS.keys()
    for kind in KINDS.values():
        signature = inspect.signature(getattr(sd, kind.name.partition("/")[0]))
        assert {*kind.params, kind.table} - {None} <= signature.parameters.keys()


@pytest.mark.parametrize("name", PARAMS)
def test_a_sampler_is_written_once_and_documented(name):
    rng = sd.State(0)
    holders = [sd, rng, rng.lazy, rng.split(1), sd.Key(0), sd.lazy]
    (function,) = {getattr(holder, name).__func__ for holder in holders}
    assert function.__doc__
    assert name in sd.__all__


@pytest.mark.parametrize(
    "name",
    [name for name in [*PARAMS, "shuffle", "permutation"] if hasattr(np.random.Generator, name)],
)
def test_positional_arguments_are_in_numpys_order(name):
    try:
        signature = inspect.signature(getattr(np.random.default_rng(), name))
    except ValueError:
        pytest.skip("this NumPy has no signatures")
    theirs = [p for p in signature.parameters.values() if p.name not in NOT_TAKEN]
    theirs = [p.replace(default=None) if p.name == "cov" else p for p in theirs]  # for `factor=`
    ours = list(inspect.signature(getattr(sd, name)).parameters.values())[: len(theirs)]
    assert [(p.name, p.default) for p in ours if p.name != "dtype"] == [
        (p.name, p.default) for p in theirs if p.name != "dtype"
    ]


@pytest.mark.parametrize(("name", "params"), CALLS)
def test_the_module_draws_what_its_state_would(name, params):
    rng = sd.State(5)
    with sd.seeded(5):
        assert same(getattr(sd, name)(size=5, **params), getattr(rng, name)(size=5, **params))
        assert sd.get_state() == rng


@pytest.mark.parametrize("name", ELEMENTWISE)
def test_no_size_gives_a_python_scalar_however_the_parameters_come(name):
    params = ELEMENTWISE[name]
    array = getattr(sd.State(1), name)(size=(), **params)
    assert array.shape == ()
    for wrap in (lambda x: x, np.array, lambda x: np.array(x)[()]):
        scalar = getattr(sd.State(1), name)(**{k: wrap(v) for k, v in params.items()})
        assert type(scalar) is type(array.item())
        assert scalar == array.item()


@pytest.mark.parametrize(
    ("alias", "name", "params"),
    [
        ("standard_normal", "normal", ()),
        ("standard_exponential", "exponential", ()),
        ("standard_cauchy", "cauchy", ()),
        ("standard_gamma", "gamma", (0.3,)),
    ],
)
def test_numpys_aliases(alias, name, params):
    assert same(*(getattr(sd.State(1), each)(*params, size=9) for each in (alias, name)))


@pytest.mark.parametrize("size", [(2, 3), [2, 3], np.array([2, 3]), (np.int8(2), np.uint64(3))])
def test_sizes_as_people_give_them(size):
    assert same(sd.State(1).random(size), sd.State(1).random(6).reshape(2, 3))


@pytest.mark.parametrize("dtype", [float, "f8", "float64", np.float64, np.dtype("f8"), np.double])
def test_dtypes_as_people_give_them(dtype):
    assert sd.State(1).random(2, dtype).dtype == np.float64


def test_bfloat16_by_name_or_type():
    by_name = sd.State(1).normal(size=9, dtype="bfloat16")
    assert by_name.dtype == ml_dtypes.bfloat16
    assert same(by_name, sd.State(1).normal(size=9, dtype=ml_dtypes.bfloat16))


def test_without_a_size_the_parameters_give_the_shape():
    rng = sd.State(1)
    assert rng.normal(np.zeros((2, 1)), [1, 2, 3]).shape == (2, 3)
    assert rng.normal(np.zeros((0, 1)), [1, 2, 3]).shape == (0, 3)
    assert rng.categorical(np.zeros((4, 5, 9))).shape == (4, 5)
    assert rng.multivariate_normal(np.zeros((5, 1, 3)), [COV, COV]).shape == (5, 2, 3)
    assert rng.dirichlet(np.ones((4, 2))).shape == (4, 2)
    assert rng.multinomial([[5], [7]], np.ones((4, 3))).sum(axis=2).tolist() == [[5] * 4, [7] * 4]
    assert sorted(rng.permuted_index(7)) == list(range(7))
    for name, params in VECTORS.items():
        assert getattr(rng, name)(**params).shape == (3,)


def unaligned(array):
    moved = np.empty(array.nbytes + 1, np.uint8)[1:].view(array.dtype)
    moved[...] = array
    return moved


@pytest.mark.parametrize(
    "disguise",
    [
        *(lambda x, t=t: x.astype(t) for t in ("f2", "f4", ">f8", ">i2", "u1", *"iIlLqg", object)),
        lambda x: x.astype(ml_dtypes.bfloat16),
        lambda x: x[::-1].copy()[::-1],
        lambda x: np.repeat(x, 3)[::3],
        np.ndarray.tolist,
        unaligned,
        memoryview,
    ],
)
def test_a_parameter_may_be_any_array_of_numbers(disguise):
    values = np.arange(1.0, 41.0)
    for name in ("gamma", "integers", "categorical"):
        expected = getattr(sd.State(1), name)(values, size=40)
        assert same(getattr(sd.State(1), name)(disguise(values), size=40), expected)


def test_integer_parameters_are_exact_to_64_bits():
    rng = sd.State(1)
    for low in (2**53 + 1, 2**63 + 1, 2**64 - 1):
        assert rng.integers(low, low + 1, dtype=np.uint64) == low
    assert rng.integers(-(2**63), -(2**63) + 1) == -(2**63)
    lows = [2**63 + 1, 5]
    assert rng.integers(lows, [2**63 + 2, 6], dtype=np.uint64).tolist() == lows
    assert rng.integers([2**64 - 1, 0], [2**64, 1], dtype=np.uint64).tolist() == [2**64 - 1, 0]
    whole_range = sd.State(1).integers(2**64, size=4, dtype=np.uint64)
    assert same(whole_range, sd.State(1).bits(4, np.uint64))


@pytest.mark.parametrize("source", [sd.State, sd.Key])
@pytest.mark.parametrize("replace", [True, False])
@pytest.mark.parametrize("p", [None, [1, 2, 0, 4, 5]])
@pytest.mark.parametrize("size", [None, (), 3, (2, 2)])
def test_choice_from_an_array_takes_the_chosen_indices(source, replace, p, size):
    indices = source(3).choice(5, size, replace, p)
    assert (type(indices) is int) == (size is None)
    block = np.arange(30).reshape(2, 5, 3)
    assert same(source(3).choice(block, size, replace, p, axis=-2), block.take(indices, 1))
    assert same(source(3).choice(list("abcde"), size, replace, p), np.take(list("abcde"), indices))


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize(
    "make",
    [
        lambda x: x,
        np.asfortranarray,
        lambda x: np.repeat(x, 2, axis=1)[:, ::2],
        lambda x: x.astype(object),
        lambda x: x.astype("U3"),
        lambda x: x.astype(">i2"),
        lambda x: np.ma.masked_greater(x, 50),
    ],
)
@pytest.mark.parametrize("axis", [0, 1, -1])
def test_shuffles_follow_the_permutation(source, make, axis):
    items = make(np.arange(7 * 5 * 3).reshape(7, 5, 3))
    expected = items.take(source(2).permutation(items.shape[axis]), axis).tolist()
    assert source(2).permutation(items, axis).tolist() == expected
    assert items.tolist() != expected
    assert source(2).shuffle(items, axis) is None
    assert items.tolist() == expected


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("container", [list, collections.deque, bytearray])
def test_sequences_are_shuffled_in_place(source, container):
    items = container(range(20))
    source(2).shuffle(items)
    assert list(items) == source(2).permutation(20).tolist()


@pytest.mark.parametrize("source", SOURCES)
@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("axis", [0, 1])
def test_a_mask_moves_with_its_items(source, hard, axis):
    data = np.arange(42).reshape(6, 7)
    items = np.ma.array(data.copy(), mask=data % 4 == 0, hard_mask=hard)
    permuted = source(2).permutation(items, axis)
    source(2).shuffle(items, axis)
    expected = source(2).permutation(data, axis)
    for result in (permuted, items):
        assert same(result.data, expected)
        assert same(result.mask, expected % 4 == 0)
        assert result.hardmask == hard


def test_empty_draws_and_shuffles_still_count():
    rng = sd.State(1)
    assert rng.uniform(size=(3, 0)).shape == (3, 0)
    assert rng.permutation(0).shape == (0,)
    assert rng.bytes(0) == b""
    rng.shuffle([])
    rng.shuffle(np.empty((4, 0)))
    assert rng.counter == 5


@pytest.mark.parametrize("source", SOURCES)
def test_a_long_fill_ends_as_its_lazy_draw_does(source):
    count = 2**23 + 3
    sd.set_threads(1)
    assert same(source(1).normal(size=count)[-9:], source(1).lazy.normal(size=count)[-9:])


def test_long_pcg32_integers_equal_shorter_ones_in_turn():
    count = 2**23 + 5
    whole, parts = sd.PCG32(1), sd.PCG32(1)
    values = whole.below(200, count, np.uint8)
    for start in range(0, count, 2**20):
        part = values[start : start + 2**20]
        assert np.array_equal(part, parts.below(200, len(part), np.uint8))
    assert whole == parts


def test_calls_hold_on_to_nothing():
    means = np.arange(3.0)

    def calls():
        rng = sd.State(1)
        for source in (rng, rng.split(3), sd.PCG32(1), sd):
            source.normal()
            source.normal(means, dtype="float64")
            source.categorical(means, out=np.empty(3, np.int64))
            with contextlib.suppress(ValueError):
                source.exponential(-means)
        rng.lazy.dirichlet(means, size=9)[[1, 2]]
        rng.choice(3, 2, replace=False, p=means)
        next(rng.endless.dirichlet(means))
        rng.derive("a", [1, 2]).fork()

    def held_after(repeats):
        for _ in range(repeats):
            calls()
        gc.collect()
        return sys.getallocatedblocks(), sys.getrefcount(means)

    (blocks, references), (later_blocks, later_references) = held_after(50), held_after(500)
    assert later_blocks - blocks < 250
    assert later_references == references
