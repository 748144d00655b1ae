"""A call happens whole or not at all, whenever a signal or a failure comes.

The timers count CPU time, so a busy machine does not move them. They fire only at a tick, and a
short call may fit between two, so a test tries again until it has interrupted one.
"""

import collections
import contextlib
import os
import signal
import subprocess
import sys
import threading
import time

import numpy as np
import pytest
import samedraw as sd

N = 2**20


@contextlib.contextmanager
def signal_after(seconds, handler=signal.default_int_handler):
    before = signal.signal(signal.SIGPROF, handler)
    try:
        signal.setitimer(signal.ITIMER_PROF, seconds)
        yield
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)


def cpu_seconds(call, *arguments):
    start = time.process_time()
    call(*arguments)
    return time.process_time() - start


def shares_of_the_time(shares, interrupted):
    """When to interrupt a call: at these shares, then at once while the list is still empty."""
    yield from shares
    for _ in range(50):
        if not interrupted:
            yield 0.01


def many_chains(seed):
    return sd.State(seed).split(4 * N)


def one_of_chains(seed):
    return sd.State(seed).split(3)[1]


@pytest.mark.parametrize(
    ("source", "call"),
    [
        (sd.State, lambda rng: rng.gamma(2.0, size=6 * N)),
        (sd.State, lambda rng: rng.gamma([2.0], out=np.empty((6 * N, 2))[:, 0])),
        (sd.State, lambda rng: rng.choice(np.empty(N, object), 2 * N)),
        (sd.State, lambda rng: rng.choice(6 * N, 6 * N, replace=False)),
        (sd.State, lambda rng: rng.permutation(np.empty(2 * N, object))),
        (sd.State, lambda rng: rng.bytes(32 * N)),
        (sd.State, lambda rng: rng.split(16 * N)),
        (sd.State, lambda rng: rng.lazy.categorical(np.zeros(4 * N))),
        (sd.State, lambda rng: rng.endless.categorical(np.zeros(4 * N))),
        (one_of_chains, lambda rng: rng.gamma(2.0, size=6 * N)),
        (sd.PCG32, lambda rng: rng.permutation(8 * N)),
        (sd.PCG32, lambda rng: rng.integers(np.full(4 * N, 9))),
        (many_chains, lambda chains: chains.fork()),
        (many_chains, lambda chains: chains.normal()),
        (lambda seed: many_chains(seed)[::-2], lambda chains: chains.normal(size=2)),
    ],
)
def test_without_a_result_the_state_is_as_it_was(source, call):
    sd.set_threads(1)
    whole, interrupted = min(cpu_seconds(call, source(1)) for _ in range(2)), []
    for share in shares_of_the_time((0.01, 0.4, 0.7, 0.9), interrupted):
        rng, result = source(1), None
        with contextlib.suppress(KeyboardInterrupt), signal_after(share * whole):
            result = call(rng)
        if result is None:
            interrupted.append(share)
        assert (rng == source(1)) == (result is None)
    assert interrupted


def hard_masked():
    return np.ma.array(np.arange(N), mask=np.arange(N) % 3 == 0, hard_mask=True)


def contents(items):
    if isinstance(items, np.ma.MaskedArray):
        return np.stack([items.data, items.mask])
    return np.array(items, np.int64)


