"""`samedraw quantile`, against the reference."""

import numpy as np
import pytest
from reference import quantiles
from running import error, integers, lines, output


def test_lists_of_shares_and_of_parameters():
    found = lines("quantile gamma --u 0.05,0.5,1 --shape 2")
    assert list(map(float, found)) == [quantiles.gamma(u, 2.0, 1.0) for u in (0.05, 0.5, 1.0)]
    wanted = [quantiles.binomial(0.9, n, 0.3) for n in (10.0, 1e6)]
    assert integers("quantile binomial --u 0.9 --n 10,1e6 --p 0.3") == wanted


def test_the_uniforms_of_an_earlier_run():
    output("random -n 50 --seed 1 -o u.npy")
    output("quantile poisson --u @u.npy --lam 500 -o counts.npy")
    wanted = [quantiles.poisson(u, 500.0) for u in np.load("u.npy").tolist()]
    assert np.load("counts.npy").tolist() == wanted


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("", "needs a sampler that has one"),
        ("cauchy --u 0.5", 'not "cauchy"'),
        ("normal", "needs --u"),
        ("gamma --u 0.5", "shape is required"),
        ("normal --u 0.5,2", "u[1] = 2"),
        ("normal --u '0.1,0.2;0.3,0.4'", "one row or one column"),
        ("normal --u 0.1,0.2 --loc 1,2,3", "does not broadcast"),
        ("normal --u 0.5 --seed 1", 'no option "--seed"'),
    ],
)
def test_refusals(arguments, cause):
    assert cause in error(f"quantile {arguments}")
