"""Initial weights that depend on their names, and not on their device or sharding."""

from __future__ import annotations

import contextlib
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import torch
from torch import Tensor, nn

from .._arguments import Shape, type_name
from .._draw import Draw
from .._states import State
from .._torch import never_compiled
from ._interception import Call
from ._scopes import Scope, checked_state
from ._shards import is_distributed, local_of, part_of
from ._streams import next_call

Model = TypeVar("Model", bound=nn.Module)
Rule = Callable[[nn.Module], object]

# What torch.compile and the checkpoint wrapper put into names.
_WRAPPERS = ("_orig_mod", "_checkpoint_wrapped_module")


@never_compiled
def fill_(tensor: Tensor, draw: Draw) -> Tensor:
    """Gives `tensor` the values of a lazy draw of its shape, unseen by autograd, and returns it.

    Of a DTensor, each rank computes its own box. A draw of another dtype is converted.
    """
    if not isinstance(tensor, Tensor):
        raise TypeError(f"tensor must be a tensor, not {type(tensor).__name__}")
    if not isinstance(draw, Draw):
        raise TypeError(
            "draw must be lazy, such as rng.lazy.normal(size=tensor.shape), "
            f"not {type(draw).__name__}"
        )
    if draw.shape != tensor.shape:
        raise ValueError(f"the draw has the shape {draw.shape}, not {tuple(tensor.shape)}")
    part = part_of(tensor)
    local = part.local.detach()
    if local.is_meta:
        raise ValueError("the tensor is on the meta device, which holds no values; use to_empty()")
    if local.numel() == 0:
        return tensor
    if type_name(local.dtype) == draw._dtype:
        draw.read(part.slices, local)
    else:
        dtype = getattr(torch, draw._dtype)
        local.copy_(draw.read(part.slices, torch.empty_like(local, dtype=dtype)))
    torch.autograd.graph.increment_version(tensor)
    return tensor


def _plain_name(name: str) -> str:
    return ".".join(step for step in name.split(".") if step not in _WRAPPERS)


def _tensors(model: nn.Module, *, repeats: bool = False) -> list[tuple[str, Tensor]]:
    return [
        *model.named_parameters(remove_duplicate=not repeats),
        *model.named_buffers(remove_duplicate=not repeats),
    ]


def _memory_of(tensor: Tensor) -> tuple[int, int]:
    local = local_of(tensor)
    return local.untyped_storage()._cdata, int(local.storage_offset())


class ByName:
    """Draws into a model's tensor come from its name, and all others from the module's."""

    def __init__(self, model: nn.Module, rng: State) -> None:
        self._rng = rng
        self._states: dict[str, State] = {}
        self._owners: dict[int, list[tuple[int, str, Tensor]]] = defaultdict(list)
        self.module_name = ""
        for name, tensor in _tensors(model):
            storage, offset = _memory_of(tensor)
            self._owners[storage].append((offset, _plain_name(name), tensor))

    def take(self, sampler: str, shape: Shape, target: Tensor | None) -> Call:
        name = self.module_name
        storage, offset = (0, 0) if target is None else _memory_of(target)
        if owners := [owner for owner in self._owners.get(storage, ()) if owner[0] <= offset]:
            _, name, tensor = max(owners, key=lambda owner: owner[0])
            if shape == tensor.shape:  # what was drawn before is overwritten, and so forgotten
                self._states.pop(name, None)
        if name not in self._states:
            self._states[name] = self._rng.derive(name)
        return next_call(self._states[name], sampler)


def _give_memory(model: nn.Module, device: Any) -> None:
    """As to_empty(), but only for what is on the meta device, and tied weights stay tied."""

    def with_memory(tensor: Any) -> Any:
        usual = tensor.device_mesh.device_type if is_distributed(tensor) else None
        place = usual or torch.get_default_device() if device is None else device
        return torch.empty_like(tensor, device=place) if tensor.is_meta else tensor

    first_names = {id(tensor): name for name, tensor in _tensors(model)}
    ties = {name: first_names[id(tensor)] for name, tensor in _tensors(model, repeats=True)}
    model._apply(with_memory)
    tensors = dict(_tensors(model, repeats=True))
    for name, first in ties.items():
        if tensors[name] is not tensors[first]:
            path, _, attribute = name.rpartition(".")
            setattr(model.get_submodule(path), attribute, tensors[first])


