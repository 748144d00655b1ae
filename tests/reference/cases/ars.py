"""Every sampler and operation on ARS, with the other families' rows of parameters."""

from .. import ars, basic, choosing, discrete, normals, states, vectors
from ..continuous import exponential, truncated_normal
from ..floats import LARGEST
from ..gamma import gamma
from ..known_answers import Case
from ..sources import ACROSS_2_32, AT_THE_END, HUGE, THREADED, THREADED_SLOW
from . import choosing as weights
from . import discrete as counts
from . import vectors as matrices
from .basic import HIGHS, LOWS
from .continuous import INTERVALS, ROWS, as_arrays, named
from .normals import LOCS, SCALES
from .states import NAMES

STATE = ars.State.seeded(42)
WIDE = ars.State((0xFFFFFFFF80000000, 0x80000000FFFFFFFF), 0x80000000FFFFFFFF)
WRAPPING = ars.State((7, 9), 2**64 - 1)
REALS = ("f64", "f32", "f16", "bf16")
SPARSE = {"step": 4999}

# Where STATE's first call meets a wedge that rejects, one that accepts, and the tail; and for the
# normal, a tail that rejects.
RARE_NORMALS = (116, 442, 3517, 54644)
RARE_EXPONENTIALS = (546, 164, 852)


def utf8(text):
    return list(text.encode())


def seeds():
    for seed in (0, 1, 42, 2**53 + 1, 2**64 - 1, -1, -(2**63)):
        yield Case(states.seed_ars, None, "u64", 0, seed=seed)
    for seed in (42, -1, 2**64, 2**128 - 1, 1 - 2**128):
        yield Case(states.seed_ars_digits, None, "u64", 0, digits=utf8(str(seed)))
    for name in (*NAMES, "42", "just sixteen ..."):
        yield Case(states.seed_ars_name, None, "u64", 0, name=utf8(name))


def children():
    yield Case(states.advance, WRAPPING, "u64", 0, n=2**40 + 3)
    for source in (STATE, WRAPPING):
        yield from (Case(states.split, source, "u64", (n, 2)) for n in (0, 3, 301))
        yield Case(states.fork, source, "u64", 2)
    yield from (Case(states.derive_id, WIDE, "u64", 2, id=one) for one in (0, 3, 2**64 - 1))
    yield Case(states.derive_id, STATE, "u64", (41, 2), id=[i**11 for i in range(41)])
    yield from (Case(states.derive_name, WIDE, "u64", 2, name=utf8(name)) for name in NAMES)
    yield from (Case(states.bit_source, STATE, dtype, 4) for dtype in ("u32", "u64", "f64"))
    yield Case(states.bit_source, WRAPPING, "u8", 1001)


def basics():
    for sampler, dtypes in ((basic.bits, ("u32", "u64")), (basic.random, REALS)):
        for dtype in dtypes:
            yield Case(sampler, STATE, dtype, 4)
            yield Case(sampler, WRAPPING, dtype, 1001, start=3)
            yield Case(sampler, WIDE, dtype, HUGE, **ACROSS_2_32)
    yield Case(basic.random, STATE, "f64", HUGE, **AT_THE_END)
    yield Case(basic.random, STATE, "f64", ())
    yield Case(basic.random, STATE, "f32", (3, 0))
    yield Case(basic.random, STATE, "f32", 4 * THREADED, **SPARSE)
    for dtype in REALS:
        yield Case(basic.uniform_narrowed, STATE, dtype, 3)
        yield Case(basic.uniform_narrowed, STATE, dtype, 301, low=-0.1, high=2.3)
        yield Case(basic.uniform_narrowed, STATE, dtype, (9, 3, 5), low=LOWS, high=HIGHS)
    yield Case(basic.uniform_narrowed, STATE, "f32", 8, low=1.0, high=1 + 2.0**-22)
    yield Case(basic.integers, STATE, "i64", 6, low=1, high=7)
    yield Case(basic.integers, STATE, "u8", 301, high=61)
    yield Case(basic.integers, STATE, "u64", 301, high=2**63 + 1)
    yield Case(basic.integers, STATE, "u64", 4, high=2.0**64)
    yield Case(basic.integers, WIDE, "u64", (50, 3), high=[2**63 + 1, 10, 2**64 - 1])
    yield Case(basic.integers_endpoint, STATE, "i64", 6, low=1, high=6)
    yield Case(basic.integers_endpoint, STATE, "i16", (50, 3), low=[-300, 0, 9], high=9)
    yield Case(basic.bernoulli, STATE, "bool", 8)
    yield Case(basic.bernoulli, STATE, "i32", 1001, p=0.3)
    yield Case(basic.bernoulli, STATE, "bool", (100, 4), p=[0.0, 1e-9, 0.7, 1.0])
    unit = ars.State(STATE.key).call()(0).random()  # here the low word decides
    yield from (Case(basic.bernoulli, STATE, "bool", 1, p=p) for p in (unit, unit + 2.0**-53))
    for dtype, size in (("i64", 0), ("i64", 8), ("i32", 1001)):
        yield Case(basic.permutation, STATE, dtype, size)


