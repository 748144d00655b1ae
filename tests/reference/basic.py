"""Bits, uniforms, integers and permutations, on every engine."""

import math

from .ars import is_ars
from .draws import elementwise, operation
from .floats import below, computing_type, rounded
from .pcg32 import Next, Pcg32
from .threefry import Position


def outputs_by_width(dtype):
    return 2 if dtype.endswith("64") else 1


def real_type(at):
    """The type in which uniforms and normals are computed."""
    return "f64" if is_ars(at) else computing_type(at.dtype)


def typed_unit(at):
    return at.random() if real_type(at) == "f64" else at.unit_f32()


def half_open(low=0.0, high=1.0):
    return low, math.nextafter(high, -math.inf) if low < high else high


@elementwise(outputs=outputs_by_width)
def bits(at):
    return at.block() if at.dtype == "u64" else at.word()


@elementwise(outputs=outputs_by_width, bounds=half_open)
def random(at):
    if is_ars(at) and at.dtype != "f64":
        return rounded(math.floor(at.random() * 2**24) * 2.0**-24, at.dtype, math.floor)
    return typed_unit(at)


@elementwise(outputs=outputs_by_width)
def uniform(at, low=0.0, high=1.0):
    real = real_type(at)
    u = typed_unit(at)
    if u == 0 and type(at) is Position:
        u = 2.0**-53 if real == "f64" else 2.0**-24
    low, high = rounded(low, real), rounded(high, real)
    x = rounded(rounded(u * rounded(high - low, real), real) + low, real)
    return below(high, real) if low < high <= x else x


@elementwise("uniform", outputs=outputs_by_width, bounds=half_open)
def uniform_narrowed(at, low=0.0, high=1.0):
    """For a type that is narrower than the one computed in: it keeps to the bounds as given."""
    assert at.dtype != real_type(at) or at.dtype == "f64"
    return uniform(at, low, high)


@elementwise(number=int, outputs=lambda dtype: None)
def integers(at, high, low=0):
    return low + at.below(high - low)


@elementwise("integers", "endpoint", number=int, outputs=lambda dtype: None)
def integers_endpoint(at, high, low=0):
    return integers(at, high + 1, low)


@elementwise()
def bernoulli(at, p=0.5):
    return at.random() < p


@operation()
def permutation(draw):
    items = list(range(draw.length))
    at = None if isinstance(draw.source, Pcg32) else draw.source.call()
    for i in reversed(range(1, len(items))):
        other = (Next(draw.source) if at is None else at(i)).below(i + 1)
        items[i], items[other] = items[other], items[i]
    return items
