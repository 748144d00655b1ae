"""Every call works on a thread with 64 KiB of stack, of which the interpreter takes some."""

import subprocess
import sys
import threading

import numpy as np
import samedraw as sd
from sampler_calls import CALLS, ELEMENTWISE, same


def draw_everything():
    for make in (sd.default_rng, sd.State):
        rng = make(1)
        for name, params in CALLS:
            yield getattr(rng, name)(**params, size=1000)
            yield getattr(rng.lazy, name)(**params, size=1000)[::-3]
            yield getattr(rng.split(300), name)(**params, size=2)
        for name, params in ELEMENTWISE.items():
            yield getattr(rng, name)(**{k: np.full(1000, v) for k, v in params.items()})
        yield rng.binomial(100, np.linspace(0, 1, 10**6))
        yield rng.dirichlet(np.full(5000, 0.5), 3)
        yield rng.multinomial(10**6, np.full(5000, 1 / 5000), 3)
        yield rng.multivariate_normal(np.zeros(300), np.eye(300) + 1, 10)
        yield rng.permutation(10**5)
        yield rng.choice(10**4, 100, replace=False, p=np.full(10**4, 1e-4))
        yield rng.sample_logits(np.linspace(0, 9, 50_000), top_p=0.9)


def compare_threads():
    found = []
    threading.stack_size(64 << 10)
    thread = threading.Thread(target=found.extend, args=[draw_everything()])
    thread.start()
    thread.join()
    assert all(same(a, b) for a, b in zip(found, draw_everything(), strict=True))


def test_a_thread_of_64_kib_draws_the_same():
    """In a process of its own, since a failure is a crash."""
    assert subprocess.run([sys.executable, __file__], check=False).returncode == 0


if __name__ == "__main__":
    compare_threads()
