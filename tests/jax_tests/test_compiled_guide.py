"""The guide's examples, and the versions that it and the package name."""

import tomllib
from pathlib import Path

import guides
import pytest
import samedraw as sd
from samedraw.jax import _requirements

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("part", guides.run_by(__file__))
def test_the_guides_examples(part):
    sd.set_default_dtype("float64")
    guides.run(part)


def test_the_supported_versions_agree():
    oldest, first_untested = (
        ".".join(map(str, version))
        for version in (_requirements.OLDEST, _requirements.FIRST_UNTESTED)
    )
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    assert project["project"]["optional-dependencies"]["jax"] == [
        f"jax>={oldest},<{first_untested}"
    ]
    assert f"JAX {_requirements.SUPPORTED} is supported" in (ROOT / "docs/jax.md").read_text()
