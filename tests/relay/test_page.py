"""Each program that the example page shows prints the values that it shows."""

import functools
import json
import os
import shutil
import subprocess

import pytest
from languages import BUILD, ROOT, command_of, is_installed, lacks, run


def renaming_main(programs):
    parts = [f"#define main main{k}\n{text}#undef main\n" for k, text in enumerate(programs)]
    calls = " || ".join(f"main{k}()" for k in range(len(programs)))
    return "".join(parts) + f"int main(void) {{ return {calls}; }}\n"


def in_modules(programs):
    parts = [
        f"mod page{k} {{ {text} pub fn run() {{ main().unwrap() }} }}\n"
        for k, text in enumerate(programs)
    ]
    calls = "".join(f"page{k}::run();" for k in range(len(programs)))
    return "".join(parts) + f"fn main() {{ {calls} }}\n"


def in_files(programs):
    """Go's imports belong to a file, and it runs the files' `init`s in the order of their names."""
    files = {f"{k:03}.go": text.replace("main()", "init()") for k, text in enumerate(programs)}
    return files | {"main.go": "package main\nfunc main() {}\n"}


# By the page's name: the file's ending, and how to join programs, since a build for each is slow.
LANGUAGES = {
    "Python": ("py", lambda programs: "".join(f"exec({text!r}, {{}})\n" for text in programs)),
    "R": ("R", lambda programs: "rm(list = ls())\n".join(programs)),
    "JavaScript": ("mjs", lambda programs: "".join(f"{{ {text} }}" for text in programs)),
    "C": ("c", renaming_main),
    "C++": ("cpp", renaming_main),
    "Rust": ("rs", in_modules),
    "Go": ("go", in_files),
    "Shell": ("sh", "".join),
}


@functools.cache
def shown_by_the_page():
    if not (is_installed("mjs") and shutil.which("chromium")):
        lacks("the JavaScript package and Chromium")
    command = ["node", "js/tests/page_programs.js"]
    shown = json.loads(subprocess.check_output(command, cwd=ROOT))
    assert len(shown) > 100 and [each for each in shown if each["problems"]] == []
    assert list(shown[0]["programs"]) == list(LANGUAGES)
    return shown


@pytest.fixture(autouse=True)
def installed(monkeypatch):
    """The programs name the command and the npm package as a user's would."""
    monkeypatch.setenv("PATH", str(ROOT / "build/dev"), prepend=os.pathsep)
    package = BUILD / "node_modules/samedraw"
    package.parent.mkdir(parents=True, exist_ok=True)
    package.unlink(missing_ok=True)
    package.symlink_to(ROOT / "js")


def check(name, shown, stem, source):
    """`source` is a file's text, or a folder's texts by their names."""
    ending = LANGUAGES[name][0]
    path = BUILD / f"{stem}.{ending}"
    if isinstance(source, str):
        path.write_text(source, encoding="utf-8")
    else:
        shutil.rmtree(path, ignore_errors=True)
        path.mkdir()
        for file, text in source.items():
            (path / file).write_text(text, encoding="utf-8")
    printed = run(*command_of(f"build/relay/{stem}", ending))
    assert len(printed) == 5 * len(shown)
    for k, each in enumerate(shown):
        read = int if each["areWhole"] else float
        values = list(map(read, printed[5 * k : 5 * k + 5]))
        assert values == list(map(read, each["values"])), each["programs"][name]


@pytest.mark.parametrize("name", LANGUAGES)
def test_a_program_runs_as_it_stands(name):
    shown = shown_by_the_page()[:1]
    check(name, shown, "page_alone", shown[0]["programs"][name])


@pytest.mark.parametrize("name", LANGUAGES)
def test_every_program_prints_its_values(name):
    shown = shown_by_the_page()
    join = LANGUAGES[name][1]
    check(name, shown, "page_joined", join([each["programs"][name] for each in shown]))
