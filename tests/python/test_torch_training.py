"""However a model is trained, its initial weights, data and dropout masks are the same bits."""

import os
import subprocess
import sys

import pytest

torch = pytest.importorskip("torch")
import torch_training as training


@pytest.fixture(scope="module")
def plain():
    return training.train()


@pytest.fixture(scope="module")
def on_two_ranks(tmp_path_factory):
    """Two runs under FSDP2: the second has loader workers and a checkpoint."""
    folder = tmp_path_factory.mktemp("ranks")
    ranks = [
        subprocess.Popen(
            [sys.executable, training.__file__, rank, folder],
            env=os.environ | {"GLOO_SOCKET_IFNAME": "lo", "OMP_NUM_THREADS": "1"},
        )
        for rank in "01"
    ]
    try:
        assert [rank.wait(180) for rank in ranks] == [0, 0]
    finally:
        for rank in ranks:
            rank.kill()
    runs, others = (torch.load(folder / f"{rank}.pt") for rank in "01")
    for run, other in zip(runs, others, strict=True):
        for step, rest in zip(run["samples"], other["samples"], strict=True):
            step[:] = [sample for turn in zip(step, rest, strict=True) for sample in turn]
    return runs


def assert_same(run, plain, first_step=0):
    torch.testing.assert_close(run["initial"], plain["initial"], rtol=0, atol=0)
    assert run["samples"] == plain["samples"][first_step:]
    # Only the order of sums differs. One wrong mask in a gradient would show far above this.
    last = run["saves"][-1]["model"], plain["saves"][-1]["model"]
    torch.testing.assert_close(*last, rtol=0, atol=1e-12)


def test_every_sample_of_every_step_is_new(plain):
    ids, words, masks = zip(*(sample for step in plain["samples"] for sample in step), strict=True)
    assert sorted(ids) == sorted([*range(training.ITEMS)] * 2)
    assert ids[: training.ITEMS] != ids[training.ITEMS :]
    assert len(set(map(str, words))) > training.ITEMS
    assert len(set(map(str, masks))) == len(masks)
    assert torch.tensor(masks).float().mean().item() == pytest.approx(0.75, abs=0.05)


@pytest.mark.parametrize(
    "way",
    [
        {"workers": 2},
        {"reentrant": False},
        {"reentrant": True},
        {"compiled": True, "reentrant": False},
    ],
    ids=str,
)
def test_on_one_rank(plain, way):
    assert_same(training.train(**way), plain)


def test_on_two_ranks(plain, on_two_ranks):
    for run in on_two_ranks:
        assert_same(run, plain)


@pytest.mark.parametrize("steps_done", [1, 3, 5])
def test_one_rank_resumes_what_two_saved(plain, on_two_ranks, steps_done):
    saved = on_two_ranks[1]["saves"][steps_done - 1]
    assert_same(training.train(saved=saved), plain, steps_done)
