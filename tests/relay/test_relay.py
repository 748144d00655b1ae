"""One state goes as text through C, Python, R, Rust, Go and JavaScript, and each draws its share.

A leg takes STATE_TEXT and N. It draws N f64 normals and then N f64 `random` values, and prints each
value's bits and then the new state.
"""

import pytest
from languages import command_of, is_installed, run
from reference import ars, basic, normals, sources
from reference.floats import bits_of
from reference.known_answers import Case

LEG = "tests/relay/relay"
LEGS = ["c", "py", "R", "rs", "go", "mjs"]
PRESENT = list(filter(is_installed, LEGS))


def relay(languages, start, n):
    values, state = [], str(start)
    for language in languages:
        *share, state = run(*command_of(LEG, language), state, str(n))
        values += share
    return [*values, state]


def by_reference(shares, state, n):
    lines = []
    for sampler in [normals.normal, basic.random] * shares:
        values, state = Case(sampler, state, "f64", n).run()
        lines += [f"{bits_of(value):016x}" for value in values]
    return [*lines, str(state)]


# An even share leaves a spare pending at every hand-over; an odd one, at every other.
from_each_start = pytest.mark.parametrize(
    ("start", "n"),
    [
        (ars.State((0xFFFFFFFF80000000, 0x80000000FFFFFFFF), 2**64 - 3), 1001),
        (sources.WIDE, 37),
        (sources.PCG_WITH_SPARE, 36),
        (sources.PCG_WITH_SPARE, 37),
    ],
    ids=["ars", "threefry", "pcg32-even", "pcg32-odd"],
)


@from_each_start
@pytest.mark.parametrize("language", LEGS)
def test_a_leg_alone_equals_the_reference(language, start, n):
    assert relay([language], start, n) == by_reference(1, start, n)


@from_each_start
@pytest.mark.parametrize("order", [PRESENT, PRESENT[::-1]], ids=["forward", "back"])
def test_the_relay_equals_one_language_doing_it_all(order, start, n):
    alone = run(*command_of(LEG, "py"), str(start), str(n), str(len(order)))
    assert relay(order, start, n) == alone == by_reference(len(order), start, n)
