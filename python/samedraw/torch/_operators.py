"""What each of PyTorch's random operators does in a scope. docs/torch.md has it as a table."""

from __future__ import annotations

import functools
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from .._torch import never_compiled
from . import _private
from ._callers import caller_in
from ._drawing import fill, is_tracing
from ._interception import KEY, KEY_NAME, current, put
from ._layers import attention, drop, recurrent
from ._scopes import NoScopeError

Arguments = dict[str, Any]  # by the names in the operator's schema
Handler = Callable[[Arguments], Any]

_OPTIONS = ("dtype", "layout", "device", "pin_memory", "memory_format")


def _result(a: Arguments, size: Any = None, dtype: torch.dtype | None = None) -> Tensor:
    """The tensor to fill: `out`, or a new one that has this size or is like `self`."""
    if (out := a.get("out")) is not None:
        size = tuple(a["self"].shape if size is None else size)
        return out if out.shape == size else out.resize_(size)  # type: ignore[no-any-return]
    options: dict[str, Any] = {"dtype": dtype}
    for name in _OPTIONS:
        if (option := a.get(name)) is not None:
            options[name] = option
    return torch.empty_like(a["self"], **options) if size is None else torch.empty(size, **options)


def _any_form(handler: Callable[[Tensor, Arguments], Any]) -> Handler:
    """For an operator that may be in place, make a tensor of a size, or one like `self`."""
    return lambda a: handler(a["self"] if a["in_place"] else _result(a, a.get("size")), a)


def _plain(sampler: str, *names: str) -> Handler:
    return _any_form(lambda out, a: fill(out, sampler, *map(a.get, names)))


def _result_of_broadcast(a: Arguments, *params: Any) -> Tensor:
    tensors = [param for param in params if isinstance(param, Tensor)]
    size = torch.broadcast_shapes(*(tensor.shape for tensor in tensors))
    return _result(a | {"device": tensors[0].device}, size, tensors[0].dtype)


def _normal(a: Arguments) -> Tensor:
    params = a["mean"], a["std"]
    if "self" in a or "size" in a:
        return fill(a["self"] if a["in_place"] else _result(a, a.get("size")), "normal", *params)
    return fill(_result_of_broadcast(a, *params), "normal", *params)


def _binomial(a: Arguments) -> Tensor:
    params = a["count"], a["prob"]
    return fill(_result_of_broadcast(a, *params), "binomial", *params)


def _randint(a: Arguments) -> Tensor:
    low, high = a.get("low", 0), a["high"]
    out = _result(a, a.get("size"), torch.int64 if "size" in a else None)
    if isinstance(low, int) and low == -(2**63) and high == 2**63 - 1 and "out" in a:
        raise RuntimeError(  # which is how its seeds are asked for
            "this graph was compiled outside a scope, with PyTorch's generator built in. Give the "
            "function a tensor argument, so that torch.compile can tell the two uses apart"
        )
    return fill(out, "integers", low, high)


def _random(out: Tensor, a: Arguments) -> Tensor:
    if a.get("to") is not None:
        return fill(out, "integers", a.get("from", 0), a["to"])
    if out.is_floating_point():  # the last whole number before the first gap
        last = round(2 / torch.finfo(out.dtype).eps)
    else:
        last = 1 if out.dtype == torch.bool else min(torch.iinfo(out.dtype).max, 2**63 - 1)
    return fill(out, "integers/endpoint", a.get("from", 0), last)


def _exponential(out: Tensor, a: Arguments) -> Tensor:
    if not a["lambd"] > 0:
        raise ValueError(f"exponential_: lambd must be above 0, not {a['lambd']}")
    fill(out, "exponential", 1 / a["lambd"])
    # In float16 the least would round to 0, and Gumbel noise takes their logarithm.
    return out.clamp_(min=2**-24) if out.dtype == torch.float16 else out


