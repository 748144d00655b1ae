"""Stochastic rounding of tensors."""

from __future__ import annotations

from typing import Any

import torch

from .._states import State
from .._torch import never_compiled
from ._drawing import fill, library
from ._scopes import scope


def _rounded(x: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    out = torch.empty_like(x, dtype=dtype, memory_format=torch.contiguous_format)
    return fill(out, "stochastic_round", x)


class _WithGradient(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: torch.Tensor, rounded: torch.Tensor) -> torch.Tensor:
        return rounded.clone()

    @staticmethod
    def backward(ctx: Any, *gradients: torch.Tensor) -> tuple[torch.Tensor, None]:
        return gradients[0].float(), None


def _in_scope(x: torch.Tensor, dtype: torch.dtype) -> torch.Tensor:
    rounded = _rounded(x, dtype)
    return _WithGradient.apply(x, rounded) if x.requires_grad else rounded


# torch.compile takes an operator whole, and then records the two that it is made of.
library.define("stochastic_round(Tensor x, ScalarType dtype) -> Tensor")
library.impl("stochastic_round", _in_scope, "CompositeImplicitAutograd")


@never_compiled
def _with_state(x: torch.Tensor, dtype: torch.dtype, rng: State) -> torch.Tensor:
    with scope(rng):
        return _in_scope(x, dtype)


def stochastic_round(x: torch.Tensor, dtype: torch.dtype, rng: State | None = None) -> torch.Tensor:
    """A float32 tensor as bfloat16 or float16, rounded up or down with odds that leave no bias.

    It is one sampling call of `rng`, or with none, of the innermost scope. A DTensor gets the same
    values however it is sharded. The gradient is that of `x.to(dtype)`.
    """
    if not isinstance(x, torch.Tensor) or x.dtype != torch.float32:
        raise TypeError(f"x must be a float32 tensor, not {getattr(x, 'dtype', type(x).__name__)}")
    if dtype not in (torch.bfloat16, torch.float16):
        raise TypeError(f"dtype must be torch.bfloat16 or torch.float16, not {dtype!r}")
    if rng is not None:
        return _with_state(x, dtype, rng)
    rounded: torch.Tensor = torch.ops.samedraw.stochastic_round(x, dtype)
    return rounded
