"""The quick steps on chosen blocks: each side of every threshold, in every lane of a turn."""

from dataclasses import dataclass

import numpy as np
import pytest
from reference import basic, discrete
from reference.ars import Position

ONES = 2**64 - 1
SECOND = 0x9E3779B97F4A7C15  # every odd block
# Across the bits that a step looks at, and its margin.
OFFSETS = [
    0,
    *(sign * n for n in (1, 2**12, 2**32, 2**33, 2**34, 2**35, 2**36) for sign in (1, -1)),
]


@dataclass(frozen=True)
class Rigged(Position):
    first: int = 0

    def block(self, j=0):
        return SECOND if (self.first_j + j) % 2 else self.first

    def word(self, j=0):
        return self.first >> (0 if j else 32) & 0xFFFFFFFF


def value_of(sampler, params, block):
    return sampler.function(Rigged(0, 0, first=block), *params)


def near(blocks):
    return [b + offset for b in blocks for offset in OFFSETS if 0 <= b + offset <= ONES]


def check(library, name, params, blocks, expected, dtype="i64"):
    """An odd number of blocks, 64 times over, puts each in every lane."""
    keep = len(blocks) - 1 | 1
    blocks, expected = (blocks * 2)[:keep], (expected * 2)[:keep]
    library.rig(0, SECOND)
    with library.rigged_by_position([[block] for block in blocks]):
        for isa in library.each_isa():
            found = library.fill(name, 64 * keep, *params, dtype=dtype)
            np.testing.assert_array_equal(found, np.array(expected * 64).astype(found.dtype), isa)


def check_alone(library, name, params, block, expected, dtype):
    """For a step that doubts all of a block's neighbours with it: the block alone in each lane,
    among others that raise no doubt."""
    plain = 0x5DEECE66D1234567
    for lane in range(64):
        blocks = [block if i == lane else plain for i in range(64)]
        library.rig(0, SECOND)
        with library.rigged_by_position([[b] for b in blocks]):
            for isa in library.each_isa():
                found = library.fill(name, 64, *params, dtype=dtype)
                assert found[lane] == expected, (isa, lane)


def steps_of(count_at):
    """The first block of each run that has one count, of which there are at most 129."""
    starts = [0]
    while count_at(starts[-1]) != count_at(ONES):
        low, high, count = starts[-1], ONES, count_at(starts[-1])
        while high - low > 1:
            middle = (low + high) // 2
            low, high = (middle, high) if count_at(middle) == count else (low, middle)
        starts.append(high)
    return starts


SEARCHES = [
    *[("poisson", rate) for rate in (0.0, 1e-9, 0.1, 3.0, 11.0, 31.9)],
    *[("binomial", *p) for p in ((20.0, 0.3), (100.0, 0.9), (63.0, 0.5), (2.0, 0.5), (7.0, 1.0))],
    *[("binomial", *p) for p in ((2.0**52, 1 - 2.0**-50), (1.0, 0.7), (1.0, 1.0), (1.0, 0.0))],
    *[("hypergeometric", *p) for p in ((15.0, 20.0, 5.0), (20.0, 15.0, 5.0), (20.0, 15.0, 30.0))],
    ("hypergeometric", 15.0, 20.0, 30.0),
]


@pytest.mark.parametrize("case", SEARCHES, ids=str)
def test_each_side_of_every_count(rigged_ars, case):
    name, *params = case
    sampler = getattr(discrete, name)
    blocks = near([*steps_of(lambda block: value_of(sampler, params, block)), ONES])
    check(rigged_ars, name, params, blocks, [value_of(sampler, params, b) for b in blocks])


@pytest.mark.parametrize("dtype", ["bool", "i16", "f32", "i64"])
@pytest.mark.parametrize("p", [0.0, 2.0**-40, 0.3, 1 - 2.0**-40, 1.0])
def test_each_side_of_a_coins_odds(rigged_ars, p, dtype):
    edge = min(int(p * 2**53) << 11, ONES)
    for block in near([edge]):
        expected = value_of(basic.bernoulli, [p], block)
        check(rigged_ars, "bernoulli", [p], [block], [expected], dtype)
    if edge % 2**32:
        check_alone(rigged_ars, "bernoulli", [p], edge - 1, True, dtype)


@pytest.mark.parametrize(
    ("low", "high", "dtype"),
    [
        (1, 7, "u8"),
        (-500, 500, "i16"),
        (-5, 2**31 - 9, "i32"),
        (0, 2**32 - 5, "u32"),
        (-(2**40), 1000 - 2**40, "i64"),
    ],
)
def test_each_side_of_an_integers_rejection(rigged_ars, low, high, dtype):
    span = high - low
    firsts = [-(-value * 2**64 // span) for value in (0, 1, span // 3, span - 1)]
    for block in near(firsts):
        expected = value_of(basic.integers, [high, low], block)
        check(rigged_ars, "integers", [low, high], [block], [expected], dtype)
    retried = low + (SECOND * span >> 64)
    check_alone(rigged_ars, "integers", [low, high], 0, retried, dtype)


@pytest.mark.parametrize("dtype", ["f32", "f64"])
@pytest.mark.parametrize(("low", "high"), [(-1.0, 3.0), (0.7, 0.9), (100.1, 100.7), (2.0, 2.0)])
def test_uniforms_keep_to_their_bounds(rigged_ars, low, high, dtype):
    real = np.dtype(f"float{dtype[1:]}").type
    below, above = real(-np.inf), real(np.inf)
    least = real(low) if float(real(low)) >= low else np.nextafter(real(low), above)
    most = (
        real(high) if float(real(high)) < high or low == high else np.nextafter(real(high), below)
    )
    blocks = near([0, 2**62, ONES])
    exact = [(block >> 11) * 2.0**-53 * (high - low) + low for block in blocks]
    check(
        rigged_ars, "uniform", [low, high], blocks, list(np.clip(real(exact), least, most)), dtype
    )
