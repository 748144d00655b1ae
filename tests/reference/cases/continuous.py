import inspect
import math

from .. import continuous, gamma
from ..floats import LARGEST
from ..known_answers import Case
from ..pcg32 import Pcg32
from ..sources import (
    ACROSS_2_32,
    HUGE,
    KEY,
    PCG,
    PCG_WITH_SPARE,
    SPARSE,
    STATE,
    THREADED,
    THREADED_SLOW,
    WIDE,
)

TINY, INF = 5e-324, math.inf
SCALES = [(2.5,), (0.0,), (-0.0,), (TINY,), (LARGEST,)]
PLACES = [(-1.5, 2.5), (3.0, 0.0), (-0.0, -0.0), (0.0, TINY), (-LARGEST, LARGEST)]
SHAPES = [(x,) for x in (5.0, 0.3, 1.0, 1 - 2.0**-53, 2.0, 1e-3, TINY, 2.0**33, 1e30, LARGEST)]
SHAPE_PAIRS = [
    *((2.0, 5.0), (0.5, 0.5), (0.3, 4.0), (4.0, 0.3), (1e-3, 2e-3), (TINY, 3 * TINY)),
    *((TINY, 1.0), (1.0, 2.0), (LARGEST, LARGEST), (LARGEST, 1e-3), (1e-3, LARGEST)),
]
INTERVALS = [
    *((-2.0, 2.0), (-1.0, 1.0), (0.5, 1.5), (0.5, 1.6), (-0.25, 2.0), (-0.26, 2.0), (-3.0, -1.0)),
    *((-INF, INF), (0.0, INF), (-INF, -40.0), (8.0, 8.0), (1.0, 1 + 2.0**-50), (-0.0, 0.0)),
]
# For each sampler, an ordinary row of parameters and then its edges.
ROWS = {
    continuous.exponential: SCALES,
    gamma.gamma: [
        *((shape, 2.5) for (shape,) in SHAPES),
        *((0.0, 1.0), (-0.0, 1.0), (2.0, -0.0), (1e-3, LARGEST), (0.9, LARGEST)),
    ],
    gamma.loggamma: SHAPES,
    gamma.beta: SHAPE_PAIRS,
    gamma.chisquare: SHAPES,
    gamma.standard_t: SHAPES,
    gamma.f: SHAPE_PAIRS,
    continuous.lognormal: [*PLACES, (0.0, 700.0)],
    continuous.truncated_normal: INTERVALS,
    continuous.cauchy: PLACES,
    continuous.laplace: PLACES,
    continuous.logistic: PLACES,
    continuous.gumbel: PLACES,
    continuous.weibull: [(1.5, 2.5), (1e-3, LARGEST), (1e-3, TINY), (TINY, -0.0), (LARGEST, 1.0)],
    continuous.pareto: SHAPES,
    continuous.rayleigh: SCALES,
    continuous.triangular: [
        *((-1.0, 0.5, 4.0), (0.1, 0.1, 0.7), (0.1, 0.7, 0.7), (2.0, 2.0, 2.0), (-0.0, 0.0, 0.0)),
        *((-LARGEST, 1e308, LARGEST), (0.0, TINY, 9 * TINY)),
    ],
    continuous.wald: [(1.5, 2.5), (1e10, 1e-10), (LARGEST, TINY), (TINY, LARGEST), (1e308, 1e308)],
    continuous.vonmises: [
        *((0.5, 4.0), (0.0, 0.0), (-0.0, TINY), (math.pi, 1.0), (-3.0, 0.5)),
        *((-1e9, 1e8), (7.0, 1e20), (0.0, LARGEST)),
    ],
}


def named(sampler, values):
    return dict(zip(list(inspect.signature(sampler.function).parameters)[1:], values, strict=False))


def as_arrays(sampler, rows):
    return named(sampler, map(list, zip(*rows, strict=True)))


def of_sampler(sampler, rows):
    ordinary, arrays = named(sampler, rows[0]), as_arrays(sampler, rows)
    yield Case(sampler, STATE, "f64", 4, **ordinary)
    yield Case(sampler, STATE, "f32", 4, **ordinary)
    yield Case(sampler, KEY, "f64", HUGE, **ordinary, **ACROSS_2_32)
    yield from (Case(sampler, STATE, "f64", 41, **named(sampler, row)) for row in rows[1:])
    yield Case(sampler, WIDE, "f64", (50, len(rows)), **arrays)
    yield Case(sampler, WIDE, "f32", (20, len(rows)), **arrays)


def with_defaults(sampler, **required):
    return Case(sampler, STATE, "f64", 2, **required)


def exponentials_of_pcg32():
    sampler = continuous.exponential
    for dtype in ("f64", "f32"):
        yield Case(sampler, PCG, dtype, 4)
        yield Case(sampler, PCG_WITH_SPARE, dtype, (61, 5), **as_arrays(sampler, SCALES))
    yield Case(sampler, Pcg32(0, 1), "f64", 2)  # its first uniform is 0
    yield Case(sampler, PCG, "f64", THREADED, scale=2.5, **SPARSE)


def truncated_normals():
    sampler = continuous.truncated_normal
    for dtype in ("f16", "bf16"):
        yield Case(sampler, STATE, dtype, 301, lower=-0.1, upper=0.3)
        yield Case(sampler, STATE, dtype, (20, len(INTERVALS)), **as_arrays(sampler, INTERVALS))
    for lower in (1e7, 1e200, LARGEST):
        yield Case(sampler, STATE, "f64", 41, lower=lower, upper=INF)
    yield Case(sampler, STATE, "f64", 41, lower=-1e-300, upper=9 * TINY)
    yield Case(sampler, STATE, "f32", THREADED_SLOW, lower=-1.0, upper=3.0, **SPARSE)


CASES = [
    *(case for sampler, rows in ROWS.items() for case in of_sampler(sampler, rows)),
    *map(with_defaults, (continuous.exponential, continuous.rayleigh, continuous.lognormal)),
    *map(with_defaults, (continuous.cauchy, continuous.laplace)),
    *map(with_defaults, (continuous.logistic, continuous.gumbel)),
    with_defaults(gamma.gamma, shape=2.0),
    with_defaults(continuous.weibull, a=2.0),
    *exponentials_of_pcg32(),
    *truncated_normals(),
    Case(gamma.gamma, STATE, "f64", 3001, shape=1.01),
    # Some uniform here starts with twelve zero bits, so the squeeze needs its second block.
    Case(gamma.gamma, STATE, "f64", 5001, shape=1e30),
    Case(gamma.gamma, STATE, "f32", THREADED_SLOW, shape=0.3, **SPARSE),
]
