"""`permuted` shuffles each line on its own, in one call."""

import numpy as np
import pytest
import samedraw as sd
from scipy import stats

each_engine = pytest.mark.parametrize("make", [sd.default_rng, sd.State, sd.Key])


def by_the_spec(rng, rows):
    """Item i swaps with `below(i + 1)` of its own position, which `integers` gives too."""
    targets = rng.integers(np.arange(1, rows.shape[1] + 1), size=rows.shape)
    rows = rows.tolist()
    for row, swaps in zip(rows, targets, strict=True):
        for i in reversed(range(len(row))):
            row[i], row[swaps[i]] = row[swaps[i]], row[i]
    return rows


@each_engine
@pytest.mark.parametrize(
    "shape", [(1, 1), (700, 1), (301, 2), (90, 7), (70, 8), (33, 17), (3, 601)]
)
def test_it_follows_the_spec(make, shape):
    x, rng, twin = np.arange(np.prod(shape)).reshape(shape), make(3), make(3)
    assert rng.permuted(x, axis=1).tolist() == by_the_spec(twin, x)
    assert rng == twin


@each_engine
def test_without_an_axis_it_is_the_permutation_of_all_items(make):
    x = np.arange(24).reshape(2, 3, 4).T
    assert np.array_equal(make(3).permuted(x).ravel(), make(3).permutation(x.ravel()))


@pytest.mark.parametrize("axis", [None, 0, 1, -1])
@pytest.mark.parametrize("dtype", [np.uint8, ">f4", complex, "U3", object])
def test_the_type_and_layout_do_not_change_the_order(axis, dtype):
    x = np.arange(60).reshape(3, 4, 5)
    expected = sd.default_rng(1).permuted(x, axis=axis).astype(dtype)
    given = np.asfortranarray(x.astype(dtype))
    found = sd.default_rng(1).permuted(given, axis=axis)
    assert found.dtype == given.dtype
    assert np.array_equal(found, expected)
    assert np.array_equal(given, x.astype(dtype))
    assert sd.default_rng(1).permuted(given, axis=axis, out=given) is given
    assert np.array_equal(given, expected)


def test_neighbouring_lines_take_every_pair_of_orders_evenly():
    lines = sd.default_rng(1).permuted(np.tile([[0], [1], [2]], 72_000), axis=0)
    orders = np.ravel_multi_index(tuple(lines), (3, 3, 3))
    _, counts = np.unique(orders[::2] * 27 + orders[1::2], return_counts=True)
    assert len(counts) == 36
    assert stats.chisquare(counts).pvalue > 1e-5


@pytest.mark.parametrize("hard", [False, True])
@pytest.mark.parametrize("axis", [None, 0])
def test_a_mask_moves_with_its_items(hard, axis):
    data = np.arange(40).reshape(10, 4)
    x = np.ma.array(data.copy(), mask=data % 3 == 0, hard_mask=hard)
    sd.default_rng(1).permuted(x, axis=axis, out=x)
    assert np.array_equal(x.data, sd.default_rng(1).permuted(data, axis=axis))
    assert np.array_equal(x.mask, x.data % 3 == 0)
    assert x.hardmask == hard


@pytest.mark.parametrize("x", [5, np.array(None), [], np.empty((0, 3)), np.empty((3, 0), object)])
def test_nothing_to_move_is_still_one_call(x):
    rng = sd.default_rng(1)
    assert np.array_equal(rng.permuted(x), x)
    assert rng.counter == 1


@pytest.mark.parametrize(
    ("error", "words", "options"),
    [
        (np.exceptions.AxisError, "axis 2", {"axis": 2}),
        (TypeError, "NumPy array", {"out": [[0] * 3] * 2}),
        (ValueError, "same shape", {"out": np.empty((3, 2))}),
        (TypeError, "safely", {"out": np.empty((2, 3), int)}),
        (ValueError, "read-only", {"out": np.broadcast_to(0.0, (2, 3))}),
        (TypeError, "masked", {"out": np.empty((2, 3))}),
    ],
)
def test_a_bad_argument_moves_nothing(error, words, options):
    rng = sd.default_rng(1)
    with pytest.raises(error, match=words):
        rng.permuted(np.ma.masked_less(np.eye(2, 3), 1), **options)
    assert rng.counter == 0
