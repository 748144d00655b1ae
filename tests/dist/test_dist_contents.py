"""What the packages hold."""

import re
import tarfile
import zipfile

import pytest
from trials import CRATE, DIST, NPM_TARBALL, R_TARBALL, SDIST, SOURCE, WHEEL, committed, run

READMES = {
    SDIST: "PKG-INFO",
    WHEEL: "METADATA",
    R_TARBALL: "README.md",
    CRATE: "docs/rust.md",
    NPM_TARBALL: "README.md",
}
JUNK = r"(^|/)(build/.*/|target/|node_modules/|__pycache__/|\.git/)|\.(o|a|pyc|log|orig|tgz)$"


def files(package):
    """The contents of each file, by its path under the package's top folder."""
    if package == WHEEL:
        with zipfile.ZipFile(package) as archive:
            found = {name: archive.read(name) for name in archive.namelist()}
    else:
        with tarfile.open(package) as archive:
            assert package == SOURCE or not any(member.issym() for member in archive)
            found = {m.name: archive.extractfile(m).read() for m in archive if m.isfile()}
    return {name.partition("/")[2]: contents for name, contents in found.items()}


def test_the_checksums_cover_every_package():
    checked = run("sha256sum", "--check", "SHA256SUMS", cwd=DIST).splitlines()
    assert sorted(checked) == sorted(f"{package.name}: OK" for package in [SOURCE, *READMES])


@pytest.mark.parametrize("package", [SOURCE, *READMES], ids=lambda package: package.name)
def test_a_package_has_its_licence_and_no_junk(package):
    found = files(package)
    licence = found["licenses/LICENSE" if package == WHEEL else "LICENSE"].decode()
    assert licence == committed("r/LICENSE" if package == R_TARBALL else "LICENSE")
    assert set(filter(re.compile(JUNK).search, found)) <= {"Cargo.toml.orig"}


def test_the_npm_tarball_credits_the_c_library_in_its_module():
    assert b"Rich Felker" in files(NPM_TARBALL)["LICENSE.wasi-libc"]


@pytest.mark.parametrize("package", READMES, ids=lambda package: package.name)
def test_a_registrys_readme_links_to_no_file(package):
    readme = files(package)[READMES[package]].decode()
    assert "the same bits" in readme
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", readme, flags=re.DOTALL)
    assert re.findall(r"\]\((?!https?:|#).*?\)", prose) == []
