"""Replays beside their originals, from Python. Each allocates its output. bench/r.R has R's."""

import importlib.util
import random
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
from samedraw import replay

from harness import Job, Peer, Row, repeated

TITLE = "Replays"
COUNT = 10**6


def row(name: str, ours: Callable[[], object], peer: str, theirs: Callable[[], object]) -> Row:
    return Row(name, Job(repeated(ours), COUNT), [Peer(peer, Job(repeated(theirs), COUNT), 2)])


def listed(call: Callable[[], float]) -> list[float]:
    return [call() for _ in range(COUNT)]


def rows() -> Iterator[Row]:
    numpys: dict[str, Any] = {
        "numpy": np.random.default_rng(1),
        "numpy_legacy": np.random.RandomState(1),
    }
    for name, theirs in numpys.items():
        ours = getattr(replay, name)(1)
        for call, their_call in (ours.random, theirs.random), (ours.normal, theirs.standard_normal):
            yield row(
                f"{name} {call.__name__}",
                partial(call, size=COUNT),
                "NumPy",
                partial(their_call, COUNT),
            )

    ours = replay.python(1)
    for call, their_call in (ours.random, random.random), (ours.normal, random.gauss):
        yield row(
            f"python {call.__name__}",
            partial(call, size=COUNT),
            "random",
            partial(listed, their_call),
        )

    if importlib.util.find_spec("torch"):
        torch: Any = importlib.import_module("torch")
        torch.set_num_threads(1)
        ours = replay.torch(1)
        for dtype in "float32", "float64":
            for call, their_call in (ours.random, torch.rand), (ours.normal, torch.randn):
                yield row(
                    f"torch {call.__name__} {dtype}",
                    partial(call, size=COUNT, dtype=dtype),
                    "PyTorch",
                    partial(their_call, COUNT, dtype=getattr(torch, dtype)),
                )
