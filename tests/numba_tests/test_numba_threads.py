"""What threads share gives distinct values or an error, and each call has its own error."""

import contextlib
from concurrent.futures import ThreadPoolExecutor

import numba
import numpy as np
import pytest
import samedraw as sd
import samedraw.numba  # a typed list needs the types before anything is compiled
from numba.typed import List

COUNT = 200_000
BAD_SHAPE = "gamma: shape must be finite and at least 0, not -1"


@pytest.fixture(autouse=True)
def _three_threads():
    numba.set_num_threads(3)


@numba.njit
def one(values):
    return next(values)


@numba.njit(parallel=True)
def gammas(rng, shapes):
    values = np.empty(len(shapes))
    for i in numba.prange(len(shapes)):
        values[i] = rng.derive(i).gamma(shapes[i])
    return values


@contextlib.contextmanager
def running(function, *args):
    """Meanwhile `function(*args, flags)` sets flags[0], and goes on until flags[1] is set."""
    flags = np.zeros(2, np.int64)
    with ThreadPoolExecutor(1) as pool:
        future = pool.submit(function, *args, flags)
        try:
            while not flags[0] and not future.done():
                pass
            yield future
        finally:
            flags[1] = 1


def test_an_endless_draw_in_a_prange_gives_each_value_once():
    @numba.njit(parallel=True)
    def draws(rng, given):
        made, values = rng.endless.random(), np.empty((2, COUNT))
        for i in numba.prange(COUNT):
            values[0, i], values[1, i] = next(made), one(given)
        return values

    given = sd.default_rng(2).endless.random()
    for seed, values in enumerate(draws(sd.default_rng(1), given), 1):
        assert np.array_equal(np.sort(values), np.sort(sd.default_rng(seed).random(COUNT)))
    assert next(given) == sd.default_rng(2).random(COUNT + 1)[-1]


