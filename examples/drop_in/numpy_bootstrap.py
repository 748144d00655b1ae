"""A program written for NumPy's Generator. Only the line that makes `rng` has changed."""

import numpy as np
import pandas as pd
import samedraw as sd
from scipy import stats
from sklearn.model_selection import train_test_split

rng = sd.default_rng(42)  # was np.random.default_rng(42)

treated, control = rng.normal(0.5, 1, 200), rng.normal(0, 1, 200)
relabelled = rng.permuted(np.tile(np.concatenate([treated, control]), (999, 1)), axis=1)
by_chance = relabelled[:, :200].mean(axis=1) - relabelled[:, 200:].mean(axis=1)
print(
    f"The effect is {treated.mean() - control.mean():.3f}; by chance, up to {by_chance.max():.3f}."
)

medians = [np.median(worker.choice(treated, 200)) for worker in rng.spawn(100)]
print(f"The median's standard error is {np.std(medians):.3f}.")

# Other libraries insist on NumPy's own classes, which take our bits.
interval = stats.bootstrap((treated,), np.mean, rng=np.random.Generator(sd.BitGenerator(rng)))
rows = pd.DataFrame({"x": treated}).sample(5, random_state=sd.BitGenerator(rng))
train, test = train_test_split(treated, random_state=np.random.RandomState(sd.BitGenerator(rng)))
print(np.round(interval.confidence_interval, 3), rows.index.tolist(), test[:2].round(3))