def _multinomial(a: Arguments) -> Tensor:
    weights, count = a["self"], a["num_samples"]
    if weights.ndim not in (1, 2):
        raise ValueError(f"multinomial: the weights must have one or two axes, not {weights.ndim}")
    if not a["replacement"] and count > weights.shape[-1]:
        raise ValueError(
            f"multinomial: {weights.shape[-1]} items cannot give {count} without replacement"
        )
    out = _result(a | {"device": weights.device}, (*weights.shape[:-1], count), torch.int64)
    sampler = f"multinomial {'with' if a['replacement'] or count == 1 else 'without'} replacement"
    if categorical := caller_in("torch.distributions.categorical"):  # it flattens its batch
        batch = categorical.f_locals["self"].batch_shape
        fill(out.view(*batch, count), sampler, weights.reshape(*batch, weights.shape[-1]))
        return out
    return fill(out, sampler, weights)


def _above_zero(values: Tensor) -> Tensor:
    """As PyTorch's own gammas are, so that their logarithms are finite."""
    return values.clamp_(min=torch.finfo(values.dtype).tiny)


def _dirichlet(a: Arguments) -> Tensor:
    """As in PyTorch, no share is 0 or 1, so that a beta's log_prob is finite."""
    values = _above_zero(fill(_result(a), "dirichlet", a["self"]))
    return values.clamp_(max=1 - torch.finfo(values.dtype).eps / 2)


def _gamma(a: Arguments) -> Tensor:
    shape: Tensor = a["self"]
    values = _above_zero(fill(_result(a), "gamma", shape, 1.0))
    if not (shape.requires_grad and torch.is_grad_enabled()):
        return values
    # A term of 0, with the slope that rsample() has in PyTorch.
    slope: Tensor = _private.gamma_slope(shape.detach(), values)
    return values + (shape - shape.detach()) * slope


def _dropout(a: Arguments) -> Tensor:
    return drop(a["self" if a["in_place"] else "input"], a["p"], in_place=a["in_place"])[0]


def _native_dropout(a: Arguments) -> tuple[Tensor, Tensor]:
    values, keep = drop(a["input"], a["p"])
    return values, keep.bool()


# By an operator's name, less any ending "_", "_like" or "_functional".
_HANDLERS: dict[str, Handler] = {
    "_sample_dirichlet": _dirichlet,
    "_standard_gamma": _gamma,
    "bernoulli": _any_form(lambda out, a: fill(out, "bernoulli", a.get("p", a["self"]))),
    "binomial": _binomial,
    "cauchy": _plain("cauchy", "median", "sigma"),
    "dropout": _dropout,
    "exponential": _any_form(_exponential),
    "geometric": _plain("geometric", "p"),
    "log_normal": _plain("lognormal", "mean", "std"),
    "multinomial": _multinomial,
    "native_dropout": _native_dropout,
    "normal": _normal,
    "poisson": _plain("poisson", "self"),
    "rand": _plain("random"),
    "randint": _randint,
    "randn": _any_form(lambda out, a: fill(out, "normal", 0.0, 1.0)),
    "random": _any_form(_random),
    "randperm": lambda a: fill(_result(a, (a["n"],), torch.int64), "randperm"),
    "scaled_dot_product_attention": attention,
    "uniform": _plain("uniform", "from", "to"),
} | {
    name: functools.partial(recurrent, getattr(torch, name))
    for name in ("gru", "lstm", "rnn_relu", "rnn_tanh")
}
# The commonest forms of small draws, which are spared the naming of their arguments.
_SHORTCUTS: dict[str, Callable[..., Tensor]] = {
    "aten::rand": lambda size, **like: fill(torch.empty(size, **like), "random"),
    "aten::randn": lambda size, **like: fill(torch.empty(size, **like), "normal", 0.0, 1.0),
    "aten::randint": lambda high, size, dtype=torch.int64, **like: fill(
        torch.empty(size, dtype=dtype, **like), "integers", 0, high
    ),
    "aten::randint.low": lambda low, high, size, dtype=torch.int64, **like: fill(
        torch.empty(size, dtype=dtype, **like), "integers", low, high
    ),
    "aten::uniform_": lambda out, low=0.0, high=1.0: fill(out, "uniform", low, high),
    "aten::normal_": lambda out, mean=0.0, std=1.0: fill(out, "normal", mean, std),
    "aten::dropout": lambda x, p, train: drop(x, p)[0] if train and p else x,
}
# PyTorch marks these as random, but they only prepare or repeat what another operator draws.
_HARMLESS = ("_fused_sdp_choice", "_nested_tensor_softmax_with_shape", "_backward")


