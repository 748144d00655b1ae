"""Many queues, simulated on all cores by Numba, with the same result on any number of them."""

import numba
import numpy as np
import samedraw as sd
from numpy.typing import NDArray


@numba.njit
def mean_wait(rng: sd.State, customers: int) -> float:
    """One server, which is busy 80% of the time."""
    gaps, services = rng.endless.exponential(1.25), rng.endless.exponential(1.0)
    wait = total = 0.0
    for _ in range(customers):
        wait = max(0.0, wait + next(services) - next(gaps))
        total += wait
    return total / customers


@numba.njit(parallel=True)
def simulate(rng: sd.State, queues: int, customers: int) -> NDArray[np.float64]:
    waits = np.empty(queues)
    for queue in numba.prange(queues):
        waits[queue] = mean_wait(rng.derive("queue", queue), customers)
    return waits


rng = sd.default_rng(42)
waits = simulate(rng, 100, 10_000)
print(f"The mean wait is {waits.mean():.3f}; in theory it is 4.")

# Any one queue can be run again alone, here by plain Python, with the same bits.
assert mean_wait.py_func(rng.derive("queue", 17), 10_000) == waits[17]
