"""Python's smallest calls in a program that has imported JAX, where each looks for a tracer."""

import random
from collections.abc import Iterator

import jax  # noqa: F401
import numpy as np
import samedraw as sd

from harness import Peer, Row
from suites.python import job

TITLE = "Python, once JAX is imported"


def rows() -> Iterator[Row]:
    rng, numpy = sd.default_rng(42), np.random.default_rng(42)
    values = rng.endless.normal()
    yield Row("rng.normal(), ns a call", job(rng.normal), [Peer("NumPy", job(numpy.normal))])
    ours = job(lambda: [next(values) for _ in range(100)], 100)
    peer = Peer("random.random", job(lambda: [random.random() for _ in range(100)], 100))
    yield Row("next(rng.endless.normal()), ns a value", ours, [peer])
