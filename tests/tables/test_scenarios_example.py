"""examples/scenarios.py, against the model's own moments and the guide."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PEOPLE, MEAN_VISITS = 2000, 54.5 / 2
MEAN_COST, MEAN_SQUARED_COST = 2 * 40, 2 * 3 * 40**2  # of one visit


def test_sharing_luck_keeps_the_estimate_and_lowers_its_variance():
    command = [sys.executable, ROOT / "examples/scenarios.py"]
    printed = subprocess.check_output(command, text=True)
    extra, variances = zip(
        *(map(float, row.split()[-2:]) for row in printed.splitlines()[1:]), strict=True
    )
    independent, shared, quantiles = variances
    assert extra == pytest.approx([0.1 * MEAN_VISITS * MEAN_COST] * 3, rel=0.03)
    assert independent == pytest.approx(2.1 * MEAN_VISITS * MEAN_SQUARED_COST / PEOPLE, rel=0.3)
    assert independent > 3 * shared > 9 * quantiles
    assert textwrap.indent(printed, "    ") in (ROOT / "docs/scenarios.md").read_text()
