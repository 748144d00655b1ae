"""Arguments are read as they were meant, or refused with the state unmoved."""

import pickle
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
import samedraw as sd
from hypothesis import given, settings
from hypothesis import strategies as st


def refuses(error, pattern, call):
    rng = sd.State(1)
    with pytest.raises(error, match=pattern):
        call(rng)
    assert rng == sd.State(1)


def alike(call, plain_call):
    return np.array_equal(call(sd.State(1)), plain_call(sd.State(1)))


@pytest.mark.parametrize(
    "value", [[0, 0.5, 0, 0.5], np.ones(4), np.ones(1), [], "False", None, 2, 0.5, np.int32]
)
def test_a_flag_is_true_or_false(value):
    refuses(TypeError, "replace", lambda r: r.choice([1, 2, 3, 4], 3, value))
    refuses(TypeError, "replace", lambda r: r.lazy.choice(4, 3, value))
    refuses(TypeError, "shuffle", lambda r: r.choice(4, 3, shuffle=value))
    refuses(TypeError, "endpoint", lambda r: r.integers(0, 4, 3, None, value))


@pytest.mark.parametrize("value", [0, 1, np.False_, np.True_, np.array(True), np.int8(0)])
def test_other_spellings_of_a_flag(value):
    assert alike(lambda r: r.choice(9, 9, value), lambda r: r.choice(9, 9, bool(value)))
    assert alike(
        lambda r: r.integers(2, size=9, endpoint=value),
        lambda r: r.integers(2 + int(value), size=9),
    )


class Metres(np.ndarray):
    def __float__(self):
        raise TypeError("only a number without a unit is a float")


class Labelled(np.ndarray):
    def __array_finalize__(self, parent):
        self.units = "km"


class Wrapped:
    units = "km"

    def __init__(self, values):
        self.values = values

    def __array__(self, dtype=None, copy=None):
        return self.values


@pytest.mark.parametrize(
    "dress",
    [
        lambda x: x.view(Metres),
        lambda x: x.view(Labelled),
        Wrapped,
        lambda x: np.ma.masked_equal(x, 2),
        lambda x: np.ma.array(x.view(Metres)),
        lambda x: [x.view(Metres)],
        lambda x: [[1, np.ma.masked, 3]],
        lambda x: np.array([1, x[1, ...].view(Metres), Fraction(3)], object),
    ],
)
@pytest.mark.parametrize(
    "call",
    [
        lambda r, x: r.normal(x),
        lambda r, x: r.lazy.exponential(x),
        lambda r, x: r.integers(x),
        lambda r, x: r.categorical(x),
        lambda r, x: r.choice(3, p=x),
        lambda r, x: r.dirichlet(x),
        lambda r, x: r.derive(x),
    ],
)
def test_a_parameter_that_is_more_than_its_data(dress, call):
    refuses(TypeError, "must be", lambda r: call(r, dress(np.array([1, 2, 3]))))


def test_subclasses_that_are_only_data():
    class Mine(np.ndarray):
        pass

    means = np.arange(3.0)
    for holder in (means.view(Mine), np.ma.array(means, mask=False), list(means.view(Mine))):
        assert np.array_equal(sd.State(1).normal(holder), sd.State(1).normal(means))


def test_a_list_that_contains_itself():
    means = [1.0]
    means.append(means)
    refuses(TypeError, "loc", lambda r: r.normal(means))


@pytest.mark.parametrize("exact", [Decimal, Fraction])
def test_decimals_and_fractions(exact):
    assert alike(lambda r: r.normal(exact("0.1"), exact(2), 3), lambda r: r.normal(0.1, 2, 3))
    assert alike(lambda r: r.gamma([exact("0.3"), 2]), lambda r: r.gamma([0.3, 2]))
    assert alike(
        lambda r: r.choice(2, 9, p=[exact("0.3"), exact("0.7")]),
        lambda r: r.choice(2, 9, p=[0.3, 0.7]),
    )
    assert sd.State(1).integers(exact(2**60 + 1), exact(2**60 + 2)) == 2**60 + 1
    refuses(ValueError, "whole", lambda r: r.integers(exact(f"{2**60}.5")))
    refuses(ValueError, "too large", lambda r: r.exponential(exact("1e400")))


