"""A Draw reads like the array that the same call gives."""

import pickle

import numpy as np
import pytest
import samedraw as sd
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays
from sampler_calls import CALLS, ELEMENTWISE, ON_PCG32, same

QUICK = settings(derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
SIZES = arrays.array_shapes(min_dims=0, max_dims=3, min_side=0, max_side=9) | st.just((3, 70))


@pytest.mark.parametrize(("name", "params"), CALLS)
@settings(QUICK, max_examples=25)
@given(size=SIZES, seed=st.integers(0, 2**64 - 1), data=st.data())
def test_any_slice_of_any_sampler_is_that_of_the_array(name, params, size, seed, data):
    on_pcg32 = name in ON_PCG32 and "method" not in params
    source = data.draw(st.sampled_from([sd.State, sd.Key, sd.PCG32][: 2 + on_pcg32]))
    if name in ELEMENTWISE and size and data.draw(st.booleans()):
        params = {
            k: np.full(size[-1], v) if k in ELEMENTWISE[name] else v for k, v in params.items()
        }
    eager, lazy = source(seed), source(seed)
    array = getattr(eager, name)(size=size, **params)
    draw = getattr(lazy.lazy, name)(size=size, **params)
    assert lazy == eager
    assert (draw.shape, draw.dtype, draw.ndim, draw.size) == (
        (array.shape, array.dtype, array.ndim, array.size)
    )
    assert same(draw, array)
    index = data.draw(arrays.basic_indices(array.shape, allow_newaxis=True))
    assert same(draw[index], array[index])
    assert same(pickle.loads(pickle.dumps(draw)).read(index), array[index])


SHAPE = (3, 4, 3, 5)
ITEMS = st.one_of(
    st.sampled_from([None, ..., np.s_[:], np.s_[::-2], np.s_[1:1], np.s_[1 : 10**30 : 10**30]]),
    st.integers(-4, 4),
    st.sampled_from([[0, -1], [2], [[0], [1]], [], [0, 1, 2], np.array([2, 0], ">u2"), [4]]),
    st.sampled_from([[True, False, True], np.arange(12).reshape(3, 4) % 5 == 0, np.array(1)]),
)


@settings(QUICK, max_examples=1000)
@given(index=st.lists(ITEMS, max_size=5).map(tuple))
def test_indexing_is_numpys(index):
    array, draw = sd.State(1).normal(size=SHAPE), sd.State(1).lazy.normal(size=SHAPE)
    try:
        expected = array[index]
    except IndexError:
        with pytest.raises(IndexError):
            draw[index]
        return
    try:
        assert same(draw[index], expected)
    except IndexError:  # NumPy overlooks an index out of range when it selects nothing
        assert expected.size == 0


def test_one_value_is_a_numpy_scalar():
    assert type(sd.State(1).lazy.random((2, 2))[1, 1]) is np.float64


@pytest.mark.parametrize("index", [1.0, "a", True, [0.5], 2**70, [2**70]])
def test_bad_indices(index):
    with pytest.raises(IndexError):
        sd.State(1).lazy.random(5)[index]


def test_take_counts_in_the_flat_array():
    array, draw = sd.State(1).normal(size=(4, 5)), sd.State(1).lazy.normal(size=(4, 5))
    for positions in ([19, 0, 0, -2], [[1], [2]], [], 7, np.arange(20, dtype=np.uint8)[::-3]):
        assert same(draw.take(positions), array.take(np.asarray(positions, int)))
    with pytest.raises(IndexError, match="20"):
        draw.take([20])


def test_a_huge_draw_costs_only_its_pieces():
    draw = sd.State(1).lazy.random(size=(2**24, 2**24))
    assert len(pickle.dumps(draw)) < 300
    assert same(draw[[-1, 5], -2:], draw.take([[-2, -1], [6 * 2**24 - 2, 6 * 2**24 - 1]]))
    assert sd.State(1).lazy.random(size=(2, 2**47))[[], :].shape == (0, 2**47)
    with pytest.raises(MemoryError):
        np.asarray(draw)


def test_a_draw_copies_its_parameters():
    mean, weights = np.arange(6.0), np.arange(4.0)
    draws = [sd.State(1).lazy.normal(mean), sd.State(1).lazy.choice(4, 50, p=weights)]
    before = [draw.read() for draw in draws]
    mean[:], weights[:] = np.nan, np.nan
    for draw, values in zip(draws, before, strict=True):
        assert same(draw, values)
        assert same(pickle.loads(pickle.dumps(draw)), values)


def test_a_broadcast_parameter_is_not_spelled_out():
    mean = np.broadcast_to(np.arange(4.0)[:, None], (4, 2**40))
    draw = sd.State(1).lazy.normal(mean, 0)
    saved = pickle.dumps(draw)
    assert len(saved) < 400
    assert pickle.loads(saved)[:, -1].tolist() == [0, 1, 2, 3]


def test_a_draw_keeps_the_dtype_and_spare_that_it_was_made_with():
    eager, lazy = sd.PCG32(1), sd.PCG32(1)
    assert eager.normal() == lazy.normal()
    saved = pickle.dumps([lazy.lazy.normal(size=4), sd.State(1).lazy.random(3)])
    sd.set_default_dtype("float32")
    normals, uniforms = pickle.loads(saved)
    assert same(normals, eager.normal(size=4))
    assert uniforms.dtype == np.float64


def test_it_acts_as_an_array():
    array, draw = sd.State(1).random((3, 2)), sd.State(1).lazy.random((3, 2))
    assert len(draw) == 3
    assert same(list(draw), array)
    assert same(np.asarray(draw, np.float64), array.astype(np.float64))
    assert np.sum(draw) == array.sum()


def test_read_refuses_an_out_that_does_not_fit():
    draw = sd.State(1).lazy.random((4, 4))
    with pytest.raises(ValueError, match="out has the shape"):
        draw.read(np.s_[:2], out=np.empty((4, 2)))
    with pytest.raises(TypeError, match="out holds float32"):
        draw.read(0, out=np.empty(4, np.float32))
