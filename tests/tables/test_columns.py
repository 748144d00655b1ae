"""Every holder of ids gives the chains that one id at a time gives."""

import datetime
import gc
import subprocess
import sys

import duckdb
import numpy as np
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
import samedraw as sd

TEXTS = ["", "a", "Zoë", "a\0b", "12 bytes: ok", "13 bytes: far", "日本語" * 9, "🎲", "a"] * 40
INTEGERS = [0, 1, -1, 127, -128, 1] * 50
ROOTS = [sd.default_rng(3), sd.State(3)]


def in_chunks(array):
    return pa.chunked_array([array[:1], array[1:1], array[1:203], array[203:]])


def sliced(items, type):
    return pa.array([None, *items[:10], *items, None], type)[11:-1]


def with_unused_null(items):
    return pa.DictionaryArray.from_arrays(np.arange(1, len(items) + 1, dtype="i2"), [None, *items])


def in_struct(array):
    return pa.StructArray.from_arrays([array], ["id"])


def from_duckdb(items):
    return duckdb.connect().from_arrow(pa.table({"id": items}))


ANY_HOLDERS = [
    list,
    np.array,
    lambda x: np.array(x, object),
    lambda x: np.repeat(np.array(x), 2)[::2],
    lambda x: np.array(x).astype(np.array(x).dtype.newbyteorder()),
    np.ma.array,
    pd.Series,
    pd.Index,
    pd.array,
    pd.Categorical,
    lambda x: pd.Series(x, dtype=object),
    lambda x: pd.Series(x).convert_dtypes(dtype_backend="pyarrow"),
    pl.Series,
    lambda x: pl.concat([pl.Series(x[:5]), pl.Series(x)[5:]], rechunk=False),
    lambda x: pl.DataFrame({"id": x}),
    pa.array,
    lambda x: in_chunks(pa.array(x)),
    lambda x: in_chunks(pa.array(x).dictionary_encode()),
    lambda x: in_struct(pa.array([None, *x]))[1:],
    lambda x: in_struct(in_struct(pa.array([*x[1:4], *x, None]))[1:])[2:-1],
    with_unused_null,
    from_duckdb,
]
TEXT_HOLDERS = [
    lambda x: np.array(x, np.dtypes.StringDType()),
    lambda x: np.array([text.encode() for text in x]),
    lambda x: pd.Series(x, dtype="string[python]"),
    lambda x: pl.Series(x, dtype=pl.Categorical),
    *(lambda x, t=t: sliced(x, t) for t in (pa.string(), pa.large_string(), pa.string_view())),
]
INTEGER_HOLDERS = [
    *(lambda x, t=t: np.array(x, t) for t in ("i1", "i2", "i4")),
    *(lambda x, t=t: sliced(x, t) for t in (pa.int8(), pa.int16(), pa.int32(), pa.int64())),
    lambda x: pa.array(np.array(x).view(np.uint64)),
    lambda x: [np.int8(i) for i in x],
]


@pytest.mark.parametrize(
    ("items", "hold"),
    [(TEXTS, hold) for hold in ANY_HOLDERS + TEXT_HOLDERS]
    + [(INTEGERS, hold) for hold in ANY_HOLDERS + INTEGER_HOLDERS],
)
def test_a_column_gives_what_each_id_gives_alone(items, hold):
    steps = [item if isinstance(item, str) else item % 2**64 for item in items]
    for root in ROOTS:
        assert root.derive("a", hold(items)) == sd.States(root.derive("a", s) for s in steps)
        parents = root.split(len(items))[::-1]
        expected = sd.States(p.derive(s, s) for p, s in zip(parents, steps, strict=True))
        assert parents.derive(hold(items), hold(items)) == expected


@pytest.mark.parametrize("hold", [list, np.array, pd.Categorical, pl.Series, with_unused_null])
@pytest.mark.parametrize("item", ["a name that is not inline", -7])
def test_a_column_of_one_serves_all_chains(hold, item):
    chains = ROOTS[0].split(3)
    assert chains.derive(hold([item])) == chains.derive(item)


@pytest.mark.parametrize(
    "empty",
    [[], np.array([], str), pd.Series([], dtype=str), pl.Series([], dtype=str), pa.array([])],
)
def test_an_empty_column_gives_no_chains(empty):
    assert ROOTS[0].derive(empty).normal().shape == (0,)


def test_a_negative_id_is_its_64_bits():
    assert ROOTS[0].derive(-1, np.int8(-2), -(2**63)) == ROOTS[0].derive(
        2**64 - 1, 2**64 - 2, 2**63
    )


@pytest.mark.parametrize("items", [[*TEXTS[:250], None, "a"], [*INTEGERS[:250], None, 1]])
@pytest.mark.parametrize(
    "hold",
    [
        list,
        np.array,
        pd.Series,
        pd.array,
        pd.Categorical,
        pl.Series,
        from_duckdb,
        with_unused_null,
        lambda x: in_chunks(pa.array(x)),
        lambda x: in_chunks(pa.array(x).dictionary_encode()),
    ],
)
def test_a_null_is_refused_by_its_row(items, hold):
    with pytest.raises(ValueError, match="row 250 is missing"):
        ROOTS[0].derive(hold(items))


