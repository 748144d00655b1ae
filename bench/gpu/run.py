"""Times 2^28 values on the GPU, beside cuRAND and JAX where they are installed.

Usage: run.py PATH_TO_TIMERS_LIBRARY
"""

import ctypes
import itertools
import os
import statistics
import sys
import time
from collections.abc import Callable
from functools import partial

os.environ.setdefault("XLA_PYTHON_CLIENT_PREALLOCATE", "false")
os.environ["JAX_ENABLE_X64"] = "1"

COUNT = 2**28
CALLS = 10
ROUNDS = 5
TYPES = {"f32": 1, "f64": 2, "bf16": 4, "u32": 7, "i64": 12, "bool": 13}
BLOCK_OPERATIONS = 40  # the rotations and xors of one ThreeFry block
ENGINES = ("threefry", "ars")

# Sampler, method, type, parameters.
OTHERS = [
    ("normal", None, "bf16", (0, 1)),
    ("normal", "inversion", "f32", (0, 1)),
    ("bernoulli", None, "bool", (0.1,)),
    ("integers", None, "i64", (0, 1000)),
    ("exponential", None, "f32", (1,)),
    ("truncated_normal", None, "f32", (-2, 2, 0, 1)),
    ("gamma", None, "f32", (5, 1)),
    ("poisson", None, "i64", (1000,)),
]

timers = ctypes.CDLL(sys.argv[1])
timers.time_samedraw.restype = ctypes.c_double
timers.bytes_written_a_second.restype = timers.rotations_and_xors_a_second.restype = ctypes.c_double


def time_samedraw(
    name: str, method: str | None, dtype: str, engine: str, params: tuple[float, ...]
) -> float:
    values = (ctypes.c_double * 4)(*params)
    names = name.encode(), method and method.encode()
    return float(
        timers.time_samedraw(
            *names, TYPES[dtype], engine.encode(), values, ctypes.c_uint64(COUNT), CALLS
        )
    )


def curand_timer(name: str, dtype: str) -> Callable[[], float]:
    timers.time_curand.restype = ctypes.c_double
    count = ctypes.c_uint64(COUNT)
    return partial(timers.time_curand, name == "normal", dtype == "f64", count, CALLS)


def jax_timer(name: str, dtype: str) -> Callable[[], float]:
    import jax

    sampler = jax.random.normal if name == "normal" else jax.random.uniform
    draw = jax.jit(partial(sampler, shape=(COUNT,), dtype=dtype.replace("f", "float")))
    key = jax.random.key(42)

    def seconds() -> float:
        draw(key).block_until_ready()
        start = time.perf_counter()
        for _ in range(CALLS - 1):
            draw(key)
        draw(key).block_until_ready()
        return (time.perf_counter() - start) / CALLS

    return seconds


def medians(*contenders: Callable[[], float]) -> list[float]:
    rounds = [[contender() for contender in contenders] for _ in range(ROUNDS)]
    return [statistics.median(times) for times in zip(*rounds, strict=True)]


def find_peers() -> dict[str, Callable[[str, str], Callable[[], float]]]:
    peers: dict[str, Callable[[str, str], Callable[[], float]]] = {}
    try:
        import jax

        jax.devices("gpu")
        peers[f"JAX {jax.__version__}"] = jax_timer
    except (ImportError, RuntimeError) as error:
        print(f"JAX is left out: {error}")
    if hasattr(timers, "time_curand"):
        peers["cuRAND"] = curand_timer
    else:
        print("cuRAND is left out: its header or its library was not found")
    return peers


def main() -> None:
    peers = find_peers()
    bandwidth, integer_rate = medians(
        partial(timers.bytes_written_a_second, ctypes.c_uint64(COUNT), CALLS),
        partial(timers.rotations_and_xors_a_second, CALLS),
    )
    print(f"memset writes {bandwidth / 1e12:.2f} TB/s;")
    print(f"rotations and xors run at {integer_rate / 1e12:.1f} x 10^12 a second.\n")
    columns = "".join(f"| {peer}, ms | Ratio " for peer in peers)
    print(f"| Fill | Engine | ms {columns}| Of bandwidth | Of integer rate |")
    print("|---|---|" + "---:|" * (3 + 2 * len(peers)))
    engines = (*ENGINES, "pcg32")
    for name, (dtype, size) in itertools.product(("random", "normal"), (("f32", 4), ("f64", 8))):
        times = medians(
            *(partial(time_samedraw, name, None, dtype, engine, (0, 1)) for engine in engines),
            *(timer(name, dtype) for timer in peers.values()),
        )
        for engine, ours in zip(engines, times, strict=False):
            cells = "".join(
                f"| {peer * 1e3:.3f} | {peer / ours:.2f}x " for peer in times[len(engines) :]
            )
            share = COUNT * BLOCK_OPERATIONS / ours / integer_rate
            print(
                f"| `{name}` {dtype} | {engine} | {ours * 1e3:.3f} {cells}"
                f"| {COUNT * size / ours / bandwidth:.0%} "
                f"| {f'{share:.0%}' if engine == 'threefry' else ''} |"
            )
    print("\n| Fill | ThreeFry, ms | ARS, ms |\n|---|---:|---:|")
    for name, method, dtype, params in OTHERS:
        times = medians(
            *(partial(time_samedraw, name, method, dtype, engine, params) for engine in ENGINES)
        )
        label = f"`{name}({', '.join(map(str, params))})` {method or ''}".strip()
        print(f"| {label} {dtype} | {times[0] * 1e3:.2f} | {times[1] * 1e3:.2f} |")


if __name__ == "__main__":
    main()
