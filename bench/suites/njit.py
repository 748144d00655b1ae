"""Draws inside Numba's compiled functions, against Numba on NumPy's Generator."""

import math
import runpy
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import numpy as np
import samedraw as sd

from harness import Job, Peer, Row, repeated

TITLE = "Numba"
TURNS = 100_000


def _row(
    name: str, ours: Any, source: Any, theirs: Any, target: float | None = None, turns: int = TURNS
) -> Row:
    generator = np.random.default_rng(42)
    peer = Peer("NumPy's Generator", Job(repeated(lambda: theirs(generator)), turns), target)
    return Row(name, Job(repeated(lambda: ours(source)), turns), [peer])


def _models() -> Iterator[Row]:
    import numba

    example = runpy.run_path(str(Path(__file__).parents[2] / "examples/one_value/models_numba.py"))
    steps = example["STEPS"]
    messenger_change, protein_change = example["MESSENGER_CHANGE"], example["PROTEIN_CHANGE"]

    def gene_by_search(rng: np.random.Generator) -> float:
        """In Numba, NumPy's Generator has no `choice`."""
        time = messengers = proteins = 0.0
        for _ in range(steps):
            rates = (2.0, 0.2 * messengers, messengers, 0.05 * proteins)
            total = rates[0] + rates[1] + rates[2] + rates[3]
            time += rng.exponential(1 / total)
            reaction, rest = 0, rng.random() * total
            while reaction < 3 and rest >= rates[reaction]:
                rest -= rates[reaction]
                reaction += 1
            messengers += messenger_change[reaction]
            proteins += protein_change[reaction]
        return time

    for name, model in example["MODELS"].items():
        theirs = numba.njit(gene_by_search) if name == "gene" else model
        yield _row(f"{name}, a step", model, sd.default_rng(42), theirs, 0.8, steps)


def _elementary() -> Iterator[Row]:
    import numba

    numbers = sd.default_rng(42).uniform(0.01, 10, TURNS)

    def job(function: Any) -> Job:
        def total(numbers: Any) -> float:
            result = 0.0
            for x in numbers:
                result += function(x)
            return result

        compiled = numba.njit(total)
        return Job(repeated(lambda: compiled(numbers)), TURNS)

    for name in ("exp", "log", "sin", "cos"):
        peer = Peer("the platform's", job(getattr(math, name)), 0.5)
        yield Row(f"{name} of one number", job(getattr(sd, name)), [peer])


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
        yield _row(f"{name}, from an endless draw", endless, draw(rng.endless), calls, 1)
        yield _row(f"{name}, a call for each", calls, rng, calls)
    array = numba.njit(lambda rng: rng.normal(0.0, 1.0, TURNS))
    yield _row("normal, 100,000 in one call", array, rng, array)
    yield from _models()
    yield from _elementary()
