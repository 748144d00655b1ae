"""The rows of the Rust and Go suites. Each builds a library of loops with the same names."""

import ctypes
import functools
import shutil
import subprocess
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import native
from harness import Job, Peer, Row, buffer

COUNT = 2**16
OUTPUTS = 4096
CHAINS = 10_000
STEPS = 20_000  # of each program in examples/one_value
MODELS = ("gibbs", "gillespie", "gene", "tau_leap")
WITHIN_10_PERCENT = 0.91
WITHIN_1_2X = 0.834

# A state of each engine that has endless draws and chains. The loops parse it.
STATES = {
    "ARS": "ars7:b1515ac9388e0a2b7a23ffbc77f5c4ec:0000000000000000",
    "ThreeFry": "threefry2x32:000000000000002a:0000000000000000",
}


JobMaker = Callable[..., Job]


def jobs_in(build: Sequence[str | Path], library: Path) -> JobMaker | None:
    """Makes jobs of a library's loops, which are built when first run. None without the tool."""
    if not shutil.which(build[0]):
        print(f"\n{build[0]} is not installed, so its suite is skipped.")
        return None

    @functools.cache
    def loops() -> ctypes.CDLL:
        subprocess.run(build, cwd=native.ROOT, check=True)
        return ctypes.CDLL(str(library))

    def job(function: str, dtype: str, count: int, state: str = "") -> Job:
        out = ctypes.c_void_p(buffer(dtype, count).ctypes.data)
        text = state.encode()
        return Job(lambda repeats: loops()[function](repeats, out, count, text), count)

    return job


def model_rows(job: JobMaker, peers: Mapping[str, tuple[str, float | None]]) -> Iterator[Row]:
    """`peers` gives the name and the target for each prefix of the loops' names."""
    for model in MODELS:
        others = [
            Peer(name, job(f"{prefix}_{model}", "float64", STEPS), target)
            for prefix, (name, target) in peers.items()
        ]
        title = f"One value: a step of {model.replace('_', '-')}"
        yield Row(title, job(f"our_{model}", "float64", STEPS), others)


def host_rows(job: JobMaker, normals: str, factor: float, pcg: str, usual: str) -> Iterator[Row]:
    """Normals should be `factor` times as fast as the peer named `normals`. `usual` names the
    generator that the language's users take for one value at a time."""
    for engine, name in (("", "random"), ("", "normal"), ("pcg32_", "normal")):
        for dtype in ("float32", "float64"):
            in_c = native.fill(name, dtype, COUNT, engine="pcg32" if engine else "threefry")
            peers = [Peer("samedraw in C", in_c, WITHIN_10_PERCENT)]
            if name == "normal":
                peers.append(Peer(normals, job(f"peer_normal_{dtype}", dtype, COUNT), factor))
            title = f"{'PCG32' if engine else 'ThreeFry'} {name} f{dtype[-2:]}, {COUNT:,}"
            yield Row(title, job(f"{engine}{name}_{dtype}", dtype, COUNT), peers)

    for name, dtype, params in (("uniform", "float32", (-1, 3)), ("normal", "float64", (0, 1))):
        in_c = native.fill(name, dtype, OUTPUTS, params, engine="ars")
        ours = job(f"ars_{name}", dtype, OUTPUTS, STATES["ARS"])
        title = f"ARS {name} f{dtype[-2:]}, {OUTPUTS:,}"
        yield Row(title, ours, [Peer("samedraw in C", in_c, WITHIN_10_PERCENT)])

    peer = Peer(pcg, job("peer_outputs", "uint32", OUTPUTS), WITHIN_1_2X)
    yield Row("PCG32, one output at a time", job("pcg32_outputs", "uint32", OUTPUTS), [peer])

    for engine, state in STATES.items():
        for name in ("random", "normal", "exponential"):
            ours = job(f"endless_{name}", "float64", OUTPUTS, state)
            peer = Peer(usual, job(f"usual_{name}", "float64", OUTPUTS), 1)
            yield Row(f"{engine} {name} f64, one at a time", ours, [peer])
        ours = job("chains_normal", "float64", CHAINS, state)
        peer = Peer(f"{normals}, one for each", job("peer_chains", "float64", CHAINS))
        yield Row(f"{engine} normal f64, one for each of {CHAINS:,} chains", ours, [peer])
