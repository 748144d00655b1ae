"""The seeds of default_rng. test_known_answers.py has its numbers."""

import pickle

import numpy as np
import pytest
import samedraw as sd
from reference import ars

WIDE = 0x8C3C010CB4754C905776BDAC5EE7501


def by_reference(seed, *steps):
    state = ars.State.seeded(seed)
    for step in steps:
        state = state.derive(step)
    return str(state)


@pytest.mark.parametrize(
    ("seed", "address"),
    [
        (np.int8(-3), [-3]),
        (np.array(7), [7]),
        (1 - 2**128, [1 - 2**128]),
        ("", [""]),
        ("a\0b", ["a\0b"]),
        ([42], [42]),
        (("run", 3, "layer"), ["run", 3, "layer"]),
        (range(1, 4), [1, 2, 3]),
        (np.array([5, 2**64 - 1], np.uint64), [5, 2**64 - 1]),
        ([3, WIDE], [3, str(WIDE)]),
        (np.random.SeedSequence(WIDE), [WIDE]),
        (np.random.SeedSequence([1, 2]).spawn(3)[2].spawn(1)[0], [1, 2, "spawn", 2, "spawn", 0]),
    ],
)
def test_each_kind_of_seed(seed, address):
    assert str(sd.default_rng(seed)) == by_reference(*address)


@pytest.mark.parametrize(
    ("seed", "error", "words"),
    [
        (2**128, ValueError, r"2\^128-1"),
        (1.5, TypeError, "not float"),
        (b"ab", TypeError, "not bytes"),
        ([], ValueError, "empty"),
        ([1, -(2**63) - 1], ValueError, "step of derive"),
        ([1, [2, 3]], TypeError, "each item of seed"),
        (np.array([1.0]), TypeError, "seed"),
        ("\ud800", ValueError, "UTF-8"),
        (np.random.default_rng(1), TypeError, "not Generator"),
    ],
)
def test_a_bad_seed_is_named(seed, error, words):
    with pytest.raises(error, match=words):
        sd.default_rng(seed)


def test_without_a_seed_all_128_bits_are_fresh():
    keys = [sd.default_rng().key for _ in range(8)]
    assert len({key >> 64 for key in keys}) == len({key % 2**64 for key in keys}) == 8


def test_a_state_is_passed_through():
    rng = sd.State(1)
    assert sd.default_rng(rng) is sd.default_rng(rng, dtype=float) is rng
    with pytest.raises(ValueError, match="dtype"):
        sd.default_rng(rng, dtype="float32")


def test_its_engine_and_type_survive_children_scopes_and_pickles():
    rng = sd.default_rng(["a", 1], dtype="float32")
    with sd.seeded(rng):
        scoped = sd.get_state()
    for state in (rng.fork(), rng.split(2)[1], scoped, pickle.loads(pickle.dumps(rng))):
        assert (state.engine, state.dtype) == ("ars", np.float32)
    assert sd.default_rng(42) == sd.State(42, engine="ars")
