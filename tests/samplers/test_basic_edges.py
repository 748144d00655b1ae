"""Where other libraries' uniforms, normals and integers have gone wrong."""

import numpy as np
import pytest
from scipy import stats

ZEROS, ONES = 0, 2**64 - 1
# An f32 comes from the two words xored, so all-one words need a block that is half ones.
EXTREMES = [ZEROS, ONES, 2**32 - 1]
FLOATS = ["f32", "f64", "f16", "bf16"]
DIGITS = {"f32": 24, "f64": 53, "f16": 11, "bf16": 8}


def reals(library, name, size, *params, dtype, **options):
    values = library.fill(name, size, *params, dtype=dtype, **options)
    if dtype == "bf16":
        values = (values.astype("u4") << 16).view("f4")
    return values.astype("f8")


def on_extreme_blocks(rigged, name, *params, dtype, **options):
    found = []
    for block in EXTREMES:
        rigged.rig(block)
        found.extend(reals(rigged, name, 2, *params, dtype=dtype, **options))
    return np.array(found)


@pytest.mark.parametrize("dtype", FLOATS)
def test_random_never_reaches_1(each_rigged, dtype):
    values = on_extreme_blocks(each_rigged, "random", dtype=dtype)
    unused = each_rigged.engine == "threefry" and dtype in ("f32", "f64")
    assert (values.min(), values.max()) == (0, 1 - 2.0 ** (unused - DIGITS[dtype]))


@pytest.mark.parametrize("dtype", FLOATS)
def test_uniform_stays_below_high(each_rigged, dtype):
    ulp = 2.0 ** (1 - DIGITS[dtype])
    values = on_extreme_blocks(each_rigged, "uniform", 1.0, 2.0, dtype=dtype)
    assert (values.min(), values.max()) == (1, 2 - ulp)
    assert set(on_extreme_blocks(each_rigged, "uniform", 1.0, 1 + ulp, dtype=dtype)) == {1}
    assert on_extreme_blocks(each_rigged, "uniform", -1001.0, -992.0, dtype=dtype).max() < -992


@pytest.mark.parametrize("dtype", ["f32", "f64"])
def test_uniform_replaces_a_zero(rigged, dtype):
    assert on_extreme_blocks(rigged, "uniform", dtype=dtype).min() == 2.0 ** -DIGITS[dtype]


@pytest.mark.parametrize("dtype", ["f16", "bf16"])
def test_16_bits_keep_inside_bounds_that_they_cannot_hold(each_rigged, dtype):
    values = on_extreme_blocks(each_rigged, "uniform", 0.1, 0.3, dtype=dtype)
    assert 0.1 <= values.min() < 0.101
    assert 0.298 < values.max() < 0.3


@pytest.mark.parametrize(
    ("method", "dtype", "reach"),
    [
        ("box-muller", "f32", np.sqrt(2 * np.log(2.0**23))),
        ("box-muller", "f64", np.sqrt(2 * np.log(2.0**52))),
        ("inversion", "f32", stats.norm.isf(2.0**-25)),
        ("inversion", "f64", stats.norm.isf(2.0**-54)),
    ],
)
def test_normals_reach_as_far_as_their_uniforms_allow(rigged, method, dtype, reach):
    values = on_extreme_blocks(rigged, "normal", dtype=dtype, method=method)
    assert np.abs(values).max() == pytest.approx(reach, rel=1e-6 if dtype == "f32" else 1e-14)


@pytest.mark.parametrize("method", [None, "inversion"])
@pytest.mark.parametrize("dtype", FLOATS)
def test_normals_that_overflow_are_the_largest_finite_value(each_rigged, method, dtype):
    scale = {"f64": 1e308, "f16": 6e4}.get(dtype, 3e38)
    values = on_extreme_blocks(each_rigged, "normal", 0.0, scale, dtype=dtype, method=method)
    top = {"f64": 1023, "f16": 15}.get(dtype, 127)
    assert np.abs(values).max() == (2 - 2.0 ** (1 - DIGITS[dtype])) * 2.0**top


def test_bf16_normals_keep_their_tails(each_engine):
    # A value rounds to below -3.5 from half a step past it.
    expected = 10**6 * stats.norm.cdf(-3.5 - 2.0**-7)
    found = (reals(each_engine, "normal", 10**6, dtype="bf16") < -3.5).sum()
    assert abs(found - expected) < 4 * np.sqrt(expected)


@pytest.mark.parametrize("pcg32", [None, (42, 109)])
def test_integers_have_no_modulo_bias(each_engine, pcg32):
    values = each_engine.fill("integers", 10**6, 0, 3_000_000_000, dtype="u32", pcg32=pcg32)
    assert (values < 1_294_967_296).mean() == pytest.approx(0.43166, abs=0.002)


@pytest.mark.parametrize("dtype", ["u8", "i8", "u16", "i16", "u32", "i32", "u64", "i64"])
def test_integers_reach_both_ends_of_a_whole_type(each_rigged, dtype):
    ends = np.iinfo(f"{dtype[0]}{int(dtype[1:]) // 8}")
    for block, end in ((ZEROS, ends.min), (ONES, ends.max)):
        each_rigged.rig(block)
        assert (
            each_rigged.fill("integers", 1, ends.min, ends.max, dtype=dtype, method="endpoint")
            == end
        )
        assert each_rigged.fill("integers", 1, ends.min, float(ends.max + 1), dtype=dtype) == end


def test_integers_reject_just_the_blocks_below_the_threshold(each_rigged):
    span = 2**63 + 1
    threshold = 2**64 % span
    rejected, accepted = (
        rest * pow(span, -1, 2**64) % 2**64 for rest in (threshold - 1, threshold)
    )
    for first, second, used in [
        (accepted, 1, accepted),
        (rejected, 1, 1),
        (ZEROS, rejected, rejected),  # every try fails, and the last has an odd j
    ]:
        each_rigged.rig(first, second)
        assert each_rigged.fill("integers", 1, 0, span, dtype="u64").item() == used * span >> 64


def test_a_rare_event_has_its_own_threshold(each_rigged):
    unused = 11 if each_rigged.engine == "ars" else 12
    steps = int(1e-9 * 2 ** (64 - unused))
    for block, happens in ((steps << unused, True), (steps + 1 << unused, False)):
        each_rigged.rig(block)
        assert each_rigged.fill("bernoulli", 1, 1e-9, dtype="bool") == happens


@pytest.mark.parametrize("p", [0, 1])
def test_certain_events_on_extreme_blocks(each_rigged, p):
    assert set(on_extreme_blocks(each_rigged, "bernoulli", p, dtype="bool")) == {p}
