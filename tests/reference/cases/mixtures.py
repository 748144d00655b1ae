"""The power law, the mixtures and the urn of many colours, on both engines that have them."""

import math

from ..continuous import power
from ..floats import LARGEST
from ..known_answers import Case
from ..mixtures import logseries, noncentral_chisquare, noncentral_f
from ..sources import ACROSS_2_32, HUGE, KEY, STATE, THREADED_SLOW
from ..vectors import multivariate_hypergeometric
from . import ars
from .continuous import INF, SHAPES, TINY, as_arrays, named
from .discrete import MOST
from .vectors import LONG, WEIGHTS

# For each sampler, an ordinary row of parameters and then its edges.
ROWS = {
    power: [*SHAPES, (INF,)],
    noncentral_chisquare: [
        *((3.0, 2.0), (3.0, 0.0), (1.0, 1.0), (0.5, 3.0), (1e-3, 0.5), (TINY, 2.0), (2.0, -0.0)),
        *((2.0**34, 1e30), (5.0, LARGEST), (LARGEST, LARGEST)),
    ],
    noncentral_f: [
        *((5.0, 10.0, 3.0), (5.0, 10.0, 0.0), (1.0, 2.0, 1.0), (0.5, 4.0, 2.0), (4.0, 0.5, 2.0)),
        *((1e-3, 2e-3, 1.0), (1e-300, 9.0, 2.0), (TINY, 3 * TINY, 1.0), (TINY, 9.0, 1.0)),
        *((LARGEST, LARGEST, LARGEST), (INF, 7.0, LARGEST), (3.0, INF, 4.0)),
    ],
    logseries: [
        *((0.9,), (0.0,), (-0.0,), (TINY,), (0.1,), (0.3,), (0.5,)),
        *((1 - 2.0**-30,), (math.nextafter(1, 0),)),
    ],
}
URNS = [[16, 8, 4], [0, 6, 0], [2**52, 2**51, 2**51 - 1], [3, 0, 10**9]]


def elementwise(sampler, rows, state, other):
    dtype = "i64" if sampler is logseries else "f64"
    ordinary = named(sampler, rows[0])
    yield Case(sampler, state, dtype, 4, **ordinary)
    yield Case(sampler, other, dtype, HUGE, **ordinary, **ACROSS_2_32)
    yield Case(sampler, other, dtype, (40, len(rows)), **as_arrays(sampler, rows))
    if sampler is logseries:  # where most values are 1, the others are packed
        yield from (Case(sampler, state, dtype, 601, p=p) for p in (0.0, 0.1, 0.3))
        yield Case(sampler, state, dtype, (200, 3), p=[0.0, 0.2, 0.3])
    else:
        yield Case(sampler, state, "f32", 301, **named(sampler, rows[3]))


def urns(state, other):
    def case(source, size, **params):
        return Case(multivariate_hypergeometric, source, "i64", size, **params)

    yield case(state, (2, 3), nsample=6, colors=URNS[0])
    yield case(state, (2, 1), nsample=5, colors=[7])
    yield case(other, (30, 4, 3), nsample=[[20], [6], [MOST // 2], [10**9]], colors=URNS)
    yield case(other, (3, 300), nsample=[[0], [20], [sum(WEIGHTS)]], colors=WEIGHTS)
    yield case(state, (2, LONG), nsample=9000, colors=WEIGHTS * 7, start=137, stop=LONG + 431)
    yield case(state, (2**40, 3), nsample=200, colors=[100, 200, 300], **ACROSS_2_32)
    yield case(state, (THREADED_SLOW // 3 + 200, 3), nsample=20, colors=URNS[0], step=4999)


def on_engine(state, other):
    for sampler, rows in ROWS.items():
        yield from elementwise(sampler, rows, state, other)
    yield from urns(state, other)


CASES = [*on_engine(STATE, KEY), *on_engine(ars.STATE, ars.WIDE)]
