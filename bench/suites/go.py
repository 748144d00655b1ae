"""The Go package, against C and the standard library. The loops are in bench/go."""

from collections.abc import Iterator

from harness import Row
from hosts import host_rows
from native import BUILD

TITLE = "Go"


def rows() -> Iterator[Row]:
    library = BUILD / "go_loops.so"
    build = ["go", "build", "-buildmode=c-shared", f"-o={library}", "./bench/go"]
    peer = "math/rand/v2 on PCG"
    return host_rows(build, library, peer, 3, "math/rand/v2's PCG", peer)
