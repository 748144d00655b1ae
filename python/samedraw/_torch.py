"""What PyTorch must be told, or kept from, when a draw writes a tensor's memory behind its back.

PyTorch is never imported here: whoever has a tensor has imported it.
"""

from __future__ import annotations

import functools
import sys
from collections.abc import Callable
from typing import Any, ParamSpec, TypeVar

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


def is_tensor(value: Any) -> bool:
    torch = sys.modules.get("torch")
    return torch is not None and isinstance(value, torch.Tensor)


def never_compiled(function: Callable[Arguments, Result]) -> Callable[Arguments, Result]:
    """Makes a call a graph break for torch.compile, which would trace our NumPy as its own."""
    disabled: Callable[Arguments, Result] | None = None

    @functools.wraps(function)
    def call(*args: Arguments.args, **keywords: Arguments.kwargs) -> Result:
        nonlocal disabled
        if "torch._dynamo" not in sys.modules:
            return function(*args, **keywords)
        if disabled is None:
            disabled = sys.modules["torch"].compiler.disable(function)
        return disabled(*args, **keywords)

    return call


def announce_write(name: str, array: Any) -> None:
    """Raises a tensor's version, by which autograd knows that a value which it saved is gone."""
    if not is_tensor(array):
        return
    torch = sys.modules["torch"]
    proxies = sys.modules.get("torch.fx.experimental.proxy_tensor")  # torch.export and make_fx
    if torch.jit.is_tracing() or (proxies and proxies.get_proxy_mode()):
        raise RuntimeError(
            f"{name} is being traced by PyTorch, which cannot record a draw. Draw outside the "
            "traced function, and pass the tensor in"
        )
    if not array.requires_grad:  # that one is about to be refused
        torch.autograd.graph.increment_version(array)
