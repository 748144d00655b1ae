"""Threads, signals and processes."""

import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
import pytest
import samedraw as sd


def chains(seed):
    return sd.State(seed).split(4)


def one_of_chains(seed):
    return chains(seed)[1]


def global_state(seed):
    sd.set_seed(seed)
    return sd


@pytest.fixture
def eager_switching():
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    yield
    sys.setswitchinterval(interval)


@pytest.mark.parametrize("source", [sd.State, sd.PCG32, chains, one_of_chains, global_state])
@pytest.mark.parametrize(
    "draw",
    [
        lambda rng: rng.normal(size=3),
        lambda rng: rng.normal(size=20_001),
        lambda rng: rng.uniform(np.zeros(1), size=5000),
        lambda rng: rng.integers(3_000_000_000, size=20_000),
    ],
)
def test_threads_that_share_a_source_get_its_draws_once_each(source, draw, eager_switching):
    def digests(run):
        rng = source(1)
        return sorted(run(lambda _: hash(draw(rng).tobytes()), range(100)))

    with ThreadPoolExecutor(4) as pool:
        assert digests(pool.map) == digests(map)


def test_threads_that_share_a_pcg32_with_numpy_get_its_outputs_once_each(eager_switching):
    pcg = sd.PCG32(1)

    def draw(thread):
        bits = sd.BitGenerator(pcg)
        if thread % 2:
            return np.concatenate([bits.random_raw(50_000) for _ in range(10)])
        return np.array([pcg.bits() for _ in range(5000)], np.uint64)

    with ThreadPoolExecutor(4) as pool:
        drawn = np.concatenate(list(pool.map(draw, range(4))))
    assert np.array_equal(np.sort(drawn), np.sort(sd.PCG32(1).bits(len(drawn))))


def test_a_scope_belongs_to_its_thread():
    sd.set_seed(1)
    with sd.seeded(2), ThreadPoolExecutor(1) as pool:
        assert pool.submit(sd.random).result() == sd.State(1).random()


@pytest.mark.parametrize("source", [sd.State, sd.PCG32, chains, one_of_chains])
def test_other_threads_run_during_a_fill(source):
    """With no switching by the clock, a thread can see a half-filled array only without the GIL."""
    sd.set_threads(1)
    rng, out, done, seen = source(1), np.zeros((4, 2**19)), threading.Event(), threading.Event()

    def watch():
        while not done.wait(0.0001):
            if out[0, 0] != 0 and out[-1, -1] == 0:
                seen.set()

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1000)
    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        for _ in range(500):
            out[0, 0] = out[-1, -1] = 0
            rng.exponential(out=out)
            if seen.is_set():
                break
    finally:
        done.set()
        watcher.join()
        sys.setswitchinterval(interval)
    assert seen.is_set()


@pytest.mark.parametrize(
    ("source", "fill"),
    [
        (sd.State, lambda rng, out: rng.integers(1, 9, out=out)),
        (sd.PCG32, lambda rng, out: rng.integers(1, 9, out=out)),
        (sd.PCG32, lambda rng, out: rng.bernoulli(1.0, out=out)),
        (chains, lambda rng, out: rng.integers(1, 9, out=out.reshape(4, -1))),
        (
            lambda s: sd.State(s).split(1024),
            lambda r, out: r.integers(1, 9, out=out.reshape(1024, -1)),
        ),
        (
            sd.Key,
            lambda key, out: key.lazy.integers(1, 9, 2**40, np.uint8).read(np.s_[: out.size], out),
        ),
    ],
)
def test_ctrl_c_stops_a_long_fill_and_the_state_is_as_it_was(source, fill):
    sd.set_threads(1)
    rng, out = source(1), np.zeros(2**30, np.uint8)  # untouched pages cost nothing

    def interrupt_once_begun(*_):
        if out[0] != 0:
            signal.setitimer(signal.ITIMER_REAL, 0)
            raise KeyboardInterrupt

    handler = signal.signal(signal.SIGALRM, interrupt_once_begun)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    try:
        with pytest.raises(KeyboardInterrupt):
            fill(rng, out)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, handler)
    assert out[-1] == 0
    assert rng == source(1)


@pytest.mark.parametrize(
    "scenario",
    ["unseeded", "seeded", "in_a_seed_scope", "in_a_state_scope", "made_with_no_seed", "in_numba"],
)
def test_the_rule_for_fork(scenario):
    script = Path(__file__).with_name("fork_scenarios.py")
    subprocess.run([sys.executable, script, scenario], check=True, timeout=120)
