"""Three builds of the library: as it is, with rigged blocks, and with constants put wrong."""

import os
import shutil
import subprocess
from pathlib import Path

import pytest
from library import Library

ROOT = Path(__file__).parents[2]
BUILD = Path(os.environ.get("SAMEDRAW_BUILD", ROOT / "build/dev"))


def build_portable(folder, **replaced):
    """Compiles some units anew, each from a list of arguments, and links them with the rest as
    it was built. The result starts on the portable kernels."""
    flags = ["-O1", "-fPIC", "-pthread"]
    objects = []
    for unit in ("samedraw", "portable", "avx2", "avx512", "neon"):
        objects.append(BUILD / f"CMakeFiles/samedraw_objects.dir/src/{unit}.c.o")
        if unit in replaced:
            objects[-1] = folder / f"{unit}.o"
            subprocess.run(["cc", *flags, "-c", *replaced[unit], "-o", objects[-1]], check=True)
    path = folder / "libaltered.so"
    flags += ["-shared", "-Wl,-Bsymbolic"]
    subprocess.run(["cc", *flags, *objects, "-lm", "-o", path], check=True)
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
    """ThreeFry is rigged in single values and the portable kernels alone, and ARS everywhere."""
    headers = dict.fromkeys(("samedraw", "portable"), "rigged_blocks.h")
    headers |= dict.fromkeys(("avx2", "avx512", "neon"), "rigged_ars.h")
    units = {
        unit: ["-D_GNU_SOURCE", "-include", Path(__file__).parent / header, ROOT / f"src/{unit}.c"]
        for unit, header in headers.items()
    }
    library = build_portable(tmp_path_factory.mktemp("rigged"), **units)
    library.check(library.c.sdraw_set_aes(b"tables"))
    return library


@pytest.fixture(scope="session")
def rigged_ars(rigged):
    return rigged.on("ars")


@pytest.fixture(scope="session", params=["threefry", "ars"])
def each_rigged(rigged, request):
    return rigged.on(request.param)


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
        units = ["portable", "samedraw"] if in_core else ["portable"]
        return build_portable(folder, **{unit: [folder / f"src/{unit}.c"] for unit in units})

    return build