@pytest.mark.parametrize(
    ("source", "make"),
    [
        (sd.State, lambda: np.arange(4 * N)),
        (sd.PCG32, lambda: np.arange(4 * N)),
        (sd.State, lambda: np.arange(4 * N)[::2]),
        (sd.State, lambda: list(range(2 * N))),
        (sd.PCG32, lambda: np.arange(N // 2).astype(object)),
        (sd.State, lambda: collections.UserList(range(N // 4))),
        (sd.State, hard_masked),
    ],
)
def test_a_shuffle_moves_both_the_items_and_the_state_or_neither(source, make):
    moved, shuffled, before = source(1), make(), contents(make())
    whole, interrupted = cpu_seconds(moved.shuffle, shuffled), []
    for share in shares_of_the_time((0.01, 0.5, 0.8), interrupted):
        rng, items = source(1), make()
        try:
            with signal_after(share * whole):
                rng.shuffle(items)
        except KeyboardInterrupt:
            interrupted.append(share)
        assert rng in (source(1), moved)
        assert np.array_equal(contents(items), contents(shuffled) if rng == moved else before)
    assert interrupted


def permute(rng, items):
    rng.permuted(items, axis=0, out=items)


@pytest.mark.parametrize(
    ("make", "call"),
    [
        (lambda: np.arange(2 * N).reshape(2**9, -1), permute),
        (lambda: np.arange(N // 4).astype(object).reshape(2, -1), permute),
        (lambda: hard_masked().reshape(2**9, -1), permute),
        (lambda: np.arange(4.0 * N), lambda rng, x: rng.uniform(x, 1e9, out=x)),
        (lambda: np.arange(4.0 * N)[::2], lambda rng, x: rng.uniform(x, 1e9, out=x)),
    ],
)
def test_a_call_that_writes_over_its_input_moves_it_and_the_state_or_neither(make, call):
    sd.set_threads(1)
    moved, after, before = sd.State(1), make(), contents(make())
    whole, interrupted = cpu_seconds(call, moved, after), []
    for share in shares_of_the_time((0.5, 0.7, 0.8, 0.9), interrupted):
        rng, items = sd.State(1), make()
        try:
            with signal_after(share * whole):
                call(rng, items)
        except KeyboardInterrupt:
            interrupted.append(share)
        assert rng in (sd.State(1), moved)
        assert np.array_equal(contents(items), contents(after) if rng == moved else before)
    assert interrupted


def test_ctrl_c_while_permuted_writes_its_lines_back():
    class Pressing(np.ndarray):
        def __setitem__(self, index, values):
            super().__setitem__(0, values[0])
            if not pressed:
                pressed.append(True)
                signal.raise_signal(signal.SIGINT)
            super().__setitem__(index, values)

    rng, items, pressed = sd.State(1), np.arange(100).reshape(10, 10), []
    expected = sd.State(1).permuted(items, axis=0)
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        rng.permuted(items, axis=0, out=items.view(Pressing))
    signal.signal(signal.SIGINT, before)
    assert np.array_equal(items, expected)
    assert rng.counter == 1


@pytest.mark.parametrize(
    ("source", "prepare", "call"),
    [
        (
            sd.State,
            lambda: np.eye(3000) + 1,
            lambda rng, cov: rng.multivariate_normal(0, cov, 3000),
        ),
        (sd.State, lambda: np.zeros((1000, 50257), np.float32), sd.State.categorical),
        (sd.State, lambda: np.ones(2**28, np.uint8), sd.State.shuffle),
        (sd.PCG32, lambda: 2**27, sd.PCG32.permutation),
        (many_chains, lambda: 200, lambda chains, n: chains.gamma(2.0, size=n, dtype=np.float32)),
    ],
)
def test_long_work_answers_within_a_second(source, prepare, call):
    sd.set_threads(1)
    rng, argument = source(1), prepare()
    start = time.process_time()
    with pytest.raises(KeyboardInterrupt), signal_after(0.06):
        call(rng, argument)
    assert time.process_time() - start < 1.06
    assert rng == source(1)


def test_ctrl_c_itself_puts_the_global_state_back():
    sd.set_seed(1)
    out = np.zeros(2**30, np.uint8)  # untouched pages cost nothing

    def press_once_begun():
        while not out[0]:
            time.sleep(0.001)
        os.kill(os.getpid(), signal.SIGINT)

    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    threading.Thread(target=press_once_begun, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        sd.integers(1, 9, out=out)
    signal.signal(signal.SIGINT, before)
    assert sd.get_state() == sd.State(1)


@pytest.mark.parametrize("source", [sd.State, one_of_chains, lambda seed: sd.State(seed).split(2)])
def test_numbers_that_a_handler_drew_are_never_drawn_again(source):
    sd.set_threads(1)
    rng, drawn = source(1), []

    def draw_and_stop(*_):
        drawn.append(rng.random())
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), signal_after(0.02, draw_and_stop):
        rng.gamma(2.0, size=2**26)
    assert np.array_equal(drawn[0], source(1).advance(1).random())
    assert rng == source(1).advance(2)


def test_a_sequence_that_refuses_an_item_keeps_them_all():
    class Stubborn(collections.UserList):
        def __setitem__(self, place, item):
            if place == 7:
                raise OSError("no room")
            super().__setitem__(place, item)

    rng, items = sd.State(1), Stubborn(range(20))
    with pytest.raises(OSError, match="no room"):
        rng.shuffle(items)
    assert (items, rng) == (list(range(20)), sd.State(1))


SHORT_OF_MEMORY = """
import resource, numpy as np, samedraw as sd
chains, rng, items = sd.State(1).split(2**22), sd.State(1), [0, 1] * 2**22
with open("/proc/self/statm") as sizes:
    limit = int(sizes.read().split()[0]) * resource.getpagesize() + 2**25 + 2**23
resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
for call in chains.fork, lambda: rng.shuffle(items), lambda: rng.bytes(2**25):
    try:
        call()
    except MemoryError:
        print(chains[0].counter, chains[-1].counter, rng.counter, sum(items[:2000:2]))
"""


@pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")
def test_a_failed_allocation_moves_nothing():
    printed = subprocess.check_output([sys.executable, "-c", SHORT_OF_MEMORY], text=True)
    assert printed == "0 0 0 0\n" * 3
