"""What a program written for NumPy's Generator needs: its names, children and bit generator."""

import copy
import functools
import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import samedraw as sd

each_engine = pytest.mark.parametrize("make", [sd.default_rng, sd.State])


def test_a_state_has_every_name_of_a_generator():
    public = {name for name in dir(np.random.Generator) if not name.startswith("_")}
    assert public <= set(dir(sd.default_rng(1)))


@each_engine
def test_spawn_lists_the_children_of_split(make):
    rng, twin = make(1, dtype="float32"), make(1, dtype="float32")
    children = rng.spawn(3)
    assert children == list(twin.split(3))
    assert rng == twin
    assert len({str(child) for child in children + rng.spawn(3)}) == 6
    assert rng.spawn(0) == []
    with pytest.raises(ValueError, match="n_children"):
        rng.spawn(-1)


# ---- bit_generator ----


@each_engine
def test_each_of_numpys_calls_is_one_call_of_the_state(make):
    rng, twin = make(1), make(1)
    theirs = np.random.Generator(rng.bit_generator)
    assert rng == twin
    for size in (1, 1000):
        assert np.array_equal(theirs.integers(2**64, size=size, dtype="u8"), twin.bits(size, "u8"))
        assert rng.random() == twin.random()
        assert np.array_equal(theirs.bit_generator.random_raw(size), twin.bits(size, "u8"))
    assert rng == twin


@each_engine
def test_its_state_saves_and_restores_the_state_for_both_sets_of_samplers(make):
    rng = make(1, dtype="float32")
    theirs = np.random.Generator(rng.bit_generator)
    theirs.normal(size=5)
    saved = rng.bit_generator.state
    first = theirs.normal(), rng.normal(), theirs.gamma(2)
    rng.bit_generator.state = saved
    assert (theirs.normal(), rng.normal(), theirs.gamma(2)) == first
    assert rng.dtype == np.float32


@pytest.mark.parametrize(
    "other", [np.random.PCG64(1).state, sd.State(1).bit_generator.state, {}, "ars7"]
)
def test_it_refuses_another_generators_state(other):
    rng = sd.default_rng(1)
    with pytest.raises((TypeError, ValueError), match="state must be"):
        rng.bit_generator.state = other
    assert rng == sd.default_rng(1)


@pytest.mark.parametrize("wrap", [np.random.Generator, np.random.RandomState])
@pytest.mark.parametrize("twin_of", [copy.deepcopy, lambda x: pickle.loads(pickle.dumps(x))])
def test_a_copy_stays_tied_to_the_copy_of_its_state(wrap, twin_of):
    rng = sd.default_rng(1)
    theirs = wrap(rng.bit_generator)
    twin, twin_of_theirs = twin_of((rng, theirs))
    assert twin_of_theirs.random() == theirs.random()
    assert twin == rng == sd.default_rng(1).advance(1)


def scipys_sampler(bits):
    from scipy.stats import sampling

    table = sampling.DiscreteAliasUrn(np.ones(1000), random_state=np.random.Generator(bits))
    return lambda: table.rvs(70).tolist()


def numbas_loop(bits):
    generator = np.random.Generator(bits)
    return lambda: [compiled_random()(generator) for _ in range(70)]


@functools.cache
def compiled_random():
    return pytest.importorskip("numba").njit(lambda generator: generator.random())


@each_engine
@pytest.mark.parametrize("lockless", [scipys_sampler, numbas_loop])
def test_its_state_holds_for_callers_that_take_no_lock(make, lockless):
    def begun(seed):
        rng = make(seed)
        bits = rng.bit_generator
        draw = lockless(bits)
        draw()
        return rng, bits, draw

    expected = begun(1)[2]()  # where nobody has looked at the state
    rng, bits, draw = begun(1)
    saved, twins = rng.bit_generator.state, [pickle.loads(pickle.dumps(bits)), copy.copy(bits)]
    assert bits.state == saved
    assert draw() == expected
    for owner in (bits, rng.bit_generator):
        rng.random()
        owner.state = saved
        assert draw() == expected
    elsewhere = make(2)
    elsewhere.bit_generator.state = saved
    assert all(lockless(twin)() == expected for twin in [*twins, elsewhere.bit_generator])


def test_its_state_holds_for_several_such_callers():
    rng = sd.default_rng(1)
    draws = [scipys_sampler(rng.bit_generator) for _ in range(3)]
    before = [draw() for draw in draws]
    saved = rng.bit_generator.state
    after = [draw() for draw in draws]
    rng.bit_generator.state = saved
    assert [draw() for draw in draws] == after
    assert len(set(map(tuple, before + after))) == 6


def test_no_way_of_making_children_repeats_one():
    rng = sd.default_rng(1)
    children = [
        rng.bit_generator.jumped(),
        rng.bit_generator.jumped(2),
        copy.copy(rng.bit_generator),
    ]
    for _ in range(2):
        children += rng.bit_generator.spawn(2)
        children += map(type(rng.bit_generator), rng.bit_generator.seed_seq.spawn(2))
        children += [g.bit_generator for g in np.random.Generator(rng.bit_generator).spawn(2)]
    assert len({child.random_raw() for child in children}) == 15


