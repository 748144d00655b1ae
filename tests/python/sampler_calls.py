"""A valid call of every sampler, for the tests that concern them all."""

import numpy as np

COV = [[2.0, 0.5, 0.0], [0.5, 1.0, 0.2], [0.0, 0.2, 1.0]]

# In the order of the signature.
ELEMENTWISE = {
    "bits": {},
    "random": {},
    "uniform": {"low": -1.0, "high": 2.0},
    "normal": {"loc": 1.0, "scale": 2.0},
    "standard_normal": {},
    "integers": {"low": -5, "high": 1000},
    "bernoulli": {"p": 0.3},
    "exponential": {"scale": 2.0},
    "standard_exponential": {},
    "gamma": {"shape": 0.7, "scale": 2.0},
    "standard_gamma": {"shape": 3.0},
    "loggamma": {"shape": 0.1},
    "beta": {"a": 0.5, "b": 2.0},
    "chisquare": {"df": 3.0},
    "standard_t": {"df": 4.0},
    "f": {"dfnum": 3.0, "dfden": 8.0},
    "lognormal": {"mean": 0.5, "sigma": 0.25},
    "truncated_normal": {"lower": -1.0, "upper": 3.0},
    "cauchy": {"loc": 1.0, "scale": 2.0},
    "standard_cauchy": {},
    "laplace": {"loc": 1.0, "scale": 2.0},
    "logistic": {"loc": 1.0, "scale": 2.0},
    "gumbel": {"loc": 1.0, "scale": 2.0},
    "weibull": {"a": 1.5},
    "pareto": {"a": 3.0},
    "rayleigh": {"scale": 2.0},
    "triangular": {"left": 0.0, "mode": 4.0, "right": 9.0},
    "wald": {"mean": 1.0, "scale": 2.0},
    "vonmises": {"mu": 0.5, "kappa": 4.0},
    "binomial": {"n": 100, "p": 0.3},
    "poisson": {"lam": 30.0},
    "geometric": {"p": 0.1},
    "negative_binomial": {"n": 5.0, "p": 0.3},
    "hypergeometric": {"ngood": 50, "nbad": 70, "nsample": 30},
    "zipf": {"a": 2.0},
    "rademacher": {},
    "power": {"a": 3.0},
    "noncentral_chisquare": {"df": 0.5, "nonc": 2.0},
    "noncentral_f": {"dfnum": 3.0, "dfden": 8.0, "nonc": 2.0},
    "logseries": {"p": 0.5},
}
VECTORS = {
    "multivariate_normal": {"mean": [1.0, 2.0, 3.0], "cov": COV},
    "dirichlet": {"alpha": [0.5, 1.0, 2.0]},
    "multinomial": {"n": 20, "pvals": [0.2, 0.3, 0.5]},
    "sphere": {"d": 3},
    "multivariate_hypergeometric": {"colors": [16, 8, 4], "nsample": 6},
}
CHOOSING = {
    "choice": {"a": 1000},
    "categorical": {"logits": [0.0, 1.0, -np.inf, 0.5]},
    "permuted_index": {"n": 10**9},
}
PARAMS = ELEMENTWISE | VECTORS | CHOOSING

CALLS = [
    *PARAMS.items(),
    ("normal", {"method": "inversion"}),
    ("integers", {"low": 0, "high": 255, "endpoint": True, "dtype": np.uint8}),
    ("choice", {"a": 3, "p": [1, 0, 2]}),
    ("uniform", {"dtype": np.float16}),
    ("normal", {"dtype": np.float64}),
]
ON_PCG32 = {"bits", "random", "uniform", "normal", "bernoulli", "exponential", "categorical"}


def same(a, b):
    """The same shape, type and bits."""
    a, b = np.asarray(a), np.asarray(b)
    return a.shape == b.shape and a.dtype == b.dtype and a.tobytes() == b.tobytes()
