"""Stochastic rounding, in exact arithmetic, and the lines of tests/known_roundings.tsv."""

import copy
import math
import struct
from fractions import Fraction
from pathlib import Path

from . import ars
from .floats import FORMATS, largest, to_bytes
from .sources import STATE

PATH = Path(__file__).parents[1] / "known_roundings.tsv"
HEADER = (
    "# Written by `python -m tests.reference`. A source rounds all its lines in one call.\n"
    "# source position x f16 bf16\n"
)
NANS = {"f16": 0x7E00, "bf16": 0x7FC0}


def stochastic_round(bits, word, dtype):
    """From the bits of an f32 to those of the type."""
    (x,) = struct.unpack("<f", bits.to_bytes(4, "little"))
    sign = bits >> 31 << 15
    if math.isnan(x):
        return sign | NANS[dtype]
    size = abs(x)
    if math.isfinite(x):
        digits, bottom, _ = FORMATS[dtype]
        spacing = Fraction(2) ** (max(math.frexp(x)[1] - 1, bottom) - digits + 1)
        size = float(math.floor(Fraction(size) / spacing + Fraction(word, 2**32)) * spacing)
    size = size if size <= largest(dtype) else math.inf
    return sign | int.from_bytes(to_bytes(size, dtype), "little")


def inputs():
    """Each side of every edge of the two types, then a value in many of the binades between."""
    edges = (0, 0x800000, 0x33800000, 0x38800000, 0x3F800000, 0x477FE000, 0x7F7F0000, 0x7F800000)
    near = [edge + step for edge in edges for step in (-0x1000, -1, 0, 1, 0x1000, 0x8000)]
    between = [exponent << 23 | exponent * 0x9E3779 % 2**23 for exponent in range(88, 146, 2)]
    sizes = [size for size in near + between if size >= 0]
    return [size | (i % 2) << 31 for i, size in enumerate([*sizes, 0x7FFFFFFF, 0x7FFFFFFF])]


def text():
    lines = []
    for source in (ars.State.seeded(42), STATE):
        at = copy.copy(source).call()
        for i, bits in enumerate(inputs()):
            halves = (f"{stochastic_round(bits, at(i).word(), dtype):04x}" for dtype in NANS)
            lines.append("\t".join((str(source), str(i), f"{bits:08x}", *halves)) + "\n")
    return HEADER + "".join(lines)
