"""The functions of `jax.random`, which take JAX's own keys and give the values of a `Key`.

Each has the signature, distribution, shape and type of its namesake, though most have other values.
They are pure, so they work under every transformation of JAX's. docs/jax.md lists the differences.

`key`, `PRNGKey`, `split`, `fold_in`, `clone`, `key_data`, `key_impl` and `wrap_key_data` are here
too, and are JAX's own.

The arguments `mode`, `method` and `unroll` tune JAX's algorithms, and change no value here. Each
function has one algorithm, which is as accurate as `mode="high"` and takes a singular covariance as
`method="svd"` does.
"""

from jax.random import (
    PRNGKey,
    clone,
    fold_in,
    key,
    key_data,
    key_impl,
    split,
    wrap_key_data,
)  # fmt: skip

from ._choosing import categorical, choice, permutation
from ._counts import (
    bernoulli,
    binomial,
    bits,
    geometric,
    multinomial,
    poisson,
    rademacher,
    randint,
)  # fmt: skip
from ._reals import (
    beta,
    cauchy,
    chisquare,
    dirichlet,
    exponential,
    f,
    gamma,
    gumbel,
    laplace,
    loggamma,
    logistic,
    lognormal,
    multivariate_normal,
    normal,
    pareto,
    rayleigh,
    t,
    triangular,
    truncated_normal,
    uniform,
    wald,
    weibull_min,
)  # fmt: skip

__all__ = [
    "PRNGKey", "bernoulli", "beta", "binomial", "bits", "categorical", "cauchy", "chisquare",
    "choice", "clone", "dirichlet", "exponential", "f", "fold_in", "gamma", "geometric", "gumbel",
    "key", "key_data", "key_impl", "laplace", "loggamma", "logistic", "lognormal", "multinomial",
    "multivariate_normal", "normal", "pareto", "permutation", "poisson", "rademacher", "randint",
    "rayleigh", "split", "t", "triangular", "truncated_normal", "uniform", "wald", "weibull_min",
    "wrap_key_data",
]  # fmt: skip
