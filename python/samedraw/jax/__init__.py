"""Samplers inside functions that XLA compiles, with the bits and counters of eager code.

`jit` and its control flow take states, and `random` takes JAX's own keys.
"""

from . import _requirements

_requirements.check()

from .._tracing import set_hook  # noqa: E402
from . import random  # noqa: E402
from ._control_flow import cond, scan, while_loop  # noqa: E402
from ._hook import hook  # noqa: E402
from ._jit import jit  # noqa: E402

__all__ = ["cond", "jit", "random", "scan", "while_loop"]

set_hook(hook)
