"""Python's `random` and NumPy's global generator, seeded from a state for a while."""

from __future__ import annotations

import contextlib
import random
from collections.abc import Iterator
from typing import Any

import numpy as np

from .._states import State


def _states() -> tuple[Any, Any]:
    return random.getstate(), np.random.get_state(legacy=False)


@contextlib.contextmanager
def global_generators(rng: State) -> Iterator[None]:
    """They are put back afterwards, and `rng` does not move."""
    python, numpy = _states()
    words = rng.derive("globals").integers(2**32, size=8).tolist()
    try:
        random.seed(sum(word << 32 * i for i, word in enumerate(words[:4])))
        np.random.seed(words[4:])
        yield
    finally:
        random.setstate(python)
        np.random.set_state(numpy)
