"""Every sampler against NumPy's Generator, in its own types: f64 and i64."""

import functools
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import randompack  # type: ignore[import-untyped]

import native
from harness import Job, Peer, Row, buffer, repeated

TITLE = "Samplers, 10^6 values"
COUNT = 10**6
RNG = np.random.default_rng(42)
INTEGER_VALUED = {
    *("integers", "binomial", "poisson", "geometric", "negative_binomial", "hypergeometric"),
    *("zipf", "choice", "categorical", "multinomial", "rademacher", "permuted_index"),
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
# randompack has no target here, but the chart shows whichever peer is fastest.
IN_RANDOMPACK = {"exponential": ["exp"], "gamma": ["gamma", "shape"], "beta": ["beta", "a", "b"]}


def label(name: str, params: list[Any]) -> str:
    return f"{name}({', '.join(map(str, params))})" if params else name


def ours(name: str, params: list[Any], count: int = COUNT, **options: Any) -> Job:
    dtype = "int64" if name in INTEGER_VALUED else "float64"
    return native.fill(name, dtype, count, params, **options)


def numpy_call(name: str, params: list[Any]) -> Callable[[], object]:
    if name == "gamma" or (name in WITH_OUT and not params):
        method = getattr(RNG, WITH_OUT[name])
        return functools.partial(method, *params, out=buffer("float64", COUNT))
    method = RNG.standard_cauchy if name == "cauchy" else getattr(RNG, name)
    return functools.partial(method, *params, size=COUNT)


def randompack_peers(name: str, params: list[Any]) -> list[Peer]:
    if name not in IN_RANDOMPACK:
        return []
    method, *keywords = IN_RANDOMPACK[name]
    given = dict(zip(keywords, params, strict=True))
    call = functools.partial(
        getattr(randompack.Rng(), method), out=buffer("float64", COUNT), **given
    )
    return [Peer("randompack", Job(repeated(call), COUNT))]


def versus(
    name: str, job: Job, call: Callable[[], object], target: float = 1, *others: Peer
) -> Row:
    peer = Peer("NumPy", Job(repeated(call), job.values), target)
    return Row(name, job, [peer, *others], charted=target == 3)


def with_scalars() -> Iterator[Row]:
    for cases, target in ((HEADLINE, 3), (OTHERS, 1)):
        for name, *params in cases:
            job, call = ours(name, params), numpy_call(name, params)
            yield versus(label(name, params), job, call, target, *randompack_peers(name, params))


def per_element(name: str, ends: list[Any], count: int) -> tuple[str, list[Any]]:
    params: list[Any] = [RNG.uniform(low, high, count) for low, high in ends]
    if name == "binomial":
        params[0] = params[0].astype(np.int64)
    return label(name, [f"{low}..{high}" for low, high in ends]) + " per element", params


def with_arrays() -> Iterator[Row]:
    for name, *ends in PER_ELEMENT:
        title, params = per_element(name, ends, COUNT)
        yield versus(title, ours(name, params), numpy_call(name, params), 2)


def choosing() -> Iterator[Row]:
    p = RNG.dirichlet(np.ones(1000))
    pick = functools.partial(RNG.choice, len(p), COUNT, p=p)
    yield versus(
        "choice of 1,000, weighted", ours("choice", [], method="weighted", table=p), pick, 3
    )
    yield versus("categorical of 1,000", ours("categorical", [], table=np.log(p)), pick)

    for population in (COUNT, 10**9):
        job = native.choose_distinct(COUNT // 10, population)
        distinct = functools.partial(RNG.choice, population, job.values, replace=False)
        yield versus(f"10^5 distinct of {population:,}", job, distinct)
    weights = RNG.dirichlet(np.ones(COUNT))
    job = native.choose_distinct(COUNT // 10, COUNT, weights)
    distinct = functools.partial(RNG.choice, COUNT, job.values, replace=False, p=weights)
    yield versus(f"10^5 distinct of {COUNT:,}, weighted", job, distinct)
    yield versus("permutation", native.permutation("int64", COUNT), lambda: RNG.permutation(COUNT))


def vectors() -> Iterator[Row]:
    k = 10
    size = COUNT // k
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

    def normalised() -> None:
        z = RNG.standard_normal(out=buffer("float64", COUNT).reshape(size, k))
        z /= np.sqrt(np.einsum("ij,ij->i", z, z))[:, None]

    yield versus("sphere of 10", ours("sphere", [], components=k), normalised)


def without_a_namesake() -> Iterator[Row]:
    """Against the nearest thing that NumPy has, if it has one."""
    out, flags = buffer("float64", COUNT), np.empty(COUNT, bool)
    job = native.fill("bernoulli", "bool", COUNT, [0.3])
    yield versus("bernoulli(0.3)", job, lambda: np.less(RNG.random(out=out), 0.3, out=flags))
    yield versus("rademacher", ours("rademacher", []), lambda: RNG.integers(0, 2, COUNT))
    job = ours("loggamma", [0.3])
    yield versus("loggamma(0.3)", job, lambda: np.log(RNG.standard_gamma(0.3, out=out), out=out))
    others: list[tuple[Any, ...]] = [
        ("truncated_normal", -2, 2),
        ("truncated_normal", 5, 6),
        ("permuted_index", 10**10),
    ]
    for name, *params in others:
        yield Row(label(name, params), ours(name, params))


def ten_times() -> Iterator[Row]:
    for name, *params in HEADLINE:
        fewer = Peer("10^6 values", ours(name, params), 0.9)
        yield Row(f"{label(name, params)}, 10^7 values", ours(name, params, 10 * COUNT), [fewer])


def rows() -> Iterator[Row]:
    for part in (with_scalars, with_arrays, choosing, vectors, without_a_namesake, ten_times):
        yield from part()
