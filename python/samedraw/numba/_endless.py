"""An endless draw in compiled code: an iterator that reads the library's buffer in place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_builtin, lower_constant
from numba.extending import NativeValue, box, models, register_model, typeof_impl, unbox

from .. import _core
from .._endless import Endless
from ._arguments import value_type
from ._emitter import (
    ENDLESS_LAYOUT,
    POINTER,
    WORD,
    Emitter,
    Operand,
    Operation,
    Value,
    c_function,
    widened,
    word,
)
from ._types import refuse_constant


class EndlessType(types.SimpleIteratorType):
    def __init__(self, dtype: Any) -> None:
        self.stored = dtype
        super().__init__(f"samedraw-{_core.version}.Endless({dtype})", widened(dtype))


@register_model(EndlessType)
class _Model(models.StructModel):
    def __init__(self, manager: Any, endless: EndlessType) -> None:
        members = [
            ("meminfo", types.MemInfoPointer(types.voidptr)),
            ("values", types.voidptr),
            ("parent", types.pyobject),
        ]
        super().__init__(manager, endless, members)


lower_constant(EndlessType)(refuse_constant)


@typeof_impl.register(Endless)
def _type_of_endless(endless: Endless, _: Any) -> EndlessType:
    endless._check()  # Numba asks at every call
    _, components, dtype, _ = endless._call
    if components:
        raise ValueError("an endless draw of vectors cannot be used in compiled code")
    return EndlessType(value_type(dtype))


@unbox(EndlessType)
def _unbox_endless(endless_type: EndlessType, endless: Any, c: Any) -> NativeValue:
    native = cgutils.create_struct_proxy(endless_type)(c.context, c.builder)
    native.values = values = cgutils.pointer_add(
        c.builder, endless, ENDLESS_LAYOUT["in_object"], POINTER
    )
    native.meminfo = c.pyapi.nrt_meminfo_new_from_pyobject(values, endless)
    native.parent = endless
    return NativeValue(native._getvalue())


@box(EndlessType)
def _box_endless(endless_type: EndlessType, value: Any, c: Any) -> Any:
    parent = cgutils.create_struct_proxy(endless_type)(c.context, c.builder, value).parent
    c.pyapi.incref(parent)
    c.context.nrt.decref(c.builder, endless_type, value)
    with cgutils.if_unlikely(c.builder, cgutils.is_null(c.builder, parent)):
        c.pyapi.err_set_string(
            "PyExc_TypeError",
            "an endless draw that compiled code made cannot be returned. Make it in Python",
        )
    return parent


def open_endless(e: Emitter, dtype: Any, kind: int, operands: Sequence[Operand]) -> Value:
    close = c_function(e.builder, "close_endless", ir.VoidType(), POINTER, WORD, POINTER)
    native = cgutils.create_struct_proxy(EndlessType(dtype))(e.context, e.builder)
    native.meminfo = e.context.nrt.meminfo_alloc_dtor(
        e.builder, word(ENDLESS_LAYOUT["size"]), close
    )
    native.values = e.context.nrt.meminfo_data(e.builder, native.meminfo)
    made = e.own(Value(EndlessType(dtype), native._getvalue()))
    e.call(Operation.OPEN_ENDLESS, 1, Operand(dtype, native.values), *operands, kind=kind)
    return made


@lower_builtin("iternext", EndlessType)
@iternext_impl(RefType.UNTRACKED)
def _next_value(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    """As sdraw_next_f64 and its like in endless.h."""
    endless = Value(signature.args[0], arguments[0])
    values = cgutils.create_struct_proxy(endless.type)(context, builder, endless.code).values

    def field(name: str, item_type: Any) -> Any:
        return cgutils.pointer_add(builder, values, ENDLESS_LAYOUT[name], item_type.as_pointer())

    ready = builder.load(field("next", WORD))
    place = cgutils.alloca_once_value(builder, ready)
    has_more = builder.icmp_unsigned("<", ready, builder.load(field("end", WORD)))
    with builder.if_else(has_more, likely=True) as (buffered, spent):
        with buffered:
            builder.store(builder.add(ready, word(1)), field("next", WORD))
        with spent:
            refill = c_function(builder, "refill", WORD, POINTER)
            builder.store(builder.call(refill, [values]), place)
    buffer = field("buffer", context.get_data_type(endless.type.stored))
    address = builder.gep(buffer, [builder.load(place)])
    result.set_valid(True)
    result.yield_(Emitter(context, builder, [endless]).read(endless.type.stored, address).code)
