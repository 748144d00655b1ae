"""Gathers the pages in build/site-source, runs Sphinx, adds the example page, and checks links."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from . import guides, headers

HERE = Path(__file__).parent
SOURCE = Path("build/site-source")
SITE = Path("build/site")
EXAMPLE_PAGE = Path("examples/page")


def run(*command: str | Path) -> None:
    if status := subprocess.run(command, check=False).returncode:
        sys.exit(status)


def gather() -> None:
    shutil.copytree(HERE / "pages", SOURCE)
    for name, contents in (guides.pages() | headers.pages()).items():
        (SOURCE / name).parent.mkdir(parents=True, exist_ok=True)
        with (SOURCE / name).open("ab") as page:  # after what pages/ has under that name
            page.write(contents)


def add_example_page() -> None:
    """The page and the package keep their places, so only its links to guides change."""
    for folder in EXAMPLE_PAGE, Path("js/dist"):
        shutil.copytree(
            folder, SITE / folder, ignore=shutil.ignore_patterns("*.d.ts"), dirs_exist_ok=True
        )
    for path in (SITE / EXAMPLE_PAGE).glob("*"):
        if (EXAMPLE_PAGE / path.name).exists():
            text = path.read_text(encoding="utf-8").replace("../../README.md", "../../index.md")
            path.write_text(re.sub(r"(\.\./\.\./[^\s\"'`]+)\.md\b", r"\1.html", text), "utf-8")


def main() -> None:
    for folder in SOURCE, SITE:
        shutil.rmtree(folder, ignore_errors=True)
    gather()
    doctrees = SOURCE / ".doctrees"
    run(sys.executable, "-m", "sphinx", "-qW", "-c", HERE, "-d", doctrees, SOURCE, SITE)
    add_example_page()
    # With no --root-dir, a link from the server's root is an error, so any sub-path will do.
    run("lychee", "--offline", "--include-fragments", "--no-progress", f"{SITE}/**/*.html")
    print(f"The site is in {SITE}. To read it: python3 -m http.server -b 127.0.0.1 -d {SITE}")


main()