def _rate_of(name: str, names: list[str]) -> str | None:
    """The argument that, at 0, leaves the operator nothing to draw."""
    rates = ("p",) if name.endswith("dropout") else ("dropout_p", "dropout")
    return next((rate for rate in rates if rate in names), None)


def _keeps_its_generator(operator: Any, name: str, generator: torch.Generator) -> bool:
    """An order of the data that has its own generator is the same inside a scope and outside."""
    defaults = (torch.default_generator, *torch.cuda.default_generators)
    if _private.generator_address(generator) in map(_private.generator_address, defaults):
        return False
    if name == "randperm" or caller_in("torch.utils.data.", "torchdata."):
        return True
    raise ValueError(
        f"{operator} was given a torch.Generator inside a samedraw.torch.scope, such as "
        "SeededDataset opens. Leave it out, or make the call outside the scope"
    )


def _kernel(operator: Any, schema: Any, name: str) -> Callable[..., Any]:
    names = [argument.name for argument in schema.arguments]
    defaults = {each.name: each.default_value for each in schema.arguments if not each.kwarg_only}
    defaults["in_place"] = schema.name.endswith("_")
    handler = None if "out0" in names else _HANDLERS.get(name)
    rate, switch = _rate_of(name, names), "training" if "training" in names else "train"
    shortcut, is_compiling = _SHORTCUTS.get(operator.name()), _private.compile_context

    def by_name(keys: Any, args: Any, keywords: Any) -> Any:
        a = defaults | keywords
        a.update(zip(names, args))  # noqa: B905
        generator = a.get("generator")
        if (
            (rate and a[rate] == 0)
            or a.get(switch) is False
            or a.get("num_layers") == 1  # dropout comes between layers
            # The compiler makes random inputs of its own, to time kernels with.
            or (is_compiling() and not is_tracing())
            or (generator is not None and _keeps_its_generator(operator, name, generator))
        ):
            return operator.redispatch(keys.remove(KEY), *args, **keywords)
        if handler is None:
            raise NotImplementedError(
                f"{operator} is random, and samedraw.torch does not have it. Call it outside the "
                "scope, where it draws from PyTorch's generator"
            )
        return handler(a)

    @never_compiled
    def kernel(keys: Any, *args: Any, **keywords: Any) -> Any:
        try:
            if shortcut and "generator" not in keywords and not is_compiling():
                return shortcut(*args, **keywords)
            return by_name(keys, args, keywords)
        except NoScopeError:  # a replay ended in compiled code, which then put the switch back
            put(current())
            return operator(*args, **keywords)

    return kernel


_library = torch.library.Library("aten", "IMPL")


def intercept_all() -> None:
    for full_name in _private.operator_names():
        space, _, rest = full_name.partition("::")
        packet, _, overload = rest.partition(".")
        if space != "aten" or packet.endswith(_HARMLESS):
            continue
        operator = getattr(getattr(torch.ops.aten, packet), overload or "default")
        if torch.Tag.nondeterministic_seeded not in operator.tags:
            continue
        name = packet.removesuffix("_").removesuffix("_like").removesuffix("_functional")
        # The others, such as dropout2d, are made of operators that we do intercept.
        if name in _HANDLERS or not operator.has_kernel_for_dispatch_key(
            torch.DispatchKey.CompositeImplicitAutograd
        ):
            kernel = _kernel(operator, _private.schema_of(f"aten::{packet}", overload), name)
            _library.impl(operator, kernel, KEY_NAME, with_keyset=True)
