"""The Go package, against C and the standard library. The loops are in bench/go."""

from collections.abc import Iterator

from harness import Row
from hosts import host_rows, jobs_in, model_rows
from native import BUILD, ROOT

TITLE = "Go"


def rows() -> Iterator[Row]:
    library = BUILD / "go_loops.so"
    sources = sorted(path.name for path in (ROOT / "bench/go").glob("*.go"))
    build = ["go", "build", "-C=bench/go", "-buildmode=c-shared", f"-o={library}", *sources]
    peer = "math/rand/v2 on PCG"
    if job := jobs_in(build, library):
        yield from host_rows(job, peer, 3, "math/rand/v2's PCG", peer)
        yield from model_rows(job, {"usual": (f"{peer}, with gonum", 0.5)})
