"""Ordinary input at the edge of a domain, which the library takes for every language."""

import numpy as np
import pytest
import samedraw as sd


@pytest.mark.parametrize("size", [0, (2, 0)])
@pytest.mark.parametrize(
    "call",
    [
        lambda r, size: r.choice([], size),
        lambda r, size: r.choice(0, size),
        lambda r, size: r.choice([], size, replace=False),
        lambda r, size: r.integers(0, 0, size),
        lambda r, size: r.integers(0, size=size),
    ],
)
def test_nothing_may_be_chosen_from_nothing(call, size):
    ours, numpys = call(sd.State(1), size), call(np.random.default_rng(1), size)
    assert (ours.shape, ours.dtype) == (numpys.shape, numpys.dtype)
    with pytest.raises(ValueError, match=r"choice|integers"):
        call(sd.State(1), 1)


@pytest.mark.parametrize("count", [2**62, 2**63 - 1, 2**63])
def test_a_choice_among_very_many(count):
    assert np.array_equal(sd.State(1).choice(count, 2), sd.State(1).integers(count, size=2))


def test_the_limit_of_a_parameter():
    values = sd.State(1).standard_t(np.inf, 10**5)
    assert abs(values.std() - 1) < 0.01
    assert abs(np.mean(values**4) - 3) < 0.15
    short, endless = sd.State(1).exponential([1, np.inf])
    assert short == sd.State(1).exponential(size=2)[0]
    assert endless == np.inf


def test_float32_bounds_that_round_too_far():
    with pytest.raises(ValueError, match="uniform"):
        sd.State(1).uniform(1700000001, 1700000060, dtype="float32")
