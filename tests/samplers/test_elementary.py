"""The exported elementary functions give the reference's bits, for every kind of double."""

import ctypes

import numpy as np
import pytest
from reference import elementary

NAMES = ["exp", "expm1", "log", "log1p", "sin", "cos"]
CANONICAL_NAN = 0x7FF8000000000000


def arguments():
    rng = np.random.default_rng(13)
    edges = [0, 5e-324, 2.0**-1022, 1, 40, 709.782712893384, 745.1332191019411, 2 * np.pi, 2.0**26]
    near_right_angles = [45.553093477052, 6381956970095103 * 2.0**797, *np.arange(40) * np.pi / 2]
    edges = np.array([*edges, *near_right_angles, np.inf])
    sizes = np.concatenate(
        [
            edges,
            np.nextafter(edges, 0),
            np.nextafter(edges, np.inf),
            np.ldexp(rng.uniform(1, 2, 2098), np.arange(-1074, 1024)),
            rng.uniform(0, 8, 500),
            2 ** rng.uniform(0, 30, 500),
        ]
    )
    nans = np.array([0x7FF0000000000001, 0x7FF80000000007A2, 2**64 - 1], "u8").view("f8")
    x = np.concatenate([sizes, -sizes, nans])
    return np.concatenate([x, rng.permutation(x)])  # a lane's neighbours must not matter


def applied(lib, name, x):
    out = np.empty_like(x)
    source, target = (ctypes.c_void_p(array.ctypes.data) for array in (x, out))
    lib.check(getattr(lib.c, f"sdraw_{name}")(source, ctypes.c_size_t(x.size), target))
    return out


@pytest.mark.parametrize("name", NAMES)
def test_each_instruction_set_gives_the_references_bits(lib, name):
    x = arguments()
    expected = np.array([getattr(elementary, name)(value) for value in x.tolist()])
    bits = np.where(np.isnan(expected), np.uint64(CANONICAL_NAN), expected.view("u8"))
    for isa in lib.each_isa():
        np.testing.assert_array_equal(applied(lib, name, x).view("u8"), bits, isa)


@pytest.mark.parametrize("name", NAMES)
def test_limits_signs_and_domains_are_numpys(lib, name):
    x = arguments()
    with np.errstate(all="ignore"):
        expected = getattr(np, name)(x)
    got = applied(lib, name, x)
    np.testing.assert_allclose(got, expected, 1e-14, 1e-323)
    defined = ~np.isnan(expected)
    np.testing.assert_array_equal(np.signbit(got[defined]), np.signbit(expected[defined]))
