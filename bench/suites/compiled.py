"""Draws inside compiled functions, against jax.random inside jax.jit."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import samedraw as sd

from harness import Job, Peer, Row, repeated, start_jax

TITLE = "Compiled functions"
NORMALS = 2**20
TURNS = KEYS = 10_000


def _waited_for(function: Callable[[Any], Any], source: Any, values: int) -> Job:
    return Job(repeated(lambda: function(source).block_until_ready()), values)


def rows() -> Iterator[Row]:
    start_jax()
    import jax
    import samedraw.jax as sdj
    from samedraw.jax import random

    def row(name: str, ours: Any, theirs: Any, values: int, target: float | None = None) -> Row:
        peer = Peer("jax.jit", _waited_for(jax.jit(theirs), jax.random.key(42), values), target)
        rng = sd.State(42, dtype="float32")
        return Row(name, _waited_for(sdj.jit(ours), rng, values), [peer])

    def key_row(name: str, draw: Any, keys: Any, values: int, target: float | None = None) -> Row:
        ours, theirs = (
            _waited_for(jax.jit(partial(draw, module)), keys, values)
            for module in (random, jax.random)
        )
        return Row(f"samedraw.jax.random: {name}", ours, [Peer("jax.random", theirs, target)])

    def our_walk(rng: sd.State) -> Any:
        return sdj.scan(lambda x, _: (x + rng.normal(), None), 0.0, length=TURNS)[0]

    def their_walk(key: jax.Array) -> Any:
        def step(x: Any, turn: Any) -> Any:
            return x + jax.random.normal(jax.random.fold_in(key, turn)), None

        return jax.lax.scan(step, 0.0, jax.numpy.arange(TURNS))[0]

    sd.set_threads(1)
    yield row(
        "2^20 normals",
        lambda rng: rng.normal(size=NORMALS),
        lambda key: jax.random.normal(key, (NORMALS,)),
        NORMALS,
        target=3,
    )
    yield row("one normal, ns a call", lambda rng: rng.normal(), jax.random.normal, 1)
    yield row("a scan that draws one normal, ns a turn", our_walk, their_walk, TURNS)

    key, few = jax.random.key(42), 2**14
    keys = jax.random.split(key, KEYS)
    yield key_row("2^20 uniforms", lambda m, k: m.uniform(k, (NORMALS,)), key, NORMALS)
    yield key_row("2^20 normals", lambda m, k: m.normal(k, (NORMALS,)), key, NORMALS, 5)
    yield key_row("2^14 of gamma(5)", lambda m, k: m.gamma(k, 5.0, (few,)), key, few, 20)
    yield key_row("2^14 of poisson(30)", lambda m, k: m.poisson(k, 30.0, (few,)), key, few)
    yield key_row("vmap, a normal of 10,000 keys", lambda m, k: jax.vmap(m.normal)(k), keys, KEYS)
    yield key_row(
        "vmap, a gamma(5) of 10,000 keys",
        lambda m, k: jax.vmap(m.gamma, (0, None))(k, 5.0),
        keys,
        KEYS,
    )
