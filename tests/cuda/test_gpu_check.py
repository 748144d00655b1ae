"""The flow of tools/gpu-check, in a copy whose commands only say that they ran."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest

STEPS = ["values", "python", "ptx", "timing", "sanitizer"]
COMMANDS = ["nvidia-smi", "cmake", "python3", "compute-sanitizer"]
COMMAND = """#!/bin/sh
line="${0##*/} $*"
echo "$line" | tee -a calls
case $line in
$FAILS) exit 1 ;;
$HANGS) exec sleep 60 ;;
esac
"""


@pytest.fixture
def run(tmp_path):
    (tmp_path / "tools").mkdir()
    script = shutil.copy(Path(__file__).parents[2] / "tools/gpu-check", tmp_path / "tools")
    for name in (*(f"bin/{name}" for name in COMMANDS), "build/gpu-check/tests/cuda/gpu_check"):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(COMMAND)
        path.chmod(0o755)

    def run(*steps, **settings):
        settings["PATH"] = f"{tmp_path}/bin:{os.environ['PATH']}"
        done = subprocess.run([script, *steps], env=settings, capture_output=True, text=True)
        summary = done.stdout.partition("== Summary\n")[2]
        return done.returncode, [tuple(line.split()[:2]) for line in summary.splitlines()]

    return run


def summary(**exceptions):
    return [(step, exceptions.get(step, "passed")) for step in STEPS]


def test_every_step_runs_and_the_sanitizer_is_last(run, tmp_path):
    assert run() == (0, summary())
    assert (tmp_path / "calls").read_text().splitlines()[-1].startswith("compute-sanitizer")


def test_it_builds_for_the_architectures_that_pip_does(run, tmp_path):
    run("values", "python")
    calls = (tmp_path / "calls").read_text()
    assert calls.count("SAMEDRAW_CUDA=ON") == 2
    assert "ARCHITECTURES" not in calls


@pytest.mark.parametrize("step", STEPS)
def test_a_step_runs_alone_and_builds_what_it_needs(run, tmp_path, step):
    assert run(step) == (0, [(step, "passed")])
    assert ("pip install" if step == "python" else "--build") in (tmp_path / "calls").read_text()


@pytest.mark.parametrize(
    ("command", "step"),
    [
        ("gpu_check *", "values"),
        ("*pip install*", "python"),
        ("*pytest*", "python"),
        ("*inspect_ptx*", "ptx"),
        ("cmake *gpu_timers", "timing"),
        ("*run.py*", "timing"),
        ("compute-sanitizer *", "sanitizer"),
    ],
)
def test_it_goes_on_after_a_failure(run, command, step):
    assert run(FAILS=command) == (1, summary(**{step: "FAILED"}))


def test_it_goes_on_after_a_hang(run):
    got = run("values", "ptx", HANGS="gpu_check *", LIMIT="0.2")
    assert got == (1, [("values", "FAILED"), ("ptx", "passed")])


def test_a_step_whose_tools_are_missing_is_skipped(run):
    assert run(FAILS="python3 -c import*") == (0, summary(python="skipped"))


def test_nothing_runs_without_a_gpu_or_for_an_unknown_step(run):
    assert run(FAILS="nvidia-smi *") == (1, [])
    assert run("values", "speed") == (2, [])
