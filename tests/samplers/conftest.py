"""Three builds of the library: as it is, with rigged blocks, and with constants put wrong."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from library import Library

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ.get("SAMEDRAW_BUILD", ROOT / "build/dev"))


def build_portable(folder, kernels, core=None):
    """Links new portable kernels, and perhaps a new core, with the rest as it was built."""
    objects = BUILD / "CMakeFiles/samedraw_objects.dir/src"
    rest = [
        core or objects / "samedraw.c.o",
        *(objects / f"{isa}.c.o" for isa in ("avx2", "avx512", "neon")),
    ]
    path = folder / "libaltered.so"
    flags = ["-O1", "-shared", "-fPIC", "-pthread", "-Wl,-Bsymbolic"]
    subprocess.run(["cc", *flags, kernels, *rest, "-lm", "-o", path], check=True)
    library = Library(path)
    library.check(library.c.sdraw_set_isa(b"portable"))
    return library


@pytest.fixture(scope="session")
def lib():
    return Library(BUILD / "libsamedraw.so")


@pytest.fixture(scope="session", params=["threefry", "ars"])
def each_engine(lib, request):
    return lib.on(request.param)


@pytest.fixture(scope="session")
def ars(lib):
    return lib.on("ars")


@pytest.fixture(scope="session")
def rigged(tmp_path_factory):
    return build_portable(
        tmp_path_factory.mktemp("rigged"), Path(__file__).with_name("rigged_blocks.c")
    )


@pytest.fixture(scope="session")
def mutant(tmp_path_factory):
    """Builds a library from (file under src/, old text, new text) edits. That takes seconds, so
    edits that touch different samplers should share one build."""

    def build(*edits):
        folder = tmp_path_factory.mktemp("mutant")
        for part in ("src", "include"):
            shutil.copytree(ROOT / part, folder / part)
        for name, old, new in edits:
            source = folder / "src" / name
            assert source.read_text().count(old) == 1, (name, old)
            source.write_text(source.read_text().replace(old, new))
        in_core = any(name.startswith(("api/", "prepare/")) for name, _, _ in edits)
        return build_portable(
            folder, folder / "src/portable.c", folder / "src/samedraw.c" if in_core else None
        )

    return build
