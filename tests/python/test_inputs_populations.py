"""A choice or a permutation gives the items that it was given, whatever holds them."""

import array
import collections
import enum
import tracemalloc
from decimal import Decimal

import numpy as np
import pytest
import samedraw as sd
from hypothesis import given, settings
from hypothesis import strategies as st

Point = collections.namedtuple("Point", "x y")
Level = enum.IntEnum("Level", "LOW HIGH")
Colour = enum.StrEnum("Colour", "RED GREEN")


class Dataset:
    def __init__(self, items):
        self.items = items

    def __len__(self):
        return len(self.items)

    def __getitem__(self, at):
        return self.items[at]


def results(holder):
    """Pairs of what a call gives and the indices that it gives for the number of items."""
    for call in (
        lambda r, a: r.choice(a, 9),
        lambda r, a: r.choice(a, len(holder), replace=False),
        lambda r, a: r.choice(a, 9, p=range(1, len(holder) + 1)),
        lambda r, a: r.split(4).choice(a),
        lambda r, a: r.permutation(a),
    ):
        yield call(sd.State(1), holder), call(sd.State(1), len(holder))


@pytest.mark.parametrize("hold", [list, tuple, collections.deque, Dataset])
@pytest.mark.parametrize(
    "items",
    [
        [None, (0.1, 0.2), (1, 2, 3)],
        [1, "a", 2.5],
        [True, 2],
        [-1, 2**63 + 1],
        [2**60 + 1, 0.5],
        [np.int64(2**60 + 1), 0.5],
        ["a\0", "b"],
        [b"a", "a"],
        [Decimal("0.1"), 1],
        [Point(1, 2), Point(3, 4)],
        [*Level],
        [*Colour],
        [{1: 2}, {3}],
        [np.zeros((2, 2)), np.zeros((2, 3))],
        [np.ones(2, int), np.ones(2)],
        [np.ma.masked_equal([1, 2], 1), np.ma.masked_equal([1, 2], 2)],
        [np.datetime64("9999-01-01"), np.datetime64(1, "ns")],
    ],
)
def test_items_that_numpy_would_change_come_back_as_themselves(hold, items):
    for chosen, indices in results(hold(items)):
        assert all(item is items[at] for item, at in zip(chosen, indices, strict=True))
    assert sd.State(1).choice(hold(items)) is items[sd.State(1).choice(len(items))]


@pytest.mark.parametrize(
    ("holder", "dtype"),
    [
        ([2**63 + 1, 2**60 + 1], "uint64"),
        ([np.uint64(2**60 + 1), np.int64(-1)], "int64"),
        (range(2**63 - 2, 2**63 + 2), "uint64"),
        ([0, 0.5, 1e300], "float64"),
        ([np.float32(0.1), np.float32(2)], "float32"),
        ([True, False], "bool"),
        (["a", "bc"], "U2"),
        ([[1, 2], [3, 4], [5, 6]], "int64"),
        ([[2**63 + 1, 2], [3, 4]], "uint64"),
        ([["a", 1], ["b", 2]], "object"),
        (array.array("h", [1, 2, 3]), "int16"),
    ],
)
def test_other_items_come_in_the_type_that_holds_them(holder, dtype):
    for chosen, indices in results(holder):
        assert chosen.dtype == dtype
        assert chosen.tolist() == [holder[at] for at in indices]


def test_like_arrays_are_stacked():
    rows = np.arange(6, dtype="int8").reshape(3, 2)
    for chosen, indices in results(list(rows)):
        assert chosen.dtype == rows.dtype
        assert np.array_equal(chosen, rows[indices])


ITEM = st.integers(-(2**65), 2**65) | st.floats(allow_nan=False) | st.text(max_size=2) | st.none()


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(ITEM | st.binary(max_size=2) | st.lists(ITEM, max_size=2), max_size=4))
def test_a_permutation_changes_no_item(items):
    order = sd.State(1).permutation(len(items))
    assert sd.State(1).permutation(items).tolist() == [items[at] for at in order]


@pytest.mark.parametrize("hard", [False, True])
def test_a_choice_keeps_the_mask(hard):
    items = np.ma.array(np.arange(9), mask=np.arange(9) % 2, hard_mask=hard)
    for size in (9, 20):
        indices = sd.State(1).choice(9, size)
        assert sd.State(1).choice(items, size).tolist() == [None if i % 2 else i for i in indices]
    assert sd.State(1).choice(items, p=np.arange(9) == 1) is np.ma.masked


def test_a_choice_keeps_the_unit():
    class Lengths:
        unit = "m"
        ndim = 1

        def __init__(self, *values):
            self.values = values

        def __array__(self, dtype=None, copy=None):
            return np.array(self.values)

        def __iter__(self):
            return map(Lengths, self.values)

    assert sd.State(1).choice(Lengths(1.0, 2.0), p=[0, 1]).values == (2.0,)


def test_a_table_whose_array_is_rounded():
    class Column:
        """As pandas gives integers with a gap."""

        isna = None

        def __array__(self, dtype=None, copy=None):
            return np.array([2**60 + 1, np.nan])

        def astype(self, dtype):
            return np.array([2**60 + 1, None], dtype)

    assert sd.State(1).choice(Column(), p=[1, 0]) == 2**60 + 1


@pytest.mark.parametrize("holder", [{1, 2}, {0: "a"}, "abc", b"abc", iter([1]), None])
def test_what_is_neither_a_count_nor_a_sequence(holder):
    with pytest.raises(TypeError, match="a must be"):
        sd.State(1).choice(holder)


ENDS = st.sampled_from([0, 2**63, 2**64, -(2**63), 2**70]).flatmap(
    lambda edge: st.integers(edge - 9, edge + 9)
)


@settings(deadline=None, derandomize=True)
@given(ENDS, st.integers(1, 9), st.one_of(st.integers(-3, 3), ENDS).filter(bool))
def test_a_range_gives_what_its_list_would(start, count, step):
    items = range(start, start + count * step, step)
    for (got, _), (expected, _) in zip(results(items), results(list(items)), strict=True):
        assert (got.dtype, got.tolist()) == (expected.dtype, expected.tolist())
    for size in (None, ()):
        got, expected = (sd.State(1).choice(a, size) for a in (items, list(items)))
        assert (type(got), got) == (type(expected), expected)


@pytest.mark.parametrize("replace", [True, False])
@pytest.mark.parametrize("items", [range(10**12), range(10**30, 0, -(10**17)), range(-5, 2**62, 7)])
def test_a_long_range_is_never_written_out(items, replace):
    indices = sd.default_rng(1).choice(len(items), 5, replace)
    assert sd.default_rng(1).choice(items, 5, replace).tolist() == [items[at] for at in indices]
    assert sd.default_rng(1).choice(items, replace=replace) == items[indices[0]]


@pytest.mark.parametrize("long", ["x" * 20_000, b"x" * 20_000], ids=["str", "bytes"])
def test_one_long_string_does_not_pad_all_the_others(long):
    items = [long[:3]] * 20_000 + [long]
    tracemalloc.start()
    pairs = list(results(items))
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 2**24
    assert all(got.tolist() == [items[at] for at in indices] for got, indices in pairs)


@pytest.mark.parametrize("replace", [True, False])
@pytest.mark.parametrize("nothing", [0, [], range(0)])
def test_no_choices_among_no_items(nothing, replace):
    assert sd.default_rng(1).choice(nothing, 0, replace, p=[]).shape == (0,)
    with pytest.raises(ValueError, match="choice"):
        sd.default_rng(1).choice(nothing, 1, replace, p=[])
