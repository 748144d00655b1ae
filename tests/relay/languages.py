"""Builds a program in each language, and gives the command that runs it. C needs build/dev."""

import functools
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "relay"


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.split()


def program_of(source):
    return BUILD / source.name.replace(".", "-")


def in_c(source):
    library = ["build/dev/libsamedraw.a", "-lm", "-pthread"]
    compiler = ["cc"] if source.suffix == ".c" else ["c++", "-std=c++17", "-ffp-contract=off"]
    run(*compiler, "-Iinclude", source, *library, "-o", program_of(source))
    return [program_of(source)]


def in_python(source):
    return [sys.executable, source]


def in_r(source):
    library = ROOT / "build" / "r"
    if not (library / "samedraw").exists():
        library.mkdir(exist_ok=True)
        run("R", "CMD", "INSTALL", "--preclean", "--clean", f"--library={library}", "r")
    return ["env", f"R_LIBS={library}", "Rscript", source]


def in_rust(source):
    if source.parent == BUILD:  # so it is none of the crate's own examples
        run("cargo", "build", "--quiet", "--all-features")
        target = os.environ.get("CARGO_TARGET_DIR", "target") + "/debug"
        crate = ["--extern", f"samedraw={target}/libsamedraw.rlib", "-L", f"{target}/deps"]
        run("rustc", "--edition=2024", *crate, source, "-o", program_of(source))
        return [program_of(source)]
    return ["cargo", "run", "--quiet", "--all-features", "--example", source.stem, "--"]


def in_go(source):
    run("go", "build", "-o", program_of(source), source)
    return [program_of(source)]


def has_toolchain(name):
    return subprocess.run([ROOT / "tools/has", name], capture_output=True).returncode == 0


# By the ending of a file's name.
BUILDERS = {
    "c": (shutil.which("cc"), in_c),
    "cpp": (shutil.which("c++"), in_c),
    "py": (importlib.util.find_spec("samedraw"), in_python),
    "R": (shutil.which("Rscript"), in_r),
    "rs": (has_toolchain("Rust"), in_rust),
    "go": (has_toolchain("Go"), in_go),
    "mjs": ((ROOT / "js/dist/samedraw.js").exists(), lambda source: ["node", source]),
    "sh": (shutil.which("sh"), lambda source: ["sh", source]),
}


def is_installed(language):
    return bool(BUILDERS[language][0])


def lacks(what):
    (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(f"this needs {what}")


@functools.cache
def command_of(stem, language):
    if not is_installed(language):
        lacks(f"what runs {stem}.{language}")
    BUILD.mkdir(parents=True, exist_ok=True)
    return BUILDERS[language][1](ROOT / f"{stem}.{language}")
