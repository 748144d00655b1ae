"""The examples that use a real model. They download it, so only `make test-torch` runs them."""

import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


def output_of(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_rust_and_go_replay_a_request_from_its_logits(tmp_path):
    texts = output_of(sys.executable, "examples/tokens/generate.py", "--save", tmp_path)
    assert len(texts.splitlines()) == 3
    tokens = (tmp_path / "tokens.txt").read_text()
    assert len(tokens.split()) == 20
    rust = ["cargo", "run", "--quiet", "--all-features", "--example", "replay", "--"]
    assert output_of(*rust, tmp_path) == tokens
    assert output_of("go", "run", "examples/tokens/replay.go", tmp_path) == tokens


def test_fine_tuning_is_the_same_when_batches_are_cut():
    def steps(pieces):
        printed = output_of(sys.executable, "examples/torch/finetune.py", "--pieces", pieces)
        return [line.rpartition(" ") for line in printed.splitlines()]

    whole, cut = steps("1"), steps("2")
    assert len(whole) == 3
    for (samples, _, loss), (same_samples, _, same_loss) in zip(whole, cut, strict=True):
        assert samples == same_samples
        assert float(loss) == pytest.approx(float(same_loss), abs=1e-3)
