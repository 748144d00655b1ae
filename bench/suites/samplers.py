"""Every sampler against NumPy's Generator, in its own types: f64 and i64."""

import functools
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

import numpy as np

import native
from harness import Job, Peer, Row, buffer, less_overhead, repeated
from suites.engines import pack

TITLE = "ThreeFry's samplers, 10^6 values"
COUNT = 10**6
RNG = np.random.default_rng(42)
INTEGER_VALUED = {
    *("integers", "binomial", "poisson", "geometric", "negative_binomial", "hypergeometric"),
    *("zipf", "choice", "categorical", "multinomial", "rademacher", "permuted_index"),
    *("logseries", "multivariate_hypergeometric"),
}

# Samplers whose name and parameters are NumPy's, by target.
HEADLINE: list[tuple[Any, ...]] = [
    *[("exponential",), ("gamma", 0.3), ("gamma", 5), ("beta", 2, 5), ("beta", 0.5, 0.5)],
    *[("poisson", 3), ("poisson", 1000), ("binomial", 20, 0.3), ("binomial", 10**6, 0.3)],
]
OTHERS: list[tuple[Any, ...]] = [
    *[("random",), ("uniform", -1, 1), ("normal",), ("integers", 0, 1000), ("integers", 0, 2**62)],
    *[("chisquare", 4), ("standard_t", 5), ("f", 5, 10), ("lognormal",), ("cauchy",)],
    *[("laplace",), ("logistic",), ("gumbel",), ("weibull", 1.5), ("pareto", 3), ("rayleigh",)],
    *[("triangular", 0, 1, 3), ("wald", 1, 2), ("vonmises", 0, 4)],
    *[("geometric", 0.5), ("geometric", 0.01), ("negative_binomial", 5, 0.3), ("zipf", 2)],
    *[("hypergeometric", 15, 20, 5), ("hypergeometric", 5000, 7000, 1000), ("choice", 1000)],
    *[("power", 3), ("logseries", 0.1), ("logseries", 0.9), ("noncentral_f", 5, 10, 3)],
    *[("noncentral_chisquare", 5, 3), ("noncentral_chisquare", 0.5, 3)],
]
# Each parameter is uniform between two ends.
PER_ELEMENT: list[tuple[Any, ...]] = [
    *[("normal", (-1, 1), (1, 2)), ("exponential", (1, 2)), ("gamma", (0.1, 10))],
    *[("beta", (0.5, 5), (0.5, 5)), ("poisson", (0, 10)), ("poisson", (0, 1000))],
    *[("binomial", (1, 40), (0, 1)), ("binomial", (1, 10**6), (0, 1))],
]
# NumPy's forms that write to a given array.
WITH_OUT = {
    "random": "random",
    "normal": "standard_normal",
    "exponential": "standard_exponential",
    "gamma": "standard_gamma",
}
# randompack has no target here.
IN_RANDOMPACK = {"exponential": ["exp"], "gamma": ["gamma", "shape"], "beta": ["beta", "a", "b"]}


def label(name: str, params: list[Any]) -> str:
    return f"{name}({', '.join(map(str, params))})" if params else name


@dataclass(frozen=True)
class Setup:
    """`target` replaces the rows' own, and `raised` has higher ones by the row's name."""

    engine: str = "threefry"
    count: int = COUNT
    target: float | None = None
    raised: Mapping[str, float] = field(default_factory=dict)

    def ours(self, name: str, params: list[Any], **options: Any) -> Job:
        dtype = "int64" if name in INTEGER_VALUED else "float64"
        return native.fill(name, dtype, self.count, params, engine=self.engine, **options)

    def versus(self, name: str, job: Job, numpy: Job, target: float = 1, *others: Peer) -> Row:
        peer = Peer("NumPy", numpy, self.raised.get(name, self.target or target))
        title = name if self == Setup() else f"{self.engine.upper()} {name}, {job.values:,}"
        return Row(title, job, [peer, *others])

    def versus_call(
        self, name: str, job: Job, call: Callable[[], object], target: float = 1
    ) -> Row:
        return self.versus(name, job, Job(repeated(call), job.values), target)


def numpy_job(name: str, params: list[Any], count: int) -> Job:
    def call_for(n: int) -> Callable[[], object]:
        given = [param[:n] if np.ndim(param) else param for param in params]
        if name == "gamma" or (name in WITH_OUT and not params):
            return functools.partial(getattr(RNG, WITH_OUT[name]), *given, out=buffer("float64", n))
        method = RNG.standard_cauchy if name == "cauchy" else getattr(RNG, name)
        return functools.partial(method, *given, size=n)

    return less_overhead(call_for, count)


def randompack_peers(name: str, params: list[Any], count: int) -> list[Peer]:
    if name not in IN_RANDOMPACK:
        return []
    method, *keywords = IN_RANDOMPACK[name]
    return [pack(method, "float64", count, None, **dict(zip(keywords, params, strict=True)))]


def with_scalars(setup: Setup) -> Iterator[Row]:
    for cases, target in ((HEADLINE, 3), (OTHERS, 1)):
        for name, *params in cases:
            jobs = setup.ours(name, params), numpy_job(name, params, setup.count)
            others = randompack_peers(name, params, setup.count)
            yield setup.versus(label(name, params), *jobs, target, *others)


def per_element(name: str, ends: list[Any], count: int) -> tuple[str, list[Any]]:
    params: list[Any] = [RNG.uniform(low, high, count) for low, high in ends]
    if name == "binomial":
        params[0] = params[0].astype(np.int64)
    return label(name, [f"{low}..{high}" for low, high in ends]) + " per element", params


