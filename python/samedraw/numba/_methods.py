"""Gives a state in compiled code its methods, with the signatures that they have in Python."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Sequence
from typing import Any

from numba import types
from numba.core.errors import TypingError
from numba.core.imputils import impl_ret_borrowed, lower_builtin, lower_getattr
from numba.core.typing import fold_arguments, signature
from numba.core.typing.templates import AbstractTemplate, AttributeTemplate, infer_getattr

from .._samplers import Samplers
from .._states import State
from . import _children, _choosing
from ._arguments import Compiled, argument_of
from ._emitter import Emitter, Value
from ._samplers import Request, Requests, sample
from ._types import EndlessSamplersType, Generator, StateType

_SAMPLERS = [name for name in dir(Samplers) if not name.startswith("_")]

# What is more than one row of the catalog.
_OWN_WAY: dict[str, Callable[..., Compiled]] = {
    method.__name__: method
    for method in (
        *(_children.advance, _children.copy, _children.derive, _children.fork),
        *(_choosing.choice, _choosing.permutation, _choosing.shuffle),
    )
}


def _signature_of(name: str) -> inspect.Signature:
    """Without `self`. Numba passes every argument by its place."""
    parameters = list(inspect.signature(getattr(State, name)).parameters.values())[1:]
    return inspect.Signature(
        [
            p.replace(kind=p.POSITIONAL_OR_KEYWORD) if p.kind == p.KEYWORD_ONLY else p
            for p in parameters
        ]
    )


def _compile(name: str, source: Generator, given: Sequence[Any]) -> Compiled:
    arguments = [argument_of(*each) for each in enumerate(given)]
    if name in _OWN_WAY:
        return _OWN_WAY[name](source, *arguments)
    named = dict(zip(_signature_of(name).parameters, arguments, strict=True))
    request = getattr(Requests(), name)(**named)
    if not isinstance(request, Request):
        raise TypeError("it cannot be compiled")
    return sample(source, request)


def _kept(of_type: Any) -> Any:
    """One compilation serves any number, but a name or a flag must stay known."""
    is_constant = isinstance(of_type, types.StringLiteral | types.BooleanLiteral)
    return of_type if is_constant else types.unliteral(of_type)


def _template(name: str) -> type:
    python_signature = _signature_of(name)
    is_variadic = any(p.kind == p.VAR_POSITIONAL for p in python_signature.parameters.values())

    class Template(AbstractTemplate):
        key = f"samedraw.{name}"
        prefer_literal = True

        def generic(self, args: Sequence[Any], keywords: dict[str, Any]) -> Any:
            try:
                python_signature.bind(*args, **keywords)
                given = (
                    list(map(_kept, args))
                    if is_variadic
                    else fold_arguments(
                        python_signature,
                        args,
                        keywords,
                        lambda _, __, of_type: _kept(of_type),
                        lambda _, __, default: types.Omitted(default),
                        None,
                    )
                )
                result = _compile(name, self.this, given).result
            except (TypeError, ValueError) as error:
                raise TypingError(f"{name}: {error}") from None
            found = signature(result, *given, recvr=self.this)
            return found if is_variadic else found.replace(pysig=python_signature)

    @lower_builtin(Template.key, Generator, types.VarArg(types.Any))
    def lower(context: Any, builder: Any, call: Any, codes: Sequence[Any]) -> Any:
        e = Emitter(context, builder, list(map(Value, call.args, codes)))
        return e.finish(_compile(name, call.args[0], call.args[1:]).emit(e))

    return Template


_TEMPLATES = {name: _template(name) for name in {*_SAMPLERS, *_OWN_WAY}}


@infer_getattr
class _StateAttributes(AttributeTemplate):
    key = StateType

    def generic_resolve(self, state: StateType, name: str) -> Any:
        if name == "endless":
            return EndlessSamplersType(state.engine, state.real_type)
        if name == "counter":
            return types.uint64
        return types.BoundFunction(_TEMPLATES[name], state) if name in _TEMPLATES else None


@infer_getattr
class _EndlessAttributes(AttributeTemplate):
    key = EndlessSamplersType

    def generic_resolve(self, samplers: EndlessSamplersType, name: str) -> Any:
        return types.BoundFunction(_TEMPLATES[name], samplers) if name in _SAMPLERS else None


@lower_getattr(StateType, "endless")
def _endless(context: Any, builder: Any, state: StateType, code: Any) -> Any:
    return impl_ret_borrowed(context, builder, state, code)  # the two types have one model


@lower_getattr(StateType, "counter")
def _counter(context: Any, builder: Any, state: StateType, code: Any) -> Any:
    return builder.load(Emitter(context, builder, [Value(state, code)]).counter())
