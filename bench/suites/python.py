"""The Python package, as installed: what it adds to C, and small calls against NumPy and JAX."""

import compileall
import functools
import pickle
import random
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np
import samedraw as sd

import native
from harness import Job, Peer, Row, Run, buffer, repeated
from suites.engines import CHAINS, vmapped_steps

TITLE = "Python"
LARGE = 2**24


def job(call: Callable[[], object], values: int = 1) -> Job:
    return Job(repeated(call), values)


def large_fills() -> Iterator[Row]:
    for name, dtype in (("random", "float32"), ("normal", "float32"), ("normal", "float64")):
        fill = functools.partial(getattr(sd.State(42), name), out=buffer(dtype, LARGE))
        in_c = Peer("C", native.fill(name, dtype, LARGE), 0.95)
        yield Row(f"{name} {dtype}, 2^24 values", job(fill, LARGE), [in_c])


def small_calls() -> Iterator[Row]:
    rng, numpy = sd.State(42), np.random.default_rng(42)
    means = np.arange(3.0)
    calls: dict[str, tuple[Callable[[], object], Callable[[], object], float | None]] = {
        "rng.uniform(size=3)": (lambda: rng.uniform(size=3), lambda: numpy.uniform(size=3), 1),
        "rng.normal(size=3)": (lambda: rng.normal(size=3), lambda: numpy.normal(size=3), 1),
        "sd.normal(size=3)": (lambda: sd.normal(size=3), lambda: numpy.normal(size=3), None),
        "rng.random()": (rng.random, numpy.random, None),
        "rng.integers(10)": (lambda: rng.integers(10), lambda: numpy.integers(10), None),
        "rng.normal(means)": (lambda: rng.normal(means), lambda: numpy.normal(means), None),
    }
    for name, (ours, theirs, target) in calls.items():
        yield Row(f"{name}, ns a call", job(ours), [Peer("NumPy", job(theirs), target)])


def tile() -> Row:
    rng, out = sd.State(42), buffer("float32", 10**6).reshape(1000, 1000)
    draw = rng.lazy.uniform(size=(10**6, 10**6), dtype="float32")
    ours = job(lambda: draw.read(np.s_[500_000:501_000, 7000:8000], out), out.size)
    plain = Peer("plain fill", job(lambda: rng.uniform(out=out), out.size), round(1 / 1.5, 3))
    return Row("1,000 x 1,000 tile of a 10^6 x 10^6 uniform", ours, [plain])


def scattered_components() -> Iterator[Row]:
    for width in (2_000, 20_000):
        draw = sd.default_rng(42).lazy.dirichlet(np.ones(width), 4)
        positions = sd.default_rng(1).integers(draw.size, size=width)
        ours = job(functools.partial(draw.take, positions), width)
        whole = Peer("the whole draw", job(draw.read, width))
        yield Row(f"{width:,} scattered positions of 4 dirichlets of that length", ours, [whole])


def chains() -> Row:
    many = sd.State(42, dtype="float32").split(CHAINS)
    ours = job(lambda: (many.normal(size=2), many.uniform(size=2)), CHAINS)
    peer = Peer("jitted jax.vmap", Job(vmapped_steps(), CHAINS), 4)
    return Row("2 normals and 2 uniforms for 10,000 chains, ns a chain", ours, [peer])


def one_at_a_time() -> Iterator[Row]:
    def hundred(call: Callable[[], object]) -> Job:
        return job(lambda: [call() for _ in range(100)], 100)

    def hundred_of(values: sd.Endless) -> Job:
        return job(lambda: [next(values) for _ in range(100)], 100)

    peer = Peer("random.random", hundred(random.random), 0.7)
    for name in ("random", "normal", "exponential"):
        values = getattr(sd.default_rng(42).endless, name)()
        yield Row(f"next(rng.endless.{name}()), ns a value", hundred_of(values), [peer])


def many_states() -> Iterator[Row]:
    count = 10**6
    rng, ids = sd.State(42), np.arange(count)
    many = rng.split(count)
    calls: dict[str, tuple[Callable[[], object], float | None]] = {
        "States.fork()": (many.fork, round(1 / 3, 3)),
        "States.from_seeds(ids, ids)": (lambda: sd.States.from_seeds(ids, ids), None),
        'rng.derive("a", ids, ids)': (lambda: rng.derive("a", ids, ids), None),
        "States, pickled and loaded": (lambda: pickle.loads(pickle.dumps(many)), None),
    }
    for name, (call, target) in calls.items():
        split = Peer("split", job(lambda: rng.split(count), count), target)
        yield Row(f"{name}, 10^6 chains, ns a chain", job(call, count), [split])


def elementary_functions() -> Iterator[Row]:
    x, out = sd.State(42).uniform(0, 10, 2**16), buffer("float64", 2**16)
    for name in ("exp", "log", "sin"):
        ours, theirs = (functools.partial(getattr(module, name), x, out) for module in (sd, np))
        peer = Peer("NumPy", job(theirs, x.size))
        yield Row(f"sd.{name}, 2^16 values", job(ours, x.size), [peer])
        ours, theirs = (functools.partial(getattr(module, name), 0.3) for module in (sd, np))
        yield Row(f"sd.{name}(0.3), ns a call", job(ours), [Peer("NumPy", job(theirs))])


# Starting Python and NumPy takes twenty times as long as our import, and its noise would hide it.
FORK_FOR_EACH_LINE = """
import os, sys, numpy
for line in sys.stdin:
    if os.fork() == 0:
        exec(line)
        os._exit(0)
    print(os.wait()[1], flush=True)
"""


def importing() -> Row:
    command = [sys.executable, "-c", FORK_FOR_EACH_LINE]
    parent = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)

    def in_a_child(code: str) -> None:
        assert parent.stdin and parent.stdout
        print(code, file=parent.stdin, flush=True)
        if parent.stdout.readline() != "0\n":
            raise RuntimeError(f"{code} failed")

    def start(code: str) -> Run:
        return repeated(lambda: in_a_child(code))

    # pip leaves an editable install without bytecode.
    compileall.compile_dir(Path(sd.__file__).parent, quiet=1)
    added = Job(start("import samedraw"), 1, overhead=start("pass"))
    return Row("import samedraw after NumPy, ns", added, limit_ns=30e6, threaded=True)


def rows() -> Iterator[Row]:
    sd._core.unwatch()  # as for a user without JAX, even after a suite that loads it
    sd.set_threads(1)
    yield from large_fills()
    yield from small_calls()
    yield from one_at_a_time()
    yield from many_states()
    yield from elementary_functions()
    yield from scattered_components()
    yield from (tile(), chains(), importing())