def with_arrays(setup: Setup) -> Iterator[Row]:
    for name, *ends in PER_ELEMENT:
        title, params = per_element(name, ends, setup.count)
        yield setup.versus(title, setup.ours(name, params), numpy_job(name, params, setup.count), 2)


def choosing(setup: Setup) -> Iterator[Row]:
    count, versus = setup.count, setup.versus_call
    p = RNG.dirichlet(np.ones(1000))
    pick = functools.partial(RNG.choice, len(p), count, p=p)
    job = setup.ours("choice", [], method="weighted", table=p)
    yield versus("choice of 1,000, weighted", job, pick, 3)
    yield versus("categorical of 1,000", setup.ours("categorical", [], table=np.log(p)), pick)

    for population in (count, 10**9):
        job = native.choose_distinct(count // 10, population, engine=setup.engine)
        distinct = functools.partial(RNG.choice, population, job.values, replace=False)
        yield versus(f"{job.values:,} distinct of {population:,}", job, distinct)
    weights = RNG.dirichlet(np.ones(count))
    job = native.choose_distinct(count // 10, count, weights, engine=setup.engine)
    distinct = functools.partial(RNG.choice, count, job.values, replace=False, p=weights)
    yield versus(f"{job.values:,} distinct of {count:,}, weighted", job, distinct)
    job = native.permutation("int64", count, engine=setup.engine)
    numpy = less_overhead(lambda n: functools.partial(RNG.permutation, n), count)
    yield setup.versus("permutation", job, numpy)


def vectors(setup: Setup) -> Iterator[Row]:
    k, ours, versus = 10, setup.ours, setup.versus_call
    size = setup.count // k
    cov, mean, alpha, p = np.eye(k) + 0.5, np.zeros(k), np.full(k, 2.0), np.full(k, 1 / k)
    yield versus(
        "multivariate_normal of 10",
        ours("multivariate_normal", [mean], table=cov, components=k),
        lambda: RNG.multivariate_normal(mean, cov, size, method="cholesky"),
    )
    job = ours("dirichlet", [alpha], components=k)
    yield versus("dirichlet of 10", job, lambda: RNG.dirichlet(alpha, size))
    job = ours("multinomial", [100], table=p, components=k)
    yield versus("multinomial(100) of 10", job, lambda: RNG.multinomial(100, p, size))
    for each, taken in ((5, 8), (100, 100), (10**4, 10**4)):
        colors = np.full(k, each)
        job = ours("multivariate_hypergeometric", [taken], table=colors, components=k)
        call = functools.partial(RNG.multivariate_hypergeometric, colors, taken, size)
        yield versus(f"multivariate_hypergeometric({taken:,}) of 10 x {each:,}", job, call)

    def normalised() -> None:
        z = RNG.standard_normal(out=buffer("float64", size * k).reshape(size, k))
        z /= np.sqrt(np.einsum("ij,ij->i", z, z))[:, None]

    yield versus("sphere of 10", ours("sphere", [], components=k), normalised)


def long_dirichlets(setup: Setup) -> Iterator[Row]:
    k = 10_000
    for value in (0.5, 1, 2):
        alpha = np.full(k, float(value))
        job = setup.ours("dirichlet", [alpha], components=k)
        call = functools.partial(RNG.dirichlet, alpha, setup.count // k)
        yield setup.versus_call(f"dirichlet({value}) of {k:,}", job, call)


def large_covariances(setup: Setup) -> Iterator[Row]:
    """One vector each, so nearly all of the time goes to factorising."""
    k = 3000
    mean, apart = np.zeros(k), np.abs(np.arange(k)[:, None] - np.arange(k))
    kernels = {"equal": np.eye(k) + 0.5, "exp(-d/100)": np.exp(-apart / 100), "0.5^d": 0.5**apart}
    for name, cov in kernels.items():
        job = native.fill(
            "multivariate_normal",
            "float64",
            k,
            [mean],
            table=cov,
            components=k,
            engine=setup.engine,
        )
        call = functools.partial(RNG.multivariate_normal, mean, cov, method="cholesky")
        yield setup.versus_call(f"multivariate_normal, {name} correlations", job, call)


def without_a_namesake(setup: Setup) -> Iterator[Row]:
    """Against the nearest thing that NumPy has, if it has one."""
    count, ours, versus = setup.count, setup.ours, setup.versus_call
    out, flags = buffer("float64", count), np.empty(count, bool)
    job = native.fill("bernoulli", "bool", count, [0.3], engine=setup.engine)
    yield versus("bernoulli(0.3)", job, lambda: np.less(RNG.random(out=out), 0.3, out=flags))
    yield versus("rademacher", ours("rademacher", []), lambda: RNG.integers(0, 2, count))
    job = ours("loggamma", [0.3])
    yield versus("loggamma(0.3)", job, lambda: np.log(RNG.standard_gamma(0.3, out=out), out=out))
    others: list[tuple[Any, ...]] = [
        ("truncated_normal", -2, 2),
        ("truncated_normal", 5, 6),
        ("permuted_index", 10**10),
    ]
    for name, *params in others:
        yield Row(label(name, params), ours(name, params))


def ten_times(setup: Setup) -> Iterator[Row]:
    for name, *params in HEADLINE:
        fewer = Peer("10^6 values", setup.ours(name, params), 0.9)
        more = Setup(count=10 * COUNT).ours(name, params)
        yield Row(f"{label(name, params)}, 10^7 values", more, [fewer])


def rows() -> Iterator[Row]:
    parts = (with_scalars, with_arrays, choosing, vectors, long_dirichlets, large_covariances)
    for part in (*parts, without_a_namesake, ten_times):
        yield from part(Setup())
