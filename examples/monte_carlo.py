"""Prices an Asian option on a Dask cluster. One worker and four give the very same price.

The draw is never held or sent: each worker computes its own chunks from a few hundred bytes.
The chunks are fixed, because a sum of floats depends on its order.
"""

import math
from typing import Any

import dask.array as da
import numpy as np
import samedraw as sd
from distributed import Client, LocalCluster
from numpy.typing import NDArray

SPOT, STRIKE, RATE, VOLATILITY = 100.0, 100.0, 0.05, 0.2
PATHS, MONTHS, PATHS_A_CHUNK = 400_000, 12, 25_000


def total_payoff(growth: NDArray[np.float64]) -> float:
    average_price = SPOT * growth.cumprod(axis=1).mean(axis=1)
    return math.fsum(np.maximum(average_price - STRIKE, 0))


def price(client: Any, seed: int) -> float:
    """A call on the mean of a year's monthly prices."""
    drift = (RATE - VOLATILITY**2 / 2) / MONTHS
    spread = VOLATILITY / math.sqrt(MONTHS)
    draw = sd.State(seed).lazy.lognormal(drift, spread, size=(PATHS, MONTHS))
    chunks = da.from_array(draw, chunks=(PATHS_A_CHUNK, MONTHS)).to_delayed().ravel()
    totals = client.gather(client.map(total_payoff, client.compute(list(chunks))))
    return math.exp(-RATE) * math.fsum(totals) / PATHS


def main() -> None:
    prices = []
    with (
        LocalCluster(
            n_workers=1, threads_per_worker=1, host="127.0.0.1", dashboard_address=None
        ) as cluster,
        Client(cluster) as client,
    ):
        for workers in (1, 4):
            cluster.scale(workers)
            client.wait_for_workers(workers)
            prices.append(price(client, seed=42))
            print(f"workers: {workers}, price: {prices[-1]!r}")
    print("identical:", prices[0] == prices[1])


if __name__ == "__main__":
    main()
