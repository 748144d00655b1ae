"""The examples of the guides that need PyTorch."""

import guides
import pytest

pytest.importorskip("torch")


@pytest.mark.parametrize("part", guides.run_by(__file__))
def test_the_guides_examples(part):
    guides.run(part)
