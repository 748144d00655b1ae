"""Python's smallest calls in a program that has imported JAX, where each looks for a tracer."""

import random
from collections.abc import Iterator

import samedraw as sd
import samedraw.jax

from harness import Peer, Row
from suites.generator import single_values
from suites.python import job

TITLE = "Python, once samedraw.jax is imported"


def rows() -> Iterator[Row]:
    yield from single_values()
    values = sd.default_rng(42).endless.normal()
    ours = job(lambda: [next(values) for _ in range(100)], 100)
    peer = Peer("random.random", job(lambda: [random.random() for _ in range(100)], 100))
    yield Row("next(rng.endless.normal()), ns a value", ours, [peer])