def test_endless_draws_in_a_list_may_be_shared_or_be_each_turns_own():
    @numba.njit(parallel=True)
    def draws(streams, turns):
        values = np.empty((turns, COUNT // 10), np.int16)
        for turn in numba.prange(turns):
            stream = streams[np.int64(turn) % len(streams)]
            for i in range(values.shape[1]):
                values[turn, i] = next(stream)
        return values

    def streams(rngs, count):
        return List([rng.endless.integers(999, dtype="int16") for rng in rngs[:count]])

    expected = sd.default_rng(3).split(3).integers(999, size=COUNT, dtype="int16")
    own = draws(streams(sd.default_rng(3).split(3), 3), 3)
    assert np.array_equal(own, expected[:, : COUNT // 10])
    shared = draws(streams(sd.default_rng(3).split(3), 1), 10)
    assert np.array_equal(np.sort(shared, None), np.sort(expected[0]))


def test_an_endless_draw_is_refused_while_another_threads_call_reads_it():
    @numba.njit(nogil=True)
    def read(values, flags):
        count = 0
        while not flags[1]:
            flags[0] = next(values) >= 0
            count += 1
        return count

    values = sd.default_rng(4).endless.random()
    with running(read, values) as count:
        for use in (next, one, lambda x: setattr(x, "position", 0)):
            with pytest.raises(RuntimeError, match="on another thread is reading"):
                use(values)
    assert values.position == count.result()
    assert one(values) != next(values)


def test_python_never_shares_a_counter_with_a_compiled_thread():
    @numba.njit(nogil=True)
    def draw(rng, flags):
        count = 0
        while not flags[1]:
            flags[0] = rng.random() >= 0
            count += 1
        return count

    rng, drawn, refusals = sd.default_rng(5), 0, set()
    with running(draw, rng) as count:
        for _ in range(COUNT // 2):
            try:
                drawn += rng.random() >= 0
            except RuntimeError as error:
                refusals.add("drew from this state during the call" in str(error))
    assert False not in refusals
    assert rng.counter == count.result() + drawn


def test_a_generator_in_a_prange_gives_each_value_once():
    @numba.njit(parallel=True)
    def draws(generator):
        values = np.empty(COUNT)
        for i in numba.prange(COUNT):
            values[i] = generator.random()
        return values

    for bits in (
        lambda: sd.default_rng(6).bit_generator,
        lambda: sd.BitGenerator(sd.default_rng(6)),
        lambda: sd.BitGenerator(sd.PCG32(6)),
    ):
        expected = np.random.Generator(bits()).random(COUNT)
        assert np.array_equal(np.sort(draws(np.random.Generator(bits()))), np.sort(expected))


def test_a_failure_in_any_turn_of_prange_is_raised():
    for bad in range(6):
        with pytest.raises(ValueError, match=BAD_SHAPE):
            gammas(sd.default_rng(1), np.where(np.arange(6) == bad, -1.0, 1.0))
        assert np.all(gammas(sd.default_rng(1), np.ones(6)) > 0)


def test_a_failure_in_prange_is_raised_when_the_states_are_in_a_list():
    @numba.njit(parallel=True)
    def draws(rngs, shapes):
        values = np.empty(len(shapes))
        for i in numba.prange(len(shapes)):
            values[i] = rngs[np.int64(i)].gamma(shapes[i])
        return values

    rngs = List(sd.default_rng(1).split(6))
    for bad in range(6):
        with pytest.raises((ValueError, SystemError)) as raised:  # Numba's, on the caller's thread
            draws(rngs, np.where(np.arange(6) == bad, -1.0, 1.0))
        assert BAD_SHAPE in str(raised.value.__cause__ or raised.value)
        assert np.all(draws(rngs, np.ones(6)) > 0)


def test_each_threads_call_has_its_own_error():
    @numba.njit(nogil=True)
    def fail_and_linger(rng, shapes, flags):
        gammas(rng, shapes)
        while not flags[1]:
            flags[0] = rng.random() >= 0

    draw = numba.njit(lambda rng, scale: rng.normal(0, scale))
    draw(sd.default_rng(1), 1.0)
    for shapes in ([-1.0, 1.0, 1.0], [1.0, 1.0, -1.0]):
        with running(fail_and_linger, sd.default_rng(1), np.array(shapes)) as failing:
            assert draw(sd.default_rng(2), 1.0) == sd.default_rng(2).normal()
            with pytest.raises(ValueError, match="normal: scale"):
                draw(sd.default_rng(2), -1.0)
        with pytest.raises(ValueError, match=BAD_SHAPE):
            failing.result()


@numba.njit
def uniforms(rng, count):
    return np.array([rng.random() for _ in range(count)])


@numba.njit(parallel=True)
def uniforms_of_a_child(rng):
    child, values = rng.copy(), np.empty(COUNT)
    for i in numba.prange(COUNT):
        values[i] = child.random()
    return values


def test_a_state_that_threads_share_in_any_way_gives_each_value_once():
    without_gil = numba.njit(lambda rng, count: uniforms(rng, count), nogil=True)
    from_list = numba.njit(lambda rngs, count: uniforms(rngs[0], count), nogil=True)

    def together(*calls):
        for function, source in calls:
            function(source, 0)  # compiles
        with ThreadPoolExecutor(2) as pool:
            return np.concatenate(list(pool.map(lambda f: f[0](f[1], COUNT // 2), calls)))

    first, second = sd.default_rng(9), sd.default_rng(9)
    expected = np.sort(uniforms(sd.default_rng(9), COUNT))
    for values in (
        uniforms_of_a_child(sd.default_rng(9)),
        together((without_gil, first), (uniforms, first)),
        together((from_list, List([second])), (uniforms, second)),
    ):
        assert np.array_equal(np.sort(values), expected)


def test_a_failure_puts_a_shared_state_back():
    rng = sd.default_rng(1)
    with pytest.raises(ValueError, match=BAD_SHAPE):
        numba.njit(lambda rng: (rng.random(), rng.gamma(-1.0)), nogil=True)(rng)
    assert rng.counter == 1
