"""Run by test_tracing.py in a new process, with the arguments as its first imports."""

import importlib
import sys

for name in sys.argv[1:]:
    importlib.import_module(name)

import jax  # noqa: E402
import numpy as np  # noqa: E402
import pytest  # noqa: E402
import samedraw as sd  # noqa: E402

rng, pcg = sd.default_rng(1), sd.PCG32(1)
chains, waits = rng.split(2), rng.endless.exponential()
live, alone = map(np.random.Generator, (rng.bit_generator, sd.BitGenerator(rng)))
DRAWS = [
    lambda: rng.normal(size=2),
    lambda: rng.normal([1, 2]),
    lambda: rng.choice([1.5, 2.5], replace=False),
    lambda: rng.permutation(2),
    lambda: rng.fork().random(),
    lambda: rng.lazy.random(2).read(),
    lambda: rng.sample_logits([0.0, 1.0]),
    lambda: len(rng.bytes(1)),
    lambda: next(waits),
    sd.normal,
    pcg.random,
    chains.normal,
    live.normal,
    alone.normal,
    alone.bit_generator.random_raw,
]
TRANSFORMS = [jax.jit, jax.vmap, jax.checkpoint, lambda f: lambda x: jax.lax.map(f, x)]


def places():
    return str(rng), str(pcg), str(chains), waits.position, alone.bit_generator.state


for draw in DRAWS:
    before = places()
    for transform in TRANSFORMS:
        with pytest.raises(RuntimeError, match="freeze or repeat"):
            transform(lambda x, draw=draw: x + draw())(np.zeros(2))
    assert places() == before
    draw()

# A derivative runs its function at each call, and a key has nothing to freeze.
slope = jax.grad(lambda x: x * rng.random() + x * next(waits))
assert slope(1.0) != slope(1.0)
assert jax.jit(lambda: sd.Key(1).random())() == sd.Key(1).random()

if "samedraw.jax" in sys.argv:
    with pytest.raises(RuntimeError, match="an endless draw"):
        sd.jax.jit(lambda x: x + next(waits))(0.0)
else:
    assert "samedraw.jax" not in sys.modules
