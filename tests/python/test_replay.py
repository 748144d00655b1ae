"""Replays beside the real NumPy, Python and R. PyTorch's are in test_torch_replay.py."""

import copy
import doctest
import pickle
import random
import shutil
import signal
import zlib

import numpy as np
import pytest
from replay_originals import assert_normals_are_close, assert_replays, seeded, some_calls
from samedraw import replay

needs_r = pytest.mark.skipif(not shutil.which("Rscript"), reason="R is not installed")
SEEDS = {
    "numpy": [0, 42, 2**32, 2**63, 2**200 + 7, [1, 2**40, 0, 3, 9], np.arange(3)],
    "numpy_legacy": [0, 42, 2**32 - 1, [42], np.array([42]), [1, 0], range(700)],
    "python": [
        0,
        42,
        -42,
        2**32,
        -(2**63),
        2**200 + 7,
        "zoë",
        b"\0a",
        "long" * 700,
        0.1,
        -2.5,
        3.0,
    ],
    "r": [42, -(2**31) + 1],
    "r_rounding": [2**31 - 1],
}
ORIGINALS = [pytest.param(name, marks=[needs_r] * name.startswith("r")) for name in SEEDS]


@pytest.mark.parametrize("original", ORIGINALS)
def test_mixed_calls_equal_the_originals(original):
    for number, seed in enumerate(SEEDS[original]):
        assert_replays(original, seed, some_calls(original, number, 600 // len(SEEDS[original])))


@needs_r
def test_r_keeps_a_pool_of_ten_million():
    assert_replays("r", 1, [("choice", 9000, size, False, None) for size in (10**7, 10**7 + 1)])


@pytest.mark.parametrize("original", ORIGINALS[:-1])
def test_nearly_all_normals_are_equal_and_the_rest_are_close(original):
    assert_normals_are_close(original, [("normal", 200_000, "float64", 0, 1)])


def test_numpys_widest_integers():
    for original in "numpy", "numpy_legacy", "python":
        assert_replays(original, 3, [("integers", 50, -(2**63), high) for high in (1, 2**63 - 1)])
        assert_replays(original, 3, [("integers", 50, low, 2**63) for low in (0, 1, 1 - 2**63)])
    assert replay.numpy(3).integers(2**63) == np.random.default_rng(3).integers(2**63)


def test_a_column_of_one_seed_is_that_seed_to_the_legacy_generator():
    column = pytest.importorskip("pandas").Series([42])
    assert replay.numpy_legacy(column).random() == np.random.RandomState(column).random()


@pytest.mark.parametrize("original", ["numpy", "numpy_legacy"])
def test_the_guides_ways_to_port_arrays_of_parameters(original):
    ours = seeded(original, 4)
    theirs = np.random.default_rng(4) if original == "numpy" else np.random.RandomState(4)
    first, second = np.array([0.1, -7.3, 2.9]), np.array([[3.3], [40.7]])
    uniforms = first + (second - first) * ours.random((2, 3))
    np.testing.assert_allclose(uniforms, theirs.uniform(first, second), 0, 1e-14)
    normals = first + second * ours.normal(size=(2, 3))
    np.testing.assert_allclose(normals, theirs.normal(first, second), 0, 1e-13)
    highs = [3, 1, 2**40, 1000, 7]
    draw = theirs.integers if original == "numpy" else theirs.randint
    assert [ours.integers(high) for high in highs] == draw(0, highs, dtype=np.int64).tolist()


def test_torch_cuda_gives_the_values_that_gpus_have_printed():
    stream = replay.torch_cuda(0)
    first, second = stream.random(10), stream.random(4)
    np.testing.assert_allclose(first[[0, 1, 2, 9]], [0.3990, 0.5167, 0.0249, 0.9096], atol=5e-5)
    np.testing.assert_allclose(second, [0.9722, 0.7910, 0.4690, 0.3300], atol=5e-5)
    normals = replay.torch_cuda(42).normal(size=256)[:5]
    np.testing.assert_allclose(normals, [0.1940, 2.1614, -0.1721, 0.8491, -1.9244], atol=5e-5)
    saved = (0).to_bytes(8, "little") + (8).to_bytes(8, "little")
    assert replay.load("torch_cuda", saved) == stream


def test_items_and_shapes_are_as_in_numpy():
    ours, theirs = replay.numpy(5), np.random.default_rng(5)
    table = np.arange(24).reshape(6, 4)
    for call in (
        lambda rng: rng.choice(table, (2, 2), replace=False),
        lambda rng: rng.choice(["a", "b", "c"], p=np.float32([0.1, 0.2, 0.7])),
        lambda rng: rng.permutation(table),
        lambda rng: (rng.shuffle(rows := table.copy()), rows)[1],
        lambda rng: (rng.shuffle(items := list("abcdef")), items)[1],
        lambda rng: [rng.integers(10), rng.random(), rng.uniform(2, 3), rng.normal(1, 2)],
        lambda rng: rng.normal(size=(2, 3)),
    ):
        np.testing.assert_array_equal(call(ours), call(theirs), strict=True)


def test_choices_from_sequences_are_as_in_python():
    ours, theirs = replay.python(5), random.Random(5)
    assert [ours.choice("abc") for _ in range(20)] == [theirs.choice("abc") for _ in range(20)]
    mixed = [1, "a", (2, 3), None]
    assert ours.choice(mixed, 9) == theirs.choices(mixed, k=9)
    assert ours.choice(range(10**15), 3, replace=False) == theirs.sample(range(10**15), 3)


def test_a_legacy_state_loads_as_a_dictionary_with_its_spare():
    theirs = np.random.RandomState(1)
    theirs.normal()
    assert replay.load("numpy_legacy", theirs.get_state(legacy=False)).normal() == theirs.normal()


def test_r_reads_a_position_of_0_as_the_end():
    state = [10403, 0, *range(-312, 312)]
    assert replay.load("r", state).random() == 0.22707540146075189  # as R prints it


def test_a_state_loads_from_a_file_of_numbers(tmp_path):
    state = [10403, 624, *range(-312, 312)]
    np.savetxt(tmp_path / "seed.txt", state)
    assert replay.load("r", np.loadtxt(tmp_path / "seed.txt")) == replay.load("r", state)


@pytest.mark.parametrize("original", [*SEEDS, "torch", "torch_cuda"])
def test_text_pickles_and_copies_go_on_alike(original):
    stream = seeded(original, 7)
    stream.normal()
    text = str(stream)
    assert text.endswith(f":{zlib.crc32(text[:-8].encode()):08x}")
    saved = replay.parse(f"\ufeff{text}\r\n"), pickle.loads(pickle.dumps(stream)), copy.copy(stream)
    expected = stream.normal(size=3).tolist()
    assert [each.normal(size=3).tolist() for each in saved] == [expected] * 3


TEXT = str(replay.r(1))
KEY = np.random.RandomState(1).get_state()[1]
LEGACY_ON_PCG = np.random.RandomState(np.random.PCG64(1)).get_state(legacy=False)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: replay.parse(TEXT[:-1]), "characters"),
        (lambda: replay.parse(TEXT[:20] + "z" + TEXT[21:]), "a character"),
        (lambda: replay.parse(TEXT[:20] + TEXT[20:40][::-1] + TEXT[40:]), "checksum"),
        (lambda: replay.parse("replay:julia:00"), "original's name"),
        (lambda: replay.load("julia", []), "one of"),
        (lambda: replay.load("numpy", np.random.SFC64(1).state), "PCG64"),
        (lambda: replay.load("numpy", {"bit_generator": "PCG64"}), "lacks 'state'"),
        (lambda: replay.load("numpy", np.random.default_rng(1)), "bit_generator.state"),
        (lambda: replay.load("numpy", LEGACY_ON_PCG), "RandomState"),
        (lambda: replay.load("r", []), "626 integers"),
        (lambda: replay.load("r", [10403, 624] + [1.5] * 624), "whole numbers"),
        (lambda: replay.load("r", [10403, 624] + [np.nan] * 624), "whole numbers"),
        (lambda: replay.load("r", np.uint64([10403, 624] + [2**64 - 1] * 624)), "whole numbers"),
        (lambda: replay.load("numpy_legacy", ("MT19937", KEY, 625, 0, 0.0)), "position"),
        (lambda: replay.load("numpy_legacy", ("MT19937", KEY[1:], 0, 0, 0.0)), "625 integers"),
        (lambda: replay.load("numpy_legacy", ("MT19937", KEY * 0, 0, 0, 0.0)), "all zeros"),
        (lambda: replay.load("python", (3, (-1,) * 625, None)), "holds -1"),
        (lambda: replay.load("python", (3, (1,) * 625, np.nan)), "spare"),
        (lambda: replay.load("r", [10407, 1, 2, 3, 4, 5, 6]), "Mersenne-Twister"),
        (lambda: replay.load("r", [10203] + [1] * 625), "normal.kind"),
        (lambda: replay.load("torch", bytes(5056)), "position"),
        (lambda: replay.load("torch_cuda", bytes([1] * 16)), "multiple of 4"),
        (lambda: replay.numpy(-1), "at least 0"),
        (lambda: replay.numpy(None), "seed"),
        (lambda: replay.numpy_legacy(2**32), "seed"),
        (lambda: replay.r(2**31), "at most 2147483647"),
        (lambda: replay.torch(2**64), "below 2"),
        (lambda: replay.torch_cuda(1, 0, 2048), "multiprocessors"),
    ],
)
def test_a_bad_seed_or_state_names_its_cause(call, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        call()


@pytest.mark.parametrize(
    ("stream", "call", "cause"),
    [
        (replay.numpy(1), lambda s: s.normal(dtype="float32"), "only in f64"),
        (replay.numpy(1), lambda s: s.random(dtype="int64"), "f32 or f64"),
        (replay.numpy(1), lambda s: s.normal([0, 1]), "one number"),
        (replay.numpy(1), lambda s: s.normal(0, -1), "scale"),
        (replay.numpy(1), lambda s: s.choice(2, p=[1, 2]), "sum to 1"),
        (replay.numpy(1), lambda s: s.choice(3, p=[0.5, 0.5]), "one weight for each"),
        (replay.numpy(1), lambda s: s.choice(3, 4, replace=False), "too small"),
        (replay.numpy(1), lambda s: s.integers(3, 3), "below high"),
        (replay.numpy(1), lambda s: s.shuffle("abc"), "list"),
        (replay.python(1), lambda s: s.choice(2, 1, False, [1, 2]), "without replacement"),
        (replay.python(1), lambda s: s.integers(2**64), "high"),
        (replay.python(1), lambda s: s.integers(-(2**63), 2**63), "high"),
        (replay.python(1), lambda s: s.choice("abc", (2, 2)), "size"),
        (replay.r(1), lambda s: s.uniform(2, 1), "at most high"),
        (replay.r(1), lambda s: s.uniform(0, np.inf), "finite"),
        (replay.r(1), lambda s: s.integers(2**52), "at most 4500000000000000"),
        (replay.r(1), lambda s: s.choice(2, 2, False, [1, 0]), "too few"),
        (replay.r(1), lambda s: s.choice(2, p=[1, np.nan]), "weight"),
        (replay.torch(1), lambda s: s.choice(2), "not replayed"),
        (replay.torch_cuda(1), lambda s: s.permutation(2), "not replayed"),
        (replay.torch_cuda(1), lambda s: s.random(1025), "multiprocessors"),
        (replay.torch_cuda(1, 2), lambda s: s.random(2049), "threads per multiprocessor too"),
    ],
)
def test_a_refused_call_names_its_cause_and_leaves_the_stream(stream, call, cause):
    before = copy.copy(stream)
    with pytest.raises((TypeError, ValueError), match=cause):
        call(stream)
    assert stream == before


@pytest.mark.skipif(not hasattr(signal, "setitimer"), reason="needs a timer")
def test_a_long_weighted_sample_can_be_interrupted():
    stream, weights = replay.r(1), np.ones(10**6)
    before = signal.signal(signal.SIGALRM, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            signal.setitimer(signal.ITIMER_REAL, 0.1)
            stream.choice(10**6, 10**6, False, weights)
    finally:
        signal.signal(signal.SIGALRM, before)
    assert stream == replay.r(1)


def test_the_modules_own_examples():
    result = doctest.testmod(replay)
    assert result.attempted > 0
    assert result.failed == 0
