"""A value for each row of a table, from its id, against NumPy's values that ignore the ids."""

import functools
from collections.abc import Iterator
from typing import Any

import numpy as np
import polars
import pyarrow
import samedraw as sd

from harness import Job, Peer, Row, repeated

TITLE = "Keyed by row"
ROWS = 10**6


def columns() -> Iterator[tuple[str, Any, float | None]]:
    hashes = sd.default_rng(1).bits(ROWS, dtype=np.uint64)
    texts = [f"{bits:016x}" for bits in hashes.tolist()]
    ragged = [(text * 3)[: 1 + int(text[:2], 16) % 40] for text in texts]
    yield "int64", hashes.view(np.int64), 1
    yield "16 bytes, Arrow's offsets", pyarrow.array(texts), 1
    yield "16 bytes, Polars' views", polars.Series(texts), 1
    yield "1 to 40 bytes, Arrow's offsets", pyarrow.array(ragged), None
    yield "16 bytes, a list", texts, None
    yield "16 characters, NumPy's U16", np.array(texts), None


def keyed_normal(rng: sd.State, ids: Any) -> object:
    return rng.derive("income", ids).normal()


def rows() -> Iterator[Row]:
    sd.set_threads(1)
    unkeyed = Job(repeated(functools.partial(np.random.default_rng(42).normal, size=ROWS)), ROWS)
    for name, ids, target in columns():
        ours = Job(repeated(functools.partial(keyed_normal, sd.default_rng(42), ids)), ROWS)
        yield Row(f"normal for 10^6 ids: {name}", ours, [Peer("NumPy, unkeyed", unkeyed, target)])
