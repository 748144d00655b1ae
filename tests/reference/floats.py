"""IEEE 754 arithmetic where Python's differs, and rounding to the output types."""

import math
import struct
import sys

# Significand bits, and the exponents of the smallest and the largest normal value.
FORMATS = {
    "f64": (53, -1022, 1023),
    "f32": (24, -126, 127),
    "f16": (11, -14, 15),
    "bf16": (8, -126, 127),
}
LARGEST = sys.float_info.max


def divide(a, b):
    """a / b. Python raises on a zero b; its + - * already overflow to infinity."""
    if b != 0:
        return a / b
    return a * math.copysign(math.inf, b)


def sqrt(x):
    return math.sqrt(x) if x >= 0 else math.nan


def floor(x):
    """As C's: a float, which may be infinite and keeps the sign of a zero."""
    return math.copysign(math.floor(x), x) if math.isfinite(x) else x


def clamp(x, lower, upper):
    return lower if x < lower else upper if x > upper else x


def bits_of(x):
    return int.from_bytes(struct.pack("<d", x), "little")


def from_bits(bits):
    return struct.unpack("<d", bits.to_bytes(8, "little"))[0]


def largest(dtype):
    digits, _, top = FORMATS[dtype]
    return math.ldexp(2 - math.ldexp(1, 1 - digits), top)


def rounded(x, dtype, to_integer=round):
    """x in the type: the nearest with ties to even, or as math.floor or math.ceil directs."""
    if dtype == "f64" or not math.isfinite(x):
        return x
    digits, bottom, top = FORMATS[dtype]
    spacing = math.ldexp(1, max(math.frexp(x)[1] - 1, bottom) - digits + 1)
    size = abs(to_integer(x / spacing) * spacing)
    return math.copysign(size if size < math.ldexp(1, top + 1) else math.inf, x)


def f32(x):
    """Applied to one + - * / or sqrt of f32 values, this gives the f32 operation's result."""
    return rounded(x, "f32")


def below(x, dtype):
    """The largest value of the type that is less than x."""
    return rounded(math.nextafter(x, -math.inf), dtype, math.floor)


def computing_type(dtype):
    return "f64" if dtype == "f64" else "f32"


def to_output(x, dtype, lower=-LARGEST, upper=LARGEST, *, by_f32=True):
    """Clamps x to the type's finite values from lower to upper, then rounds it."""
    if math.isnan(x):
        raise ArithmeticError("a sampler gave NaN")
    limit = largest(dtype)
    lower = rounded(max(lower, -limit), dtype, math.ceil)
    upper = rounded(min(upper, limit), dtype, math.floor)
    x = clamp(x, lower, upper)
    return rounded(rounded(x, computing_type(dtype)) if by_f32 else x, dtype)


def to_bytes(value, dtype):
    """Little-endian. The value must already be one of the type's."""
    if dtype == "bf16":
        return struct.pack("<f", value)[2:]
    if dtype in FORMATS:
        return struct.pack({"f64": "<d", "f32": "<f", "f16": "<e"}[dtype], value)
    size = 1 if dtype == "bool" else int(dtype[1:]) // 8
    return int(value).to_bytes(size, "little", signed=dtype[0] == "i")
