"""Initialising a finished model again, by the rules that its modules offer for that."""

from __future__ import annotations

import contextlib
import functools
import inspect
import math
import warnings
from collections import defaultdict
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple, TypeVar

import numpy as np
import torch
from torch import Tensor, nn

from .._arguments import Shape
from .._states import State
from .._torch import never_compiled
from . import _private
from ._constructors import RESETS, SHARED_RULE, habits_of, written_by_constructor
from ._interception import Call
from ._models import give_memory, listed, plain_name, tensors_of, unwrapped
from ._scopes import Scope, checked_state
from ._shards import local_of, part_of
from ._streams import next_call

Model = TypeVar("Model", bound=nn.Module)

_SAMPLE = 1024
_USE_BUILD = "Use samedraw.torch.build(lambda: Model(...), rng), which follows the constructor"


class Rule(NamedTuple):
    name: str  # of the module that it is given
    module: nn.Module
    function: Callable[[nn.Module], object]
    owner: nn.Module | None  # whose method it is


def _memory_of(tensor: Tensor) -> tuple[int, int]:
    local = local_of(tensor)
    return id(local.untyped_storage()), int(local.storage_offset())


class ByName:
    """Draws into a model's tensor come from its name, and all others from the module's."""

    def __init__(self, model: nn.Module, rng: State) -> None:
        self._rng = rng
        self._states: dict[str, State] = {}
        self._owners: dict[int, list[tuple[int, str, Tensor]]] = defaultdict(list)
        self.module_name = ""
        for name, tensor in tensors_of(model):
            storage, offset = _memory_of(tensor)
            self._owners[storage].append((offset, plain_name(name), tensor))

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


def _has_shared_rule(module: nn.Module) -> bool:
    if not hasattr(module, SHARED_RULE):
        return False
    try:
        inspect.signature(getattr(module, SHARED_RULE)).bind(module)
    except TypeError:
        raise ValueError(
            f"{type(module).__name__}.{SHARED_RULE} does not take just a module, so init_ cannot "
            f"run it. {_USE_BUILD}"
        ) from None
    return True


def _own_rules(model: nn.Module) -> list[Rule]:
    """In the order of building a model: children first, then each nearest `_init_weights`."""
    first, later = [], []

    def visit(name: str, module: nn.Module, inherited: Any) -> None:
        nearest = module if _has_shared_rule(module) else inherited
        for step, child in module.named_children():
            visit(f"{name}.{step}" if name else step, child, nearest)
        for method in RESETS:
            if reset := getattr(type(module), method, None):
                first.append(Rule(name, module, reset, module))
        if nearest is not None:
            later.append(Rule(name, module, getattr(nearest, SHARED_RULE), nearest))

    visit("", model, None)
    return first + later


@functools.lru_cache(64)
def _some_items(shape: Shape) -> tuple[Tensor, ...]:
    count = min(math.prod(shape), _SAMPLE)
    flat = np.arange(count) * (math.prod(shape) - 1) // max(count - 1, 1)
    return tuple(map(torch.from_numpy, np.unravel_index(flat, shape)))


def _spread(tensor: Tensor) -> tuple[Tensor, tuple[Tensor, ...]]:
    """The bytes of each item of this rank's part, and the indices of some from first to last."""
    local = torch.atleast_1d(local_of(tensor).detach())
    return local.unsqueeze(-1).view(torch.uint8), _some_items(local.shape)


def _sample(tensor: Tensor) -> Tensor:
    memory, items = _spread(tensor)
    return memory[items].view(tensor.dtype).flatten()


def _is_real(tensor: Tensor) -> bool:
    return tensor.is_floating_point() or tensor.is_complex()


def _unwritten(model: nn.Module, rng: State, rules: list[Rule], names: set[str]) -> list[str]:
    """Runs the rules. Versions miss a write through `.data`, so some items are marked instead."""

    def watched() -> Iterator[tuple[str, Tensor, Tensor, tuple[Tensor, ...]]]:
        for name, tensor in tensors_of(model):
            if name in names and local_of(tensor).numel():
                yield name, tensor, *_spread(tensor)

    before = {name: memory[items] for name, _, memory, items in watched()}
    supply, missed = ByName(model, rng), []
    try:
        for _, tensor, memory, items in watched():
            memory[items] = 0xFF if _is_real(tensor) else 0xA5  # a NaN, or an unlikely integer
        with torch.no_grad(), _padding_apart(model), Scope(supply):
            for rule in rules:
                supply.module_name = plain_name(rule.name)
                rule.function(rule.module)
    finally:
        for name, tensor, memory, items in watched():
            now = memory[items]
            marks = now.view(tensor.dtype).isnan() if _is_real(tensor) else now.eq(0xA5).all()
            if marks.any():
                memory[items] = torch.where(marks.reshape(-1, 1), before[name], now)
                missed.append(name)
    return missed


