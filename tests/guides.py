"""Runs the Python blocks of README.md and docs/*.md, and compares what they print with the page.

A block is a session, with `>>>` and the output after each statement, or a script. In a script,
a comment after `print(...)` is the line that it prints, unless it starts with a word and a space.
The blocks of a page run in order and share their variables, but a section in RUN_BY stands alone.
"""

import ast
import doctest
import re
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]

# Each page or section that needs an environment of its own, and the test that runs it there.
RUN_BY = {
    "docs/jax.md": "tests/jax_tests/test_compiled_guide.py",
    "docs/torch.md": "tests/python/test_torch_guides.py",
    "docs/torch-weights-and-data.md": "tests/python/test_torch_guides.py",
    # One process is each rank in turn, in a stand-in process group.
    "docs/torch-weights-and-data.md#Sharded models": "tests/python/test_torch_build_shards.py",
    # On a GPU under `make gpu-check`, and against the stand-ins in CI.
    "docs/gpu.md": "tests/cuda/test_python.py",
    # The only blocks that CI does not run, since it has no Spark.
    "docs/tables.md#Spark": "tests/tables/on_spark.py",
}
RUNS_THE_REST = "tests/python/test_guides.py"

HEADING_OR_BLOCK = re.compile(
    r"^#+ (?P<heading>[^\n]+)|^(?P<indent> *)```(?P<language>\S*)\n(?P<code>.*?)^ *```$",
    re.M | re.S,
)
LANGUAGES = ("python", "py", "pycon", "python3")
SHOWN = re.compile(r"^\s*print\(.*\)  # (?!(?!True|False)[A-Za-z]+ )(.*)$", re.M)


def _statements(script):
    lines = script.splitlines(keepends=True)
    for node in ast.parse(script).body:
        first = min(each.lineno for each in [node, *getattr(node, "decorator_list", [])]) - 1
        source = "".join(lines[first : node.end_lineno])
        example = doctest.Example(source, "\n".join(SHOWN.findall(source)), lineno=first)
        if not example.want:
            example.want, example.options = "...", {doctest.ELLIPSIS: True}
        yield example


def sections(text):
    """The statements of a page's Python blocks in order, each with the heading above it."""
    heading = None
    for found in HEADING_OR_BLOCK.finditer(text):
        heading = found["heading"] or heading
        if found["language"] in LANGUAGES:
            code = re.sub(f"(?m)^{found['indent']}", "", found["code"])
            is_session = code.startswith(">>>")
            read = doctest.DocTestParser().get_examples if is_session else _statements
            for example in read(code):
                example.lineno += text.count("\n", 0, found.start("code"))
                yield heading, example


def parts():
    """The statements of every page, and of every section that stands alone, by its name."""
    found = defaultdict(list)
    for page in PAGES:
        name = page.relative_to(ROOT).as_posix()
        for heading, example in sections(page.read_text("utf-8")):
            found[f"{name}#{heading}" if f"{name}#{heading}" in RUN_BY else name].append(example)
    return dict(found)


def run_by(test_file):
    """The names of the parts that this test file must run."""
    name = Path(test_file).relative_to(ROOT).as_posix()
    return [part for part in parts() if RUN_BY.get(part, RUNS_THE_REST) == name]


def check(examples, page):
    report = []
    test = doctest.DocTest(examples, {"__name__": "guide"}, page, page, 0, None)
    if doctest.DocTestRunner(verbose=False).run(test, out=report.append, clear_globs=False).failed:
        raise AssertionError("".join(report))
    return test.globs


def run(part):
    """Checks a part, and returns the variables that it leaves."""
    return check(parts()[part], part.partition("#")[0])
