"""The Rust crate, against C and the usual crates. The loops are in bench/rust."""

from collections.abc import Iterator

from harness import Peer, Row
from hosts import OUTPUTS, host_rows, jobs_in, model_rows
from native import BUILD

TITLE = "Rust"


def rows() -> Iterator[Row]:
    build = ["cargo", "build", "--quiet", "--release", "--manifest-path=bench/rust/Cargo.toml"]
    build.append(f"--target-dir={BUILD / 'rust'}")
    library = BUILD / "rust" / "release" / "libsamedraw_bench.so"
    if not (job := jobs_in(build, library)):
        return
    usual, small = "rand_distr on StdRng", "rand_distr on SmallRng"
    yield from host_rows(job, small, 2, "rand_pcg", "StdRng")
    yield from model_rows(job, {"usual": (usual, 0.8), "small": (small, None)})
    for name in ("exp", "log", "sin", "cos"):
        peer = Peer("the platform's", job(f"platform_{name}", "float64", OUTPUTS), 0.5)
        yield Row(f"One value: {name}", job(f"our_{name}", "float64", OUTPUTS), [peer])
