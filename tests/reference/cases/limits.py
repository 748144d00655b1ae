"""The ends of the domains, and Box-Muller asked for by name."""

from ..continuous import power, wald, weibull
from ..discrete import negative_binomial
from ..floats import LARGEST
from ..gamma import beta, chisquare, f
from ..known_answers import Case
from ..mixtures import noncentral_chisquare
from ..normals import normal_box_muller
from ..sources import PCG, PCG_WITH_SPARE, STATE
from ..tokens import sample_logits
from . import ars
from .continuous import INF, TINY, as_arrays, named
from .tokens import SHORT

OTHERS = (TINY, 0.5, 1.0, 3.0, LARGEST)
# For each sampler, its limits and then an ordinary row, which their neighbourhood must not change.
ROWS = {
    weibull: [(0.0, 2.5), (-0.0, LARGEST), (0.0, 0.0), (1.5, 2.5)],
    power: [(0.0,), (-0.0,), (1.5,)],
    chisquare: [(0.0,), (-0.0,), (3.0,)],
    noncentral_chisquare: [(0.0, 2.0), (-0.0, 0.0), (3.0, 2.0)],
    f: [*((0.0, other) for other in (*OTHERS, INF)), (-0.0, 2.0), (3.0, 5.0)],
    beta: [
        *((end, other) for end in (INF, 0.0, -0.0) for other in OTHERS),
        *((other, end) for end in (INF, 0.0, -0.0) for other in OTHERS),
        *((0.0, INF), (INF, 0.0), (0.5, 0.25)),
    ],
    wald: [
        *((INF, 2.0), (INF, LARGEST), (INF, 0.0), (0.0, INF), (0.0, 0.0), (-0.0, 2.0), (2.0, -0.0)),
        (1.5, 2.5),
    ],
    negative_binomial: [(0.0, 0.25), (-0.0, 1.0), (0.0, 1e-17), (3.0, 0.25)],
}


def limits(state):
    for sampler, rows in ROWS.items():
        dtype = "i64" if sampler is negative_binomial else "f64"
        yield Case(sampler, state, dtype, 4, **named(sampler, rows[0]))
        yield Case(sampler, state, dtype, (20, len(rows)), **as_arrays(sampler, rows))


def filters(source):
    yield Case(sample_logits, source, "i64", 4, logits=[1, 3, 2, 3], top_p=0.0)
    yield Case(sample_logits, source, "i64", 8, logits=SHORT, top_k=-1)


CASES = [
    *(case for state in (ars.STATE, STATE) for case in limits(state)),
    *(case for source in (ars.STATE, STATE, PCG) for case in filters(source)),
    *(
        Case(normal_box_muller, source, dtype, 5, loc=-0.1, scale=2.3)
        for source in (STATE, PCG_WITH_SPARE)
        for dtype in ("f32", "f64")
    ),
]
