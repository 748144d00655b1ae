"""Quantile functions from Python beside SciPy's, and pow and lgamma beside NumPy's and SciPy's."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import samedraw as sd
from scipy import special, stats

from harness import Job, Peer, Row, repeated

TITLE = "Quantiles from Python"
COUNT = 10_000  # which leaves SciPy's cost for a call under a sixth of its time
U, JITTER = np.random.default_rng(42).random((2, COUNT))

# Ours, SciPy's, the parameters that both take in this order, and the target.
CASES: list[tuple[str, str, tuple[float, ...], float | None]] = [
    ("normal", "norm", (1, 2), 3),
    ("truncated_normal", "truncnorm", (-1, 2), None),
    ("exponential", "expon", (), None),
    ("weibull", "weibull_min", (1.5,), None),
    ("standard_t", "t", (5,), None),
    ("gamma", "gamma", (0.5,), 10),
    ("gamma", "gamma", (3,), 10),
    ("gamma", "gamma", (40,), 10),
    ("gamma", "gamma", (5000,), 10),
    ("beta", "beta", (0.7, 0.4), 10),
    ("beta", "beta", (2.5, 6), 10),
    ("beta", "beta", (40, 150), 10),
    ("poisson", "poisson", (4,), 10),
    ("poisson", "poisson", (300,), 10),
    ("binomial", "binom", (20, 0.3), 10),
    ("binomial", "binom", (5000, 0.1), 10),
    ("negative_binomial", "nbinom", (5, 0.4), 10),
    ("negative_binomial", "nbinom", (2.5, 0.02), 10),
]


def job(function: Callable[..., object], *arguments: Any) -> Job:
    return Job(repeated(partial(function, *arguments)), COUNT)


def rows() -> Iterator[Row]:
    for name, theirs, params, target in CASES:
        title = f"{name}({', '.join(map(str, params))})"
        ways: dict[str, tuple[Any, ...]] = {title: params}
        if target:
            ways[f"{title}, with an array"] = (*params[:-1], params[-1] * (1 + JITTER / 5))
        for way, given in ways.items():
            peer = Peer("SciPy", job(getattr(stats, theirs).ppf, U, *given), target)
            yield Row(way, job(getattr(sd.quantile, name), U, *given), [peer])
    yield Row("pow", job(sd.pow, U, JITTER), [Peer("NumPy", job(np.power, U, JITTER))])
    yield Row("lgamma", job(sd.lgamma, U * 20), [Peer("SciPy", job(special.gammaln, U * 20))])
