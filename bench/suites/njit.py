"""Draws inside Numba's compiled functions, against Numba on NumPy's Generator."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import samedraw as sd

from harness import Job, Peer, Row, repeated

TITLE = "Numba"
TURNS = 100_000


def rows() -> Iterator[Row]:
    import numba

    def loop(draw: Callable[[Any], Any]) -> Any:
        one = numba.njit(inline="always")(draw)

        def total(source: Any) -> Any:
            result = 0.0
            for _ in range(TURNS):
                result += one(source)
            return result

        return numba.njit(total)

    def row(name: str, ours: Any, source: Any, theirs: Any, target: float | None = None) -> Row:
        generator = np.random.default_rng(42)
        peer = Peer("NumPy's Generator", Job(repeated(lambda: theirs(generator)), TURNS), target)
        return Row(name, Job(repeated(lambda: ours(source)), TURNS), [peer])

    sd.set_threads(1)
    rng, endless = sd.default_rng(42), loop(lambda values: next(values))
    draws: dict[str, Callable[[Any], Any]] = {
        "random": lambda rng: rng.random(),
        "normal": lambda rng: rng.normal(),
        "exponential": lambda rng: rng.exponential(),
        "gamma(5)": lambda rng: rng.gamma(5.0),
        "poisson(30)": lambda rng: rng.poisson(30.0),
    }
    for name, draw in draws.items():
        calls = loop(draw)
        yield row(f"{name}, from an endless draw", endless, draw(rng.endless), calls, 1)
        yield row(f"{name}, a call for each", calls, rng, calls)
    array = numba.njit(lambda rng: rng.normal(0.0, 1.0, TURNS))
    yield row("normal, 100,000 in one call", array, rng, array)
