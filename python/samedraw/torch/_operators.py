"""What each of PyTorch's random operators does in a scope. docs/torch.md has it as a table."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor
from torch.nn.attention import SDPBackend, sdpa_kernel

from .._torch import never_compiled
from ._drawing import fill, is_tracing
from ._interception import KEY, KEY_NAME

Arguments = dict[str, Any]  # by the names in the operator's schema
Handler = Callable[[Arguments], Any]

_OPTIONS = ("dtype", "layout", "device", "pin_memory", "memory_format")


def _result(a: Arguments, size: Any = None, dtype: torch.dtype | None = None) -> Tensor:
    """The tensor to fill: `out`, or a new one that has this size or is like `self`."""
    if (out := a.get("out")) is not None:
        size = tuple(a["self"].shape if size is None else size)
        return out if out.shape == size else out.resize_(size)  # type: ignore[no-any-return]
    options = {name: a[name] for name in _OPTIONS if a.get(name) is not None}
    options = {"dtype": dtype} | options
    return torch.empty_like(a["self"], **options) if size is None else torch.empty(size, **options)


def _any_form(handler: Callable[[Tensor, Arguments], Any]) -> Handler:
    """For an operator that may be in place, make a tensor of a size, or one like `self`."""
    return lambda a: handler(a["self"] if a["in_place"] else _result(a, a.get("size")), a)


def _plain(sampler: str, *names: str) -> Handler:
    return _any_form(lambda out, a: fill(out, sampler, *(a[name] for name in names)))


def _result_of_broadcast(a: Arguments, *params: Any) -> Tensor:
    tensors = [param for param in params if isinstance(param, Tensor)]
    size = torch.broadcast_shapes(*(tensor.shape for tensor in tensors))
    return _result(a | {"device": tensors[0].device}, size, tensors[0].dtype)


def _normal(a: Arguments) -> Tensor:
    params = a["mean"], a["std"]
    if "self" in a or "size" in a:
        return _plain("normal", "mean", "std")(a)  # type: ignore[no-any-return]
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
    return fill(out, "exponential", 1 / a["lambd"])


def _multinomial(a: Arguments) -> Tensor:
    weights, count = a["self"], a["num_samples"]
    if weights.ndim not in (1, 2):
        raise ValueError(f"multinomial: the weights must have one or two axes, not {weights.ndim}")
    out = _result(a | {"device": weights.device}, (*weights.shape[:-1], count), torch.int64)
    way = "with" if a["replacement"] or count == 1 else "without"
    return fill(out, f"multinomial {way} replacement", weights)


def _above_zero(values: Tensor) -> Tensor:
    """As PyTorch's own gammas are, so that their logarithms are finite."""
    return values.clamp_(min=torch.finfo(values.dtype).tiny)


def _gamma(a: Arguments) -> Tensor:
    shape: Tensor = a["self"]
    values = _above_zero(fill(_result(a), "gamma", shape, 1.0))
    if not (shape.requires_grad and torch.is_grad_enabled()):
        return values
    # A term of 0, with the slope that rsample() has in PyTorch.
    return values + (shape - shape.detach()) * torch._standard_gamma_grad(shape.detach(), values)


def _drop(x: Tensor, p: float, *, in_place: bool = False) -> tuple[Tensor, Tensor]:
    # A CPU multiplies by bools many times slower, and a GPU saves memory with them.
    dtype = x.dtype if x.device.type == "cpu" and x.is_floating_point() else torch.bool
    blank = torch.empty_like(x, dtype=dtype, memory_format=torch.contiguous_format)
    keep = fill(blank, "bernoulli", 1 - p)
    scale = 1 / (1 - p) if p < 1 else 0
    return x.mul_(keep).mul_(scale) if in_place else x * keep * scale, keep


def _dropout(a: Arguments) -> Tensor:
    return _drop(a["self" if a["in_place"] else "input"], a["p"], in_place=a["in_place"])[0]


def _native_dropout(a: Arguments) -> tuple[Tensor, Tensor]:
    values, keep = _drop(a["input"], a["p"])
    return values, keep.bool()


def _attention(a: Arguments) -> Any:
    with sdpa_kernel(SDPBackend.MATH):  # it calls dropout; the fused kernels have their own
        return a["pass_on"]()


# By an operator's name, less any ending "_", "_like" or "_functional".
_HANDLERS: dict[str, Handler] = {
    "_sample_dirichlet": lambda a: _above_zero(fill(_result(a), "dirichlet", a["self"])),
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
    "scaled_dot_product_attention": _attention,
    "uniform": _plain("uniform", "from", "to"),
}
# PyTorch marks these as random, but they only prepare or repeat what another operator draws.
_HARMLESS = ("_fused_sdp_choice", "_nested_tensor_softmax_with_shape", "_backward")


def _draws_nothing(name: str, a: Arguments) -> bool:
    rate = a["p"] if name.endswith("dropout") else a.get("dropout_p", a.get("dropout", math.nan))
    return bool(rate == 0 or a.get("train", a.get("training")) is False)


def _kernel(operator: Any, name: str) -> Callable[..., Any]:
    schema = operator._schema
    names = [argument.name for argument in schema.arguments]
    defaults = {each.name: each.default_value for each in schema.arguments if not each.kwarg_only}
    defaults["in_place"] = schema.name.endswith("_")
    handler = None if "out0" in names else _HANDLERS.get(name)

    @never_compiled
    def kernel(keys: Any, *args: Any, **keywords: Any) -> Any:
        def pass_on() -> Any:
            return operator.redispatch(keys.remove(KEY), *args, **keywords)

        a = defaults | dict(zip(names, args, strict=False)) | keywords | {"pass_on": pass_on}
        # The compiler makes random inputs of its own, to time kernels with.
        for_the_compiler = torch._guards.CompileContext.try_get() and not is_tracing()
        if for_the_compiler or _draws_nothing(name, a):
            return pass_on()
        if handler is None:
            raise NotImplementedError(
                f"{operator} is random, and samedraw.torch does not have it. Call it outside the "
                "scope, where it draws from PyTorch's generator"
            )
        if a.get("generator") is not None:
            raise ValueError(
                f"{operator} was given a torch.Generator inside a samedraw.torch.scope. Leave it "
                "out, or make the call outside the scope"
            )
        return handler(a)

    return kernel


_library = torch.library.Library("aten", "IMPL")


def intercept_all() -> None:
    for full_name in torch._C._dispatch_get_all_op_names():
        space, _, rest = full_name.partition("::")
        packet, _, overload = rest.partition(".")
        if space != "aten" or packet.endswith(_HARMLESS):
            continue
        operator = getattr(getattr(torch.ops.aten, packet), overload or "default")
        if torch.Tag.nondeterministic_seeded not in operator.tags:
            continue
        name = packet.removesuffix("_").removesuffix("_like").removesuffix("_functional")
        # The others, such as dropout2d and an LSTM, are made of operators that we do intercept.
        if name in _HANDLERS or not operator.has_kernel_for_dispatch_key(
            torch.DispatchKey.CompositeImplicitAutograd
        ):
            _library.impl(operator, _kernel(operator, name), KEY_NAME, with_keyset=True)
