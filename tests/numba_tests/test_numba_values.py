"""Compiled code gives Python's bits, which tests/python holds to the reference."""

import numba
import numpy as np
import pytest
import samedraw as sd
from numba.core.runtime import rtsys
from samedraw._samplers import Samplers

from python import sampler_calls

ENGINES = ["ars", "threefry"]


@pytest.fixture(autouse=True, scope="module")
def _counting_allocations():
    numba.njit(lambda: 0)()  # Numba begins to count when it first compiles


def assert_as_python(function, rng, *args):
    """The same values and types, and the state is left in the same place. Nothing leaks."""
    compiled, twin = numba.njit(function), rng.copy()
    before = rtsys.get_allocation_stats()
    for ours, expected in zip(compiled(rng, *args), function(twin, *args), strict=True):
        if isinstance(expected, sd.State):
            assert ours == expected
        else:
            assert sampler_calls.same(ours, expected)
    assert rng == twin
    del ours
    after = rtsys.get_allocation_stats()
    assert after.mi_alloc - before.mi_alloc == after.mi_free - before.mi_free


def calling(calls, size):
    """A function that makes each of the calls, with its arguments as globals."""
    scope, lines = {}, []
    for name, params in calls:
        for key, value in params.items():
            scope[f"{key}_{len(lines)}"] = np.array(value) if isinstance(value, list) else value
        arguments = "".join(f"{key}={key}_{len(lines)}, " for key in params)
        lines.append(f"rng.{name}({arguments}size={size})")
    return eval(f"lambda rng: ({', '.join(lines)})", scope)


@pytest.mark.parametrize(
    ("engine", "dtype", "size"), [("ars", "float64", None), ("threefry", "float32", (2, 3))]
)
def test_every_sampler(engine, dtype, size):
    assert {name for name in dir(Samplers) if name[0] != "_"} == set(sampler_calls.PARAMS)
    calls = [
        (name, params)
        for name, params in sampler_calls.CALLS
        if params.get("dtype") is not np.float16 and (size or name != "permuted_index")
    ]
    assert_as_python(calling(calls, size), sd.State(1, engine=engine, dtype=dtype))


def test_arrays_sizes_and_types():
    def draws(rng, table, n):
        out = np.empty((2, 2), np.float32)
        return (
            rng.normal(table.T, table[:, 1]),
            rng.normal(table[0, ::-2], 2, (n, 2), np.float32),
            rng.gamma(table[1:, :1], table[0] + 1, dtype="float32"),
            rng.poisson(np.float32(2.5), size=0),
            rng.random(()),
            rng.integers(np.uint64(2**63 + 5), dtype=np.uint64),
            rng.integers(-3, np.int8(4), 5, dtype=np.int8, endpoint=True),
            rng.multinomial(np.arange(n), [0.25, 0.75]),
            rng.dirichlet((1.0, 2.0)),
            rng.categorical(table, (n, 2)),
            rng.uniform(1, 2, out=out),
            out,
        )

    assert_as_python(draws, sd.default_rng(2), np.arange(6.0).reshape(2, 3), 4)


@pytest.mark.parametrize("engine", ENGINES)
def test_one_index_from_weights_in_any_form(engine):
    def draws(rng, p, x):
        picks = np.empty((50, 5), np.int64)
        for row in picks:
            row[0], row[1] = rng.choice(3, p=(1.0, x, 2 * x)), rng.choice(len(p), p=p)
            row[2], row[3] = rng.choice(3, p=p[:6:2]), rng.choice(2, p=[x, 1.0])
            row[4] = rng.choice(3, p=(1, 2, 3))
        return (picks,)

    assert_as_python(draws, sd.State(3, engine=engine), np.arange(300.0), 0.75)


def test_single_values_allocate_nothing():
    @numba.njit
    def draws(rng, count):
        total = 0.0
        for i in range(count):
            total += rng.binomial(i, 0.5) + rng.normal(total % 1) + rng.choice(2, p=(1.0, i + 0.5))
        return total

    def allocations(count):
        before = rtsys.get_allocation_stats().alloc
        draws(sd.default_rng(1), count)
        return rtsys.get_allocation_stats().alloc - before

    assert allocations(100) == allocations(0)


