"""What a suite is made of, and how its rows are timed."""

import functools
import math
import os
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

Clock = Callable[[], int]
Run = Callable[[int], object]  # does the work that many times

SAMPLE_NS = 2_000_000
PASSES = 5
ROW_NS = 100_000_000  # in each pass
BUFFER_BYTES = 2**27


@dataclass(frozen=True)
class Job:
    """Work that makes `values` values. The time of `overhead` is taken off."""

    run: Run
    values: int = 1
    overhead: Run | None = None


@dataclass(frozen=True)
class Peer:
    name: str
    job: Job
    target: float | None = None  # the least that its time divided by ours should be
    variant: str = ""  # of a row's peers with one name, only the fastest is reported


@dataclass(frozen=True)
class Row:
    name: str
    ours: Job
    peers: Sequence[Peer] = ()
    limit_ns: float | None = None  # the most that ours should take
    for_avx512: bool = False  # its targets hold only there
    threaded: bool = False  # only a wall clock can time it
    charted: bool = False


def repeated(call: Callable[[], object]) -> Run:
    def run(repeats: int) -> None:
        for _ in range(repeats):
            call()

    return run


def less_overhead(call_for: Callable[[int], Callable[[], object]], values: int) -> Job:
    """For a peer that must be called from Python while we are called from C: what it takes to make
    one value is put down to Python, and taken off."""
    return Job(repeated(call_for(values)), values, repeated(call_for(1)))


@functools.cache
def _memory() -> NDArray[np.uint8]:
    block = np.ones(BUFFER_BYTES + 64, np.uint8)
    return block[-block.ctypes.data % 64 :]


def buffer(dtype: DTypeLike, count: int) -> NDArray[Any]:
    """The one aligned, already touched output that every contender writes to."""
    return np.ndarray(count, dtype, _memory())


@functools.cache
def start_jax() -> None:
    """Holds JAX to one thread. Call this before anything else uses JAX."""
    import jax

    jax.config.update("jax_platforms", "cpu")  # type: ignore[no-untyped-call]
    jax.config.update("jax_cpu_enable_async_dispatch", False)  # type: ignore[no-untyped-call]
    cpus = os.sched_getaffinity(0)
    os.sched_setaffinity(0, {min(cpus)})  # XLA sizes its pools by this, and its threads inherit it
    jax.devices()
    os.sched_setaffinity(0, cpus)


def _elapsed(run: Run, repeats: int, clock: Clock) -> int:
    start = clock()
    run(repeats)
    return clock() - start


def _repeats_for_a_sample(run: Run, clock: Clock) -> int:
    run(1)  # compiles and warms
    repeats = 1
    while (elapsed := _elapsed(run, repeats, clock)) < SAMPLE_NS / 10:
        repeats *= 10
    return math.ceil(repeats * SAMPLE_NS / elapsed)


def _runs_of(jobs: Sequence[Job]) -> list[Run]:
    return [run for job in jobs for run in (job.run, job.overhead) if run]


def ns_a_value(rows: Sequence[Sequence[Job]], clock: Clock) -> list[list[float]]:
    """Each job's best round. In a round, the jobs of a row take turns. A machine can be slow for
    seconds on end, so a row's rounds are spread over several passes through all the rows."""
    repeats = {run: _repeats_for_a_sample(run, clock) for jobs in rows for run in _runs_of(jobs)}
    best = dict.fromkeys(repeats, math.inf)
    for jobs in list(rows) * PASSES:
        end = time.perf_counter_ns() + ROW_NS
        while time.perf_counter_ns() < end:
            for run in _runs_of(jobs):
                best[run] = min(best[run], _elapsed(run, repeats[run], clock) / repeats[run])

    def net(job: Job) -> float:
        return (best[job.run] - (best[job.overhead] if job.overhead else 0)) / job.values

    return [[net(job) for job in jobs] for jobs in rows]
