"""The C and C++ guides show only code that is compiled and run, and name only what exists."""

import re
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
GUIDE = "".join((ROOT / f"docs/{name}.md").read_text() for name in ("c", "cpp"))
BLOCKS = re.findall(r"```(?:c|cpp|text)\n(.*?)```", GUIDE, re.DOTALL)


def unindented(code):
    return "\n".join(line.strip() for line in code.splitlines())


@pytest.mark.parametrize("block", BLOCKS, ids=len)
def test_code_and_output_come_from_an_example(block):
    examples = (unindented(path.read_text()) for path in ROOT.glob("examples/c*/*.c*"))
    assert any(unindented(block) in example for example in examples)


def test_names_are_in_the_headers():
    name = r"\b(?:sdraw|SDRAW)_\w+"
    headers = "".join(path.read_text() for path in ROOT.glob("include/samedraw/*.h"))
    assert set(re.findall(name, GUIDE)) <= set(re.findall(name, headers))
