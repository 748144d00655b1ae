"""Spark, in local mode on two workers. It needs pyspark and Java, so it runs only when named."""

import os
import sys
from pathlib import Path

import guides
import pandas as pd
import pytest
from people import KEYS, check_incomes, income, shuffled
from pyspark.sql import SparkSession
from pyspark.sql.functions import pandas_udf, spark_partition_id


@pytest.fixture(scope="module")
def spark():
    os.environ["PYSPARK_PYTHON"] = sys.executable
    session = (
        SparkSession.builder.master("local[2]")
        .config("spark.ui.enabled", "false")
        .config("spark.driver.host", "127.0.0.1")
        .config("spark.driver.bindAddress", "127.0.0.1")
        .getOrCreate()
    )
    session.sparkContext.addPyFile(str(Path(__file__).with_name("people.py")))
    yield session
    session.stop()


@pytest.mark.parametrize("key", KEYS)
@pytest.mark.parametrize("partitions", [2, 5])
def test_spark(spark, key, partitions):
    @pandas_udf("double")
    def incomes(ids: pd.Series) -> pd.Series:
        return pd.Series(income(ids))

    people = spark.createDataFrame(shuffled()).repartition(partitions)
    result = people.withColumns({"income": incomes(key), "part": spark_partition_id()}).toPandas()
    assert result["part"].nunique() == partitions
    check_incomes(result, key)


@pytest.mark.parametrize("part", guides.run_by(__file__))
def test_the_guides_example(spark, part):
    guides.run(part)
