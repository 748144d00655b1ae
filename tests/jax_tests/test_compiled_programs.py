"""Random programs, run compiled and by plain Python that knows only the documented rules."""

import contextlib

import numpy as np
import samedraw as sd
import samedraw.jax as sdj
from comparing import assert_same
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

# Each takes the value before it as a parameter, and gives two float32.
DRAWS = [
    lambda source, x: source.normal(x, 0.1),
    lambda source, x: source.normal(x, method="inversion"),
    lambda source, x: source.laplace(x, 2.0),
    lambda source, x: source.gamma(abs(x)),
    lambda source, x: source.poisson(abs(x)).astype(np.float32),
]
STATES = ("first", "second", "closed")
NAMES = st.sampled_from(STATES)


def blocks(depth, in_loop):
    steps = [
        st.tuples(st.just("draw"), st.none() | NAMES, st.sampled_from(DRAWS)),
        st.tuples(st.just("fork"), NAMES),
    ]
    if depth:
        inner, body = blocks(depth - 1, in_loop), blocks(depth - 1, True)
        steps += [
            st.tuples(st.sampled_from(["scan", "while"]), st.integers(0, 3), body),
            st.tuples(st.just("cond"), inner, inner),
            st.tuples(st.just("jit"), inner),
            *([] if in_loop else [st.tuples(st.just("using"), NAMES, inner)]),
        ]
    return st.lists(st.one_of(steps), min_size=1, max_size=3)


def fold(digest, x):
    """Every bit of every draw ends up in the digest."""
    return digest * np.uint32(31) + x.view(np.uint32), x


def with_jax(block, states, carry, scope=None):
    for step in block:
        match step:
            case "draw", name, draw:
                carry = fold(carry[0], draw(states[name] if name else sd, carry[1]))
            case "fork", name:
                carry = fold(carry[0], states[name].fork().normal(carry[1]))
            case "using", name, inner:
                with sd.using(states[name]):
                    carry = with_jax(inner, states, carry, name)
            case "scan", turns, body:
                carry, _ = sdj.scan(
                    lambda c, _, body=body: (with_jax(body, states, c, scope), None),
                    carry,
                    length=turns,
                )
            case "while", turns, body:
                _, carry = sdj.while_loop(
                    lambda c, turns=turns: c[0] < turns,
                    lambda c, body=body: (c[0] + 1, with_jax(body, states, c[1], scope)),
                    (0, carry),
                )
            case "cond", *branches:
                both = [lambda c, b=b: with_jax(b, states, c, scope) for b in branches]
                carry = sdj.cond(carry[1][0] > 0, *both, carry)
            case "jit", inner:
                # Inside `using`, the inner function would know that state under two names.
                run = lambda s, c, inner=inner: with_jax(inner, s, c, scope)  # noqa: E731
                carry = (run if scope else sdj.jit(run))(states, carry)
    return carry


def rehearsed(block, states, carry, scope):
    """The carry, and how far each state would move."""
    copies = {name: state.copy() for name, state in states.items()}
    carry = plainly(block, copies, carry, scope)
    return carry, {n: (copies[n].counter - s.counter) % 2**64 for n, s in states.items()}


def plainly(block, states, carry, scope="global"):
    for step in block:
        match step:
            case "draw", name, draw:
                carry = fold(carry[0], draw(states[name or scope], carry[1]))
            case "fork", name:
                carry = fold(carry[0], states[name].fork().normal(carry[1]))
            case "using", name, inner:
                carry = plainly(inner, states, carry, name)
            case "scan", turns, body:
                for _ in range(turns):
                    carry = plainly(body, states, carry, scope)
            case "while", turns, body:
                _, calls = rehearsed(body, states, carry, scope)
                forks = {name: s.fork() if calls[name] else s for name, s in states.items()}
                for _ in range(turns):
                    carry = plainly(body, forks, carry, scope)
            case "cond", *branches:
                (yes, a), (no, b) = (rehearsed(b, states, carry, scope) for b in branches)
                carry = yes if carry[1][0] > 0 else no
                for name, state in states.items():
                    state.advance(max(a[name], b[name]))
            case "jit", inner:
                carry = plainly(inner, states, carry, scope)
    return carry


WORDS = st.integers(0, 2**64 - 1) | st.sampled_from([2**32 - 2, 2**64 - 2])
STARTS = st.tuples(WORDS, WORDS, st.sampled_from(["threefry", "ars"]))


@settings(
    max_examples=60,
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=HealthCheck,
)
@given(blocks(3, False), st.lists(STARTS, min_size=4, max_size=4), st.booleans())
def test_random_programs(block, words, in_a_scope):
    def run(function):
        *own, outer = (sd.State(seed, counter=k, engine=engine) for seed, k, engine in words)
        start = (np.zeros(2, np.uint32), np.ones(2, np.float32))
        with sd.seeded(0) if in_a_scope else contextlib.nullcontext():
            sd.set_state(outer)
            return function(*own, start), own, sd.get_state()

    def compiled(first, second, closed, start):
        step = sdj.jit(lambda given, c: with_jax(block, given | {"closed": closed}, c))
        given = {"first": first, "second": second}
        return step(given, step(given, start))

    def plain(first, second, closed, start):
        states = {"first": first, "second": second, "closed": closed, "global": sd.get_state()}
        carry = plainly(block, states, plainly(block, states, start))
        sd.set_state(states["global"])
        return carry

    assert_same(run(compiled), run(plain))
