"""The replay of PyTorch on a CPU, beside the real one."""

import pytest
from replay_originals import assert_normals_are_close, assert_replays, some_calls

torch = pytest.importorskip("torch")


@pytest.mark.parametrize("seed", [0, 42, -1, 2**40 + 5, 2**64 - 1])
def test_mixed_calls_equal_pytorchs(seed):
    assert_replays("torch", seed, some_calls("torch", seed, 200))


def test_a_fresh_state_loads():
    assert_replays("torch", 1, [])


@pytest.mark.parametrize(("count", "calls"), [(200_000, 1), (15, 2000)])
@pytest.mark.parametrize("parameters", [(0, 1), (30, 1.7)])
def test_nearly_all_normals_are_equal_and_the_rest_are_close(count, calls, parameters):
    assert_normals_are_close("torch", [("normal", count, "float64", *parameters)] * calls)


def test_many_normals_in_f32_are_within_the_stated_bound():
    assert_replays("torch", 3, [("normal", 10**6, "float32", 0, 1)])
