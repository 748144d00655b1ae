"""Random-walk Metropolis on a banana-shaped density. Chain 17 is the same alone or among 10,000.

A chain that misbehaves can therefore be run again on its own, and stepped through.
"""

import numpy as np
import samedraw as sd
from numpy.typing import NDArray

Points = NDArray[np.float64]
STEPS, STEP_SIZE = 500, 1.0


def log_density(point: Points) -> Points:
    """x is standard normal, and y is normal about x^2 / 2: so the mean of y is 1/2."""
    x, y = point[..., 0], point[..., 1]
    bend = y - x * x / 2
    density: Points = -(x * x + bend * bend) / 2
    return density


def run(rng: sd.State | sd.States) -> Points:
    """The last point of each chain. The same code serves one chain and many."""
    point: Points = rng.normal(size=2)
    for _ in range(STEPS):
        proposal = point + rng.normal(0.0, STEP_SIZE, size=2)
        # An exponential is -log(u), without NumPy's logarithm, whose bits vary by machine.
        accepted = log_density(point) - log_density(proposal) < rng.exponential()
        point = np.where(accepted[..., None], proposal, point)
    return point


def main() -> None:
    rng = sd.State(42)
    among_many = run(rng.derive("chain", np.arange(10_000)))
    alone = run(rng.derive("chain", 17))
    print("mean of 10,000 chains:", among_many.mean(axis=0).round(2))
    print("chain 17 among them:", among_many[17].tolist())
    print("chain 17 alone:     ", alone.tolist())
    print("identical:", np.array_equal(among_many[17], alone))


if __name__ == "__main__":
    main()
