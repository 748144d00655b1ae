"""The wheel and the sdist, and pip's install from git."""

import os
import sys
from pathlib import Path

import pytest
from trials import (
    GIT_URL,
    ROOT,
    SDIST,
    VERSION,
    WHEEL,
    assert_readme_values,
    blocks,
    readme_draw,
    run,
)


def install(*arguments, with_compiler):
    """Gives the variables under which only the new environment's programs can be found."""
    run(sys.executable, "-m", "venv", "--without-pip", "venv")
    alone = {**os.environ, "PATH": str(Path("venv/bin").resolve())}
    pip = [sys.executable, "-m", "pip", "--python", "venv/bin/python", "install", "--no-compile"]
    run(*pip, *arguments, env=None if with_compiler else alone)
    return alone


def assert_as_in_the_readme(alone):
    printed = run("python", "-c", blocks("README.md", "python")[0], env=alone)
    assert_readme_values(printed.splitlines()[0])
    assert_readme_values(run(*readme_draw("Shell").split(), env=alone))
    assert VERSION in run("samedraw", "info", env=alone)


def test_the_registrys_checks():
    run("twine", "check", "--strict", SDIST, WHEEL)
    run("abi3audit", "--strict", WHEEL)


def test_the_wheel_needs_no_compiler():
    alone = install("--only-binary=:all:", WHEEL, with_compiler=False)
    assert_as_in_the_readme(alone)
    run("samedraw", "selftest", env=alone)


def test_the_wheel_has_the_jax_handler():
    alone = install("--only-binary=:all:", f"{WHEEL}[jax]", "pytest", with_compiler=False)
    run("pytest", ROOT / "tests/jax_tests/test_compiled_guide.py", env=alone)


@pytest.mark.parametrize("source", [SDIST, f"git+{GIT_URL}"], ids=["sdist", "git"])
def test_pip_builds_it(source, monkeypatch):
    # With the compiler and the depth of folder that `make` has, ccache serves both.
    monkeypatch.setenv("CC", "cc")
    as_deep_as_makes = "--config-settings=build-dir=build/wheel"
    alone = install("--no-cache-dir", as_deep_as_makes, source, with_compiler=True)
    assert_as_in_the_readme(alone)
