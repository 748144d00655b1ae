"""The lines of tests/known_functions.tsv: quantiles, pow and lgamma."""

import math
from itertools import product
from pathlib import Path

from . import quantiles, special
from .floats import bits_of

PATH = Path(__file__).parents[1] / "known_functions.tsv"
HEADER = (
    "# Written by `python -m tests.reference`; tests/README.md describes the format.\n"
    "# name arguments value\n"
)
INF = math.inf
SHARES = [0, 5e-324, 1e-100, 3e-7, 0.02, 0.25, 0.5, 0.61, 0.97, 1 - 1e-5, 1 - 2**-53, 1]
PARAMS = {
    "normal": [(0, 1), (-3, 0.1), (2, 0)],
    "lognormal": [(0, 1), (10, 30)],
    "truncated_normal": [
        *[(-2, 2, 0, 1), (0, INF, 1, 3), (-INF, -0.3, 0, 1), (40, 41, 0, 1)],
        *[(-1e200, -1e3, 0, 1), (1e-9, 2e-9, 0, 1), (-INF, INF, 0, 1), (1, 1, 0, 1)],
    ],
    "exponential": [(2.5,), (0,)],
    "weibull": [(1.5, 2), (0.02, 1)],
    "gamma": [
        (0, 1),
        (1e-6, 1),
        (0.05, 1),
        (0.99, 3),
        (2, 1),
        (30, 1),
        (64, 1),
        (300, 1),
        (1e15, 1),
    ],
    "chisquare": [(1,), (7,)],
    "beta": [
        *[(2, 5), (0.5, 0.5), (0.3, 0.01), (40.5, 0.7), (80, 200), (1e4, 300)],
        *[(1e-6, 1e15), (1e15, 1e15)],
    ],
    "standard_t": [(0.1,), (1,), (4.5,), (1000,), (INF,)],
    "poisson": [(0,), (1e-17,), (3,), (64,), (65,), (1000.5,), (1e15,)],
    "binomial": [
        *[(0, 0.5), (2, 0.5), (9, 0), (9, 1), (20, 0.3), (30, 1 - 1e-9), (1000, 0.8)],
        *[(1e12, 1e-11), (2**53 - 1, 0.3)],
    ],
    "negative_binomial": [(0, 0.5), (3, 1), (5, 0.3), (0.4, 0.001), (2e-4, 3e-6), (1e9, 0.9)],
}
UNBOUNDED = ("poisson", "negative_binomial")
EDGES = [0.0, -0.0, 1, -1, 0.5, -2, 3, INF, -INF, math.nan]
POWERS = [
    *product(EDGES, EDGES),
    *[(10, 22), (2, -1074), (2, 1024), (5e-324, 0.5), (1 + 2**-52, 2**61), (0.999, 7e5)],
    *[(-1.5, 1001), (-7, 2**53), (1.41, 2000.5), (1e300, -1.01), (7.3, 0.1)],
]
LOG_GAMMAS = [
    *EDGES,
    *[5e-324, 1e-9, 0.999, 1.46, 2, 2.001, 4.9, 5, 5.1, 171.5, 1e15, 2e305, 1e308],
    *[-1e-20, -0.5, -2.457, -100.25, -(2**51) - 0.5, -(2**60)],
]


def line(name, function, arguments):
    reals = [float(x) for x in arguments]
    value = function(*reals)
    bits = value if isinstance(value, int) else 0x7FF8 << 48 if value != value else bits_of(value)
    return f"{name}\t{','.join(f'{bits_of(x):016x}' for x in reals)}\t{bits:016x}\n"


def text():
    lines = [
        line(name, getattr(quantiles, name), (u, *params))
        for name, settings in PARAMS.items()
        for params, u in product(settings, SHARES)
        if u < 1 or name not in UNBOUNDED
    ]
    lines += [line("pow", special.power, pair) for pair in POWERS]
    lines += [line("lgamma", special.lgamma, [x]) for x in LOG_GAMMAS]
    return HEADER + "".join(lines)
