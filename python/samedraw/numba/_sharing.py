"""Noticing when a state or an endless draw may reach another thread, and so needs guarding."""

from __future__ import annotations

from typing import Any

from numba.core.compiler import Flags
from numba.core.targetconfig import ConfigStack
from numba.extending import models


def compiler_flags() -> Flags:
    """Those of the function that is being compiled."""
    return ConfigStack.top_or_none() or Flags()


class Shareable(models.StructModel):
    """Inside compiled code, a value gets to another thread in only two ways."""

    def share(self, builder: Any, value: Any) -> None:
        """Marks it for good. A variable that is not yet set is all zeros."""
        raise NotImplementedError

    def as_data(self, builder: Any, value: Any) -> Any:
        """It is stored, as in a list or a jitclass."""
        self.share(builder, value)
        return super().as_data(builder, value)

    def from_argument(self, builder: Any, value: Any) -> Any:
        """It is passed to the function that Numba makes of the body of a prange."""
        given = super().from_argument(builder, value)
        if "parfor_gufunc" in builder.function.name:
            self.share(builder, given)
        return given
