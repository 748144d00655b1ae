"""One value at a time in C and C++, with a new parameter at each call."""

from collections.abc import Iterator

import numpy as np

import native
from harness import Job, Peer, Row

TITLE = "One value at a time in C and C++"
SAMPLERS = (
    "random",
    "integers",
    "normal",
    "exponential",
    "lognormal",
    "gamma",
    "poisson",
    "binomial",
)
STEPS = 20_000  # of examples/one_value/models.cpp
# Too many for the CPU to learn the branches that they lead to.
UNITS = np.random.default_rng(42).random(2**16)


def row(title: str, loop: str, peer: str, target: float, count: int, values: int) -> Row:
    def job(function: str) -> Job:
        loops = native.loops_of("one_value.cpp")
        return Job(lambda repeats: loops[function](repeats, UNITS.ctypes, count), values)

    return Row(title, job(f"our_{loop}"), [Peer(peer, job(f"their_{loop}"), target)])


def rows() -> Iterator[Row]:
    for name in SAMPLERS:
        yield row(f"C, one {name}", name, "std::mt19937_64", 0.5, len(UNITS), len(UNITS))
    for name in ("exp", "log", "sin", "cos"):
        yield row(f"C, {name} of one number", name, "libm", 0.5, len(UNITS), len(UNITS))
    for name in ("gibbs", "gillespie", "gene", "tau_leap"):
        yield row(f"C++, a step of {name}", name, "std::mt19937_64", 1, 1, STEPS)
