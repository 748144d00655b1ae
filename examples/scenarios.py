"""What would a year's care cost if everyone saw a doctor 10% more often?

The model runs many times under both scenarios, in three ways. All three estimate the same extra
cost, but the variance of one run's estimate, and so the number of runs that it takes, differs.
"""

from collections.abc import Callable
from typing import Any, TypeAlias

import numpy as np
import pandas as pd
import samedraw as sd
from numpy.typing import NDArray

PEOPLE, RUNS = 2000, 200
MORE_VISITS = 1.1
SHAPE_OF_A_VISIT, SCALE = 2.0, 40.0  # its cost is a gamma, and so is the sum of a year's

Array: TypeAlias = NDArray[Any]  # a row for each person, and a column for each run
Model: TypeAlias = Callable[[sd.State, pd.DataFrame, float], Array]


def make_people() -> pd.DataFrame:
    ids = [f"patient-{number:05}" for number in range(PEOPLE)]
    ages = sd.default_rng("people").derive("age", ids).integers(20, 90)
    return pd.DataFrame({"id": ids, "usual_visits": ages / 2})


def by_samplers(rng: sd.State, people: pd.DataFrame, change: float) -> Array:
    rates = change * people[["usual_visits"]].to_numpy()
    visits = rng.derive("visits", people["id"]).poisson(rates, RUNS)
    costs: Array = rng.derive("cost", people["id"]).gamma(SHAPE_OF_A_VISIT * visits, SCALE, RUNS)
    return costs


def by_quantiles(rng: sd.State, people: pd.DataFrame, change: float) -> Array:
    rates = change * people[["usual_visits"]].to_numpy()
    visits = sd.quantile.poisson(rng.derive("visits", people["id"]).random(RUNS), rates)
    luck = rng.derive("cost", people["id"]).random(RUNS)
    costs: Array = sd.quantile.gamma(luck, SHAPE_OF_A_VISIT * visits, SCALE)
    return costs


def main() -> None:
    people = make_people()
    ways: list[tuple[str, Model, int]] = [
        ("independent seeds", by_samplers, 2),
        ("shared seeds", by_samplers, 1),
        ("quantiles", by_quantiles, 1),
    ]
    print(f"{'':18}{'extra cost':>12}{'variance':>12}")
    for name, model, second_seed in ways:
        before = model(sd.default_rng(1), people, 1)
        after = model(sd.default_rng(second_seed), people, MORE_VISITS)
        extra = np.mean(after - before, axis=0)  # for a person, in each run
        print(f"{name:18}{extra.mean():12.1f}{extra.var(ddof=1):12.2f}")


if __name__ == "__main__":
    main()
