"""The crate, and Cargo's install from git."""

from pathlib import Path

import pytest
from trials import CRATE, GIT_URL, assert_readme_values, blocks, readme_draw, run, unpack

PROGRAM = """use samedraw::{default_rng, distributions::normal};
fn main() -> samedraw::Result<()> { let mut x = [0f64; 3]; DRAW; println!("{x:?}"); Ok(()) }
"""


@pytest.mark.parametrize("origin", ["crate", "git"])
def test_a_new_project_draws(origin, monkeypatch):
    place = ["--path", unpack(CRATE)] if origin == "crate" else ["--git", GIT_URL]
    run("cargo", "new", "--vcs", "none", "example")
    monkeypatch.chdir("example")
    run("cargo", "add", "samedraw", *place)
    Path("src/main.rs").write_text(PROGRAM.replace("DRAW", readme_draw("Rust")))
    assert_readme_values(run("cargo", "run"))
    Path("src/main.rs").write_text(blocks("docs/rust.md", "rust")[0])
    assert run("cargo", "run") == blocks("docs/rust.md", "text")[0]

    # The C must need nothing of libgcc, which rustc does not link on musl or macOS.
    library = next(Path("target").rglob("libsamedraw.a"))
    whole = f"-Wl,--no-undefined,--whole-archive,{library},--no-whole-archive"
    run("cc", "-shared", "-nodefaultlibs", whole, "-lm", "-lc")
