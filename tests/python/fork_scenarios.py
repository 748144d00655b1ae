"""Run by test_concurrency.py, each in a new process whose global state is still unset."""

import multiprocessing
import sys
from functools import partial

import numpy as np
import pytest
import samedraw as sd


def in_a_child(work):
    """Nothing is pickled on the way there, so the child has only what fork() gave it."""
    results = multiprocessing.SimpleQueue()

    def report():
        try:
            results.put((work(), None))
        except Exception as error:
            results.put((None, error))

    child = multiprocessing.get_context("fork").Process(target=report)
    child.start()
    result, error = results.get()
    child.join()
    if error:
        raise error
    return result


def check_refused(*calls):
    for call in calls:
        with pytest.raises(RuntimeError, match=r"forked.*derive\(epoch, item\)"):
            in_a_child(call)
        call()


def check_copied(*calls):
    for call in calls:
        assert np.array_equal(in_a_child(call), call())


def check_streams(source, bits):
    """Endless draws and bit generators, which are begun so that they have values in hand."""
    waits, vectors = source.endless.random(), source.endless.sphere(2)
    takers = [
        partial(next, waits),
        partial(next, vectors),
        bits.random_raw,
        np.random.Generator(bits).normal,
        np.random.RandomState(bits).rand,
    ]
    for take in takers:
        take()
    check_refused(*takers)

    def lockless():
        return bits.ctypes.next_uint64(bits.ctypes.state)

    assert len({in_a_child(lockless), in_a_child(lockless), lockless()}) == 3

    def at_its_own_place():
        waits.position = 1000
        return next(waits)

    check_copied(at_its_own_place)


def draw():
    return sd.bits(dtype="uint64")


def errors():
    messages = []
    for call in (draw, lambda: sd.normal([1, 2]), lambda: sd.permutation(3), sd.lazy.random):
        try:
            call()
        except RuntimeError as error:
            messages.append(str(error))
    return messages


def after_seeding():
    sd.set_seed(7)
    return draw()


def in_its_own_scope():
    with sd.using(sd.get_state().derive(0, 1)):
        return draw()


def threaded_fill():
    sd.set_threads(4)
    return sd.State(1).normal(size=2**20)[-1]


def check_inherited():
    messages = in_a_child(errors)
    assert len(messages) == 4
    assert all("derive(epoch, item)" in message for message in messages)
    assert in_a_child(after_seeding) == sd.State(7).bits(dtype="uint64")
    assert in_a_child(in_its_own_scope) == sd.State(42).derive(0, 1).bits(dtype="uint64")
    assert draw() == sd.State(42).bits(dtype="uint64")
    check_streams(sd, sd.BitGenerator())


def unseeded():
    check_streams(sd, sd.BitGenerator())
    assert in_a_child(lambda: next(sd.endless.random())) != next(sd.endless.random())
    assert len({*(in_a_child(draw) for _ in range(5)), draw()}) == 6
    assert threaded_fill() == in_a_child(threaded_fill)


def seeded():
    sd.set_seed(42)
    check_inherited()


@sd.seeded(42)
def in_a_seed_scope():
    check_inherited()


@sd.using(sd.State(42))
def in_a_state_scope():
    waits, bits = sd.endless.random(), sd.BitGenerator()
    check_copied(draw, partial(next, waits), bits.random_raw, sd.default_rng(1).random)


def made_with_no_seed():
    for rng in (sd.default_rng(), sd.State.from_entropy()):
        rng.bit_generator.state = rng.bit_generator.state
        check_refused(
            rng.random,
            rng.fork,
            rng.lazy.random,
            partial(rng.split, 2),
            partial(rng.normal, [1, 2]),
            partial(rng.shuffle, [1, 2]),
            partial(rng.sample_logits, [0.0, 1.0]),
            sd.using(rng)(draw),
        )
        check_streams(rng, rng.bit_generator)
        check_streams(rng, sd.BitGenerator(rng))
        check_copied(
            rng.fork().random,
            rng.split(2).random,
            rng.spawn(1)[0].random,
            rng.copy().random,
            lambda rng=rng: rng.derive("worker", 1).random(),
            lambda rng=rng: rng.bit_generator.jumped().random_raw(),
        )
    assert len({in_a_child(lambda: sd.default_rng().random()) for _ in range(3)}) == 3


def in_numba():
    import numba
    import samedraw.numba  # noqa: F401

    rng = sd.default_rng()
    sample, take = numba.njit(lambda rng: rng.random()), numba.njit(lambda values: next(values))
    derive = numba.njit(lambda rng: rng.derive(3).random())
    sample_first = numba.njit(lambda states: states[0].random())
    take_first = numba.njit(lambda draws: next(draws[0]))
    open_in_list = numba.njit(lambda rng: numba.typed.List([rng.endless.random()]))
    refused = [partial(sample, rng), partial(take, rng.endless.random())]
    copied = [partial(sample, rng.fork()), partial(derive, rng)]
    for calls, source in (refused, sd.default_rng()), (copied, sd.default_rng(1)):
        calls.append(partial(sample_first, numba.typed.List([source])))
        calls.append(partial(take_first, numba.typed.List([source.endless.random()])))
        calls.append(partial(take_first, open_in_list(source)))
    for call in *refused, *copied:  # so that no child has to compile
        call()
    check_refused(*refused)
    check_copied(*copied)


if __name__ == "__main__":
    globals()[sys.argv[1]]()
