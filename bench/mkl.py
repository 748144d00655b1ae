"""Intel's MKL as a peer, on the instruction set that samedraw is using."""

import ctypes
import functools
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import native
from harness import Job, Peer, buffer

FOLDER = native.ROOT / "build" / "mkl" / "lib"
# Its fastest engines of general use, by their numbers in mkl_vsl_defines.h.
ENGINES = {"MT19937": 8 << 20, "SFMT19937": 13 << 20, "ARS5": 15 << 20, "Philox": 16 << 20}
# By our sampler's name: MKL's, and its methods in the order of their numbers.
SAMPLERS = {
    "random": ("Uniform", [""]),
    "uniform": ("Uniform", [""]),
    "integers": ("Uniform", [""]),
    "normal": ("Gaussian", ["BOXMULLER", "BOXMULLER2", "ICDF"]),
    "exponential": ("Exponential", [""]),
    "lognormal": ("Lognormal", ["BOXMULLER2", "ICDF"]),
    "gamma": ("Gamma", [""]),
    "beta": ("Beta", [""]),
    "bernoulli": ("Bernoulli", [""]),
    "poisson": ("Poisson", [""]),  # its second method only approximates the law
    "binomial": ("Binomial", [""]),
    "negative_binomial": ("Negbinomial", [""]),
}


def is_usable() -> bool:
    return FOLDER.is_dir() and native.isa() in ("avx2", "avx512")


@functools.cache
def _library() -> ctypes.CDLL:
    os.environ["MKL_ENABLE_INSTRUCTIONS"] = native.isa().upper()
    parts = ["-Wl,--no-as-needed", "-lmkl_intel_lp64", "-lmkl_sequential", "-lmkl_core", "-lm"]
    return native.compiled("mkl.c", f"-L{FOLDER}", f"-Wl,-rpath,{FOLDER}", *parts)


@functools.cache
def _stream(engine: str) -> ctypes.c_void_p:
    stream = ctypes.c_void_p()
    if status := _library().vslNewStream(ctypes.byref(stream), ENGINES[engine], 42):
        sys.exit(f"MKL could not start {engine}: status {status}")
    if f"libmkl_vml_{native.isa()}." not in Path("/proc/self/maps").read_text():
        sys.exit(f"MKL did not load its {native.isa()} kernels, so its times would be unfair")
    return stream


def _job(function: str, method: int, engine: str, out: int, count: int, params: object) -> Job:
    def run(repeats: int) -> None:
        loop = _library()[f"loop_{function}"]
        if status := loop(repeats, method, _stream(engine), count, ctypes.c_void_p(out), params):
            sys.exit(f"MKL's {function} failed: status {status}")

    return Job(run, count)


def peers(
    name: str, dtype: str, count: int, params: Sequence[float], target: float | None
) -> list[Peer]:
    """One for each engine and method. Its integers are always i32."""
    if not is_usable() or name not in SAMPLERS:
        return []
    sampler, methods = SAMPLERS[name]
    function = f"v{ {'float32': 's', 'float64': 'd'}.get(dtype, 'i') }Rng{sampler}"
    given = (ctypes.c_double * 2)(*(params or (0, 1)))
    out = buffer(dtype, count).ctypes.data
    return [
        Peer(
            "MKL",
            _job(function, k, engine, out, count, given),
            target,
            f"{engine} {method}".strip(),
        )
        for engine in ENGINES
        for k, method in enumerate(methods)
    ]
