"""The normal: Box-Muller, inversion and the ziggurat."""

import copy
import math

from . import ars, elementary
from .basic import outputs_by_width, typed_unit
from .draws import Sampler
from .floats import computing_type, rounded
from .pcg32 import Next, Pcg32
from .threefry import Key, Position
from .variates import standard_normal


def sine_and_cosine(first, second):
    pair = elementary.box_muller_f64 if first.dtype == "f64" else elementary.box_muller_f32
    return pair(typed_unit(first), typed_unit(second))


def by_halves(draw):
    keys = draw.source.fresh_key(), draw.source.fresh_key()
    half = (draw.length + 1) // 2
    return [
        sine_and_cosine(*(Position(key, i % half, draw.dtype) for key in keys))[i // half]
        for i in draw.positions
    ]


def real_type_of(draw):
    return "f64" if isinstance(draw.source, ars.State) else computing_type(draw.dtype)


def by_ziggurat(draw):
    at = draw.source.call()
    return [standard_normal(at(i), 0) for i in draw.positions]


def by_inversion(draw):
    real = real_type_of(draw)
    erfinv = elementary.erfinv if real == "f64" else elementary.erfinv_f32
    above_minus_one = -1 + (2.0**-53 if real == "f64" else 2.0**-24)
    at = draw.source.call()
    units = [typed_unit(at(i, draw.dtype)) for i in draw.positions]
    xs = [rounded(2 * u + above_minus_one, real) for u in units]
    return [rounded(rounded(math.sqrt(2), real) * erfinv(x), real) for x in xs]


def next_pairs(draw, count):
    """Moves PCG32 past the pairs that `count` values need. Gives value i of them as a function."""
    start = copy.copy(draw.source)
    outputs = 2 * outputs_by_width(draw.dtype)
    draw.source.advance((count + 1) // 2 * outputs)

    def value(i):
        at = Next(copy.copy(start), draw.dtype)
        at.rng.advance(i // 2 * outputs)
        sine, cosine = sine_and_cosine(at, at)
        return sine if i % 2 else cosine

    return value


def by_pairs(draw):
    return list(map(next_pairs(draw, draw.length), draw.positions))


def by_pairs_with_spare(draw):
    rng = draw.source
    if draw.length == 0:
        return []
    kept = [] if rng.spare is None else [rng.spare]
    count = draw.length - len(kept)
    value = next_pairs(draw, count)
    rng.spare = value(count) if count % 2 else None
    return [kept[0] if i < len(kept) else value(i - len(kept)) for i in draw.positions]


def by_default_method(draw):
    if isinstance(draw.source, ars.State):
        return by_ziggurat(draw)
    if isinstance(draw.source, Pcg32):
        return by_pairs_with_spare(draw) if draw.dtype == "f64" else by_pairs(draw)
    return by_inversion(draw) if isinstance(draw.source, Key) else by_halves(draw)


def scaled(z, real, loc=0.0, scale=1.0):
    product = rounded(z * rounded(float(scale), real), real)
    return rounded(product + rounded(float(loc), real), real)


def normal_by(method, standard):
    def values(draw):
        real = real_type_of(draw)
        zs = zip(draw.positions, standard(draw), strict=True)
        return [draw.output(scaled(z, real, **draw.params_at(i))) for i, z in zs]

    return Sampler("normal", method, standard, values)


normal = normal_by(None, by_default_method)
normal_inversion = normal_by("inversion", by_inversion)
normal_ziggurat = normal_by("ziggurat", by_ziggurat)
normal_box_muller = normal_by("box-muller", by_default_method)  # on ThreeFry's states and PCG32
normal_pairs = normal_by("pairs", by_pairs)
