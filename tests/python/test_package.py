"""The examples, the types and what an import loads."""

import subprocess
import sys
from pathlib import Path

import pytest
import samedraw as sd

ROOT = Path(__file__).parents[2]


def python(*arguments, **options):
    command = [sys.executable, *arguments]
    return subprocess.run(command, stdout=subprocess.PIPE, text=True, timeout=600, **options).stdout


@pytest.mark.parametrize("name", ["monte_carlo", "sharded_weights", "data_loader", "metropolis"])
def test_an_example_gets_identical_results(name):
    output = python(ROOT / "examples" / f"{name}.py", check=True)
    assert output.splitlines()[-1] == "identical: True"


def test_a_program_for_numpy_and_its_libraries_repeats():
    first, again = (python(ROOT / "examples/drop_in/numpy_bootstrap.py", check=True) for _ in "12")
    assert len(first.splitlines()) == 3
    assert first == again


def test_importing_loads_nothing_slow_or_optional():
    code = "import sys, numpy; old = {*sys.modules}; import samedraw; print(*{*sys.modules} - old)"
    added = python("-c", code, check=True).split()
    assert {name.split(".")[0] for name in added} - sys.stdlib_module_names == {"samedraw"}
    assert "samedraw._cuda" not in added


def test_every_public_name_exists():
    assert all(hasattr(sd, name) for name in sd.__all__)
    assert not hasattr(sd, "nonsense")


USER_CODE = """
from typing import assert_type
import numpy as np
import samedraw as sd

rng = sd.State(42)
assert_type(rng.lazy.gamma(2.0, size=(3, 4)), sd.Draw)
assert_type(rng.derive("a", 1), sd.State)
assert_type(rng.derive("a", 1, np.arange(3)), sd.States)
assert_type(rng.derive(np.arange(3), "a"), sd.States)
assert_type(sd.endless.gamma(2.0), sd.Endless)
assert_type(rng.split(3)[0], sd.State)
sd.normal(sigma=2)  # type: ignore[call-arg]
rng.normal(size=2.5)  # type: ignore[arg-type]
sd.PCG32(1).gamma(2)  # type: ignore[attr-defined]
"""


def test_mypy_sees_the_signatures():
    output = python("-m", "mypy", "--strict", "-c", USER_CODE, cwd=ROOT)
    assert output.startswith("Success"), output