def test_advance_skips_calls():
    rng = sd.default_rng(1)
    rng.bit_generator.advance(5).advance(-2)
    assert rng.counter == 3


def test_default_rng_finds_the_state_behind_it():
    rng = sd.default_rng(1)
    assert sd.default_rng(rng.bit_generator) is rng


def test_it_keeps_its_state_alive_and_needs_no_lock():
    bits = sd.default_rng(1).split(2)[1].bit_generator
    words = [bits.ctypes.next_uint64(bits.ctypes.state) for _ in range(3)]
    assert words == sd.default_rng(1).split(2)[1].bits(3, "u8").tolist()


def test_threads_that_share_a_state_with_numpy_never_get_the_same_numbers():
    rng = sd.default_rng(1)

    def draw(thread):
        bits = rng.bit_generator
        return [bits.random_raw(3)[0] if thread % 2 else rng.bits(3, "u8")[0] for _ in range(500)]

    with ThreadPoolExecutor(4) as pool:
        assert len(np.unique(np.array(list(pool.map(draw, range(4))), "u8"))) == 2000
    assert rng.counter == 2000


# ---- Tuning arguments ----

MEAN, COV = [0.0, 0.0], [[2.0, 1.0], [1.0, 2.0]]
INDEFINITE = [[1.0, 2.0], [2.0, 1.0]]  # its eigenvalues are 3 and -1, and COV's are 3 and 1
TUNED = [
    ("standard_exponential", (), {"method": ["zig", "inv"]}),
    ("multivariate_hypergeometric", ([5, 6, 7], 8), {"method": ["marginals", "count"]}),
    ("multivariate_normal", (MEAN, COV), {"method": ["svd", "eigh", "cholesky"]}),
    ("multivariate_normal", (MEAN, COV), {"check_valid": ["raise", "warn", "ignore"]}),
    ("multivariate_normal", (MEAN, COV), {"tol": [0, 1e-8, 1e-3, np.inf]}),
]


@pytest.mark.parametrize(("name", "params", "tuning"), TUNED)
def test_tuning_changes_no_value_and_is_checked(name, params, tuning):
    ((option, values),) = tuning.items()
    expected = getattr(sd.default_rng(1), name)(*params, size=9)
    for value in values:
        found = getattr(sd.default_rng(1), name)(*params, size=9, **{option: value})
        assert np.array_equal(found, expected)
    for value in ("other", -1):
        with pytest.raises((TypeError, ValueError), match=f"{option} must be"):
            getattr(sd.default_rng(1), name)(*params, **{option: value})


def test_check_valid_decides_what_becomes_of_a_matrix_that_is_no_covariance():
    def draw(cov, **options):
        return sd.default_rng(1).multivariate_normal(MEAN, cov, 9, **options)

    with pytest.raises(ValueError, match="semi-definite"):
        draw(INDEFINITE)
    with pytest.warns(RuntimeWarning, match="semi-definite") as seen:
        warned = draw(INDEFINITE, check_valid="warn")
    assert seen[0].filename == __file__
    assert np.array_equal(warned, draw(INDEFINITE, check_valid="ignore"))
    assert np.allclose(warned, draw(COV), rtol=0, atol=1e-12)
    for hopeless in ([[np.nan, 0], [0, 1]], [[1, 0, 0], [0, 1, 0]], np.eye(3)):
        with pytest.raises(ValueError, match=r"cov|mean"):
            draw(hopeless, check_valid="ignore")


@pytest.mark.parametrize("flaw", [1e-6, 1e-4, 1e-2])
@pytest.mark.parametrize("tol", [1e-7, 1e-5, 1e-3, 1e-1])
def test_tol_passes_what_numpys_does(flaw, tol):
    cov = np.ones((9, 9)) - flaw * np.eye(9)
    passed = []
    for rng in (np.random.default_rng(1), sd.default_rng(1)):
        try:
            rng.multivariate_normal(np.zeros(9), cov, check_valid="raise", tol=tol)
            passed.append(True)
        except ValueError:
            passed.append(False)
    assert passed == [tol > flaw] * 2


@pytest.mark.parametrize("width", [1, 3, 8, 19])
def test_each_mended_matrix_is_the_one_that_numpy_samples_from(width):
    matrices = np.random.default_rng(width).normal(size=(2, width, width))
    _, values, vectors = np.linalg.svd(matrices)
    expected = vectors.swapaxes(1, 2) * values[:, None] @ vectors
    assert np.allclose(sd._core.semidefinite_part(matrices, np.inf), expected, rtol=0, atol=1e-12)


def test_check_valid_takes_a_tiny_matrix_that_is_no_covariance():
    def draw(**options):
        cov = [[1e-10, 5e-10], [5e-10, 1e-10]]
        return sd.default_rng(1).multivariate_normal([0, 0], cov, 10**4, **options)

    with pytest.raises(ValueError, match="cov must be positive semi-definite"):
        draw()
    with pytest.warns(RuntimeWarning, match="cov must be positive semi-definite"):
        warned = draw(check_valid="warn")
    assert (warned == draw(check_valid="ignore")).all() and (warned == draw(tol=1e-7)).all()
    assert np.allclose(np.cov(warned.T) * 1e10, [[5, 1], [1, 5]], atol=0.3)
