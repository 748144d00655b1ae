"""A table with a text id and a hashed one, and the value that each row must get."""

import functools

import numpy as np
import pandas as pd
import samedraw as sd

ROWS = 5000  # several of DuckDB's batches
KEYS = ("name", "hash")
PEOPLE = pd.DataFrame(
    {
        "name": [f"{'é' * (i % 9)}person-{i}" for i in range(ROWS)],
        "hash": sd.default_rng(1).bits(ROWS, dtype=np.uint64).view(np.int64),
        "region": np.arange(ROWS) % 5,
    }
)


def income(ids):
    return sd.default_rng(42).derive("income", ids).lognormal(10, 1)


def shuffled():
    return PEOPLE.iloc[sd.default_rng(2).permutation(ROWS)]


@functools.cache
def one_at_a_time(key):
    return {id: income(id) for id in PEOPLE[key].tolist()}


def check_incomes(frame, key):
    assert len(frame) == ROWS
    assert dict(zip(frame[key], frame["income"], strict=True)) == one_at_a_time(key)
