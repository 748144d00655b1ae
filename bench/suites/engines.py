"""Uniforms, normals and shuffles from ThreeFry and PCG32, against the fastest libraries."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import randompack  # type: ignore[import-untyped]

import native
from harness import Job, Peer, Row, Run, buffer, less_overhead, repeated, start_jax

TITLE = "ThreeFry and PCG32"
SIZES = {4096: "4,096", 2**24: "2^24"}
FLOATS = {"float32": "f32", "float64": "f64"}
CHAINS = 10_000

PACK = randompack.Rng()  # its defaults are its fastest: no bitexact, no full mantissa
NUMPY = np.random.default_rng(42)


def into_buffer(method: Callable[..., object], dtype: str, count: int, **options: Any) -> Job:
    return less_overhead(
        lambda n: functools.partial(method, out=buffer(dtype, n), **options), count
    )


def pack(method: str, dtype: str, count: int, target: float | None, **options: Any) -> Peer:
    return Peer("randompack", into_buffer(getattr(PACK, method), dtype, count, **options), target)


def numpy(method: str, dtype: str, count: int, target: float | None) -> Peer:
    job = less_overhead(
        lambda n: functools.partial(getattr(NUMPY, method), dtype=dtype, out=buffer(dtype, n)),
        count,
    )
    return Peer("NumPy", job, target)


def jax_run(sampler: str, dtype: str, count: int) -> Run:
    """Each call is given the last one's output to overwrite."""
    held: dict[str, Any] = {}

    def run(repeats: int) -> None:
        start_jax()
        import jax

        def sample(key: jax.Array, _: jax.Array) -> Any:
            return getattr(jax.random, sampler)(key, (count,), dtype)

        with jax.enable_x64(dtype == "float64"):
            if not held:
                fill = jax.jit(sample, donate_argnums=1, keep_unused=True)
                held.update(fill=fill, key=jax.random.key(42), out=jax.numpy.zeros(count, dtype))
            for _ in range(repeats):
                held["out"] = held["fill"](held["key"], held["out"]).block_until_ready()

    return run


def jitted(sampler: str, dtype: str, count: int, target: float | None) -> Peer:
    job = Job(jax_run(sampler, dtype, count), count, jax_run(sampler, dtype, 1))
    return Peer("JAX", job, target)


def vmapped_steps() -> Run:
    """Like ours, each step moves every chain on: here by a counter, folded into its key."""
    start_jax()
    import jax

    def draws(key: jax.Array, counter: jax.Array) -> tuple[jax.Array, jax.Array]:
        normals = jax.random.normal(jax.random.fold_in(key, counter), (2,))
        return normals, jax.random.uniform(jax.random.fold_in(key, counter + 1), (2,))

    step: Any = jax.jit(jax.vmap(draws, in_axes=(0, None)))
    keys, counter = jax.random.split(jax.random.key(42), CHAINS), jax.numpy.uint32(0)
    return repeated(lambda: step(keys, counter)[1].block_until_ready())


def same_values(name: str, loop: str, ours: Job, dtype: str, target: float) -> Peer:
    theirs = native.peer_loop(f"{loop}_{dtype}", dtype, ours.values)
    if ours.values == min(SIZES):
        out = buffer(dtype, ours.values)
        ours.run(1)
        expected = out.copy()
        out[:] = 0
        theirs.run(1)
        np.testing.assert_array_equal(out, expected)
    return Peer(name, theirs, target)


def fills(count: int) -> Iterator[tuple[str, Job, list[Peer]]]:
    for dtype, short in FLOATS.items():
        ours = native.fill("random", dtype, count)
        peers = [
            same_values("Random123", "random123", ours, dtype, 1.2),
            jitted("uniform", dtype, count, 4),
            pack("unif", dtype, count, None),
        ]
        yield f"ThreeFry random {short}", ours, peers
    for dtype, over_pack, over_numpy in (("float32", 1.3, 7), ("float64", 0.9, 6)):
        peers = [
            pack("normal", dtype, count, over_pack),
            numpy("standard_normal", dtype, count, over_numpy),
        ]
        yield f"ThreeFry normal {FLOATS[dtype]}", native.fill("normal", dtype, count), peers
    for dtype, short in FLOATS.items():
        ours = native.fill("normal", dtype, count, method="inversion")
        peers = [jitted("normal", dtype, count, None), pack("normal", dtype, count, None)]
        yield f"ThreeFry inversion {short}", ours, peers

    ours = native.fill("bits", "uint32", count, engine="pcg32")
    peers = [same_values("pcg-cpp", "pcg", ours, "uint32", 6), pack("int", "int32", count, None)]
    yield "PCG32 bits", ours, peers
    for dtype, short in FLOATS.items():
        ours = native.fill("random", dtype, count, engine="pcg32")
        peers = [same_values("pcg-cpp", "pcg", ours, dtype, 6)] if dtype == "float64" else []
        yield f"PCG32 random {short}", ours, [*peers, pack("unif", dtype, count, 1)]
    for dtype, target in (("float32", 2), ("float64", 1.2)):
        ours = native.fill("normal", dtype, count, engine="pcg32")
        yield f"PCG32 normal {FLOATS[dtype]}", ours, [pack("normal", dtype, count, target)]
    ours = native.fill("integers", "int32", count, (0, 1000), engine="pcg32")
    yield "PCG32 below(1000)", ours, [pack("int", "int32", count, 3, a=0, b=999)]


def rows() -> Iterator[Row]:
    for count, label in SIZES.items():
        for name, ours, peers in fills(count):
            yield Row(f"{name}, {label}", ours, peers, for_avx512=True)

    items = buffer("int32", 10**6)
    perm = Job(repeated(functools.partial(PACK.perm, len(items), out=items)), len(items))
    for engine, target in (("PCG32", 1.1), ("ThreeFry", None)):
        ours = native.permutation("int32", len(items), engine=engine.lower())
        peers = [Peer("randompack", perm, target)]
        yield Row(f"{engine} shuffle, 10^6", ours, peers, for_avx512=True)

    for dtype, short in FLOATS.items():
        one, two = (native.fill("normal", dtype, 2**24, threads=threads) for threads in (1, 2))
        name = f"ThreeFry normal {short}, 2^24, two threads"
        yield Row(name, two, [Peer("one thread", one, 1.8)], threaded=True)

    for sampler in ("uniform", "normal"):
        name = f"ThreeFry {sampler} f32, a draw of 3, ns a call"
        yield Row(name, native.three_values(sampler), limit_ns=60)
