"""What the trials share: the packages in dist/, and what the last commit's docs promise of them."""

import functools
import re
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
DIST = ROOT / "dist"


def run(*command, **options):
    done = subprocess.run(command, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@functools.cache
def committed(path):
    return run("git", "show", f"HEAD:{path}", cwd=ROOT)


VERSION = re.search(r'SDRAW_VERSION "(.*)"', committed("include/samedraw/base.h"))[1]
GIT_URL = ROOT.as_uri()
SOURCE = DIST / f"samedraw-{VERSION}-source.tar.gz"
SDIST = DIST / f"samedraw-{VERSION}.tar.gz"
(WHEEL,) = DIST.glob(f"samedraw-{VERSION}-cp311-abi3-manylinux_*.whl")
R_TARBALL = DIST / f"samedraw_{VERSION}.tar.gz"
CRATE = DIST / f"samedraw-{VERSION}.crate"
NPM_TARBALL = DIST / f"samedraw-{VERSION}.tgz"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", committed(page), re.DOTALL | re.MULTILINE)


def readme_draw(language):
    """The code in the last cell of a language's row."""
    return re.search(rf"^\| \[{re.escape(language)}\].*`(.*)` \|$", committed("README.md"), re.M)[1]


def reals(text):
    return [float(number) for number in re.findall(r"-?\d+\.\d+", text)]


def assert_readme_values(printed):
    shown = reals(re.search(r"size=3\)\) +# \[(.*)\]", committed("README.md"))[1])
    assert len(shown) == 3
    assert reals(printed) == pytest.approx(shown, rel=0, abs=1e-8)


def unpack(archive):
    run("tar", "-xf", archive)
    return Path(f"samedraw-{VERSION}").resolve()
