"""Goodness of fit of the samplers that choose, and of the vectors. Each check gives a p-value."""

import itertools
import math
from collections import Counter
from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from choosing_calls import categorical, chains, distinct, multinomial, weighted
from scipy import special, stats

LARGEST = np.finfo("f8").max
COUNT = 200_000


def counts_fit(counts, odds):
    counts, odds = np.asarray(counts), np.asarray(odds, "f8")
    assert not counts[odds == 0].any()
    expected = odds / odds.sum() * counts.sum()
    rare = expected < 10
    pooled = [(counts[rare].sum(), expected[rare].sum())] if expected[rare].sum() > 0 else []
    seen, due = zip(*zip(counts[~rare], expected[~rare], strict=True), *pooled, strict=True)
    return stats.chisquare(seen, due).pvalue


def uniform_fit(u):
    return stats.kstest(np.ravel(u), "uniform").pvalue


def choice_fit(lib):
    return uniform_fit(lib.fill("choice", COUNT, 3 * 2**51, dtype="i64") / (3 * 2**51))


def weighted_fit(lib, p, scale=1.0):
    chosen = weighted(lib, COUNT, np.multiply(p, scale))
    return counts_fit(np.bincount(chosen, minlength=len(p)), p)


def millions_fit(lib):
    p = np.tile(np.array([1, 0, 3, 2], "u1"), 2**20)
    chosen = weighted(lib, COUNT, p)
    return counts_fit(np.bincount(chosen % 4 + chosen // 2**16 * 4), np.tile(p[:4], 64))


def categorical_fit(lib, logits, **options):
    chosen = categorical(lib, (COUNT // 2, len(logits)), logits, **options)
    return min(
        counts_fit(np.bincount(column, minlength=len(row)), special.softmax(row))
        for column, row in zip(chosen.T, np.asarray(logits, "f8"), strict=True)
    )


def orders_fit(orders, odds):
    seen = Counter(map(tuple, orders))
    assert set(seen) <= set(odds)
    return counts_fit([seen[order] for order in odds], list(odds.values()))


def permuted_fit(lib, n, keys):
    orders = chains(lib, "permuted_index", (keys, n), n).tolist()
    return orders_fit(orders, dict.fromkeys(itertools.permutations(range(n)), 1))


def permuted_pairs_fit(lib, n):
    """Neighbours start in one row of the grid, so they are the last to forget each other."""
    first, second = chains(lib, "permuted_index", (COUNT, 2), n).T
    gap = (second - first) % n
    cells = min(n - 1, 1000)
    edges = np.arange(cells + 1) * (n - 1) // cells + 1
    return counts_fit(np.histogram(gap, edges - 0.5)[0], np.diff(edges))


def distinct_fit(lib, count, population, weights=None):
    exact = [Fraction(w) for w in weights or [1] * population]
    odds = {
        order: math.prod(
            exact[i] / (sum(exact) - sum(exact[j] for j in order[:t])) for t, i in enumerate(order)
        )
        for order in itertools.permutations([i for i, w in enumerate(exact) if w], count)
    }
    state = lib.rng()
    return orders_fit((distinct(lib, count, population, weights, state) for _ in range(8000)), odds)


def normal_fit(lib, width, rank):
    """Whitens by the eigenvectors, which share nothing with the library's factor."""
    rng = np.random.default_rng(width)
    root = rng.normal(size=(width, rank))
    mean = rng.normal(size=width)
    x = lib.fill("multivariate_normal", (COUNT // width, width), mean, table=root @ root.T)
    axes, lengths, _ = np.linalg.svd(root, full_matrices=False)
    white = (x - mean) @ axes / lengths
    radii = stats.chi2.cdf((white**2).sum(1), rank)
    return min(uniform_fit(special.ndtr(white)), uniform_fit(radii))


def dirichlet_fit(lib, alpha):
    """Each component's share of itself and those after it is an independent beta."""
    alpha = np.asarray(alpha)
    x = lib.fill("dirichlet", (COUNT // len(alpha), len(alpha)), alpha)
    np.testing.assert_allclose(x.sum(1), 1, 1e-13)
    rest, rest_alpha = (np.cumsum(y[..., ::-1], -1)[..., ::-1] for y in (x, alpha))
    a, b = alpha[:-1], rest_alpha[1:]
    share, other = x[:, :-1] / rest[:, :-1], rest[:, 1:] / rest[:, :-1]
    return uniform_fit(
        np.where(share < 0.5, special.betainc(a, b, share), 1 - special.betainc(b, a, other))
    )


def dirichlet_corner_fit(lib, odds, scale):
    """As the alphas vanish, one component takes all, with odds in proportion to its alpha."""
    x = lib.fill("dirichlet", (COUNT // len(odds), len(odds)), np.multiply(odds, scale))
    assert (x.max(1) == 1).all()
    return counts_fit(x.sum(0), odds)


def multinomial_fit(lib, n, pvals):
    """Given the counts before it, each is a binomial: an order that the library does not use."""
    pvals = np.asarray(pvals, "f8")
    x = multinomial(lib, (COUNT // len(pvals), len(pvals)), n, pvals)
    assert (x.sum(1) == n).all() and not x[:, pvals == 0].any()
    left, p = n - (np.cumsum(x, 1) - x), pvals / np.cumsum(pvals[::-1])[::-1]
    within = np.random.default_rng(0).random(x.shape)
    return uniform_fit(stats.binom.cdf(x, left, p) - within * stats.binom.pmf(x, left, p))


def sphere_fit(lib, width):
    """For any direction, (1 + cosine) / 2 is a symmetric beta."""
    x = lib.fill("sphere", (3 * COUNT // min(width, 300), width))
    directions = np.linalg.qr(np.random.default_rng(0).normal(size=(width, max(width // 50, 1))))[0]
    half = (width - 1) / 2
    return uniform_fit(special.betainc(half, half, np.clip((1 + x @ directions) / 2, 0, 1)))


MASKED = -np.inf
LOGITS = [[0, MASKED, 1, -2, 3], [1e15, 1e15 + 1, MASKED, 1e15 - 2, -LARGEST]]
VOCABULARY = np.random.default_rng(0).normal(0, 3, (2, 50_000)).astype("f4")
HAVE_TEETH = {
    "weighted": partial(weighted_fit, p=1 / np.arange(1, 1001)),
    "categorical": partial(categorical_fit, logits=LOGITS),
    "categorical pcg32": partial(categorical_fit, logits=LOGITS, pcg32=(42, 109)),
    "permuted 5": partial(permuted_fit, n=5, keys=12_000),
    "distinct weighted": partial(distinct_fit, count=3, population=5, weights=[1, 0, 7, 2, 3]),
    "normal 3": partial(normal_fit, width=3, rank=3),
    "dirichlet small": partial(dirichlet_fit, alpha=[0.3, 0.05, 2.0]),
    "multinomial 1000": partial(multinomial_fit, n=1000, pvals=[1, 0, 2, 3, 4]),
    "sphere 3": partial(sphere_fit, width=3),
}
CHECKS = {
    **HAVE_TEETH,
    "choice": choice_fit,
    "weighted subnormal": partial(weighted_fit, p=[1, 0, 2, 5], scale=5e-324),
    "weighted overflowing": partial(weighted_fit, p=[1, 0, 0.5, 1], scale=LARGEST),
    "weighted millions": millions_fit,
    "vocabulary": partial(categorical_fit, logits=VOCABULARY),
    "vocabulary pcg32": partial(categorical_fit, logits=VOCABULARY, pcg32=(42, 109)),
    **{f"permuted {n}": partial(permuted_fit, n=n, keys=60_000) for n in (2, 3, 4, 6, 7)},
    **{f"pairs {n}": partial(permuted_pairs_fit, n=n) for n in (9, 17, 1000, 2**16 + 1, 2**48)},
    "distinct dense": partial(distinct_fit, count=4, population=5),
    "distinct sparse": partial(distinct_fit, count=2, population=20),
    "distinct extreme": partial(
        distinct_fit, count=4, population=4, weights=[5e-324, LARGEST, 1.5e-323, LARGEST / 2]
    ),
    **{
        f"normal {width} of rank {rank}": partial(normal_fit, width=width, rank=rank)
        for width, rank in ((1, 1), (20, 7), (520, 520))
    },
    "dirichlet around 1": partial(dirichlet_fit, alpha=[1 - 1e-9, 1, 1 + 1e-9, 1]),
    "dirichlet large": partial(dirichlet_fit, alpha=[1e8, 3.0, 2e8]),
    "dirichlet long": partial(dirichlet_fit, alpha=[0.1, 0.5, 1, 4] * 750),
    "dirichlet tiny": partial(dirichlet_corner_fit, odds=[1, 0, 2, 5], scale=1e-30),
    "dirichlet subnormal": partial(dirichlet_corner_fit, odds=[1, 0, 2, 5], scale=5e-324),
    "multinomial 1": partial(multinomial_fit, n=1, pvals=[1, 2, 3]),
    "multinomial rare": partial(multinomial_fit, n=10**9, pvals=[1e-9, 3e-8, 1, 1]),
    "multinomial long": partial(multinomial_fit, n=50_000, pvals=np.arange(3000) % 17),
    **{f"sphere {width}": partial(sphere_fit, width=width) for width in (2, 7, 2100)},
}


@pytest.mark.parametrize("name", CHECKS)
def test_fits(each_engine, name):
    assert CHECKS[name](each_engine) > 1e-4


@pytest.fixture(scope="module")
def slightly_wrong(mutant):
    return mutant(
        (
            "samplers/weighted.h",
            "high_product_u64(block,",
            "high_product_u64(block - (block >> 6),",
        ),
        ("samplers/weighted.h", "x[v] - largest[v]", "(x[v] - largest[v]) * 1.04"),
        ("read/weights.h", "0x3FF0000000000000", "0x3FF4000000000000"),
        ("samplers/permuted_index.h", "4.0, 48.0", "4.0, 3.0"),
        ("read/vectors/correlated.h", "+= sums[", "+= 1.02 * sums["),
        ("read/vectors/normalised.h", "x[v] * BOOST_UNIT", "x[v] * BOOST_UNIT * 1.04"),
        ("read/vectors/normalised.h", "sqrt_f64(totals", "1.02 * sqrt_f64(totals"),
        ("read/vectors/multinomial.h", "share & ~SIGN64", "share << 1 >> 47 << 46"),
    )


@pytest.mark.parametrize("name", HAVE_TEETH)
def test_a_slightly_wrong_sampler_fails(slightly_wrong, name):
    assert HAVE_TEETH[name](slightly_wrong) < 1e-6
