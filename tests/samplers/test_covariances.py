"""Covariances are judged as NumPy judges them, and factored as the reference does."""

import warnings

import library
import numpy as np
import pytest
from reference import covariances

TYPE_NAMES = {"float64": "f64", "float32": "f32", "float16": "f16"}


def normals(lib, count, cov):
    return lib.fill("multivariate_normal", (count, len(cov)), 0.0, table=cov)


def accepts(lib, cov):
    try:
        normals(lib, 1, cov)
    except ValueError as error:
        assert "symmetric" in str(error) or "semi-definite" in str(error)
        return False
    return True


def numpy_accepts(cov, tol=1e-8):
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        np.random.default_rng(0).multivariate_normal(np.zeros(len(cov)), cov, tol=tol)
    return not caught


def covariance_used(lib, cov):
    count = 2 * len(cov) + 5
    factor = np.linalg.pinv(normals(lib, count, np.eye(len(cov)))) @ normals(lib, count, cov)
    return factor.T @ factor


def values_of(lib, rows, count):
    """What a factor makes of the first normals, summed in order."""
    z = normals(lib, count, np.eye(len(rows))).tolist()
    return np.array([[covariances.dot(row, line) for row in rows] for line in z])


def posterior(rng, seen=10, new=100, length=1.0, dtype="f8"):
    places = np.concatenate([np.linspace(0, 5, seen), np.sort(rng.uniform(0, 5, new))])
    k = np.exp(-0.5 * ((places[:, None] - places) / length) ** 2).astype(dtype)
    return k[seen:, seen:] - k[seen:, :seen] @ np.linalg.inv(k[:seen, :seen]) @ k[:seen, seen:]


def flawed(rng, widths):
    """A singular matrix of some scale, with a flaw of about NumPy's tolerance."""
    width = rng.choice(widths)
    root = rng.normal(size=(width, rng.integers(0, width) + 1)) * 10 ** rng.uniform(-8, 1.5)
    root *= 10 ** rng.uniform(-3, 0, (width, 1)) if rng.random() < 0.5 else 1
    root[rng.random(width) < 0.1] = 0
    noise = rng.normal(size=(width, width))
    flaw = [
        noise,
        noise + noise.T,
        noise - noise.T,
        -np.outer(noise[0], noise[0]),
        -np.eye(width),
        noise * (rng.random((width, width)) < 1 / width),
    ][rng.integers(6)]
    return root @ root.T + flaw * 10 ** rng.uniform(-11, -5.5)


def is_plainly_no_covariance(cov):
    _, sizes, directions = np.linalg.svd(cov)
    return abs(directions.T * sizes @ directions - cov).max() > abs(cov).max() / 65


def test_the_rule_is_numpys(lib):
    rng = np.random.default_rng(1)
    verdicts = []
    for _ in range(1500):
        cov = flawed(rng, [1, 2, 3, 5, 9, 20, 40])
        verdicts.append(accepts(lib, cov))
        if not verdicts[-1]:
            assert not numpy_accepts(cov, 0.999e-8) or is_plainly_no_covariance(cov)
            continue
        deviations = np.sqrt(abs(np.diag(cov)))
        rounding = 2**-23 * np.outer(deviations, deviations)
        error = abs(covariance_used(lib, cov) - cov)
        if numpy_accepts(cov):
            assert (error <= 2**13 * (rounding + 2**-28)).all()
        else:  # only where the values have the covariance that was asked for, but for rounding
            assert (error <= rounding + 2**-27).all()
    assert 300 < sum(verdicts) < 1200


@pytest.mark.parametrize("length", [0.3, 1.0, 1.3, 1.5, 2.0])
def test_a_posterior_by_inv(lib, length):
    cov = posterior(np.random.default_rng(2), length=length)
    assert accepts(lib, cov) == numpy_accepts(cov)
    if length <= 1:
        assert abs(covariance_used(lib, cov) - cov).max() < 1e-10


@pytest.mark.parametrize(
    "cov",
    [
        np.diag([1e10, -0.5]),
        np.diag([1e300, -1e-6]),
        np.diag([1e10, -0.5]).astype("f4"),
        np.array([[1, 1 + 1e-6], [1 + 1e-6, 1]]),
        np.array([[1e6, 0, 0], [0, 1, 5], [0, 5, 1]], "f4"),
        np.array([[1e6, 0, 0], [0, 1, 0.9], [0, 0, 1]], "f4"),
        np.array([[1e4, 0, 0], [0, 1, 1.02], [0, 1.02, 1]], "f2"),
        np.array([[1e308, -1.7e308], [1.7e308, 1e308]]),
    ],
)
def test_a_large_variance_hides_no_flaw(lib, cov):
    assert not accepts(lib, cov)


@pytest.mark.parametrize("dtype", ["f8", "f4"])
def test_a_negative_eigenvalue_cannot_hide_in_many_components(lib, dtype):
    assert not accepts(lib, (np.eye(200) - 1.01 / 200).astype(dtype))


