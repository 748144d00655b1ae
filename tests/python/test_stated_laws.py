"""The formula in a sampler's docstring, as in every reference, is the law of its values."""

import inspect
import re

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import ELEMENTWISE
from scipy import special, stats

COUNT = 100_000
IN_WORDS = {"bits", "random", "integers", "bernoulli", "rademacher", "triangular"}
# A parameter of 1 would hide a wrong power of it.
CALLS = ELEMENTWISE | {"weibull": {"a": 1.5, "scale": 3.0}, "wald": {"mean": 2.0, "scale": 5.0}}


def evaluate(formula, params, **variables):
    """A sampler inside a formula is NumPy's."""
    rng = np.random.default_rng(1)
    names = {
        name: lambda *given, name=name: getattr(rng, name)(*given, size=COUNT)
        for name in ("normal", "gamma", "chisquare", "noncentral_chisquare", "poisson")
    }
    names |= {"comb": special.binom, "factorial": special.factorial}
    return eval(formula, vars(np) | names | params | variables)


def distance(law, params, x):
    """The largest gap between the distribution functions of the law and of the sorted values."""
    formula = re.findall(r"(?:is|or|proportional\s+to)\s+`([^`]*)`", law)[-1]
    is_relative = "proportional" in law
    shares = np.arange(COUNT) / COUNT
    if law.startswith("P(X"):
        tail = evaluate(formula, params, x=x)
        return abs((1 - tail if law.startswith("P(X >") else tail) - shares).max()
    if law.startswith("P(k)"):
        k, counts = np.unique(x, return_counts=True)
        masses = evaluate(formula, params, k=k.astype(float))
        return abs(np.cumsum(masses / (masses.sum() if is_relative else 1) - counts / COUNT)).max()
    if "density" in law:
        # In the tails, the values are too far apart to sum over.
        x = x[COUNT // 100 : -COUNT // 100]
        areas = np.cumsum(np.diff(x) * evaluate(formula, params, x=x[1:], z=x[1:]))
        return abs(areas * (0.98 / areas[-1] if is_relative else 1) - shares[: len(areas)]).max()
    return stats.ks_2samp(x, evaluate(formula, params), method="asymp").statistic


@pytest.mark.parametrize("name", sorted(CALLS.keys() - IN_WORDS))
def test_the_values_follow_the_formula(name):
    sampler = getattr(sd.default_rng(1), name)
    law = inspect.getdoc(sampler).split("\n\n")[1]
    assert distance(law, CALLS[name], np.sort(sampler(**CALLS[name], size=COUNT))) < 0.01


@pytest.mark.parametrize(
    "law",
    [
        "P(X > x) is `exp(-x * scale)`.",
        "The density is `exp(-x / scale)`.",
        "The density is proportional to `x * exp(-x / scale)`.",
        "A value is `gamma(scale, 1)`.",
    ],
)
def test_a_wrong_formula_is_noticed(law):
    x = np.sort(sd.default_rng(1).exponential(1.1, size=COUNT))
    assert distance(law, {"scale": 1.1}, x) > 0.01
