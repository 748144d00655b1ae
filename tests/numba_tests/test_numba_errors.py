"""Bad parameters, what cannot be compiled, and loading through Numba's entry point."""

import runpy
import subprocess
import sys
from pathlib import Path

import numba
import numpy as np
import pytest
import samedraw as sd
from numba.core.errors import TypingError

ROOT = Path(__file__).parents[2]
GLOBAL_RNG = sd.default_rng(0)


@pytest.mark.parametrize(
    ("draw", "value"),
    [
        (lambda rng, x: rng.normal(0, x), -1.0),
        (lambda rng, x: rng.gamma(x), np.array([[1, 2], [np.nan, 1]])),
        (lambda rng, x: rng.normal(x, size=3), np.ones(2)),
        (lambda rng, x: rng.categorical(x), np.full(2, -np.inf)),
        (lambda rng, x: rng.choice(x, 4, replace=False), 3),
        (lambda rng, x: rng.choice(2, p=(1.0, x)), -1.0),
        (lambda rng, x: rng.integers(x), 0),
        (lambda rng, x: next(rng.endless.poisson(x)), -2.0),
        (lambda rng, x: rng.gamma(x, dtype=np.int64), 1.0),
    ],
)
def test_bad_parameters_raise_pythons_error_and_move_nothing(draw, value):
    rng = sd.default_rng(1)
    with pytest.raises((ValueError, TypeError)) as plain:
        draw(rng, value)
    with pytest.raises(plain.type) as compiled:
        numba.njit(draw)(rng, value)
    assert (str(compiled.value), vars(compiled.value)) == (str(plain.value), vars(plain.value))
    assert rng.counter == 0


@pytest.mark.parametrize(
    ("draw", "message"),
    [
        (lambda rng, x: rng.random((2, x)), "size must not be negative"),
        (lambda rng, x: rng.advance(x), "n must not be negative"),
        (lambda rng, x: rng.choice(2 - x, p=(1.0, 2.0)), "one weight for each"),
    ],
)
def test_bad_counts(draw, message):
    rng = sd.default_rng(1)
    with pytest.raises(ValueError, match=message):
        numba.njit(draw)(rng, -1)
    assert rng.counter == 0


def test_pvals_are_refused_exactly_where_python_refuses_them():
    def outcome(draw, pvals):
        try:
            return draw(sd.default_rng(1), np.array(pvals, ndmin=2)).tolist()
        except ValueError as error:
            return "could be weights" in str(error)

    draw = numba.njit(lambda rng, pvals: rng.multinomial(1000, pvals))
    rows = [[0.2, 0.3, 0.0], [0.2, 0.3, 0.5], [0.9, 0.9, 0.9], [2.0, 1.0, 0.0], [0.0, 0.0, 0.5]]
    cases = [*rows, *([a, b] for a in rows for b in rows)]
    assert [outcome(draw, x) for x in cases] == [outcome(draw.py_func, x) for x in cases]
    assert outcome(draw, rows[0]) is True


def test_a_failure_can_be_caught_inside():
    @numba.njit
    def either(rng):
        try:
            return rng.gamma(-1.0)
        except Exception:
            return rng.random()

    assert either(sd.default_rng(1)) == sd.default_rng(1).random()


@pytest.mark.parametrize(
    ("function", "message"),
    [
        (lambda rng, x: GLOBAL_RNG.random(), "Pass it as an argument"),
        (lambda rng, x: rng.normal("a"), "loc must be a real number"),
        (lambda rng, x: rng.normal(x * 1j), "loc must be a real number"),
        (lambda rng, x: rng.normal(size=x), "size must be an integer"),
        (lambda rng, x: rng.normal(sigma=x), "unexpected keyword argument 'sigma'"),
        (lambda rng, x: rng.normal(method=str(x)), "must be a constant"),
        (lambda rng, x: rng.normal(method="polar"), "polar"),
        (lambda rng, x: rng.integers(5, endpoint=x > 0), "endpoint must be True or False"),
        (lambda rng, x: rng.random(dtype="float16"), "Numba has no float16"),
        (lambda rng, x: rng.random(out=np.empty(4)[::2]), "in C order"),
        (lambda rng, x: rng.dirichlet(x), "alpha must be an array"),
        (lambda rng, x: rng.derive(x), "an integer or a constant name"),
        (lambda rng, x: rng.endless.normal(np.ones(2)), "one distribution"),
        (lambda rng, x: sd.exp(np.ones(2)), "exp takes one real number"),
        (lambda rng, x: rng.shuffle(np.ones((2, 2)), 1), "leave out axis"),
    ],
)
def test_what_does_not_compile(function, message):
    with pytest.raises(TypingError, match=message):
        numba.njit(function)(sd.default_rng(1), 1.5)


def test_an_endless_draw_made_inside_cannot_be_returned():
    with pytest.raises(TypeError, match="Make it in Python"):
        numba.njit(lambda rng: rng.endless.random())(sd.default_rng(1))


def test_numba_finds_samedraw_by_itself_and_caches_its_code(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import numba, samedraw as sd\n"
        "@numba.njit(cache=True)\n"
        "def draw(rng): return rng.fork(), next(rng.endless.normal()), rng.gamma(2.0)\n"
        "assert draw(sd.default_rng(1)) == draw.py_func(sd.default_rng(1))\n"
        "print(sum(draw.stats.cache_hits.values()))\n"
    )
    runs = [subprocess.check_output([sys.executable, script], text=True) for _ in range(2)]
    assert runs == ["0\n", "1\n"]


def test_the_example():
    example = runpy.run_path(str(ROOT / "examples/drop_in/numba_queues.py"))
    assert example["waits"].mean() == pytest.approx(4, rel=0.05)  # the formula for an M/M/1 queue
