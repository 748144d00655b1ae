"""scan, while_loop and cond, compiled and eager, against plain Python."""

import jax
import jax.numpy as jnp
import numpy as np
import pytest
import samedraw as sd
import samedraw.jax as sdj
from comparing import Engine, assert_same, counting_traces, fresh, state

pytestmark = pytest.mark.usefixtures("each_engine")


@pytest.fixture(params=["compiled", "eager"])
def mode(request):
    return sdj.jit if request.param == "compiled" else lambda function: function


def assert_as_plain(function, plain, *args):
    runs = []
    for run in (function, plain):
        given = fresh(args)
        sd.set_state(state(7))
        runs.append((run(*given), given, sd.get_state()))
    assert_same(*runs)


@pytest.mark.parametrize("source", [lambda: state(1, counter=2**32 - 4), lambda: state(1).split(3)])
def test_scan_equals_a_python_loop(mode, source):
    def function(rng, scales):
        def body(last, scale):
            return rng.normal(last, scale, size=2), sd.bits(1)

        return sdj.scan(body, rng.random(2), scales), rng.bits(1)

    def plain(rng, scales):
        last, bits = rng.random(2), []
        for scale in scales:
            last = rng.normal(last, scale, size=2)
            bits.append(sd.bits(1))
        return (last, np.stack(bits)), rng.bits(1)

    assert_as_plain(mode(function), plain, source(), np.float32([1, 2, 3, 4]))


def test_scan_in_reverse_unrolled_nested_and_empty(mode):
    def function(rng):
        def inner(length):
            return sdj.scan(lambda c, _: (c, rng.bits()), None, length=length, unroll=2)[1]

        inner(0)
        return sdj.scan(lambda c, _: (c, (rng.bits(), inner(3))), None, length=2, reverse=True)[1]

    def plain(rng):
        turns = np.uint32([[rng.bits() for _ in range(4)] for _ in range(2)])[::-1]
        return turns[:, 0], turns[:, 1:]

    assert_as_plain(mode(function), plain, state(1))


def test_a_state_in_the_carry_and_a_carry_whose_type_is_promoted(mode):
    def body(carry, _):
        _, rng = carry
        return (rng.random(), rng), None

    def plain(rng):
        return [rng.random() for _ in range(3)][-1], rng

    assert_as_plain(mode(lambda rng: sdj.scan(body, (0, rng), length=3)[0]), plain, state(1))


def test_a_scope_around_a_loop_and_children_inside_it(mode):
    def draws(rng, step):
        return jnp.stack([jnp.uint32(s.bits()) for s in (sd, rng, rng.fork(), rng.derive(step))])

    def function(rng):
        with sd.using(rng):
            return sdj.scan(lambda c, step: (c, draws(rng, step)), None, jnp.arange(3))[1]

    def plain(rng):
        with sd.using(rng):
            return jnp.stack([draws(rng, step) for step in range(3)])

    assert_as_plain(mode(function), plain, state(1))


def test_a_long_scan_is_traced_once():
    turns = []

    def body(rng, _):
        turns.append(None)
        return rng, rng.bits()

    function, rng = counting_traces(lambda rng: sdj.scan(body, rng, length=10_000)[1]), state(1)
    function(rng)
    assert function(rng)[-1].item() == state(1, counter=19_999).bits()
    assert (function.traces, len(turns), rng.counter) == (1, 1, 20_000)


@pytest.mark.parametrize("pred", [True, False])
def test_cond_starts_both_branches_alike_and_goes_on_after_the_larger(mode, pred):
    def function(rng, pred):
        rng.bits()
        value = sdj.cond(pred, lambda r: r.normal(), lambda r: [r.random(), sd.bits()][0], rng)
        return value, rng.bits(), sd.bits()

    def plain(rng, pred):
        at_branch = rng.advance(1).copy()
        sd.bits()
        value = at_branch.normal() if pred else at_branch.random()
        return value, rng.advance(Engine.calls_of_a_normal()).bits(), sd.bits()

    assert_as_plain(mode(function), plain, state(1), pred)


@pytest.mark.parametrize("turns", [0, 5])
def test_while_loop_forks_what_its_body_draws_from(mode, turns):
    def function(rng, chains, idle, turns):
        def body(carry):
            turn, a, b, idle = carry
            return turn + 1, rng.normal(a), chains.uniform(b, 9), idle

        start = (0, rng.random(), chains.random(), idle)
        return sdj.while_loop(lambda carry: carry[0] < turns, body, start), rng.bits()

    def plain(rng, chains, idle, turns):
        a, b = rng.random(), chains.random()
        child, children = rng.fork(), chains.fork()
        for _ in range(turns):
            a, b = child.normal(a), children.uniform(b, 9)
        return (turns, a, b, idle), rng.bits()

    assert_as_plain(mode(function), plain, state(1), state(2).split(3), state(3), turns)


def test_a_while_loop_in_a_scan_forks_at_each_turn(mode):
    def function():
        def until_small(carry, _):
            return carry, sdj.while_loop(lambda u: u > 0.25, lambda _: sd.random(), 1.0)

        return sdj.scan(until_small, None, length=4)[1]

    def plain():
        rng = sd.get_state()
        sd.set_state(rng.copy().advance(4))
        children = [rng.fork() for _ in range(4)]
        return np.float32([next(u for u in iter(c.random, None) if u <= 0.25) for c in children])

    assert_as_plain(mode(function), plain)


def in_a_scope(rng):
    with sd.using(rng):
        return sd.random()


def scanned(step):
    return lambda rng: sdj.scan(lambda c, _: (c, step(rng)), 0.0, length=2)


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda r: sdj.while_loop(lambda _: r.random() < 0.5, abs, 0), "condition .* may not draw"),
        (scanned(in_a_scope), "Open it around the loop"),
        (scanned(lambda r: sdj.cond(True, in_a_scope, in_a_scope, r)), "Open it around the loop"),
        (lambda r: sdj.while_loop(lambda u: u > 0.5, lambda _: in_a_scope(r), 1.0), "around the"),
        (scanned(lambda r: r.fork()), "cannot be returned"),
        (lambda r: sdj.scan(lambda c, s: (c, s.bits()), 0, r.split(2)), "xs cannot hold states"),
        (lambda r: sdj.scan(lambda c, _: r.bits(), 0, length=2), "must return a pair"),
        (lambda r: sdj.cond(True, lambda a, b: a, lambda a, b: b, r, r.copy()), "structure"),
    ],
)
def test_what_is_refused(mode, function, message):
    rng = state(1)
    with pytest.raises((RuntimeError, TypeError), match=message):
        mode(function)(rng)
    assert rng.counter == 0 or message == "xs cannot hold states"  # an eager split has happened


def test_a_nested_jit_may_open_a_scope_in_a_loop(mode):
    def plain(rng):
        return 0.0, np.float32([rng.random(), rng.random()])

    assert_as_plain(mode(scanned(sdj.jit(in_a_scope))), plain, state(1))


def test_a_scope_may_be_opened_in_a_branch(mode):
    function = mode(lambda rng: sdj.cond(True, in_a_scope, lambda _: 0.0, rng))
    assert_as_plain(function, in_a_scope, state(1))


def test_loops_that_do_not_draw_work_under_jaxs_own_transformations():
    total = jax.jit(jax.vmap(lambda xs: sdj.scan(lambda c, x: (c + x, None), 0, xs)[0]))
    assert total(jnp.arange(6).reshape(2, 3)).tolist() == [3, 12]
