"""What networks are made of: scaled truncated normals, and masks as floats."""

import math

from .. import basic, continuous
from ..floats import LARGEST
from ..known_answers import Case
from ..sources import PCG, STATE
from .ars import STATE as ARS

FLOATS = ("f64", "f32", "f16", "bf16")


def truncated_normals(source):
    def case(dtype, size, lower, upper, loc, scale):
        params = {"lower": lower, "upper": upper, "loc": loc, "scale": scale}
        return Case(continuous.truncated_normal, source, dtype, size, **params)

    for dtype in FLOATS:
        yield case(dtype, 301, -2.0, 2.0, 0.0, 0.02)
        yield case(dtype, (50, 3), -0.25, [0.5, 3.0, math.inf], [1.0, -0.3, 7.0], [0.1, 1e5, 0.0])
    yield case("f64", 41, -math.inf, math.inf, LARGEST, LARGEST)
    yield case("f64", 2, -0.0, -0.0, 0.0, 1.0)


CASES = [
    *truncated_normals(ARS),
    *truncated_normals(STATE),
    *(Case(basic.bernoulli, rng, dtype, 301, p=0.3) for rng in (ARS, PCG) for dtype in FLOATS),
]
