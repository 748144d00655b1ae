"""An endless draw in compiled code: an iterator that reads the library's buffer in place."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from llvmlite import ir
from numba import types
from numba.core import cgutils
from numba.core.imputils import RefType, iternext_impl, lower_builtin, lower_constant
from numba.extending import NativeValue, box, register_model, typeof_impl, unbox

from .. import _core
from .._endless import Endless
from ._arguments import value_type
from ._emitter import (
    ENDLESS_LAYOUT,
    POINTER,
    WORD,
    Emitter,
    Operand,
    Value,
    c_function,
    call_c,
    enum,
    type_number,
    widened,
    word,
)
from ._sharing import Shareable
from ._types import refuse_constant, unboxed


class EndlessType(types.SimpleIteratorType):
    def __init__(self, dtype: Any) -> None:
        self.stored = dtype
        super().__init__(f"samedraw-{_core.version}.Endless({dtype})", widened(dtype))


@register_model(EndlessType)
class _Model(Shareable):
    def __init__(self, manager: Any, endless: EndlessType) -> None:
        members = [
            ("meminfo", types.MemInfoPointer(types.voidptr)),
            ("draw", types.voidptr),
            ("parent", types.pyobject),
            ("caller", types.uint64),
        ]
        super().__init__(manager, endless, members)

    def share(self, builder: Any, value: Any) -> None:
        call_c(builder, "numba_share", ir.VoidType(), self.get(builder, value, "draw"))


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
    native.draw = draw = call_c(c.builder, "numba_hold", POINTER, endless)
    with c.builder.if_then(cgutils.is_not_null(c.builder, draw)):
        native.meminfo = c.pyapi.nrt_meminfo_new_from_pyobject(draw, endless)
    native.parent, native.caller = endless, call_c(c.builder, "numba_thread", WORD)
    return unboxed(c, Value(endless_type, native._getvalue()))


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
    close = c_function(e.builder, "numba_close_endless", ir.VoidType(), POINTER, WORD, POINTER)
    native = cgutils.create_struct_proxy(EndlessType(dtype))(e.context, e.builder)
    native.meminfo = e.context.nrt.meminfo_alloc_dtor(
        e.builder, word(ENDLESS_LAYOUT["size"]), close
    )
    native.draw, native.caller = e.context.nrt.meminfo_data(e.builder, native.meminfo), e.caller()
    made = e.own(Value(EndlessType(dtype), native._getvalue()))
    law = enum(kind), e.params(*operands), type_number(dtype)
    e.draw("numba_open_endless", 1, e.tie(), *law, native.draw)
    return made


@lower_builtin("iternext", EndlessType)
@iternext_impl(RefType.UNTRACKED)
def _next_value(context: Any, builder: Any, signature: Any, arguments: Any, result: Any) -> None:
    """As sdraw_next_f64 and its like in endless.h."""
    endless = Value(signature.args[0], arguments[0])
    draw = cgutils.create_struct_proxy(endless.type)(context, builder, endless.code).draw
    e, item = Emitter(context, builder, [endless]), context.get_data_type(endless.type.stored)

    def field(name: str, item_type: Any = WORD) -> Any:
        return cgutils.pointer_add(builder, draw, ENDLESS_LAYOUT[name], item_type.as_pointer())

    value, room = cgutils.alloca_once(builder, item), cgutils.alloca_once(builder, WORD)
    ready, end = builder.load(field("next")), builder.load(field("end"))
    many = word(ENDLESS_LAYOUT["many_holders"])
    is_alone = builder.icmp_unsigned("!=", builder.load(field("holder")), many)
    is_at_hand = builder.and_(is_alone, builder.icmp_unsigned("<", ready, end))
    with builder.if_else(is_at_hand, likely=True) as (buffered, otherwise):
        with buffered:
            builder.store(builder.load(builder.gep(field("buffer", item), [ready])), value)
            builder.store(builder.add(ready, word(1)), field("next"))
        with otherwise:
            size = word(context.get_abi_sizeof(item))
            e.check("numba_next", draw, size, room)
            builder.store(builder.load(builder.bitcast(room, value.type)), value)
    result.set_valid(True)
    result.yield_(e.read(endless.type.stored, value).code)
