"""A model's tensors, their names and their memory."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn

from . import _private
from ._shards import is_distributed

# What torch.compile and the checkpoint wrapper put into names.
_WRAPPERS = ("_orig_mod", "_checkpoint_wrapped_module")


def plain_name(name: str) -> str:
    return ".".join(step for step in name.split(".") if step not in _WRAPPERS)


def listed(names: Iterable[str]) -> str:
    names = list(names)
    return ", ".join(names[:5]) + ", ..." * (len(names) > 5)


def unwrapped(what: str, model: Any) -> nn.Module:
    if not isinstance(model, nn.Module):
        raise TypeError(f"{what} must be a torch.nn.Module, not {type(model).__name__}")
    if lazy := [name for name, tensor in tensors_of(model) if nn.parameter.is_lazy(tensor)]:
        raise ValueError(f"{listed(lazy)} has no shape yet. Call the model on an example first")
    is_replica = isinstance(model, nn.parallel.DistributedDataParallel | nn.DataParallel)
    return model.get_submodule("module") if is_replica else model


def tensors_of(model: nn.Module, *, repeats: bool = False) -> list[tuple[str, Tensor]]:
    return [
        *model.named_parameters(remove_duplicate=not repeats),
        *model.named_buffers(remove_duplicate=not repeats),
    ]


def assign(model: nn.Module, name: str, tensor: Tensor) -> None:
    path, _, attribute = name.rpartition(".")
    setattr(model.get_submodule(path), attribute, tensor)


def with_memory(tensor: Any, device: Any) -> Tensor:
    usual = tensor.device_mesh.device_type if is_distributed(tensor) else None
    place = usual or torch.get_default_device() if device is None else device
    given: Tensor = torch.empty_like(tensor, device=place) if tensor.is_meta else tensor
    return given


def give_memory(model: nn.Module, device: Any) -> None:
    """As to_empty(), but only for what is on the meta device, and tied weights stay tied."""
    if not any(tensor.is_meta for _, tensor in tensors_of(model)):
        return
    first_names = {id(tensor): name for name, tensor in tensors_of(model)}
    ties = {name: first_names[id(tensor)] for name, tensor in tensors_of(model, repeats=True)}
    getattr(model, _private.CONVERT)(lambda tensor: with_memory(tensor, device))
    tensors = dict(tensors_of(model, repeats=True))
    for name, first in ties.items():
        if tensors[name] is not tensors[first]:
            assign(model, name, tensors[first])
