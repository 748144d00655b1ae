"""One state goes as text through C, Python, R, Rust and Go, and each draws its share.

A leg takes STATE_TEXT and N. It draws N f64 normals and then N f64 `random` values, and prints each
value's bits and then the new state. C needs build/dev; the other legs build what they need.
"""

import functools
import importlib.util
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from reference import ars, basic, normals, sources
from reference.floats import bits_of
from reference.known_answers import Case

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
BUILD = ROOT / "build" / "relay"


def run(*command):
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout.split()


def c_leg():
    library = ["build/dev/libsamedraw.a", "-lm", "-pthread"]
    run("cc", "-Iinclude", HERE / "relay.c", *library, "-o", BUILD / "c")
    return [BUILD / "c"]


def python_leg():
    return [sys.executable, HERE / "relay.py"]


def r_leg():
    library = ROOT / "build" / "r"
    if not (library / "samedraw").exists():
        library.mkdir(exist_ok=True)
        run("R", "CMD", "INSTALL", "--preclean", "--clean", f"--library={library}", "r")
    return ["env", f"R_LIBS={library}", "Rscript", HERE / "relay.R"]


def rust_leg():
    return ["cargo", "run", "--quiet", "--all-features", "--example", "relay", "--"]


def go_leg():
    run("go", "build", "-o", BUILD / "go", HERE / "relay.go")
    return [BUILD / "go"]


LEGS = {
    "C": (shutil.which("cc"), c_leg),
    "Python": (importlib.util.find_spec("samedraw"), python_leg),
    "R": (shutil.which("Rscript"), r_leg),
    "Rust": (shutil.which("cargo"), rust_leg),
    "Go": (shutil.which("go"), go_leg),
}
PRESENT = [language for language, (found, _) in LEGS.items() if found]


def require(language):
    if language not in PRESENT:
        stop = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        stop(f"{language} is not installed, so the relay leaves it out")


@functools.cache
def command_of(language):
    BUILD.mkdir(parents=True, exist_ok=True)
    return LEGS[language][1]()


def relay(languages, start, n):
    values, state = [], str(start)
    for language in languages:
        *share, state = run(*command_of(language), state, str(n))
        values += share
    return [*values, state]


def by_reference(shares, state, n):
    lines = []
    for sampler in [normals.normal, basic.random] * shares:
        values, state = Case(sampler, state, "f64", n).run()
        lines += [f"{bits_of(value):016x}" for value in values]
    return [*lines, str(state)]


# An even share leaves a spare pending at every hand-over; an odd one, at every other.
from_each_start = pytest.mark.parametrize(
    ("start", "n"),
    [
        (ars.State((0xFFFFFFFF80000000, 0x80000000FFFFFFFF), 2**64 - 3), 1001),
        (sources.WIDE, 37),
        (sources.PCG_WITH_SPARE, 36),
        (sources.PCG_WITH_SPARE, 37),
    ],
    ids=["ars", "threefry", "pcg32-even", "pcg32-odd"],
)


@from_each_start
@pytest.mark.parametrize("language", LEGS)
def test_a_leg_alone_equals_the_reference(language, start, n):
    require(language)
    assert relay([language], start, n) == by_reference(1, start, n)


@from_each_start
@pytest.mark.parametrize("order", [PRESENT, PRESENT[::-1]], ids=["forward", "back"])
def test_the_relay_equals_one_language_doing_it_all(order, start, n):
    require("Python")
    alone = run(*command_of("Python"), str(start), str(n), str(len(order)))
    assert relay(order, start, n) == alone == by_reference(len(order), start, n)