@pytest.mark.parametrize("text", ["NaN", "sNaN", "1e999999999", "1e-999999999"])
def test_decimals_that_are_no_count(text):
    refuses((TypeError, ValueError), "high", lambda r: r.integers(Decimal(text)))


def test_any_sequence_is_a_size():
    assert sd.State(1).normal(size=range(2, 4)).shape == (2, 3)
    assert sd.State(1).choice(9, range(2, 4), replace=False).shape == (2, 3)
    assert sd.State(1).lazy.random(range(0)).shape == ()
    refuses(ValueError, "axes", lambda r: r.random(range(10**12)))
    refuses(TypeError, "size", lambda r: r.random(b"\2"))


def test_a_byte_swapped_dtype_is_refused_and_such_an_out_is_filled():
    real, whole = np.dtype(float).newbyteorder(), np.dtype(int).newbyteorder()
    refuses(TypeError, "byte order", lambda r: r.normal(size=3, dtype=real))
    refuses(TypeError, "byte order", lambda r: r.lazy.integers(9, dtype=whole.str))
    refuses(TypeError, "byte order", lambda r: r.permutation(3, dtype=whole))
    assert alike(lambda r: r.random(out=np.empty(3, real)), lambda r: r.random(3, float))


@pytest.mark.parametrize(
    "pvals", [[0.2, 0.3, 0], [0.33] * 3, [1, 1], [0.5, 0.9], [[0.5, 0.5], [0.2, 0.2]]]
)
def test_pvals_with_two_readings_are_refused(pvals):
    np.random.default_rng(0).multinomial(1000, pvals)
    refuses(ValueError, "weights.*remainder", lambda r: r.multinomial(1000, pvals))
    refuses(ValueError, "weights.*remainder", lambda r: r.lazy.multinomial(1000, pvals))


@pytest.mark.parametrize(
    "pvals",
    [
        *([1, 2, 3], [1, 1, 1], [0.9, 0.9, 0], [[1, 2], [0.2, 0.2]]),  # only weights
        *([0.3], [0, 0, 0.5], [0.1] * 10),  # both readings, with one result
        *(np.full(7, 1 / 7, dtype) for dtype in ("float16", "float32")),
        np.full(7, 1 / 7, "float32").tolist(),
    ],
)
def test_pvals_with_one_reading_are_weights(pvals):
    scaled = 1024 * np.array(pvals, float)
    assert alike(lambda r: r.multinomial(1000, pvals), lambda r: r.multinomial(1000, scaled))


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.lists(st.integers(0, 10), min_size=1, max_size=4).filter(any))
def test_a_multinomial_that_numpy_accepts_too_has_numpys_means(tenths):
    pvals, n = np.array(tenths) / 10, 10**12
    try:
        theirs = np.random.default_rng(0).multinomial(n, pvals)
    except ValueError:
        theirs = n * pvals / pvals.sum()
    if np.allclose(theirs / n, pvals / pvals.sum(), atol=1e-4):
        assert np.allclose(sd.State(1).multinomial(n, pvals) / n, theirs / n, atol=1e-4)
    else:
        refuses(ValueError, "remainder", lambda r: r.multinomial(n, pvals))


def test_a_saved_draw_keeps_its_pvals_as_weights():
    pvals = ("float64", (3,), (3,), np.array([0.2, 0.3, 0], "<f8").tobytes())
    draw = sd.Draw(str(sd.State(1)), "multinomial", (3,), "int64", (1000, pvals))
    expected = sd.State(1).multinomial(1000, [0.8, 1.2, 0])
    assert np.array_equal(pickle.loads(pickle.dumps(draw)).read(), expected)
