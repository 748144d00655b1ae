"""Every method of NumPy's Generator, at each size and with each kind of argument. Each row is one
statement, which runs with our `rng` and then with NumPy's."""

import timeit
from collections.abc import Iterator
from typing import Any

import numpy as np
import samedraw as sd

from harness import Job, Peer, Row

TITLE = "Every method of NumPy's Generator, in ns a call"
MILLION = 10**6
SIZES = (1, 10, 300, MILLION)

# The first parameter, which the rows vary, and the rest.
ELEMENTWISE: list[tuple[str, float, str]] = [
    ("beta", 2.0, ", 5.0"),
    ("binomial", 20, ", 0.3"),
    ("binomial", 1000, ", 0.4"),
    ("chisquare", 3.0, ""),
    ("exponential", 2.0, ""),
    ("f", 5.0, ", 8.0"),
    ("gamma", 5.0, ", 2.0"),
    ("geometric", 0.3, ""),
    ("gumbel", 1.0, ", 2.0"),
    ("hypergeometric", 50, ", 30, 20"),
    ("integers", 1000, ""),
    ("laplace", 1.0, ", 2.0"),
    ("logistic", 1.0, ", 2.0"),
    ("lognormal", 1.0, ", 0.5"),
    ("logseries", 0.6, ""),
    ("negative_binomial", 5.0, ", 0.4"),
    ("noncentral_chisquare", 3.0, ", 2.0"),
    ("noncentral_f", 5.0, ", 8.0, 2.0"),
    ("normal", 1.0, ", 2.0"),
    ("pareto", 3.0, ""),
    ("poisson", 3.0, ""),
    ("poisson", 1000.0, ""),
    ("power", 3.0, ""),
    ("rayleigh", 2.0, ""),
    ("standard_gamma", 0.3, ""),
    ("standard_t", 5.0, ""),
    ("triangular", 0.5, ", 1.0, 3.0"),
    ("uniform", 1.0, ", 3.0"),
    ("vonmises", 1.0, ", 4.0"),
    ("wald", 1.0, ", 2.0"),
    ("weibull", 1.5, ""),
    ("zipf", 2.5, ""),
]
STANDARD = ("random", "standard_cauchy", "standard_exponential", "standard_normal")


def row(call: str, given: str = "", target: float = 1, **names: Any) -> Row:
    def job(rng: object) -> Job:
        return Job(timeit.Timer(f"rng.{call}", globals={"rng": rng, **names}).timeit)

    peer = Peer("NumPy", job(np.random.default_rng(42)), target)
    return Row(f"{call}, {given}" if given else call, job(sd.default_rng(42)), [peer])


def single_values() -> Iterator[Row]:
    for name in STANDARD:
        yield row(f"{name}()", "one value", 1.2)
    for name, first, rest in ELEMENTWISE:
        yield row(f"{name}({first}{rest})", "one value", 1.2)


def elementwise() -> Iterator[Row]:
    for size in SIZES:
        for name in STANDARD:
            yield row(f"{name}(size={size})")
        for name, first, rest in ELEMENTWISE:
            yield row(f"{name}({first}{rest}, size={size})")
            near = np.linspace(first, 1.2 * first, size).astype(type(first))
            yield row(f"{name}(x{rest})", f"an array of {size} near {first}", x=near)
            if size < MILLION:
                yield row(f"{name}(x{rest})", f"a list of {size} near {first}", x=near.tolist())


def holders(array: Any) -> Iterator[tuple[str, Any]]:
    yield f"an array of {len(array)}", array
    yield f"a list of {len(array)}", array.tolist()


def odds(count: int) -> Any:
    weights = np.linspace(1, 3, count)
    return weights / weights.sum()


def choices() -> Iterator[Row]:
    for count in (5, 300, MILLION):
        sizes = [None, *(size for size in SIZES[1:] if count < MILLION or size == MILLION)]
        words = np.array([f"word {k}" for k in range(count)])
        for size in sizes:
            yield row(f"choice({count}, {size})")
            for given, p in holders(odds(count)):
                yield row(f"choice({count}, {size}, p=p)", given, p=p)
            for given, x in holders(words):
                yield row(f"choice(x, {size})", f"{given} words", x=x)
                yield row(f"choice(x, {size}, p=p)", f"{given} words", x=x, p=odds(count))
            for given, x in holders(np.arange(count)):
                yield row(f"choice(x, {size})", f"{given} integers", x=x)
        for size in (3, count // 2):
            yield row(f"choice({count}, {size}, replace=False)")
            yield row(f"choice({count}, {size}, replace=False, p=p)", p=odds(count))
            for given, x in holders(np.arange(count)):
                yield row(f"choice(x, {size}, replace=False)", given, x=x)


def shuffles() -> Iterator[Row]:
    for count in (1, 10, 52, 300, MILLION):
        yield row(f"permutation({count})")
        yield row(f"bytes({count})")
        for given, x in holders(np.arange(count)):
            for name in ("shuffle", "permutation", "permuted"):
                yield row(f"{name}(x)", given, x=x)
        for call in ("shuffle(x)", "shuffle(x, axis=1)", "permutation(x)", "permuted(x, axis=1)"):
            yield row(call, f"{count} rows of 4", x=np.ones((count, 4)))
    for count in (1, 10, 300):
        yield row(f"spawn({count})")


def vectors() -> Iterator[Row]:
    for width, sizes in ((5, (None, 10, 300, MILLION // 5)), (300, (None, 10, 3000))):
        cov = np.eye(width) + 0.5
        for size in sizes:
            for given, x in holders(odds(width)):
                yield row(f"multinomial(20, x, {size})", given, x=x)
                yield row(f"multinomial(10_000, x, {size})", given, x=x)
            for given, x in holders(np.linspace(0.5, 3, width)):
                yield row(f"dirichlet(x, {size})", given, x=x)
            for given, x in holders(np.arange(width) + 10):
                yield row(f"multivariate_hypergeometric(x, 20, {size})", given, x=x)
            for (given, x), (_, c) in zip(holders(odds(width)), holders(cov), strict=True):
                yield row(f"multivariate_normal(x, cov, {size})", given, x=x, cov=c)
    call = "multivariate_normal(x, cov, method='cholesky')"  # NumPy's quickest
    for width in (5, 300, 3000):
        yield row(call, f"an array of {width}", x=odds(width), cov=np.eye(width) + 0.5)


def rows() -> Iterator[Row]:
    sd.set_threads(1)
    for part in (single_values, elementwise, choices, shuffles, vectors):
        yield from part()
