"""The Rust crate, against C and the usual crates. The loops are in bench/rust."""

from collections.abc import Iterator

from harness import Row
from hosts import host_rows
from native import BUILD

TITLE = "Rust"


def rows() -> Iterator[Row]:
    build = ["cargo", "build", "--quiet", "--release", "--manifest-path=bench/rust/Cargo.toml"]
    build.append(f"--target-dir={BUILD / 'rust'}")
    library = BUILD / "rust" / "release" / "libsamedraw_bench.so"
    return host_rows(build, library, "rand_distr on SmallRng", 2, "rand_pcg", "StdRng")
