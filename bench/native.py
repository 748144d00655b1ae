"""Builds the library and this folder's C and C++, and makes jobs whose loops run in C."""

import ctypes
import functools
import os
import platform
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from harness import Job, buffer

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = ROOT / "build" / "bench"
SHIM = BUILD / "shim.so"
PEER_FLAGS = ["-O3", "-march=native"]
if platform.machine() == "x86_64":
    PEER_FLAGS.append("-mprefer-vector-width=512")  # compilers stop at 256 bits unless asked


def _run(*command: str | Path) -> None:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    if done.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed:\n{done.stdout}{done.stderr}")


@functools.cache
def _shim() -> ctypes.CDLL:
    """The library is built as it ships, with no flags for this CPU."""
    _run("cmake", "--preset", "release", "-B", BUILD)
    _run("cmake", "--build", BUILD, "--parallel", "--target", "samedraw_static")
    sources = [HERE / "shim.c", BUILD / "libsamedraw.a"]
    flags = ["-O2", "-shared", "-fPIC", "-Wl,-Bsymbolic", "-Iinclude", "-lm", "-pthread"]
    _run(os.environ.get("CC", "cc"), *sources, *flags, "-o", SHIM)
    shim = ctypes.CDLL(str(SHIM))
    for function in (shim.sdraw_last_error, shim.bench_isa, shim.bench_aes, shim.bench_compiler):
        function.restype = ctypes.c_char_p
    return shim


@functools.cache
def loops_of(source: str) -> ctypes.CDLL:
    """A C++ file of this folder, at the peers' flags. It may call the library, as that ships."""
    _shim()
    built = (BUILD / source).with_suffix(".so")
    flags = [*PEER_FLAGS, "-std=c++17", "-shared", "-fPIC", "-Wl,-Bsymbolic", "-Iinclude"]
    _run(os.environ.get("CXX", "c++"), HERE / source, BUILD / "libsamedraw.a", *flags, "-o", built)
    return ctypes.CDLL(str(built))


@functools.cache
def compiled(source: str, *flags: str) -> ctypes.CDLL:
    """A C file of this folder, which does not call the library."""
    built = (BUILD / source).with_suffix(".so")
    _run(os.environ.get("CC", "cc"), HERE / source, "-O2", "-shared", "-fPIC", *flags, "-o", built)
    return ctypes.CDLL(str(built), ctypes.RTLD_GLOBAL)


def tracer() -> ctypes.CDLL:
    return compiled("trace.c")


def address_of(function: str) -> int:
    return ctypes.cast(_shim()[function], ctypes.c_void_p).value or 0


def isa() -> str:
    name: bytes | None = _shim().bench_isa()
    if name is None:
        sys.exit(_shim().sdraw_last_error().decode())
    return name.decode()


def aes() -> str:
    return str(_shim().bench_aes().decode())


def compiler() -> str:
    return str(_shim().bench_compiler().decode())


def _job(function: str, values: int, *arguments: object, threads: int = 1) -> Job:
    def run(repeats: int) -> None:
        shim = _shim()
        if shim.sdraw_set_threads(threads) or shim[function](repeats, *arguments):
            raise ValueError(shim.sdraw_last_error().decode())

    return Job(run, values)


class _Array(ctypes.Structure):
    _fields_ = (("data", ctypes.c_void_p), ("rank", ctypes.c_int), ("shape", ctypes.c_uint64 * 2))

    def __init__(self, values: ArrayLike) -> None:
        self.array = np.asarray(values, np.float64, order="C")
        super().__init__(self.array.ctypes.data, self.array.ndim, self.array.shape)


def _output(dtype: str, count: int) -> ctypes.c_void_p:
    return ctypes.c_void_p(buffer(dtype, count).ctypes.data)


def _type_name(dtype: str) -> bytes:
    described = np.dtype(dtype)
    return b"bool" if dtype == "bool" else f"{described.kind}{8 * described.itemsize}".encode()


def fill(
    name: str,
    dtype: str,
    count: int,
    params: Sequence[ArrayLike] = (),
    *,
    method: str | None = None,
    table: ArrayLike | None = None,
    components: int = 0,
    engine: str = "threefry",
    threads: int = 1,
) -> Job:
    """`count` values, in vectors of `components` if any. Each fill prepares its table anew."""
    arrays = [ctypes.byref(_Array(values)) for values in params]
    arrays += [None] * (3 - len(params))  # type: ignore[list-item]
    return _job(
        "bench_fill",
        count,
        *(name.encode(), method and method.encode(), _type_name(dtype), engine.encode()),
        *(*arrays, None if table is None else ctypes.byref(_Array(table))),
        *(_output(dtype, count), count, components),
        threads=threads,
    )


def slices(name: str, dtype: str, count: int, params: Sequence[float]) -> Job:
    """Of one long ARS draw, from starts that are aligned to nothing."""
    given = (ctypes.c_double * len(params))(*params)
    sampler = name.encode(), _type_name(dtype), given, len(params)
    return _job("bench_slices", count, *sampler, _output(dtype, count), count)


def calls(function: int, argument: int, values: int) -> Job:
    """Of a C function that takes one pointer. Both are given by their addresses."""
    return _job("bench_calls", values, ctypes.c_void_p(function), ctypes.c_void_p(argument))


def permutation(dtype: str, count: int, *, engine: str = "threefry") -> Job:
    out = _output(dtype, count)
    return _job("bench_permutation", count, _type_name(dtype), engine.encode(), out, count)


def choose_distinct(
    count: int, population: int, weights: ArrayLike | None = None, *, engine: str = "threefry"
) -> Job:
    given = None if weights is None else ctypes.byref(_Array(weights))
    out = _output("int64", count)
    return _job("bench_choose_distinct", count, engine.encode(), population, given, out, count)


def three_values(sampler: str) -> Job:
    return _job(f"bench_three_{sampler}", 1)


def endless(name: str, engine: str, count: int) -> Job:
    out = _output("float64", count)
    return _job("bench_endless", count, name.encode(), engine.encode(), out, count)


def chain_step(dtype: str, chains: int) -> Job:
    words = np.random.default_rng(42).integers(2**64, size=(chains, 3), dtype=np.uint64)
    out = _output(dtype, 2 * chains)
    return _job("bench_chain_step", chains, _type_name(dtype), words.ctypes, chains, out)


def peer_loop(function: str, dtype: str, count: int) -> Job:
    """A loop of peers.cpp."""
    out = _output(dtype, count)
    return Job(lambda repeats: loops_of("peers.cpp")[function](repeats, out, count), count)
