"""Every Python block of the README and the guides runs, and prints what its page shows."""

import re

import guides
import pytest


@pytest.mark.parametrize("part", guides.run_by(__file__))
def test_the_guides_examples(part):
    guides.run(part)


@pytest.mark.parametrize(("part", "test_file"), guides.RUN_BY.items())
def test_what_is_left_to_another_test_is_run_there(part, test_file):
    assert part in guides.parts()
    source = (guides.ROOT / test_file).read_text("utf-8")
    assert "guides.run_by(__file__)" in source
    assert "guides.run(part)" in source


@pytest.mark.parametrize("page", guides.PAGES, ids=lambda page: page.name)
def test_no_example_hides_outside_a_python_block(page):
    rest = guides.HEADING_OR_BLOCK.sub(
        lambda found: "" if found["language"] in guides.LANGUAGES else found[0],
        page.read_text("utf-8"),
    )
    python = r"(?m)^ *(?:>>> |(?:import|from) samedraw\b|    (?:\w+ = )?sdt?\.).*"
    assert not re.findall(python, rest)


def check(page):
    guides.check([example for _, example in guides.sections(page)], "page")


@pytest.mark.parametrize(
    "code",
    [
        ">>> x + 1\n4",
        ">>> print(x)",
        "print(x + 1)  # 4",
        "for i in range(x):\n    print(i)  # 0",
        "print(x > 2)  # True",
        "print(x > 2, x)  # True 2",
        "print(x)  # nan",
        "print(x)  # array([2, 3])",
        "print(y)  # a remark",
    ],
)
def test_a_wrong_example_fails(code):
    start = "```python\nx = 2\nprint(x)  # 2\nprint(x)  # a remark\n```\n"
    check(start)
    with pytest.raises(AssertionError, match=r'File "page", line 7'):
        check(f"{start}```python\n{code}\n```\n")
