"""The vector samplers: covariances as people make them, pieces of vectors, and bad input."""

import numpy as np
import pytest
from choosing_calls import chains, lazy, multinomial

LARGEST = np.finfo("f8").max


def normals(lib, count, cov, mean=0.0, **options):
    return lib.fill("multivariate_normal", (count, len(cov)), mean, table=cov, **options)


def covariance_used(lib, cov):
    """An identity gives the independent normals themselves, and with them the factor."""
    count = 2 * len(cov) + 5
    z, x = normals(lib, count, np.eye(len(cov))), normals(lib, count, cov)
    factor = np.linalg.pinv(z) @ x
    return factor.T @ factor


def computed_covariances(dtype):
    rng = np.random.default_rng(0)
    for width, rank in ((3, 1), (10, 5), (300, 150)):
        root = rng.normal(size=(width, rank)).astype(dtype)
        yield root @ root.T
    places = np.linspace(0, 1, 120, dtype=dtype)
    for length in (0.001, 0.01):
        kernel = np.exp(-((places[:, None] - places) ** 2) / length)
        yield kernel
        seen = slice(None, None, 15)
        yield kernel - kernel[:, seen] @ np.linalg.solve(kernel[seen, seen], kernel[seen])
    root = rng.normal(size=(30, 60)).astype(dtype)
    yield np.linalg.inv(root @ root.T)
    p = rng.dirichlet(np.ones(50)).astype(dtype)
    yield np.diag(p) - np.outer(p, p)


@pytest.mark.parametrize(("dtype", "error"), [("f8", 1e-11), ("f4", 1e-4)])
def test_covariances_as_people_compute_them(each_engine, dtype, error):
    for cov in computed_covariances(dtype):
        assert abs(covariance_used(each_engine, cov) - cov).max() < error * cov.max()


def test_components_of_very_different_scales_are_kept(each_engine):
    scales = np.array([1e150, 1.0, 1e-150, 1e-9])
    correlations = 0.5 + 0.5 * np.eye(4)
    used = covariance_used(each_engine, correlations * np.outer(scales, scales))
    np.testing.assert_allclose(used / np.outer(scales, scales), correlations, 1e-12)


def test_a_well_conditioned_factor_is_choleskys(each_engine):
    cov = np.eye(530) + 0.2
    expected = normals(each_engine, 6, np.eye(530)) @ np.linalg.cholesky(cov).T + np.arange(530)
    np.testing.assert_allclose(normals(each_engine, 6, cov, np.arange(530)), expected, 0, 1e-12)


def test_singular_covariances_hold_exactly(each_engine):
    x = normals(each_engine, 100, [[1, 1, 0], [1, 1, 0], [0, 0, 0]], [0, 0, 7])
    assert (x[:, 0] == x[:, 1]).all() and x[:, 0].std() > 0.5 and (x[:, 2] == 7).all()


@pytest.mark.parametrize(
    ("cov", "message"),
    [
        ([[1, 0.5], [0.499, 1]], r"symmetric, but cov\[0, 1\] is 0.5 and cov\[1, 0\] is 0.499"),
        ([[1, 1.001], [1.001, 1]], r"positive semi-definite, and cov\[1, 0\]"),
        ([[1, 0], [0, -1e-6]], r"positive semi-definite, and cov\[1, 1\] is too small"),
        ([[0, 1], [1, 0]], "positive semi-definite"),
        ([[1e6, 0, 0], [0, 1, 2], [0, 2, 1]], "positive semi-definite"),
        (np.eye(3) * 1.6 - 0.6, "positive semi-definite"),
        ([np.eye(2), -np.eye(2)], r"cov\[1\] must be positive semi-definite"),
        ([[1, np.nan], [0, 1]], r"cov\[0, 1\] must be finite"),
        ([[1, 0, 0], [0, 1, 0]], "cov must be square"),
        ([1, 1], "cov must be an array with at least two axes"),
    ],
)
def test_bad_covariances_are_named(lib, cov, message):
    with pytest.raises(ValueError, match=message):
        normals(lib, 2, cov)


def test_a_dirichlet_of_tiny_and_zero_alphas(each_engine):
    x = each_engine.fill("dirichlet", (20_000, 3), [1e-4, 0, 1e-4])
    np.testing.assert_allclose(x.sum(1), 1, 1e-15)
    assert not x[:, 1].any() and abs(x[:, 0].mean() - 0.5) < 0.015