@pytest.mark.parametrize("name", ["cos", "exp", "expm1", "log", "log1p", "sin"])
def test_elementary_functions_of_one_number(name):
    function = getattr(sd, name)
    each = numba.njit(lambda xs: ([function(x) for x in xs], function(3)), fastmath=True)
    edges = [0.0, -0.0, 5e-324, 1e300, -1.0, np.inf, -np.inf]
    numbers = np.concatenate([sd.default_rng(1).normal(0, 30, 999), edges])
    values, of_integer = each(numbers)
    assert np.array(values).tobytes() == function(numbers).tobytes()
    assert of_integer == function(3)


def test_choosing_and_shuffling():
    def draws(rng, items, p):
        rows = np.arange(12).reshape(4, 3)
        rng.shuffle(rows)
        return (
            rows,
            rng.permutation(9),
            rng.permutation(rows.T),
            rng.choice(items),
            rng.choice(items, (2, 3), p=p),
            rng.choice(items, 2, False, p),
            rng.choice(10**12, replace=False),
        )

    assert_as_python(draws, sd.default_rng(3), np.array([0.5, 1.5, 2.5]), np.array([1, 2, 3]))


@pytest.mark.parametrize("engine", ENGINES)
def test_children_and_counters(engine):
    def draws(rng, i):
        first = rng.normal()
        child = rng.derive("agent é", i, "", np.uint64(2**64 - 1))
        return (
            first,
            child.normal(),
            child,
            rng.fork(),
            rng.copy().advance(i),
            rng.derive(np.uint8(i), np.int8(-3), -1 - i),
        )

    assert_as_python(draws, sd.State(4, counter=2**64 - 1, engine=engine, dtype="float32"), 200)


@pytest.mark.parametrize("engine", ENGINES)
def test_endless_draws_made_inside(engine):
    def draws(rng, p):
        normals, picks = rng.endless.normal(1, 2), rng.endless.choice(3, p=p)
        coins, units = rng.endless.bernoulli(), rng.endless.random(dtype=np.float32)
        values = np.empty((1500, 4))
        for row, z in enumerate(normals):
            if row == len(values):
                break
            values[row, 0], values[row, 1] = z, next(picks)
            values[row, 2], values[row, 3] = next(coins), next(units)
        return values, rng.random()

    assert_as_python(draws, sd.State(5, engine=engine), np.array([1.0, 2.0, 3.0]))


def test_an_endless_draw_from_python_goes_on_in_place():
    @numba.njit
    def skip(values, count):
        for _ in range(count):
            last = next(values)
        return last, values

    waits, expected = sd.default_rng(6).endless.exponential(), sd.default_rng(6).exponential(1, 999)
    assert next(waits) == expected[0]
    assert skip(waits, 700) == (expected[700], waits)
    assert (waits.position, next(waits)) == (701, expected[701])


def test_states_stay_live_in_both_directions():
    @numba.njit
    def step(rng):
        rng.bits()
        return rng, rng.counter

    rng, chains = sd.default_rng(7), sd.default_rng(7).split(3)
    assert step(rng)[0] is rng
    assert step(chains[1])[1] == 1
    assert chains.counters.tolist() == [0, 1, 0]

    children = numba.njit(lambda rng: numba.typed.List([rng.fork()]))(rng)
    assert children[0].bits() != children[0].bits()


def test_prange_gives_the_same_bits_on_any_number_of_threads():
    @numba.njit(parallel=True)
    def draws(rng, count):
        own, shared = np.empty(count), np.empty(count)
        for i in numba.prange(count):
            own[i] = rng.derive("walker", i).gamma(0.5)
            shared[i] = rng.random()
        return own, shared

    count, twin = 20_000, sd.default_rng(8)
    own = twin.derive("walker", np.arange(count)).gamma(0.5)
    shared = sorted(twin.random() for _ in range(count))
    for threads in (1, 2, 3):
        numba.set_num_threads(threads)
        rng = sd.default_rng(8)
        found = draws(rng, count)
        assert sampler_calls.same(found[0], own)
        assert (sorted(found[1]), rng) == (shared, twin)  # a shared state never repeats a value
