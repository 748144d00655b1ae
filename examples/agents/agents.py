"""An illness spreads among agents that wander on a line. Each language here prints the same bits.

Every agent has its own chain, and every contact its own address, so no draw depends on the order
in which agents are visited.
"""

import struct
import sys
import time

import numpy as np
import samedraw as sd

AGENTS, DAYS = 10_000, 100


def main() -> None:
    started = time.perf_counter()
    root, ids = sd.State(2026), np.arange(AGENTS)
    agents = root.derive("agent", ids)
    x = agents.normal(0, 1)
    ill = ids % 100 == 0
    for day in range(DAYS):
        x += agents.normal(0, 0.1)
        partner = agents.integers(0, AGENTS)
        u = root.derive("contact", day, ids, partner).random()
        recovers = agents.bernoulli(0.1)
        closeness = sd.exp(-abs(x - x[partner]))
        ill = (ill & ~recovers) | (ill[partner] & (u < 0.5 * closeness))
    elapsed = time.perf_counter() - started

    print("ill", ill.sum())
    print("sum", struct.pack(">d", x.cumsum()[-1]).hex())  # in order, whereas sum() adds in pairs
    print(agents[-1])
    print(f"{elapsed * 1000:.0f} ms", file=sys.stderr)


if __name__ == "__main__":
    main()
