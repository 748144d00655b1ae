"""The commands that the guides show run, and print what the guides show."""

import os
import re
import subprocess
from pathlib import Path

import pytest
from running import BINARY, ROOT, posix_only, run


@posix_only
@pytest.mark.parametrize("page", ["command", "engines"])
def test_sessions_print_what_is_shown(page):
    guide = (ROOT / f"docs/{page}.md").read_text()
    session = "".join(re.findall(r"```console\n(.*?)```", guide, re.DOTALL))
    steps = re.findall(r"^\$ (.*)\n((?:[^$].*\n)*)", session, re.MULTILINE)
    assert steps
    environment = os.environ | {"PATH": f"{BINARY.parent}{os.pathsep}{os.environ['PATH']}"}
    for line, shown in steps:
        assert subprocess.check_output(line, shell=True, env=environment, text=True) == shown, line


def test_commands_in_tables_run(state_file):
    Path("weights.txt").write_text("0.2\n0.8\n")
    guide = (ROOT / "docs/command.md").read_text()
    examples = re.findall(r"`samedraw ([^`A-Z[]+ -[^`A-Z[]+)`", guide)
    assert len(examples) > 5
    for example in examples:
        assert run(example).returncode == 0, example