def ziggurats():
    for dtype in REALS:
        yield Case(normals.normal, STATE, dtype, 5)
        yield Case(normals.normal, STATE, dtype, 1001, start=97, loc=-0.1, scale=2.3)
        yield Case(normals.normal, STATE, dtype, (9, 3, 5), loc=LOCS, scale=SCALES)
        yield Case(normals.normal_inversion, STATE, dtype, 41, loc=-0.1, scale=2.3)
    for dtype, scale in (("f16", 6e4), ("f16", 1e-6), ("bf16", 1e-39), ("f64", LARGEST)):
        yield Case(normals.normal, STATE, dtype, 41, scale=scale)
    # By way of f32, each of these would round down.
    yield Case(normals.normal, STATE, "f16", 1, loc=1 + 2.0**-11 + 2.0**-40, scale=0.0)
    yield Case(normals.normal, STATE, "bf16", 1, loc=1 + 2.0**-8 + 2.0**-40, scale=0.0)
    yield Case(normals.normal, STATE, "f64", 8, loc=-0.0, scale=0.0)
    yield Case(normals.normal, STATE, "f64", ())
    yield Case(normals.normal_ziggurat, WRAPPING, "f64", 3)
    for sampler, rare in ((normals.normal, RARE_NORMALS), (exponential, RARE_EXPONENTIALS)):
        yield from (Case(sampler, STATE, "f64", i + 1, start=i) for i in rare)
        yield Case(sampler, WIDE, "f64", 5001)
        yield Case(sampler, STATE, "f64", HUGE, **ACROSS_2_32)
        yield Case(sampler, STATE, "f32", THREADED, **SPARSE)


def continuous():
    for sampler, rows in ROWS.items():
        yield Case(sampler, STATE, "f64", 4, **named(sampler, rows[0]))
        yield Case(sampler, STATE, "f32", 301, **named(sampler, rows[0]))
        yield Case(sampler, WIDE, "f64", (30, len(rows)), **as_arrays(sampler, rows))
    bounds = as_arrays(truncated_normal, [*INTERVALS, (-1.1, 1.0), (-3.0, 2.0)])
    yield from (Case(truncated_normal, STATE, dtype, (20, 15), **bounds) for dtype in REALS[1:])
    yield from (Case(gamma, STATE, "f64", 1001, shape=shape) for shape in (0.3, 1.0))
    yield Case(gamma, STATE, "f64", HUGE, shape=1.5, **ACROSS_2_32)
    yield Case(gamma, STATE, "f32", THREADED_SLOW, shape=0.3, **SPARSE)


def discretes():
    for sampler, rows in (
        (discrete.binomial, counts.TRIALS),
        (discrete.poisson, [(lam,) for lam in counts.RATES]),
        (discrete.geometric, [(p,) for p in counts.CHANCES]),
        (discrete.negative_binomial, counts.WAITS),
        (discrete.hypergeometric, [*counts.URNS, (15, 10, 20), (700, 500, 100)]),
        (discrete.zipf, [(a,) for a in counts.EXPONENTS]),
    ):
        yield Case(sampler, STATE, "i64", 4, **named(sampler, rows[0]))
        yield Case(sampler, STATE, "i64", HUGE, **named(sampler, rows[0]), **ACROSS_2_32)
        yield Case(sampler, WIDE, "i64", (60, len(rows)), **as_arrays(sampler, rows))
    yield from (Case(discrete.binomial, STATE, "i64", 301, n=n, p=0.7) for n in (1, 20, 200))
    yield Case(discrete.poisson, STATE, "i64", 301, lam=3.0)
    yield from (Case(discrete.rademacher, STATE, dtype, 301) for dtype in ("i8", "i64"))


def choices():
    yield Case(choosing.choice, STATE, "i64", 8, a=10)
    yield Case(choosing.weighted_choice, STATE, "i64", 301, p=weights.UNEVEN)
    yield Case(choosing.categorical, STATE, "i64", 8, logits=weights.LOGITS[0])
    yield Case(choosing.categorical, STATE, "i64", (101, 3), logits=weights.LOGITS)
    yield from (Case(choosing.permuted_index, STATE, "i64", n, n=n) for n in (8, 257))
    yield Case(choosing.permuted_index, WIDE, "i64", HUGE, n=HUGE, **AT_THE_END)
    distinct = choosing.choose_distinct
    yield Case(distinct, STATE, "i64", 8, population=8)
    yield Case(distinct, STATE, "i64", 301, population=3 * 2**61)
    yield Case(distinct, STATE, "i64", 5, population=300, weights=weights.UNEVEN)


def components():
    normal, long = vectors.multivariate_normal, matrices.LONG
    for dtype in ("f64", "f32"):
        yield Case(normal, STATE, dtype, (2, 3), mean=[1.0, -2.0, 1e40], cov=matrices.COV)
        yield Case(normal, WIDE, dtype, (21, 19), cov=matrices.BANDED)
        yield Case(vectors.dirichlet, STATE, dtype, (30, 4, 3), alpha=matrices.ALPHAS)
        yield Case(vectors.sphere, STATE, dtype, (2, 3))
    covs = [[matrices.COV], [matrices.SCALES], [matrices.ROUNDED]]
    yield Case(normal, STATE, "f64", (3, 5, 3), cov=covs)
    yield Case(normal, STATE, "f64", (2**40, 3), cov=matrices.COV, **ACROSS_2_32)
    yield Case(vectors.dirichlet, STATE, "f64", (1, long), alpha=0.9, start=5)
    yield Case(vectors.multinomial, STATE, "i64", (2, 4), n=100, pvals=[0.33, 0.34, 0.0, 0.33])
    yield Case(vectors.multinomial, STATE, "i64", (101, 5), n=1, pvals=[1, 2, 0, 3, 4])
    trials = [[20], [10**6], [2**53 - 1]]
    yield Case(vectors.multinomial, WIDE, "i64", (3, 300), n=trials, pvals=matrices.WEIGHTS)


PARTS = (seeds, children, basics, ziggurats, continuous, discretes, choices, components)
CASES = [case for part in PARTS for case in part()]