def _first_bytes(tensor: Tensor) -> Tensor:
    local = local_of(tensor).detach()
    return local[(0,) * local.ndim].reshape(1).view(torch.uint8)


def _mark_of(tensor: Tensor) -> int:
    return 0xFF if tensor.is_floating_point() else 0xA5  # a NaN, or an unlikely integer


@contextlib.contextmanager
def _all_written(model: nn.Module, names: set[str]) -> Iterator[None]:
    """Versions miss a write through `.data`, so each tensor's first item is marked instead."""

    def watched() -> dict[str, Tensor]:
        return {name: x for name, x in _tensors(model) if name in names and local_of(x).numel()}

    before = {name: _first_bytes(tensor).clone() for name, tensor in watched().items()}
    try:
        for tensor in watched().values():
            _first_bytes(tensor).fill_(_mark_of(tensor))
        yield
    finally:
        missed = {name: x for name, x in watched().items() if _first_bytes(x).eq(_mark_of(x)).all()}
        for name, tensor in missed.items():
            _first_bytes(tensor).copy_(before[name])
    if missed:
        listed = ", ".join(list(missed)[:5]) + ", ..." * (len(missed) > 5)
        raise ValueError(
            f"nothing initialises {listed}. Give its module a reset_parameters() method, or pass "
            "a function of each module as init"
        )


@contextlib.contextmanager
def _padding_apart(model: nn.Module) -> Iterator[None]:
    """An embedding clears its padding row by indexing, which would gather a sharded table."""
    rows = {m: m.padding_idx for m in model.modules() if isinstance(m, nn.Embedding)}
    try:
        for module in rows:
            module.padding_idx = None
        yield
    finally:
        for module, row in rows.items():
            module.padding_idx = row
    for module, row in rows.items():
        local, _, start = part_of(module.weight)
        if row is not None and 0 <= row - start[0] < len(local):
            local[row - start[0]] = 0


def _own_rules(model: nn.Module) -> Iterator[tuple[str, nn.Module, Rule]]:
    """In the order of building a model: children first, then each nearest `_init_weights`."""
    later = []

    def visit(name: str, module: nn.Module, inherited: Rule | None) -> Iterator[Any]:
        nearest = getattr(module, "_init_weights", inherited)
        for step, child in module.named_children():
            yield from visit(f"{name}.{step}" if name else step, child, nearest)
        for method in ("reset_parameters", "_reset_parameters"):
            if reset := getattr(type(module), method, None):
                yield name, module, reset
        if nearest:
            later.append((name, module, nearest))

    yield from visit("", model, None)
    yield from later


@never_compiled
def init_(model: Model, rng: State, init: Rule | None = None, *, device: Any = None) -> Model:
    """Runs the model's own initialisation again, with each parameter drawn from `rng.derive(name)`.

    That is each module's `reset_parameters()`, then a model's `_init_weights(module)` as
    transformers has it, and last `init(module)` for each module. A parameter that none of them
    writes is an error. `rng` does not move, and the model is returned.

    What is on the meta device first gets memory on `device`: by default its mesh's, or PyTorch's
    default device. Of a DTensor, each rank computes its own box.
    """
    checked_state(rng)
    if not isinstance(model, nn.Module):
        raise TypeError(f"model must be a torch.nn.Module, not {type(model).__name__}")
    is_replica = isinstance(model, nn.parallel.DistributedDataParallel | nn.DataParallel)
    inner = model.get_submodule("module") if is_replica else model
    blank = {name for name, tensor in _tensors(inner) if tensor.is_meta}
    if blank:
        _give_memory(inner, device)
    for _, tensor in _tensors(inner):
        vars(tensor).pop("_is_hf_initialized", None)  # transformers would pass over it

    rules = list(_own_rules(inner))
    if init:
        names = {module: name for name, module in inner.named_modules()}
        inner.apply(lambda module: rules.append((names[module], module, init)))
    supply = ByName(inner, rng)
    required = blank | {name for name, _ in inner.named_parameters()}
    with torch.no_grad(), _all_written(inner, required), _padding_apart(inner), Scope(supply):
        for name, module, rule in rules:
            supply.module_name = _plain_name(name)
            rule(module)
    return model
