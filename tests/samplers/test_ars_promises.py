"""What ARS promises of every sampler: the type only rounds, and a shorter draw starts a longer."""

import numpy as np
import pytest
from choosing_calls import distinct
from reference.cases.continuous import ROWS
from reference.floats import rounded
from test_discrete_fit import GRID

WIDTH = 3
REALS = [
    *((sampler.name, rows[0], {}) for sampler, rows in ROWS.items()),
    *(("normal", (-0.1, 2.3), {"method": method}) for method in ("ziggurat", "inversion")),
    ("normal", ([0.1, 0.2, 0.3], 2.3), {}),
    ("uniform", (-1.0, 3.0), {}),
    ("dirichlet", ([0.3, 1.0, 5.0],), {}),
    ("sphere", (), {}),
    ("multivariate_normal", (0.1,), {"table": np.eye(WIDTH) + 0.5}),
]
OTHERS = [
    *((name, row, {"dtype": "i64"}) for name, rows in GRID.items() for row in (rows[2], rows[-1])),
    *(("random", (), {"dtype": dtype}) for dtype in ("f64", "f32", "bf16")),
    *(("bits", (), {"dtype": dtype}) for dtype in ("u32", "u64")),
    ("integers", (0, 2**63 + 1), {"dtype": "u64"}),
    ("bernoulli", (0.3,), {"dtype": "bool"}),
    ("permuted_index", (10**5,), {"dtype": "i64"}),
    ("categorical", (), {"dtype": "i64", "table": [0.0, 1.0, -2.0]}),
    ("multinomial", (100,), {"dtype": "i64", "table": [1, 2, 3]}),
]


def widened(values):
    is_bf16 = values.dtype == "u2"
    return ((values.astype("u4") << 16).view("f4") if is_bf16 else values).astype("f8")


@pytest.mark.parametrize(("name", "params", "options"), REALS, ids=str)
def test_f32_is_f64_rounded(ars, name, params, options):
    for _ in ars.each_isa():
        wide = ars.fill(name, (7001, WIDTH), *params, **options)
        narrow = ars.fill(name, wide.shape, *params, dtype="f32", **options)
        np.testing.assert_array_equal(narrow, wide.astype("f4"))


@pytest.mark.parametrize("dtype", ["f16", "bf16"])
@pytest.mark.parametrize(
    ("name", "params"), [("normal", (0, 3)), ("uniform", (-1, 3)), ("truncated_normal", (-2, 2))]
)
def test_16_bits_are_f64_rounded_once(ars, name, params, dtype):
    expected = np.array([rounded(x, dtype) for x in ars.fill(name, 30_000, *params).tolist()])
    found = widened(ars.fill(name, 30_000, *params, dtype=dtype))
    inside = expected != params[1] if name == "uniform" else slice(None)
    np.testing.assert_array_equal(found[inside], expected[inside])


@pytest.mark.parametrize(("dtype", "bits"), [("f32", 24), ("f16", 11), ("bf16", 8)])
def test_random_is_cut(ars, dtype, bits):
    wide = ars.fill("random", 30_000)
    spacing = np.maximum(2.0 ** (np.frexp(wide)[1] - bits), 2.0**-24)
    narrow = widened(ars.fill("random", 30_000, dtype=dtype))
    np.testing.assert_array_equal(narrow, np.floor(wide / spacing) * spacing)


@pytest.mark.parametrize(("dtype", "bits"), [("f64", 53), ("f32", 24)])
def test_random_uses_every_bit(ars, dtype, bits):
    whole = (ars.fill("random", 30_000, dtype=dtype) * 2.0**bits).astype("u8")
    assert all(abs((whole >> bit & 1).mean() - 0.5) < 0.015 for bit in range(bits))


@pytest.mark.parametrize(("name", "params", "options"), REALS + OTHERS, ids=str)
def test_a_shorter_draw_starts_a_longer(ars, name, params, options):
    longest = ars.fill(name, (3001, WIDTH), *params, **options)
    for count in (1, 2, 5, 86, 683, 3000):
        shorter = ars.fill(name, (count, WIDTH), *params, **options)
        assert shorter.tobytes() == longest[:count].tobytes()


def test_a_smaller_sample_starts_a_larger_whatever_the_weights(ars):
    weights = 2.0 ** np.random.default_rng(0).uniform(-1000, 1000, 3000)
    everything = distinct(ars, 3000, 3000, weights)
    assert (np.diff(np.log2(weights[everything])) < 64).all()
    for count in (1, 7, 1000):
        assert (distinct(ars, count, 3000, weights) == everything[:count]).all()