@pytest.mark.parametrize("scale", [2.0**899, 2.0**900, LARGEST / 2])
def test_a_dirichlet_of_huge_alphas_is_its_mean(each_engine, scale):
    x = each_engine.fill("dirichlet", (3, 4), np.array([1, 2, 0, 2]) * scale)
    np.testing.assert_allclose(x, [[0.2, 0.4, 0, 0.4]] * 3, 1e-15)


@pytest.mark.parametrize("blocks", [(0, 0), (2**64 - 1,) * 2, (0, 2**64 - 1), (2**63, 0)])
def test_extreme_blocks_stay_in_the_support(each_rigged, blocks):
    each_rigged.rig(*blocks)
    for alpha in ([5e-324, 0, 5e-324], [1, 0, 1], [0.5, 0, 1e6], [LARGEST, 0, LARGEST]):
        x = each_rigged.fill("dirichlet", 3, alpha)
        assert x.sum() == pytest.approx(1) and x[1] == 0 and x.min() >= 0
    assert np.linalg.norm(each_rigged.fill("sphere", 3)) == pytest.approx(1)
    assert np.isfinite(normals(each_rigged, 1, np.eye(2) * LARGEST, LARGEST, dtype="f32")).all()
    for n in (1, 20, 2**53 - 1):
        x = multinomial(each_rigged, 6, n, [0, 0.33, 0.34, 0, 0.33, 0])
        assert x.sum() == n and x.min() >= 0 and not x[[0, 3, 5]].any()


def test_a_sphere_in_one_dimension_is_a_sign(each_engine):
    assert set(each_engine.fill("sphere", (100, 1)).ravel()) == {-1, 1}


def arguments(name, count, width):
    """Parameters that differ by vector and by component, and the options."""
    varied = np.add.outer(np.arange(count) % 3, np.arange(width) % 5) / 2
    if name == "multivariate_normal":
        covs = np.array([np.eye(width) + 0.2, np.eye(width)[::-1] + np.eye(width)])
        return (varied,), {"table": covs[np.arange(count) // 5 % 2], "dtype": "f32"}
    if name == "multinomial":
        return (10 ** (np.arange(count)[:, None] % 7),), {"table": varied + 0.1, "dtype": "i64"}
    return ((varied + 0.1,) if name == "dirichlet" else ()), {"dtype": "f64"}


@pytest.mark.parametrize(
    ("name", "count", "width"),
    [
        *(("multivariate_normal", *shape) for shape in ((700, 3), (60, 41), (7, 515))),
        *(
            (name, *shape)
            for name in ("dirichlet", "multinomial", "sphere")
            for shape in ((1500, 3), (20, 300), (3, 2048), (3, 5001))
        ),
    ],
)
def test_pieces_are_parts_of_the_whole(each_engine, name, count, width):
    lib = each_engine
    params, options = arguments(name, count, width)
    rng = np.random.default_rng(width)
    with lazy(lib, name, (count, width), *params, **options) as read:
        whole = read(range(count * width))
        for start in rng.integers(0, whole.size, 30).tolist():
            stop = min(start + int(10 ** rng.uniform(0, 4)), whole.size)
            assert (read(range(start, stop)) == whole[start:stop]).all()
        everywhere = np.arange(whole.size)
        for listed in (everywhere[::-3], everywhere[1::width], rng.choice(everywhere, 40)):
            assert (read(listed.astype("u8")) == whole[listed]).all()


@pytest.mark.parametrize("name", ["multivariate_normal", "dirichlet", "multinomial", "sphere"])
def test_each_chain_draws_as_it_would_alone(each_engine, name):
    lib = each_engine
    params, options = arguments(name, 8, 3)
    together = chains(lib, name, (8, 3), *params, **options)
    for chain, row in enumerate(together):
        own = {key: value[chain] if key == "table" else value for key, value in options.items()}
        assert (row == lib.fill(name, 3, *(p[chain] for p in params), seed=chain, **own)).all()


def test_bad_vectors_are_named(lib):
    with pytest.raises(ValueError, match=r"alpha at \[1\] must have a value above 0"):
        lib.fill("dirichlet", (2, 2), [[0, 1], [0, 0]])
    with pytest.raises(ValueError, match="alpha must have a value above 0"):
        lib.fill("dirichlet", (2, 2), 0.0)
    with pytest.raises(ValueError, match="n must be the same for all components"):
        multinomial(lib, (2, 2), [3, 4], [0.5, 0.5])
    with pytest.raises(ValueError, match=r"pvals\[0\] must be finite and at least 0"):
        multinomial(lib, 2, 3, [-0.5, 1.5])
    with pytest.raises(ValueError, match="pvals has 2 components"):
        multinomial(lib, 3, 3, [0.5, 0.5])
