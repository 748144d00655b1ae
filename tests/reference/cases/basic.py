import math

from ..basic import (
    bernoulli,
    bits,
    integers,
    integers_endpoint,
    permutation,
    random,
    uniform,
    uniform_narrowed,
)
from ..floats import LARGEST
from ..known_answers import Case
from ..pcg32 import Pcg32
from ..sources import (
    ACROSS_2_32,
    AT_THE_END,
    HUGE,
    KEY,
    PCG,
    PCG_WITH_SPARE,
    SPARSE,
    STATE,
    THREADED,
    THREADED_FAST,
    WIDE,
    WRAPPING,
)
from ..threefry import Key

LOWS, HIGHS = [[-3.0], [0.1], [1.0]], [1.5, 2.0, 7.3, 1e4, 1.01]
WHOLE_TYPES = {
    "bool": (0, 1),
    **{f"u{width}": (0, 2**width - 1) for width in (8, 16, 32, 64)},
    **{f"i{width}": (-(2 ** (width - 1)), 2 ** (width - 1) - 1) for width in (8, 16, 32, 64)},
}
# Block 0 of this key is 0 in its f32 form, and this generator's first two outputs are 0.
KEY_OF_ZERO = Key(780233)
PCG_OF_ZERO = Pcg32(0, 1)


def on_both_engines(source):
    for dtype in ("u32", "u64"):
        yield Case(bits, source, dtype, 4)
        yield Case(bits, source, dtype, 1001)
        yield Case(bits, source, dtype, HUGE, **ACROSS_2_32)
    for dtype in ("f32", "f64", "f16", "bf16"):
        sampler = uniform if dtype in ("f32", "f64") else uniform_narrowed
        yield Case(random, source, dtype, 4)
        yield Case(random, source, dtype, 3001)
        yield Case(sampler, source, dtype, (2, 3))
        yield Case(sampler, source, dtype, 1001, low=-0.1, high=2.3)
        yield Case(sampler, source, dtype, 3, low=2.5, high=2.5)
        yield Case(sampler, source, dtype, (2, 2), low=[[0.0], [-0.0]], high=[0.0, -0.0])
        yield Case(sampler, source, dtype, (20, 3, 5), low=LOWS, high=HIGHS)
    yield Case(random, source, "f64", HUGE, **AT_THE_END)
    yield Case(random, source, "f32", ())
    yield Case(random, source, "f32", (3, 0))
    yield Case(uniform, source, "f32", 8, low=1.0, high=1 + 2.0**-23)
    yield Case(uniform, source, "f64", 8, low=1.0, high=math.nextafter(1, 2))
    yield Case(uniform, source, "f32", 8, low=-1e-44, high=1e-44)
    yield Case(uniform, source, "f64", 8, low=-1e-320, high=0.0)
    yield Case(uniform, source, "f64", 4, low=-LARGEST / 2, high=LARGEST / 2)
    yield Case(uniform_narrowed, source, "f16", 101, low=-1e5, high=1e5)
    yield Case(uniform_narrowed, source, "f16", 101, low=-2e-7, high=2e-7)
    yield Case(integers, source, "i64", 6, low=1, high=7)
    yield Case(integers, source, "i64", 3, low=-5, high=-4)
    yield Case(integers, source, "u32", 1001, high=3_000_000_000)
    yield Case(integers, source, "i32", (50, 2, 3), low=[[-9], [0]], high=[1, 1000, 2**31])
    yield Case(integers_endpoint, source, "i16", (50, 3), low=[-300, 0, 9], high=9)
    for dtype, (least, most) in WHOLE_TYPES.items():
        yield Case(integers, source, dtype, 301, low=max(least, -40), high=min(most + 1, 61))
        if most - least < 2**32 or not isinstance(source, Pcg32):
            yield Case(integers_endpoint, source, dtype, 301, low=least, high=most)
    yield Case(bernoulli, source, "bool", 8)
    yield Case(bernoulli, source, "i32", 1001, p=0.3)
    yield Case(bernoulli, source, "bool", (100, 4), p=[0.0, 1e-9, 0.7, 1.0])
    for dtype, size in (("i64", 0), ("i64", 1), ("i64", 8), ("u8", 256), ("i32", 3001)):
        yield Case(permutation, source, dtype, size)
    yield Case(bernoulli, source, "bool", THREADED, p=0.3, **SPARSE)


CASES = [
    *on_both_engines(STATE),
    *on_both_engines(PCG),
    *(Case(bits, source, "u64", 3) for source in (WIDE, WRAPPING, KEY, PCG_WITH_SPARE)),
    *(Case(uniform, source, "f32", 2) for source in (KEY_OF_ZERO, PCG_OF_ZERO)),
    Case(uniform, PCG_OF_ZERO, "f64", 2),
    Case(random, KEY, "f32", 4),
    Case(random, KEY, "f64", 4),
    Case(permutation, KEY, "i64", 8),
    Case(permutation, PCG_WITH_SPARE, "i64", 8),
    Case(random, STATE, "f32", 2**32, start=2**31 - 8, stop=2**31 + 8),
    Case(uniform, STATE, "f64", (2**40, 3, 5), low=LOWS, high=HIGHS, **ACROSS_2_32),
    # Nearly half of these blocks are rejected.
    Case(integers, STATE, "u64", 1001, high=2**63 + 1),
    Case(integers, KEY, "u64", HUGE, high=2**63 + 1, **ACROSS_2_32),
    Case(integers, STATE, "u64", (100, 3), high=[2**63 + 1, 10, 2**64 - 1]),
    Case(integers, STATE, "u64", 4, high=2.0**64),
    Case(integers, STATE, "i64", 301, low=-(2**63), high=2**62),
    Case(integers, STATE, "i64", 301, low=-(2**40), high=2**52 + 1),
    Case(integers, PCG, "i64", 301, low=-(2**62), high=-(2**62) + 2**31 + 1),
    Case(integers, PCG, "i32", 20_001, high=1000),
    Case(integers_endpoint, PCG, "i64", 6, low=1, high=6),
    Case(random, STATE, "f32", THREADED, **SPARSE),
    Case(uniform, WIDE, "f64", (THREADED // 15 + 1, 3, 5), low=LOWS, high=HIGHS, **SPARSE),
    Case(integers, STATE, "i32", THREADED, high=1000, **SPARSE),
    Case(bits, PCG, "u32", THREADED_FAST, **SPARSE),
]
