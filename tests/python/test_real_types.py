"""Reals are float64 by default, and a state carries its type wherever it goes."""

import copy
import multiprocessing
import operator
import pickle

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import same

TEXT = "threefry2x32:000000000000002a:0000000000000003"


def test_the_default_type_keeps_small_spreads_small_odds_and_small_values():
    rng = sd.State(1)
    assert 9 < rng.normal(1.7e9, 10, 1000).std() < 11
    values = rng.random(10**5)
    assert len(np.unique(values)) == 10**5
    assert np.mean(values % 2**-40 == 0) < 0.001  # on a grid of 2^-23, odds of 1e-8 cannot be right
    assert 0.0003 < np.mean(rng.gamma(0.01, size=10**5) == 0) < 0.0009


def test_float32_bounds_that_would_round_far_are_refused():
    with pytest.raises(ValueError, match="uniform"):
        sd.State(1).uniform(1700000001, 1700000060, dtype="float32")


def in_scope(scope):
    with scope:
        return sd.get_state()


def seeded_globally(**dtype):
    sd.set_seed(1, **dtype)
    return sd.get_state()


MAKERS = [
    lambda **dtype: sd.State(1, **dtype),
    lambda **dtype: sd.State.parse(TEXT, **dtype),
    lambda **dtype: sd.State.from_entropy(**dtype),
    lambda **dtype: sd.States.parse(TEXT, **dtype),
    lambda **dtype: sd.States.from_seeds([1, 2], **dtype),
    lambda **dtype: sd.States.from_seeds([-1], **dtype),
    lambda **dtype: in_scope(sd.seeded(1, **dtype)),
    seeded_globally,
]


@pytest.mark.parametrize("make", MAKERS)
def test_the_type_is_chosen_when_a_state_is_made(make):
    before = make()
    sd.set_default_dtype("float32")
    made = [before, make(), make(dtype=np.float64), make(dtype="float32")]
    assert [rng.dtype for rng in made] == ["float64", "float32", "float64", "float32"]
    assert [rng.gamma([2.0], size=1).dtype for rng in made] == [rng.dtype for rng in made]
    for dtype in ("float16", int, "nonsense"):
        with pytest.raises((TypeError, ValueError), match="dtype"):
            make(dtype=dtype)


RELATIVES = [
    lambda rng: rng.copy(),
    lambda rng: rng.fork(),
    lambda rng: rng.derive("a", 1),
    lambda rng: rng.derive([1, 2], "a").derive(3),
    lambda rng: rng.split(3)[1],
    lambda rng: rng.split(3)[::2].copy().fork(),
    lambda rng: sd.States([rng]),
    lambda rng: in_scope(sd.seeded(rng)),
    lambda rng: sd.set_state(rng) or sd.get_state(),
    copy.deepcopy,
    lambda rng: pickle.loads(pickle.dumps(rng.split(2))),
]


@pytest.mark.parametrize("relative", RELATIVES)
@pytest.mark.parametrize(("own", "default"), [("float32", "float64"), ("float64", "float32")])
def test_children_copies_and_pickles_keep_the_type(relative, own, default):
    sd.set_default_dtype(default)
    assert relative(sd.State(1, dtype=own)).normal(size=2).dtype == own


@pytest.mark.parametrize("source", [sd.State, sd.PCG32])
def test_the_type_is_that_of_unnamed_reals_and_nothing_else(source):
    narrow, wide = source(1, dtype="float32"), source(1)
    assert (str(narrow), narrow == wide) == (str(wide), False)
    assert pickle.loads(pickle.dumps(narrow)) == narrow.copy() == narrow
    assert same(narrow.normal(size=3), wide.normal(size=3, dtype="float32"))
    assert same(narrow.lazy.random(3, "float64"), wide.random(3))
    assert same(narrow.integers(9, size=3), wide.integers(9, size=3))


@pytest.mark.parametrize("default", ["float32", "float64"])
def test_the_default_is_the_global_states_but_not_a_keys_or_a_pcg32s(default):
    sd.set_seed(1)
    sd.set_default_dtype(default)
    assert sd.get_default_dtype() == default
    assert same(sd.normal(size=3), sd.State(1).normal(size=3, dtype=default))
    assert (sd.Key(1).random(1).dtype, sd.Key(1).fold_in(1).dtype) == ("float32", "float32")
    assert (sd.PCG32(1).random(1).dtype, sd.PCG32.stream(1, 1).dtype) == ("float64", "float64")


def test_chains_have_one_type():
    with pytest.raises(ValueError, match="same engine and dtype"):
        sd.States([sd.State(1), sd.State(2, dtype="float32")])


def test_a_spawned_worker_draws_what_its_parent_would():
    sd.set_default_dtype("float32")
    sources = [sd.State(1), sd.State(1).split(2), sd.State(1, dtype="float64")]
    draw = operator.methodcaller("normal", size=3)
    with multiprocessing.get_context("spawn").Pool(1) as pool:
        theirs = pool.map(draw, sources)
    assert all(map(same, theirs, map(draw, sources)))
