"""A NumPy script as one might find it published. ported.rs and ported.mjs print its results."""

import numpy as np

np.random.seed(42)
heights = np.random.normal(170, 8, 50)
means = sorted(np.random.choice(heights, 50).mean() for _ in range(1000))
print(f"bootstrap {means[25]:.6f} {means[974]:.6f}")

rng = np.random.default_rng(7)
print("held-out", *rng.permutation(50)[:5])
