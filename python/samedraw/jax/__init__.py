"""Samplers inside functions that XLA compiles, with the bits and counters of eager code.

Use `jit`, `scan`, `cond` and `while_loop` in place of JAX's where a function draws from a `State`.
If your program has JAX's own keys, use `samedraw.jax.random` instead. docs/jax.md is the guide, and
says how to install this part.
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
