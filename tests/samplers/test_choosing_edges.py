"""Choosing at its edges: extreme blocks, exact odds, layouts of input, and bad input."""

import itertools

import numpy as np
import pytest
from choosing_calls import categorical, chains, distinct, lazy, weighted
from reference.choosing import grid_of

ONES = 2**64 - 1
MASKED = -np.inf


@pytest.mark.parametrize("block", [0, ONES])
@pytest.mark.parametrize("p", [[0.33, 0.34, 0, 0.33], [0, 0, 1e-320, 1e-320, 0], [0, 1e308, 1e308]])
def test_extreme_blocks_give_the_first_and_last_items_that_have_weight(each_rigged, block, p):
    each_rigged.rig(block)
    possible = np.flatnonzero(p)
    expected = possible[-1 if block else 0]
    assert weighted(each_rigged, 1, p) == expected
    assert categorical(each_rigged, 1, np.where(p, 0, MASKED)) == expected
    assert sorted(distinct(each_rigged, len(possible), len(p), p)) == list(possible)


def blocks_before(rigged, item, p):
    """How many of the 2^64 blocks give an earlier item."""
    low, high = 0, 2**64
    while low < high:
        middle = (low + high) // 2
        rigged.rig(middle)
        low, high = (middle + 1, high) if weighted(rigged, 1, p) < item else (low, middle)
    return low


@pytest.mark.parametrize("rare", [[1e-17], [1e-21] * 10_000])
def test_rare_items_keep_their_odds_between_common_ones(each_rigged, rare):
    p = np.array([0.5, *rare, 0.5])
    blocks = blocks_before(each_rigged, len(p) - 1, p) - blocks_before(each_rigged, 1, p)
    assert abs(blocks - 1e-17 * 2**64) < 4


def test_the_guide_never_changes_the_item(each_rigged):
    p = np.array([1, 0, 1, 2, 0, 0, 4] * 2 + [16])  # every threshold is on the edge of a bucket
    edges = [total << 59 for total in np.cumsum(p[:-1]).tolist()]
    for block in {edge + step for edge in edges for step in (-1, 0)}:
        each_rigged.rig(block)
        assert weighted(each_rigged, 1, p) == sum(edge <= block for edge in edges)


def test_an_f32_softmax_whose_sum_passes_1_is_accepted(each_engine):
    p = np.full(10, 0.1, "f4")
    assert p.sum(dtype="f8") > 1
    assert set(weighted(each_engine, 1000, p)) == set(range(10))


@pytest.mark.parametrize("width", [1, 5, 255, 256, 700])
def test_rows_are_the_same_alone_and_in_any_layout(each_engine, width):
    logits = np.random.default_rng(width).integers(0, 4, (3, 40, width))
    whole = categorical(each_engine, (3, 40), logits.astype("f8"))
    padded = np.zeros((3, 41, 2 * width), "f4")
    padded[:, :40, ::-2] = logits
    for same in (np.asfortranarray(logits), logits.astype("f2"), padded[:, :40, ::-2]):
        assert (categorical(each_engine, (3, 40), same) == whole).all()
    for index in ((0, 0), (1, 17), (2, 39)):
        assert categorical(each_engine, (3, 40), logits[index])[index] == whole[index]


def test_unweighted_choice_is_integers(each_engine):
    a = np.array([1, 6, 2**32, 2**53 - 1])
    expected = each_engine.fill("integers", (50, 4), 0, a, dtype="i64")
    assert (each_engine.fill("choice", (50, 4), a, dtype="i64") == expected).all()


def test_permuted_index_is_a_bijection(each_engine):
    for n in (*range(1, 70), 255, 256, 257, 4097, 100_003):
        assert (
            np.sort(each_engine.fill("permuted_index", n, n, dtype="i64", seed=n)) == range(n)
        ).all()


@pytest.mark.parametrize("block", [0, ONES])
def test_permuted_index_is_a_bijection_on_extreme_blocks(each_rigged, block):
    each_rigged.rig(block)
    assert sorted(each_rigged.fill("permuted_index", 77, 77, dtype="i64")) == list(range(77))


@pytest.mark.parametrize("n", range(2, 8))
def test_the_rounds_of_a_tiny_permutation_are_enough(n):
    """The exact distribution of the orders, were the blocks truly random."""
    width, rounds = grid_of(n)
    lines = [range(c, n, width) for c in range(width)]
    lines += [range(first, min(first + width, n)) for first in range(0, n, width)]
    orders = np.array(list(itertools.permutations(range(n))))
    number = {tuple(order): i for i, order in enumerate(orders.tolist())}

    def turned(line, by):
        moved = orders.copy()
        moved[:, line] = np.roll(orders[:, line], by, 1)
        return [number[tuple(order)] for order in moved.tolist()]

    turns = [np.array([turned(line, by) for by in range(len(line))]) for line in lines]
    odds = np.eye(1, len(orders))[0]
    for turn in turns * rounds:
        odds = odds[turn].mean(0)
    assert abs(odds * len(orders) - 1).max() < 1e-12


