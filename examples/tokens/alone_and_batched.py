"""Counts the seeded requests whose text changes when they are served in a batch."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
import samedraw as sd
from generate import REQUESTS, Generator, Request
from numpy.typing import NDArray

COUNT, BATCH, TOKENS = 200, 20, 16

generator = Generator()
requests = [Request(REQUESTS[seed % 3].prompt, seed) for seed in range(COUNT)]


def serve(batch: Sequence[Request], seeded: Callable[[int], Any]) -> NDArray[np.int64]:
    rngs = [seeded(request.seed) for request in batch]
    return np.stack([tokens for tokens, _ in generator.steps(batch, rngs, TOKENS)], axis=1)


for engine, seeded in (("ARS", sd.default_rng), ("PCG32", sd.PCG32)):
    alone, batched = (
        np.concatenate([serve(requests[at : at + size], seeded) for at in range(0, COUNT, size)])
        for size in (1, BATCH)
    )
    print(f"{engine}: {(alone != batched).any(axis=1).sum()} of {COUNT} differ", flush=True)
