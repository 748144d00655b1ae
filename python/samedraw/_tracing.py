"""The one place where a compiler's tracer, such as samedraw.jax, takes calls over.

After `set_hook(hook)`, a call that moves, copies or replaces a state first asks `hook(source)`,
while a sign of `_foreign_traces` is raised or if the state is a placeholder. If that returns a
Tracer, the tracer makes the call's result; if None, the call runs as usual.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeVar

from ._core import set_hook, tracer_for

__all__ = ["Tracer", "set_hook", "tracer_for"]

Result = TypeVar("Result")


class Tracer(Protocol):
    def sample(
        self, source: Any, name: str, size: Any, dtype: Any, out: Any, params: tuple[Any, ...], /
    ) -> Any:
        """A sampler's call, with every argument as given. `_catalog.find_kind` describes `name`."""

    def call(self, operation: Callable[..., Result], /, *args: Any, **keywords: Any) -> Result:
        """Any other call: `operation(*args, **keywords)` is what the user asked for."""
