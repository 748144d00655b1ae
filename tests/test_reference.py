"""The reference gives the published values, and the committed file is what it writes."""

import math
import random
import struct

import pytest
from reference import ars, floats, functions, known_answers, rounding
from reference.cases import published
from reference.pcg32 import Pcg32


@pytest.mark.parametrize("family", known_answers.families())
def test_the_committed_section_is_what_the_reference_writes(family):
    written = known_answers.section(family).splitlines()
    assert known_answers.committed_sections()[family].splitlines() == written


def test_the_file_holds_nothing_else():
    sections = known_answers.committed_sections()
    assert sorted(sections) == known_answers.families()
    assert known_answers.PATH.read_text(encoding="ascii") == known_answers.text_of(sections)


def test_the_committed_roundings_are_what_the_reference_writes():
    assert rounding.PATH.read_text(encoding="ascii") == rounding.text()


def test_the_committed_functions_are_what_the_reference_writes():
    assert functions.PATH.read_text(encoding="ascii") == functions.text()


@pytest.mark.parametrize(("case", "expected", "allowed"), published.ROWS)
def test_published_values(case, expected, allowed):
    values, after = case.run()
    if isinstance(expected, list):
        for got, wanted in zip(values, expected, strict=True):
            assert abs(got - wanted) <= allowed(wanted)
    else:
        assert after == expected


# From Random123's tests/old_kat_vectors: the 32-bit words of the counter, the key and the output.
@pytest.mark.parametrize(
    ("inputs", "output"),
    [
        ("1 0 0 0 1 0 0 0", "3523162b dc14d20c 79184077 72184193"),
        ("0 80 0 0 0 ff00 0 0", "cf80a449 81a472b2 3f02b902 5331a873"),
        ("0 0 0 80 0 0 0 ff00", "49072a40 c08d2519 c6055bc6 92577eda"),
        ("886a3f24 d308a385 2e8a1913 44737003 100 0 0 0", "16f12765 03364a45 2ad9d46e a3e9a74c"),
        (
            "e6212845 7713d038 cf6654be 6c0ce934 0 0 0 80000000",
            "394a7bc3 4d049c56 b0e3d5a5 dcb070b5",
        ),
    ],
)
def test_ars_gives_random123s_answers(inputs, output):
    words = [int(word, 16) for word in f"{inputs} {output}".split()]
    halves = struct.unpack("<6Q", struct.pack("<12I", *words))
    assert ars.cipher(key=halves[2:4], counter=halves[:2]) == halves[4:]


@pytest.mark.parametrize(("dtype", "code", "exponents"), [("f32", "f", 160), ("f16", "e", 30)])
def test_rounding_agrees_with_struct(dtype, code, exponents):
    rng = random.Random(1)
    for _ in range(20_000):
        digits = rng.choice([12, 25, 53])  # the first two make many ties
        x = math.ldexp(rng.randrange(-(2**digits), 2**digits), rng.randint(-exponents, 15) - digits)
        assert floats.rounded(x, dtype) == struct.unpack(code, struct.pack(code, x))[0]
        assert floats.rounded(x, dtype, math.floor) <= x <= floats.rounded(x, dtype, math.ceil)


def test_the_closed_form_of_advance_equals_stepping():
    stepped = Pcg32.seeded(3)
    for outputs in range(100):
        jumped = Pcg32.seeded(3)
        jumped.advance(outputs)
        assert jumped == stepped
        jumped.advance(-outputs)
        assert jumped == Pcg32.seeded(3)
        stepped.output()
