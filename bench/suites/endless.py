"""One value at a time in C and C++, which share the inline `next`."""

from collections.abc import Iterator

import native
from harness import Peer, Row

TITLE = "Endless draws in C"
COUNT = 4096


def rows() -> Iterator[Row]:
    for engine in ("ARS", "ThreeFry"):
        for name in ("random", "normal", "exponential"):
            peer = Peer(
                "std::mt19937_64", native.peer_loop(f"standard_{name}", "float64", COUNT), 1
            )
            yield Row(f"{engine} {name} f64", native.endless(name, engine.lower(), COUNT), [peer])
