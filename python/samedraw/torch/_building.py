"""A model with its constructor's own initialisation, drawn by parameter name."""

from __future__ import annotations

import contextlib
import gc
import threading
import traceback
from collections.abc import Callable, Iterator
from typing import Any, TypeVar

import torch
from torch import Tensor, nn
from torch.overrides import TorchFunctionMode

from .._scopes import using
from .._states import State
from .._torch import never_compiled
from ._deferring import Recorder
from ._global_generators import global_generators
from ._interception import Frame, inside
from ._models import assign, give_memory, listed, plain_name, tensors_of, unwrapped, with_memory
from ._scopes import checked_state
from ._shards import is_distributed, local_of, part_of
from ._steps import View, compute

Model = TypeVar("Model", bound=nn.Module)

_one_at_a_time = threading.RLock()  # the global generators belong to the whole process


class CpuForMeta(TorchFunctionMode):
    def __torch_function__(self, func: Any, types: Any, args: Any = (), kwargs: Any = None) -> Any:
        result = func(*args, **kwargs or {})
        if not (isinstance(result, Tensor) and result.is_meta):
            return result
        if func is Tensor.to:
            return args[0].to(result.dtype)
        is_made = not any(isinstance(each, Tensor) and each.is_meta for each in args)
        return func(*args, **(kwargs or {}) | {"device": "cpu"}) if is_made else result


def _named(model: nn.Module) -> dict[str, Tensor]:
    """Parameters, then buffers, and then the tensors that are plain attributes."""
    attributes = [
        (f"{path}.{name}".lstrip("."), value)
        for path, module in model.named_modules()
        for name, value in vars(module).items()
        if isinstance(value, Tensor)
    ]
    return dict(tensors_of(model, repeats=True) + attributes)


def _name_draws(recorder: Recorder, model: nn.Module) -> None:
    done = set()
    for name, tensor in _named(model).items():
        if (memory := recorder.memory_of(local_of(tensor))) and memory not in done:
            done.add(memory)
            recorder.name_draws(memory, plain_name(name))


def _constructed(make: Callable[[], Any], rng: State, recorder: Recorder) -> Any:
    def attempt(mode: Any) -> tuple[Any, list[str]]:
        own = rng.derive("<constructor>")
        with global_generators(own), using(own), recorder.recording(), mode:
            model = make()
        tensors = tensors_of(unwrapped("what make returns", model))
        return model, [name for name, tensor in tensors if tensor.is_meta]

    # Constructors pass over their initialisation on the meta device. But from_pretrained needs it.
    is_meta = torch.get_default_device().type == "meta"
    model, blank = attempt(CpuForMeta() if is_meta else contextlib.nullcontext())
    if blank and not is_meta:
        del model
        recorder.start_again()
        model, blank = attempt(CpuForMeta())
    if blank:
        raise ValueError(f"make leaves {listed(blank)} on the meta device, with no values")
    _name_draws(recorder, unwrapped("what make returns", model))
    return model


@contextlib.contextmanager
def _recorder(rng: State) -> Iterator[Recorder]:
    """At its end every tensor that lives on has its values, even one in a constructor's cache."""
    recorder = Recorder(rng)
    with _one_at_a_time, inside(Frame()):
        try:
            yield recorder
        except BaseException as error:
            traceback.clear_frames(error.__traceback__)  # they hold the unfinished model
            raise
        finally:
            if recorder.pending:
                gc.collect()
            for storage in list(recorder.pending):
                recorder.settle(storage)


def _settle(recorder: Recorder, model: nn.Module) -> None:
    for tensor in _named(model).values():
        recorder.look_at([local_of(tensor)])


@torch.no_grad()
def _copy(recorder: Recorder, made: nn.Module, into: nn.Module, device: Any) -> None:
    sources = {plain_name(name): tensor for name, tensor in _named(made).items()}
    for name, tensor in tensors_of(into):
        source = sources.get(plain_name(name))
        if source is None or source.shape != tensor.shape:
            raise ValueError(
                f"make gives no {name} of the shape {tuple(tensor.shape)}, as into has"
            )
        if is_distributed(source):
            raise ValueError("with into, make must give a model that is not sharded")
    give_memory(into, device)
    done = set()
    for name, tensor in _named(into).items():
        source = sources.get(plain_name(name))
        if source is None or source.shape != tensor.shape or id(tensor) in done:
            continue
        if tensor.is_meta:
            assign(into, name, tensor := with_memory(tensor, device))
        done.add(id(tensor))
        part = part_of(tensor)
        if part.local.numel() == 0:
            continue
        values = source[part.slices]
        if memory := recorder.memory_of(source):
            view, storage = View.of(values, memory), memory.allocate()
            compute(memory, view.span, storage)
            values = view.on(storage)
        part.local.copy_(values)
        torch.autograd.graph.increment_version(tensor)


@never_compiled
def build(
    make: Callable[[], Model], rng: State, *, into: Model | None = None, device: Any = None
) -> Model:
    """Returns `make()`, with each of its parameters and buffers drawn from `rng.derive(name)`.

    Each has the distribution that the model's constructor gives it, and adding a layer changes no
    other.

    Parameters
    ----------
    make : callable
        Takes no arguments, and returns the model. Nothing is computed until it returns, so it may
        also shard the model, and each rank then computes only its own rows.
    rng : State
        The state that the others are derived from. It does not move.
    into : Module, optional
        A model of the same kind that exists already, sharded in any way. It gets the values, and is
        returned.
    device : device, optional
        Where the tensors that `into` has on the meta device get memory. By default it is their
        mesh's device, or PyTorch's default device.
    """
    checked_state(rng)
    if isinstance(make, nn.Module) or not callable(make):
        raise TypeError(
            f"make must be a function, such as lambda: Model(config), not {type(make).__name__}"
        )
    if into is None and device is not None:
        raise ValueError("device is for into. Have make put its model on the device")
    target = None if into is None else unwrapped("into", into)
    with _recorder(rng) as recorder:
        model: Model = _constructed(make, rng, recorder)
        try:
            if into is None or target is None:
                _settle(recorder, model)
                return model
            _copy(recorder, unwrapped("what make returns", model), target, device)
            return into
        finally:
            del model
