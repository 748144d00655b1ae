"""ARS's fills with scalar parameters, against the fastest libraries for each."""

import ctypes
import functools
import importlib.util
from collections.abc import Iterator
from dataclasses import dataclass

import samedraw as sd

import mkl
import native
from harness import Job, Peer, Row, buffer, repeated
from suites import samplers
from suites.engines import numpy, pack

TITLE = "ARS's fills"
USUAL = 4096
SIZES = {USUAL: "4,096", 300: "300", 2**24: "2^24"}
F32, F64, I32, I64 = "float32", "float64", "int32", "int64"


@dataclass(frozen=True)
class Case:
    title: str
    name: str
    dtype: str
    params: tuple[float, ...] = ()
    target: float | None = 0.9  # against MKL

    def ours(self, count: int) -> Job:
        return native.fill(self.name, self.dtype, count, self.params, engine="ars")

    def mkl(self, count: int) -> list[Peer]:
        target = self.target if count == USUAL else None
        return mkl.peers(self.name, self.dtype, count, self.params, target)

    def randompack(self, count: int) -> list[Peer]:
        if self.name == "integers":
            low, high = self.params
            return [pack("int", self.dtype, count, None, a=low, b=high - 1)]
        if self.name not in IN_RANDOMPACK:
            return []
        method, *keywords = IN_RANDOMPACK[self.name]
        options = dict(zip(keywords, self.params, strict=False))
        return [pack(method, self.dtype, count, None, **options)]

    def numpy(self, count: int) -> list[Peer]:
        if self.name in ("random", "normal", "exponential"):
            return [numpy(samplers.WITH_OUT[self.name], self.dtype, count, None)]
        params = self.params[:1] if self.name == "gamma" else self.params  # the standard one's
        return [Peer("NumPy", samplers.numpy_job(self.name, list(params), count))]


IN_RANDOMPACK = {
    "random": ["unif"],
    "uniform": ["unif", "a", "b"],
    "normal": ["normal"],
    "lognormal": ["lognormal"],
    **samplers.IN_RANDOMPACK,
}
# MKL's uniforms have 32 random bits, and ours have 53, even in f32.
HEADLINE = [
    Case("random f32", "random", F32),
    Case("random f64", "random", F64),
    Case("uniform(-1, 3) f32", "uniform", F32, (-1, 3), 0.5),
    Case("uniform(-1, 3) f64", "uniform", F64, (-1, 3), 0.75),
    Case("normal f32", "normal", F32),
    Case("normal f64", "normal", F64),
    Case("exponential f32", "exponential", F32, (1,)),
    Case("exponential f64", "exponential", F64, (1,)),
    Case("lognormal", "lognormal", F64),
    Case("gamma(5)", "gamma", F64, (5, 1)),
    Case("gamma(0.3)", "gamma", F64, (0.3, 1)),
    Case("beta(2, 5)", "beta", F64, (2, 5)),
    Case("integers(1000) i32", "integers", I32, (0, 1000)),
    Case("poisson(3)", "poisson", I64, (3,)),
    Case("poisson(1000)", "poisson", I64, (1000,)),
    Case("binomial(20, 0.3)", "binomial", I64, (20, 0.3)),
]
OTHERS = [
    Case("uniform(100.1, 100.7) f32", "uniform", F32, (100.1, 100.7), None),
    Case("normal(3, 0.7) f64", "normal", F64, (3, 0.7), None),
    Case("gamma(1.5, 2)", "gamma", F64, (1.5, 2), None),
    Case("beta(0.5, 0.5)", "beta", F64, (0.5, 0.5), None),
    Case("integers(-5, 2^31 - 9) i32", "integers", I32, (-5, 2**31 - 9), None),
    Case("bernoulli(0.3) i32", "bernoulli", I32, (0.3,), None),
    Case("poisson(0.1)", "poisson", I64, (0.1,), None),
    Case("poisson(25)", "poisson", I64, (25,), None),
    Case("poisson(40)", "poisson", I64, (40,), None),
    Case("binomial(100, 0.9)", "binomial", I64, (100, 0.9), None),
    Case("binomial(10^6, 0.3)", "binomial", I64, (10**6, 0.3), None),
    Case("negative_binomial(5, 0.3)", "negative_binomial", I64, (5, 0.3), None),
]


def against_libraries() -> Iterator[Row]:
    for count, size in SIZES.items():
        for case in HEADLINE:
            peers = case.mkl(count)
            if count >= USUAL:  # below that, the time of a call from Python would blur theirs
                peers += case.randompack(count) + case.numpy(count)
            yield Row(f"{case.title}, {size}", case.ours(count), peers, charted=count == USUAL)
    for case in OTHERS:
        yield Row(f"{case.title}, 4,096 with other parameters", case.ours(USUAL), case.mkl(USUAL))


def through_python(case: Case, count: int) -> Job:
    method = getattr(sd.default_rng(42), case.name)
    call = functools.partial(method, *case.params, out=buffer(case.dtype, count))
    return Job(repeated(call), count)


def by_other_ways() -> Iterator[Row]:
    sd.set_threads(1)
    for case in HEADLINE:
        ours = native.slices(case.name, case.dtype, USUAL, case.params)
        yield Row(
            f"{case.title}, a slice of 4,096 values", ours, [Peer("a fill", case.ours(USUAL))]
        )
    for case in HEADLINE:
        in_c = Peer("C", case.ours(2**16), 0.9)
        yield Row(f"{case.title}, 65,536 through Python", through_python(case, 2**16), [in_c])


def shishua() -> Iterator[Row]:
    """Its package's `fill` copies from a buffer, so this calls the function that fills that."""
    found = importlib.util.find_spec("shishuabinding")
    if not found or not found.origin:
        return
    count = 2**14  # of u64 in that buffer
    library = ctypes.CDLL(found.origin)
    library.buffered_shishua_new.restype = ctypes.c_void_p
    state = library.buffered_shishua_new((ctypes.c_uint64 * 4)(42))
    function = ctypes.cast(library.buffered_shishua_fill_buffer, ctypes.c_void_p).value or 0
    peer = Peer("SHISHUA", native.calls(function, state, count))
    yield Row("limit: bits u64, 16,384", native.fill("bits", "uint64", count, engine="ars"), [peer])


def shuffles() -> Iterator[Row]:
    for count in (1000, 10**4, 10**6):
        theirs = native.peer_loop("batched_permutation", I32, count)
        ours = native.permutation(I32, count, engine="ars")
        yield Row(f"limit: permutation of {count:,}", ours, [Peer("batched shuffle", theirs)])


def rows() -> Iterator[Row]:
    for part in (against_libraries, by_other_ways, shishua, shuffles):
        yield from part()
