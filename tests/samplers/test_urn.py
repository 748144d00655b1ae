"""The multivariate hypergeometric: its law, its edges and its refusals."""

import math

import numpy as np
import pytest
from exact_counts import fit
from scipy import stats

MOST = 2**53 - 1
LEVEL = 1e-5


def urn(lib, size, colors, nsample):
    shape = (*np.atleast_1d(size), np.shape(colors)[-1])
    return lib.fill("multivariate_hypergeometric", shape, nsample, dtype="i64", table=colors)


@pytest.mark.parametrize(
    ("colors", "nsample"), [([6, 4, 3], 5), ([2, 0, 3, 1, 4], 7), ([1] * 7, 3), ([40, 50, 60], 70)]
)
def test_whole_vectors_have_their_exact_odds(each_engine, colors, nsample):
    size, sides = 300_000, np.add(colors, 1)
    found = np.ravel_multi_index(tuple(urn(each_engine, size, colors, nsample).T), sides)
    outcomes = np.indices(sides).reshape(len(colors), -1).T
    possible = outcomes.sum(axis=1) == nsample
    observed = np.bincount(found, minlength=len(outcomes))[possible]
    assert observed.sum() == size
    ways = [math.prod(map(math.comb, colors, x)) for x in outcomes[possible].tolist()]
    expected = np.array([n / math.comb(sum(colors), nsample) * size for n in ways])
    common = expected >= 20
    if not common.all():
        observed, expected = (np.append(x[common], x[~common].sum()) for x in (observed, expected))
    assert stats.chisquare(observed, expected).pvalue > LEVEL


@pytest.mark.parametrize(
    ("colors", "nsample"),
    [
        ([2**52, 2**51, 2**51 - 1], 2**52),
        ([3, MOST - 53, 50], 2**52),
        ([10**6, 10**15, 10**12, 10**6, 10**9], 10**10),
        ([30] * 37, 1000),
    ],
)
def test_each_count_and_each_sum_of_two_is_hypergeometric(each_engine, colors, nsample):
    x = urn(each_engine, 100_000, colors, nsample)
    assert (x.sum(axis=1) == nsample).all()
    for picked in ([0], [len(colors) - 1], [0, len(colors) - 1]):
        good = sum(colors[k] for k in picked)
        params = (good, sum(colors) - good, nsample)
        assert fit(x[:, picked].sum(axis=1), "hypergeometric", params) > LEVEL


@pytest.mark.parametrize("colors", [[0], [7], [0, 0, 0], [3, 0, MOST - 3], [*range(3000)]])
def test_taking_nothing_or_everything(each_engine, colors):
    assert not urn(each_engine, 3, colors, 0).any()
    assert (urn(each_engine, 3, colors, sum(colors)) == colors).all()


def test_each_sample_need_only_fit_its_own_urn(lib):
    assert urn(lib, 2, [[1, 2], [30, 40]], [[3], [70]]).tolist() == [[1, 2], [30, 40]]


@pytest.mark.parametrize(
    ("colors", "nsample", "cause"),
    [
        *(([1, bad], 1, r"colors\[1\] must be a whole") for bad in (-1, 0.5, math.nan, 2**53 + 1)),
        ([[1, 2], [2**52, 2**52]], 1, r"colors\[1.* sum below 2\^53"),
        ([1, 2], 4, "nsample must be at most the sum of colors, 3, not 4"),
        ([[5, 5], [1, 2]], 4, r"nsample at \[1\] must be at most"),
        ([1, 2], [[3], [4]], r"nsample at \[1\] must be at most"),
        ([1, 2], 1.5, "nsample must be a whole"),
        ([1, 2], [1, 2], "the same for all components"),
    ],
)
def test_bad_urns_are_named(lib, colors, nsample, cause):
    with pytest.raises(ValueError, match=cause):
        urn(lib, 2, colors, nsample)