@pytest.mark.parametrize("hold", [list, np.array, pd.Series, pl.Series, pa.array])
@pytest.mark.parametrize(
    ("item", "conversion"), [(1.0, "astype"), (datetime.date(2020, 1, 1), "strftime")]
)
def test_floats_and_dates_are_refused_with_a_conversion(hold, item, conversion):
    with pytest.raises(TypeError, match=f"integers or texts.*{conversion}"):
        ROOTS[0].derive(hold([item, item]))


@pytest.mark.parametrize(
    ("ids", "error", "words"),
    [
        ([1, "1"], TypeError, "row 0 is 1 and row 1 is '1'"),
        (["1", 1], TypeError, "all integers or all texts"),
        ([1, True], TypeError, "row 1 is of the type bool"),
        ([np.timedelta64(1, "D")], TypeError, "row 0 is of the type timedelta64"),
        ([1, 2**64], ValueError, "row 1"),
        ([1, -(2**63) - 1], ValueError, "row 1"),
        (["a", "\ud800"], ValueError, "row 1 has a surrogate"),
        (np.array(["a", "\ud800"]), ValueError, "row 1 is not valid UTF-8"),
        (np.array([b"a", b"b\xff"]), ValueError, "row 1 is not valid UTF-8 at byte 1"),
        (
            pa.chunked_array([pa.array(["a", "b"]), pa.array([b"c", b"\xff"]).view(pa.string())]),
            ValueError,
            "row 3 is not valid UTF-8",
        ),
        (pa.array([None, None]), ValueError, "row 0 is missing"),
        (pa.array([[1], [2]]), TypeError, "format"),
        (pl.DataFrame({"a": [1], "b": [2]}), ValueError, "one column, not 2"),
        (pd.DataFrame({"a": [1], "b": [2]}), ValueError, "one axis"),
        (pd.MultiIndex.from_tuples([(1, 2)]), ValueError, "each level"),
    ],
)
def test_other_bad_columns(ids, error, words):
    with pytest.raises(error, match=words):
        ROOTS[0].derive(ids)


@pytest.mark.parametrize(
    ("column", "name"),
    [
        (pa.array(pd.period_range("2020-01", periods=2, freq="M")), "pandas.period"),
        (pa.array(pd.interval_range(0, 2)), "pandas.interval"),
        (pa.array([bytes(16)] * 2, pa.uuid()), "arrow.uuid"),
        (pa.array([0, 1], pa.int8()).cast(pa.bool8()), "arrow.bool8"),
        (pa.array(["1", "1.0"], pa.json_()), "arrow.json"),
    ],
)
@pytest.mark.parametrize(
    "hold",
    [
        lambda column: column,
        lambda column: pa.chunked_array([column, column]),
        lambda column: pa.table({"id": column}),
        lambda column: pa.DictionaryArray.from_arrays([1, 0], column),
        lambda column: pd.Series(pd.arrays.ArrowExtensionArray(column)),
    ],
)
def test_an_extension_type_is_not_taken_for_its_storage(column, name, hold):
    with pytest.raises(TypeError, match=f'integers or texts.*extension type "{name}"'):
        ROOTS[0].derive(hold(column))


def test_an_extension_is_found_among_other_metadata():
    def table(metadata):
        field = pa.field("id", pa.int64(), metadata=metadata)
        return pa.table([[4, 5]], pa.schema([field], metadata={"source": "a survey"}))

    others = {"odd": "", "ARROW:extension:name?": "x", "note": "ARROW:extension:name"}
    assert ROOTS[0].derive(table(others)) == ROOTS[0].derive([4, 5])
    with pytest.raises(TypeError, match='extension type "unregistered"'):
        ROOTS[0].derive(table(others | {"ARROW:extension:name": "unregistered"}))


def test_a_streams_failure_is_reported():
    def batches():
        yield pa.record_batch({"id": [1]})
        raise OSError("the disk is gone")

    reader = pa.RecordBatchReader.from_batches(pa.schema({"id": pa.int64()}), batches())
    with pytest.raises(RuntimeError, match="the disk is gone"):
        ROOTS[0].derive(reader)


def test_arrows_memory_is_released():
    gc.collect()
    before = pa.total_allocated_bytes()
    ROOTS[0].derive(in_chunks(pa.array(TEXTS)), pa.array(TEXTS))
    assert pa.total_allocated_bytes() == before


def test_pandas_needs_no_pyarrow():
    code = """
import sys
sys.modules["pyarrow"] = None
import pandas as pd, samedraw as sd
rng = sd.default_rng(1)
for dtype in None, "string", "category":
    assert rng.derive(pd.Series(["b", "a"], dtype=dtype)) == rng.derive(["b", "a"])
"""
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("root", ROOTS)
@pytest.mark.parametrize("size", [None, 2])
def test_a_long_column_draws_as_its_parts_do(root, size):
    ids = np.arange(300_001)
    whole, parts = root.derive(ids), [root.derive(part) for part in np.array_split(ids, 20)]
    for _ in range(2):
        expected = np.concatenate([part.normal(size=size) for part in parts])
        assert np.array_equal(whole.normal(size=size), expected)