@pytest.mark.parametrize("flawed", [[[1, 5], [5, 1]], [[1, 0], [0, -1]], [[-1]]])
def test_a_tiny_matrix_is_judged_at_its_own_scale(lib, flawed):
    for scale in (2.0**-34, *10.0 ** np.arange(-25, -7), 1e-300):
        assert not accepts(lib, np.array(flawed) * scale)
    for scale in (1e-10, 1e-20):
        assert not accepts(lib, np.array(flawed, "f4") * np.float32(scale))


def test_only_a_minute_asymmetry_counts_as_rounding(lib):
    lopsided = np.array([[1, 0.5], [0.2, 1]])
    assert accepts(lib, lopsided * 1e-13) and not accepts(lib, lopsided * 1e-10)


@pytest.mark.parametrize("scale", [1e-9, 1e-30, 1e-300])
def test_a_tiny_matrix_with_a_slight_flaw_keeps_its_scale(lib, scale):
    used = covariance_used(lib, np.array([[1, 1.01], [1.01, 1]]) * scale)
    np.testing.assert_allclose(used / scale, [[1.01, 1], [1, 1.01]], 1e-9)  # the eigenvalues' sizes


@pytest.mark.parametrize("variance", [0.01, 1.0, 30.0])
def test_a_posterior_at_the_points_observed_is_all_rounding(lib, variance):
    places = np.linspace(0, 5, 8)
    k = variance * np.exp(-0.5 * (places[:, None] - places) ** 2)
    root = np.linalg.solve(np.linalg.cholesky(k), k)
    cov = k - root.T @ root
    assert is_plainly_no_covariance(cov)
    assert abs(normals(lib, 9, cov)).max() < 1e-6


def test_a_small_variance_survives_beside_a_huge_and_a_flawed_one(lib):
    cov = np.diag([1e24, 1, -1e-9])
    np.testing.assert_allclose(np.diag(covariance_used(lib, cov)), [1e24, 1, 0])


@pytest.mark.parametrize("dtype", ["f4", "f2"])
def test_rounding_to_a_narrow_type_is_no_flaw(lib, dtype):
    rng = np.random.default_rng(3)
    for width in (2, 3, 10, 40, 100):
        for rank in (1, width // 2, width - 1):
            for spread in (0, 4):
                root = rng.normal(size=(width, rank)) * 10 ** rng.uniform(-spread, 0, (width, 1))
                cov = root @ root.T
                deviations = np.sqrt(np.diag(cov)) + np.finfo(dtype).tiny ** 0.5
                error = (covariance_used(lib, cov.astype(dtype)) - cov) / deviations
                assert abs(error / deviations[:, None]).max() < max(20 * np.finfo(dtype).eps, 1e-3)


def test_rounding_to_bf16_is_no_flaw_in_bf16(lib, monkeypatch):
    root = np.random.default_rng(7).normal(size=(12, 5))
    bits = ((root @ root.T).astype("f4").view("u4") + 0x8000) & 0xFFFF0000
    assert not accepts(lib, bits.view("f4"))
    rows, _ = covariances.factor(bits.view("f4").tolist(), "bf16")
    monkeypatch.setattr(library, "DTYPES", library.DTYPES[:5])  # so that u16 stands for bf16
    got = normals(lib, 3, (bits >> 16).astype("u2"))
    np.testing.assert_array_equal(got, values_of(lib, rows, 3))


@pytest.mark.parametrize("dtype", ["f8", "f4", "f2"])
def test_verdicts_and_factors_are_the_references(lib, dtype):
    rng = np.random.default_rng(4)
    for _ in range(120):
        cov = flawed(rng, [1, 2, 3, 4, 9]).astype(dtype)
        factor = covariances.factor(cov.astype("f8").tolist(), TYPE_NAMES[cov.dtype.name])
        rows = factor and factor[0]
        assert accepts(lib, cov) == (rows is not None)
        for isa in lib.each_isa() if rows else ():
            np.testing.assert_array_equal(normals(lib, 3, cov), values_of(lib, rows, 3), isa)


def wide_covariances():
    rng = np.random.default_rng(5)
    for width, rank in ((64, 64), (65, 200), (150, 70), (137, 137)):
        root = rng.normal(size=(width, rank)) * 10 ** rng.uniform(-3, 3, (width, 1))
        yield root @ root.T
    places = np.linspace(0, 1, 150)
    yield np.exp(-abs(places[:, None] - places))  # its pivots jump about
    root = np.cumsum(rng.normal(size=(190, 150)), 0)
    yield root @ root.T  # so do these, and it is singular


def test_blocks_of_columns_keep_the_order_of_sums(lib):
    for cov in wide_covariances():
        (rows, _), _ = covariances.first_attempt(cov.tolist(), "f64")
        for isa in lib.each_isa():
            np.testing.assert_array_equal(normals(lib, 3, cov), values_of(lib, rows, 3), isa)


def test_a_valid_matrix_has_the_factor_of_its_first_attempt(lib):
    """That attempt is the whole of the first release's definition."""
    rng = np.random.default_rng(6)
    compared = 0
    for _ in range(400):
        cov = flawed(rng, [2, 3, 5, 12])
        first = covariances.first_attempt(cov.tolist(), "f64")
        if first and numpy_accepts(cov):
            np.testing.assert_array_equal(normals(lib, 3, cov), values_of(lib, first[0][0], 3))
            compared += 1
    assert compared > 50
