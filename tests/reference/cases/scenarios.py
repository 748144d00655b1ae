"""Columns of names, and normal vectors from a factor."""

from .. import ars
from ..known_answers import Case
from ..sources import ACROSS_2_32, KEY, STATE, THREADED_SLOW, WIDE
from ..states import derive_names
from ..vectors import cholesky_factor, factored_normal
from .states import NAMES
from .vectors import BANDED, COV, SCALES

ARS = ars.State((0x0123456789ABCDEF, 0xFEDCBA9876543210), 5)

RAGGED = [*NAMES, *(("0123456789abcdef" * 3)[:length] for length in range(1, 35))]
EVEN = [f"person-{i:09}" for i in range(21)]

TRIANGLE = [[2.0, 0.0, 0.0], [0.95, 0.3125, 0.0], [-0.15, 0.4, 1.3]]
FULL = [[(3 * i + 5 * j) % 7 - 3 if j < 17 else 0 for j in range(19)] for i in range(19)]
SINGULAR = [[0.1, 0.1, 0.0, 0.2], [0.1, 0.1, 0.0, 0.2], [0.0] * 4, [0.2, 0.2, 0.0, 3.0]]
NEARLY_SYMMETRIC = [[2.0, 0.3 + 1e-9], [0.3, 5.0]]


def column(source, names):
    shape = (len(names), 2) if source is ARS else len(names)
    return Case(derive_names, source, "u64", shape, names=list("\n".join(names).encode()))


def vectors(source, dtype):
    yield Case(factored_normal, source, dtype, (2, 3), mean=[1.0, -2.0, 0.5], factor=TRIANGLE)
    yield Case(factored_normal, source, dtype, (21, 19), factor=FULL)


CASES = [
    *(column(source, names) for source in (ARS, WIDE) for names in (RAGGED, EVEN)),
    *(case for s in (ARS, STATE, KEY) for dtype in ("f32", "f64") for case in vectors(s, dtype)),
    Case(factored_normal, ARS, "f64", (2, 5, 3), factor=[[TRIANGLE], [COV]]),
    Case(factored_normal, ARS, "f64", (2**40, 3), factor=TRIANGLE, **ACROSS_2_32),
    Case(factored_normal, ARS, "f64", (THREADED_SLOW // 3 + 200, 3), factor=COV, step=1999),
    *(
        Case(cholesky_factor, STATE, "f64", (len(cov), len(cov)), cov=cov)
        for cov in ([[2.0]], NEARLY_SYMMETRIC, COV, SCALES, SINGULAR, BANDED)
    ),
]
