"""R's tarball, and remotes' install from git."""

import re
from pathlib import Path

import pytest
from trials import GIT_URL, R_TARBALL, ROOT, assert_readme_values, blocks, readme_draw, run

FROM_GIT = f"""remotes::install_git("{GIT_URL}", subdir = "r", git = "external", lib = "library",
  dependencies = FALSE, force = TRUE)"""


@pytest.fixture(autouse=True)
def _off_the_network(tmp_path, monkeypatch):
    """R is given an empty repository on disk, which it ignores unless that has all four names."""
    (tmp_path / "src/contrib").mkdir(parents=True)
    (tmp_path / "src/contrib/PACKAGES").touch()
    names = "CRAN", "BioCsoft", "BioCann", "BioCexp"
    repositories = ", ".join(f"{name} = '{tmp_path.as_uri()}'" for name in names)
    (tmp_path / "Rprofile").write_text(f"options(repos = c({repositories}))\n")
    monkeypatch.setenv("R_PROFILE_USER", str(tmp_path / "Rprofile"))
    monkeypatch.setenv("_R_CHECK_CRAN_INCOMING_REMOTE_", "false")
    monkeypatch.setenv("_R_CHECK_SYSTEM_CLOCK_", "false")


def test_crans_check():
    """It runs the tests a second time, as CRAN will: with only the files of the tarball."""
    log = run("R", "CMD", "check", "--as-cran", "--no-manual", R_TARBALL)
    print(log)
    assert re.search(r"^Status: (OK|\d+ NOTEs?)$", log, re.MULTILINE)


@pytest.mark.parametrize("origin", ["tarball", "git"])
def test_it_installs_and_draws(origin, monkeypatch):
    library = Path("library").resolve()
    library.mkdir()
    if origin == "tarball":
        run("R", "CMD", "INSTALL", "--library=library", R_TARBALL)
    else:
        run("Rscript", "-e", FROM_GIT)
    monkeypatch.setenv("R_LIBS", str(library))
    loading = f"library(samedraw, lib.loc = '{library}')"
    assert_readme_values(run("Rscript", "-e", f"{loading}; print({readme_draw('R')}, digits = 15)"))

    guide = "".join(blocks("r/README.md", "r"))
    Path("guide.R").write_text(guide)
    assert run("Rscript", "guide.R").splitlines() == re.findall(r"^#> (.*)", guide, re.MULTILINE)
    run("Rscript", ROOT / "examples/drop_in/base_r.R")
