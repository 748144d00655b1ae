"""Makes PyTorch's own randomness the same on any device, batch split or number of ranks.

docs/torch.md is the guide, and defines the numbers. A training step looks like this::

    import samedraw.torch as sdt

    with sdt.scope(rng.derive("step", step), ids):
        loss = model(batch)
"""

from . import _generator, _guards, _operators
from ._building import build
from ._checking import check
from ._data import SeededDataset
from ._filling import fill_
from ._initialising import init_
from ._rounding import stochastic_round
from ._sampler import Sampler
from ._scopes import scope

__all__ = [
    "Sampler",
    "SeededDataset",
    "build",
    "check",
    "fill_",
    "init_",
    "scope",
    "stochastic_round",
]

_operators.intercept_all()
_generator.take_part()
_guards.guard_threads_and_workers()