def test_a_resumed_epoch_is_the_unbroken_one(each_engine):
    n, at = 10**10, 5 * 10**9
    with lazy(each_engine, "permuted_index", (n,), n, dtype="i64") as read:
        resumed = read(range(at, at + 100))
        assert (read(range(at - 1000, at + 100))[1000:] == resumed).all()
    assert len(set(resumed)) == 100 and resumed.max() < n


def test_each_chain_may_permute_its_own_n(each_engine):
    n = np.array([[4], [1000], [5], [2**40]] * 3)
    for chain, row in enumerate(chains(each_engine, "permuted_index", (12, 4), n)):
        assert (
            row == each_engine.fill("permuted_index", 4, n[chain, 0], dtype="i64", seed=chain)
        ).all()


@pytest.mark.parametrize("weights", [None, np.arange(20_000) % 7 + 1])
def test_fewer_distinct_items_are_the_start_of_more(each_engine, weights):
    everything = distinct(each_engine, 20_000, 20_000, weights)
    assert (np.sort(everything) == range(20_000)).all()
    for count in (0, 1, 100, 3999, 4000):
        assert (distinct(each_engine, count, 20_000, weights) == everything[:count]).all()


def test_a_few_of_a_huge_population(each_engine):
    chosen = distinct(each_engine, 10_000, 2**63)
    assert len(set(chosen)) == 10_000 and 0 <= chosen.min() < 2**62 < chosen.max()


@pytest.mark.parametrize(
    ("count", "population", "weights", "message"),
    [
        (4, 4, [0, 10, 3, 0], "p has 2 values above 0, too few to choose 4"),
        (5, 4, None, "a is 4, too few to choose 5"),
        (1, 2**63 + 1, None, r"a must be at most 2\^63"),
        (1, 3, [1, 2], r"p must have the shape \(3\), not \(2\)"),
        (1, 2001, [1] * 2000 + [np.nan], r"p\[2000\] must be finite and at least 0, not nan"),
        (2**47, 2**62, None, "no memory"),
    ],
)
def test_a_refused_distinct_choice_changes_nothing(lib, count, population, weights, message):
    state, out = lib.rng(5), np.full(5, -1)
    with pytest.raises(ValueError, match=message):
        distinct(lib, count, population, weights, state, out)
    assert list(state.words) == [5, 0, 0] and (out == -1).all()


def flawed_late():
    logits = np.zeros((300, 1000))
    logits[170, 3] = logits[299, 0] = np.inf
    return logits


@pytest.mark.parametrize(
    ("sample", "values", "message"),
    [
        (weighted, [1, -2], r"p\[1\] must be finite and at least 0, not -2"),
        (weighted, [[1, 1], [np.inf, 1]], r"p\[1, 0\] must be finite"),
        (weighted, [[1, 1], [0, -0.0]], r"p\[1\] must have a value above 0"),
        (weighted, np.empty(0), "p is empty, so nothing can be chosen"),
        (weighted, np.broadcast_to(1, (2**30, 2**20)), r"p holds at most 2\^48"),
        (weighted, 1.0, "p must be an array"),
        (weighted, np.ones((3, 2)), "does not broadcast"),
        (categorical, [0, np.nan], r"logits\[1\] must be finite or -inf, not nan"),
        (categorical, [MASKED, MASKED], "logits must have a value above -inf"),
        (categorical, flawed_late(), r"logits\[170, 3\] must be finite or -inf, not inf"),
    ],
)
def test_bad_tables_are_named(lib, sample, values, message):
    with pytest.raises(ValueError, match=message):
        sample(lib, 2, values)


@pytest.mark.parametrize(
    ("name", "param", "message"),
    [
        ("choice", 0, "a must be a whole number from 1"),
        ("choice", 2**63 + 1, r"a must be at most 2\^63"),
        ("permuted_index", 2**48 + 1, "n must be a whole number from 1"),
        ("permuted_index", 2, "n must be at least the draw's length, 3, not 2"),
        ("permuted_index", [5, 2, 5], r"n at \[1\] must be at least the draw's length"),
    ],
)
def test_bad_counts_are_named(lib, name, param, message):
    with pytest.raises(ValueError, match=message):
        lib.fill(name, 3, param, dtype="i64")


def test_no_rows_make_an_empty_draw(each_engine):
    assert categorical(each_engine, 0, np.empty((0, 5))).size == 0