def _in_doubt(model: nn.Module, rng: State, rules: list[Rule]) -> dict[str, nn.Module]:
    """What a constructor initialises by itself, where no rule from outside has the last word."""
    by = {id(x): module for module in model.modules() for x in written_by_constructor(module)}
    if not by:
        return {}
    culprits = {name: by[id(x)] for name, x in model.named_parameters() if id(x) in by}
    within = {module for culprit in set(by.values()) for module in culprit.modules()}

    def is_later(rule: Rule) -> bool:
        if rule.owner is None:
            return True
        is_above = rule.owner not in within and not within.isdisjoint(rule.owner.modules())
        return is_above and not habits_of(rule.owner).resets_all

    missed = _unwritten(model, rng, list(filter(is_later, rules)), set(culprits))
    return {name: culprits[name] for name in missed}


def _refuse(doubts: dict[str, nn.Module]) -> None:
    if doubts:
        raise ValueError(
            f"{type(next(iter(doubts.values()))).__name__} initialises in its constructor, which "
            f"init_ cannot run again, so {listed(doubts)} could get another law. {_USE_BUILD}"
        )


def _owner(model: nn.Module, name: str) -> nn.Module:
    return model.get_submodule(name.rpartition(".")[0])


def _may_be_random(model: nn.Module, buffer: str) -> bool:
    is_spectral_norms = buffer.endswith(("._u", "._v", "weight_u", "weight_v"))
    return is_spectral_norms or habits_of(_owner(model, buffer)).draws


def _laws_differ(sample: Tensor, tensor: Tensor) -> bool:
    """Kolmogorov and Smirnov's test, at the level of one in 10^9. A constant must stay."""
    a, b = (np.sort(values.cpu().float().numpy()) for values in (sample, _sample(tensor)))
    both = np.concatenate([a, b])
    gap = np.abs(a.searchsorted(both) - b.searchsorted(both)).max()
    return bool(gap**2 > len(a) * math.log(2e9)) or bool(
        len(a) > 3 and a[0] == a[-1] and (a != b).any()
    )


@never_compiled
def init_(
    model: Model,
    rng: State,
    init: Callable[[nn.Module], object] | None = None,
    *,
    device: Any = None,
) -> Model:
    """Runs the model's own initialisation again, with each parameter drawn from `rng.derive(name)`.

    That is each module's `reset_parameters()`, then a model's `_init_weights(module)` as
    transformers has it, and last `init(module)` for each module. It is an error if they miss a
    parameter or a random buffer, or if a constructor initialises by itself: such a model needs
    `build`. `rng` does not move, and the model is returned.

    What is on the meta device first gets memory on `device`: by default its mesh's, or PyTorch's
    default device. Of a DTensor, each rank computes its own box.
    """
    checked_state(rng)
    inner = unwrapped("model", model)
    blank = {name for name, tensor in tensors_of(inner) if tensor.is_meta}
    earlier = {
        name: _sample(x)
        for name, x in inner.named_parameters()
        if not x.is_meta
        and x.is_floating_point()
        and local_of(x).numel()
        and _private.version_of(x)  # 0 where nothing has written it, as after to_empty()
    }
    give_memory(inner, device)
    for _, tensor in tensors_of(inner):
        vars(tensor).pop("_is_hf_initialized", None)  # transformers would pass over it

    rules = _own_rules(inner)
    if init:
        names = {module: name for name, module in inner.named_modules()}
        inner.apply(lambda module: rules.append(Rule(names[module], module, init, None)))
    doubts = _in_doubt(inner, rng, rules)
    # `init` may be the constructor's code written out, which the earlier values can confirm.
    _refuse({name: by for name, by in doubts.items() if not (init and name in earlier)})
    required = blank | {name for name, _ in inner.named_parameters()}
    required |= {name for name, _ in inner.named_buffers() if _may_be_random(inner, name)}
    if missed := _unwritten(inner, rng, rules, required):
        raise ValueError(
            f"nothing initialises {listed(missed)}. {_USE_BUILD}, or give its module a "
            "reset_parameters() method, or pass a function of each module as init"
        )
    now = dict(inner.named_parameters())
    changed = [name for name in earlier if name in now and _laws_differ(earlier[name], now[name])]
    _refuse({name: doubts[name] for name in changed if name in doubts})
    if changed and not init:
        warnings.warn(
            f"init_ gave {listed(changed)} another law than it had. That is right for trained "
            "weights. If the code that made the model chose that law, use samedraw.torch.build",
            stacklevel=3,
        )
    return model
