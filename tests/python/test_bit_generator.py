"""NumPy's and SciPy's samplers on our bits."""

import copy
import gc
import pickle

import numpy as np
import pytest
import samedraw as sd
from sampler_calls import same

SOURCES = [sd.State, sd.Key, sd.PCG32]


def generator(rng):
    return np.random.Generator(sd.BitGenerator(rng))


@pytest.mark.parametrize("source", SOURCES)
def test_the_bits_are_those_of_our_own_samplers(source):
    assert same(generator(source(1)).random(9), source(1).random(9, np.float64))
    for dtype in (np.uint32, np.uint64):
        theirs = generator(source(1)).integers(np.iinfo(dtype).max + 1, size=9, dtype=dtype)
        assert same(theirs, source(1).bits(9, dtype))


def test_a_state_gives_one_call_and_a_pcg32_stays_live():
    state, pcg = sd.State(1), sd.PCG32(1)
    generator(state).random(5)
    generator(pcg).random(5)
    assert state.counter == 1
    assert pcg == sd.PCG32(1).advance(10)
    with sd.seeded(1):
        assert generator(None).random() == sd.State(1).random(dtype=float)


@pytest.mark.parametrize("source", SOURCES)
def test_saving_and_restoring(source):
    first = generator(source(1))
    first.normal(size=5)
    state = first.bit_generator.state
    twins = [pickle.loads(pickle.dumps(first)), copy.deepcopy(first), generator(source(2))]
    twins[2].bit_generator.state = state
    expected = first.normal(size=5)
    assert all(same(twin.normal(size=5), expected) for twin in twins)


def test_a_state_of_another_engine_is_refused():
    bits = sd.BitGenerator(sd.State(1))
    before = bits.state
    for state in (
        sd.BitGenerator(sd.PCG32(1)).state,
        {},
        {**before, "state": {"key": 1, "position": -1}},
        3,
    ):
        with pytest.raises((TypeError, ValueError)):
            bits.state = state
    assert bits.state == before


def test_a_generator_keeps_its_source_whatever_is_done_to_the_bit_generator():
    numpy = generator(sd.PCG32(1))
    numpy.bit_generator.__init__(sd.State(2))
    gc.collect()
    assert numpy.random() == sd.PCG32(1).random()


def test_spawned_generators_differ_and_repeat():
    def firsts():
        parent = generator(sd.State(1))
        return [child.random() for child in (*parent.spawn(2), *parent.spawn(1), parent)]

    assert len(set(firsts())) == 4
    assert firsts() == firsts()


def test_scipy():
    from scipy import stats

    values = stats.uniform.rvs(size=4, random_state=generator(sd.State(1)))
    assert same(values, sd.State(1).random(4, np.float64))


@pytest.mark.parametrize("source", SOURCES)
def test_scipys_sobol_points_differ_and_repeat(source):
    from scipy.stats import qmc

    def points():
        rng = generator(source(1))
        first = qmc.Sobol(2, rng=rng).random(4)
        twin = pickle.loads(pickle.dumps(rng))
        return [first, *(qmc.Sobol(2, rng=each).random(4) for each in (rng, twin))]

    first, second, twins = points()
    assert not same(first, second)
    assert same(second, twins)
    assert same(first, points()[0])


@pytest.mark.parametrize("source", [*SOURCES, int])
def test_a_random_state_has_twins(source):
    def make(seed):
        return np.random.RandomState(sd.BitGenerator(source(seed)))

    first = make(1)
    first.normal()  # which leaves it a spare
    twins = [pickle.loads(pickle.dumps(first)), copy.deepcopy(first), make(2)]
    twins[2].set_state(first.get_state(legacy=False))
    expected = first.normal(size=5)
    assert all(same(twin.normal(size=5), expected) for twin in twins)


def test_scikit_learn_clones_an_estimator_that_holds_one():
    clone = pytest.importorskip("sklearn.base").clone
    from sklearn.random_projection import GaussianRandomProjection

    rng = np.random.RandomState(sd.BitGenerator(sd.State(1)))
    model = GaussianRandomProjection(2, random_state=rng)
    twin = clone(model)
    assert same(model.fit(np.eye(3)).components_, twin.fit(np.eye(3)).components_)


@pytest.mark.parametrize("seed", [42, 2**100, [1, 2, 3]])
def test_numpys_seeds_go_through_a_seed_sequence(seed):
    sequence = np.random.SeedSequence(seed)
    bits = sd.BitGenerator(sequence)
    assert bits.seed_seq is sequence
    assert bits.state == sd.BitGenerator(seed).state == sd.BitGenerator(seed=seed).state
    children = bits.spawn(1) + copy.deepcopy(bits).spawn(1)
    assert [child.seed_seq.spawn_key for child in children] == [(0,), (1,)]
    assert bits.state == sd.BitGenerator(seed).state != children[0].state


@pytest.mark.parametrize("make", [sd.default_rng, sd.State])
def test_scipys_bootstrap_does_not_depend_on_its_batch(make):
    from scipy import stats

    data = (sd.State(1).normal(size=21),)
    whole, *batched = (
        stats.bootstrap(data, np.mean, n_resamples=99, batch=batch, rng=generator(make(1)))
        for batch in (None, 1, 7)
    )
    assert all(same(each.bootstrap_distribution, whole.bootstrap_distribution) for each in batched)
