"""A row gets the same bits in every library of tables, whatever the order and the partitions."""

import dask.dataframe as dd
import duckdb
import pandas as pd
import polars as pl
import pyarrow as pa
import pytest
from people import KEYS, PEOPLE, check_incomes, income, shuffled


@pytest.fixture(params=KEYS)
def key(request):
    return request.param


def test_pandas(key):
    parts = [part.assign(income=income(part[key])) for _, part in shuffled().groupby("region")]
    check_incomes(pd.concat(parts), key)


@pytest.mark.parametrize("engine", ["in-memory", "streaming"])
def test_polars(key, engine):
    parts = pl.from_pandas(shuffled()).partition_by("region")
    column = pl.col(key).map_batches(income, pl.Float64, is_elementwise=True)
    query = pl.concat(part.lazy() for part in parts).with_columns(income=column)
    check_incomes(query.collect(engine=engine).to_pandas(), key)


def test_duckdb(key):
    with duckdb.connect(config={"threads": 2}) as db:
        kind = "VARCHAR" if key == "name" else "BIGINT"
        db.create_function(
            "income", lambda ids: pa.array(income(ids)), [kind], "DOUBLE", type="arrow"
        )
        db.register("people", shuffled())
        parts = (
            f"SELECT *, income({key}) AS income FROM people WHERE region % 2 = {i}" for i in (0, 1)
        )
        check_incomes(db.sql(" UNION ALL ".join(parts)).df(), key)


@pytest.mark.parametrize("partitions", [1, 7])
def test_dask(key, partitions):
    people = dd.from_pandas(PEOPLE, npartitions=partitions).shuffle("region")
    people["income"] = people[key].map_partitions(
        lambda ids: pd.Series(income(ids), ids.index), meta=("income", float)
    )
    check_incomes(people.compute(), key)
